#include "core/annotation/closed_words.h"
#include "core/lexicon/wordnet.h"
#include "core/logic/phrases/graph_reader.h"
#include "core/logic/phrases/phrases.h"
#include "core/text/word_list.h"

namespace subsume::logic {
namespace {

/// Removes the first branch with this role that is not inverted.
std::optional<GraphTree::Branch> takeBranch(std::vector<GraphTree::Branch>& branches, std::string_view role) {
    const auto found = std::ranges::find_if(
        branches, [&](const GraphTree::Branch& it) { return !it.isInverted && it.role == role; });
    if (found == branches.end())
        return std::nullopt;
    GraphTree::Branch taken = std::move(*found);
    branches.erase(found);
    return taken;
}

} // namespace

Phrase* GraphReader::coordination(int node, bool isOfClauses) {
    Phrase* whole =
        make(Category::Coordination, among(label(node), "or either amr-choice") ? "or" : "and", node);
    whole->tense = Tense::None;
    m_phrases[node] = whole;
    std::vector<Branch> others;
    for (const Branch& branch : m_tree.branches[node]) {
        const bool isOperand =
            !branch.isInverted &&
            (branch.role.starts_with("op") || branch.role.starts_with("snt") || isArgumentRole(branch.role));
        if (!isOperand)
            others.push_back(branch);
        else if (isOfClauses)
            attachClause(*whole, Function::Conjunct, branch, {});
        else
            attachNominal(*whole, Function::Conjunct, branch);
    }
    if (whole->find(Function::Conjunct) == nullptr) {
        whole->category = isOfClauses ? Category::Verb : Category::Noun;
    } else if (Phrase& first = *whole->find(Function::Conjunct)->phrase; isOfClauses) {
        whole->tense = first.tense;
        Dependent* subject = first.find(Function::Subject);
        const auto shares = [&](const Dependent& it) {
            const Dependent* own = it.phrase->find(Function::Subject);
            return own != nullptr && own->phrase == subject->phrase;
        };
        if (subject != nullptr && !subject->isGap && std::ranges::count_if(whole->dependents, shares) > 1) {
            subject->isGap = true;
            whole->add(Function::Subject, subject->phrase);
            subject->phrase->position = std::min(subject->phrase->position, whole->position - 1);
        }
    } else {
        whole->position = first.position;
    }
    for (const Branch& branch : others)
        isOfClauses ? attachAdjunct(*whole, node, branch) : attachToNoun(*whole, node, branch);
    return whole;
}

/// A subgraph that only the same subgraph can support.
Phrase* GraphReader::unread(int node, std::vector<Branch>& branches) {
    Phrase* phrase = make(Category::Opaque, label(node), node);
    for (std::vector<Branch> open = std::exchange(branches, {}); !open.empty();) {
        const Branch branch = open.back();
        open.pop_back();
        phrase->lemma += " :" + branch.role + (branch.isInverted ? "-of " : " ") + label(branch.child);
        phrase->origin.add({{branch.child}, branch.origin.edges});
        if (!branch.isGap) {
            open.insert(open.end(), m_tree.branches[branch.child].rbegin(),
                        m_tree.branches[branch.child].rend());
            phrase->lemma += '/' + std::to_string(m_tree.branches[branch.child].size());
        }
    }
    return phrase;
}

/// have-degree-91 and have-quant-91.
Phrase* GraphReader::comparison(int node, std::vector<Branch>& branches) {
    const int degree = m_tree.child(node, "arg3");
    const int quality = m_tree.child(node, "arg2");
    const int bearer = m_tree.child(node, "arg1");
    const bool isOfPredicate =
        bearer >= 0 && std::ranges::any_of(m_tree.branches[bearer], [](const Branch& it) {
            return it.isInverted && it.role == "mod";
        });
    // "Ann is the tallest pianist."
    if (label(node) == "have-degree-91" && isOfPredicate && branches.size() == 3 && degree >= 0 &&
        quality >= 0 && among(label(degree), "most least") && isUnread(bearer) && !isFrame(bearer) &&
        !isQuality(bearer) && !isConjunction(bearer) && m_tree.branches[quality].empty() &&
        m_tree.branches[degree].empty()) {
        Phrase* whole = clause(bearer);
        Phrase* superlative = make(Category::Adjective, stem(quality), quality);
        superlative->origin.add({{node, degree}});
        superlative->add(Function::Modifier, adverb(label(degree), superlative->position - 0.1));
        whole->find(Function::Predicate)->phrase->add(Function::Modifier, superlative);
        branches.clear();
        return whole;
    }
    if ((label(node) == "have-quant-91" && degree >= 0) || (label(node) == "have-degree-91" && isOfPredicate))
        return unread(node, branches);
    if (label(node) != "have-degree-91" || quality < 0 || degree < 0 || m_phrases[quality] != nullptr)
        return nullptr;
    Phrase* phrase = make(Category::Adjective, stem(quality), quality);
    phrase->origin.add({{node, degree}});
    for (const Branch& branch : m_tree.branches[quality])
        if (!isArgumentRole(branch.role) && !branch.isGap)
            attachAdjunct(*phrase, quality, branch);
    Phrase* word = adverb(label(degree) == "equal" ? "as" : stem(degree), phrase->position - 0.1);
    for (const Branch& branch : m_tree.branches[degree])
        attachAdjunct(*word, degree, branch);
    phrase->add(Function::Modifier, word);
    takeBranch(branches, "arg2");
    takeBranch(branches, "arg3");
    if (const std::optional<Branch> subject = takeBranch(branches, "arg1"))
        attachNominal(*phrase, Function::Subject, *subject);
    if (const std::optional<Branch> standard = takeBranch(branches, "arg4"))
        attachNominal(*phrase, Function::Standard, *standard, "than");
    return phrase;
}

/// What English says with "be" and a noun or a preposition.
Phrase* GraphReader::copula(int node, std::vector<Branch>& branches) {
    const std::string_view role = m_lexicon.rules().has(Rule::Reification) ? roleOfFrame(label(node)) : "";
    const bool isRole =
        among(label(node), "have-rel-role-91 have-org-role-91") && m_tree.child(node, "arg2") >= 0;
    if (const int first = m_tree.child(node, "arg1");
        label(node) == "instead-of-91" && first >= 0 && !isNominal(first) && isUnread(first)) {
        takeBranch(branches, "arg1");
        Phrase* done = clause(first);
        if (const std::optional<Branch> other = takeBranch(branches, "arg2"))
            attachClause(*done, Function::Adverbial, *other, "instead of");
        return done;
    }
    if (isPlaceFrame(node)) {
        Phrase* phrase = make(Category::Copula, "be", node);
        if (const std::optional<Branch> subject = takeBranch(branches, "arg1"))
            attachNominal(*phrase, Function::Subject, *subject);
        attachNominal(*phrase, Function::Oblique, *takeBranch(branches, "arg2"), spaced(node));
        return phrase;
    }
    if (label(node) == "have-part-91")
        return make(Category::Verb, "have", node);
    if (role.empty() && !isRole && label(node) != "exist-01")
        return nullptr;
    m_text.rules.add(Rule::Reification);
    const std::optional<Branch> subject = takeBranch(branches, isRole ? "arg0" : "arg1");
    std::optional<Branch> predicate = takeBranch(branches, "arg2");
    if (!isRole && subject && predicate && !isNominal(subject->child) && isUnread(subject->child)) {
        predicate->role = role;
        branches.push_back(*predicate);
        return clause(subject->child);
    }
    Phrase* phrase = make(Category::Copula, "be", node);
    if (subject)
        attachNominal(*phrase, Function::Subject, *subject);
    if (predicate && isRole) {
        attachNominal(*phrase, Function::Predicate, *predicate);
        Phrase& noun = *phrase->dependents.back().phrase;
        if (const std::optional<Branch> owner = takeBranch(branches, "arg1"))
            attachNominal(noun, Function::Possessor, *owner);
    } else if (predicate) {
        predicate->role = role;
        branches.push_back(*predicate);
    }
    return phrase;
}

void GraphReader::attachArguments(Phrase& head, int node, std::vector<Branch>& branches) {
    const bool hasAgent =
        std::ranges::any_of(branches, [](const Branch& it) { return it.role == "arg0" && !it.isInverted; });
    const bool isPassive = m_grammar[node].voice == "passive" && head.category == Category::Verb;
    const std::string_view following = formAt(m_annotated.words, m_grammar[node].word + 1);
    const std::string_view next = english::isPreposition(following) ? following : "";
    for (const Branch& branch : branches) {
        if (branch.isInverted || !isArgumentRole(branch.role))
            continue;
        const GuessedGrammar& grammar = m_grammar[firstOperand(branch.child)];
        const bool isAntecedent = m_phrases[branch.child] != nullptr;
        const bool precedes = grammar.word < m_grammar[node].word;
        // The "without" of "a sailor without a hat" is the polarity of have-03, and the "of" of "litres of
        // milk" is :quant.
        const bool isWritten = (among(stem(node), "wear have") && branch.role == "arg1" &&
                                among(grammar.preposition, "in with")) ||
                               (grammar.preposition == "without" && m_tree.child(node, "polarity") >= 0) ||
                               (grammar.preposition == "of" && m_tree.child(branch.child, "quant") >= 0);
        const bool isParticle =
            among(grammar.preposition, "up down out") && stem(node).ends_with('-' + grammar.preposition);
        const std::string preposition =
            isAntecedent || precedes || isWritten || isParticle ? "" : grammar.preposition;
        const Dependent* subject = head.find(Function::Subject);
        if (isAntecedent && subject != nullptr && subject->phrase == m_phrases[branch.child] &&
            formAt(m_annotated.words, m_grammar[node].word + (next.empty() ? 1 : 2)) == "each") {
            attach(head, next.empty() ? Function::Object : Function::Oblique,
                   m_text.make(Category::Noun, "each other", head.position + 1), branch, std::string(next));
        } else if (isLoneParticle(branch)) {
            attachAdjunct(head, node, {branch.child, "direction", false, branch.origin});
        } else if (const Branch* place = m_tree.find(branch.child, "arg2");
                   place != nullptr && branch.role >= "arg2" && isUnread(branch.child) &&
                   isPlaceFrame(branch.child) &&
                   std::ranges::all_of(m_tree.branches[branch.child],
                                       [&](const Branch& it) { return &it == place || it.isGap; })) {
            // `stand-01 :ARG2 (near-02 :ARG2 wall)`
            attachNominal(head, Function::Oblique, *place, spaced(branch.child));
            head.dependents.back().phrase->origin.add({{branch.child}, branch.origin.edges});
        } else if (!isNominal(branch.child) && !(isAntecedent && m_phrases[branch.child]->isNominal())) {
            const std::string_view before = formAt(m_annotated.words, grammar.word - 1);
            attachClause(head, Function::Complement, branch,
                         grammar.word < 0                                           ? ""
                         : before == "to"                                           ? "to"
                         : !grammar.preposition.empty()                             ? grammar.preposition
                         : grammar.aspect == "progressive" && grammar.tense.empty() ? "ing"
                         : grammar.tense.empty()                                    ? ""
                                                                                    : "that");
        } else if (!isPreposition(branch.child) && branch.role == "arg0" &&
                   (preposition.empty() || preposition == "by" || !isPassive)) {
            attachNominal(head,
                          head.find(Function::Subject) == nullptr ? Function::Subject : Function::Oblique,
                          branch);
        } else if (isPreposition(branch.child) || !preposition.empty()) {
            attachOblique(head, branch);
        } else if (!hasAgent && !isPassive && head.find(Function::Subject) == nullptr &&
                   (precedes || grammar.word < 0 || (isAntecedent && head.isProgressive) ||
                    head.category != Category::Verb)) {
            attachNominal(head, Function::Subject, branch);
        } else if (head.find(Function::Object) == nullptr && head.category == Category::Verb) {
            attachNominal(head, Function::Object, branch);
        } else {
            attachNominal(head, Function::Oblique, branch, grammar.word >= 0 && !precedes ? "to" : "");
        }
    }
    std::erase_if(branches, [](const Branch& it) { return !it.isInverted && isArgumentRole(it.role); });
    // Scope follows the order of an English clause, in which the subject comes first.
    for (const Dependent& dependent : head.dependents)
        if (!dependent.isGap && isParticipant(dependent.function) &&
            (dependent.phrase->position < 0 || head.position < 0))
            dependent.phrase->position =
                head.position + (dependent.function == Function::Subject ? -0.5 : 0.5);
}

Phrase* GraphReader::clause(int node, const Branch* above, int antecedent) {
    // A cycle leads back to a clause that is still being read.
    if (m_isOpen[node])
        return make(Category::Opaque, label(node), node);
    if (isConjunction(node) && (!isNominal(node) || above != nullptr))
        return coordination(node, true);
    std::vector<Branch> branches = m_tree.branches[node];
    if (antecedent >= 0)
        branches.insert(
            std::ranges::find_if(branches,
                                 [&](const Branch& it) { return it.isInverted || it.role > above->role; }),
            {antecedent, above->role, false, above->origin});
    const auto domain =
        std::ranges::find_if(branches, [](const Branch& it) { return it.isInverted && it.role == "mod"; });
    const bool isPredicateNoun = domain != branches.end() && !isQuality(node) && !isFrame(node);
    if (isPredicateNoun || (above == nullptr && isNominal(node) && (!isQuality(node) || !branches.empty()))) {
        Phrase* phrase = make(Category::Copula, "be", node);
        phrase->origin = {};
        phrase->position -= 0.25;
        if (isPredicateNoun) {
            m_isOpen[node] = true;
            const Branch subject = *domain;
            attachNominal(*phrase, Function::Subject, subject);
            phrase->dependents.back().phrase->position =
                std::min(phrase->dependents.back().phrase->position, phrase->position - 0.5);
            std::erase_if(m_tree.branches[node], [&](const Branch& it) {
                const bool isOfClause = isNegation(it) || among(it.role, "condition time mode polarity");
                if (isOfClause)
                    attachAdjunct(*phrase, node, it);
                return isOfClause || (it.isInverted && it.role == "mod");
            });
            m_isOpen[node] = false;
        }
        phrase->add(isPredicateNoun ? Function::Predicate : Function::Subject, nominal(node));
        return phrase;
    }
    m_isOpen[node] = true;
    Phrase* phrase = comparison(node, branches);
    if (phrase == nullptr)
        phrase = copula(node, branches);
    if (phrase == nullptr) {
        const GuessedGrammar& grammar = m_grammar[node];
        const bool isAdjective = isQuality(node) || !isFrame(node);
        const bool hasAffix = std::ranges::any_of(branches, [&](const Branch& it) {
            return isNegation(it) && m_grammar[it.child].word == grammar.word;
        });
        phrase = make(isAdjective ? Category::Adjective : Category::Verb,
                      grammar.pos == "ADJ" && !hasAffix && !grammar.lemma.ends_with("ly") && isFrame(node) &&
                              m_english.find(English::Modals, stem(node)) == nullptr
                          ? std::string_view(grammar.lemma)
                          : modalWord(node),
                      node);
        phrase->isProgressive =
            grammar.aspect == "progressive" && (grammar.preposition.empty() || !grammar.tense.empty());
        phrase->isTimeless = grammar.voice == "passive" && grammar.tense.empty();
        phrase->written = grammar.voice == "passive" ? formAt(m_annotated.words, grammar.word) : "";
    }
    if (antecedent < 0 || m_phrases[node] == nullptr)
        m_phrases[node] = phrase;
    if (const auto bearer = std::ranges::find_if(
            branches, [](const Branch& it) { return it.isInverted && it.role == "mod"; });
        bearer != branches.end()) {
        *bearer = {bearer->child, "arg1", false, bearer->origin};
        std::rotate(branches.begin(), bearer, bearer + 1);
    }
    attachArguments(*phrase, node, branches);
    for (const Branch& branch : branches)
        attachAdjunct(*phrase, node, branch);
    m_isOpen[node] = false;
    return phrase;
}

} // namespace subsume::logic

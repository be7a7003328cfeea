#include "core/annotation/closed_words.h"
#include "core/logic/phrases/graph_reader.h"
#include "core/logic/phrases/phrases.h"
#include "core/lexicon/wordnet.h"
#include "core/text/word_list.h"

namespace subsume::logic {
namespace {

bool isArgumentRole(std::string_view role) {
    return role.size() == 4 && role.starts_with("arg");
}

/// Removes the first branch with this role that is not inverted.
std::optional<GraphTree::Branch> takeBranch(std::vector<GraphTree::Branch>& branches, std::string_view role) {
    const auto found = std::ranges::find_if(branches, [&](const GraphTree::Branch& it) { return !it.isInverted && it.role == role; });
    if (found == branches.end())
        return std::nullopt;
    GraphTree::Branch taken = std::move(*found);
    branches.erase(found);
    return taken;
}

} // namespace

GraphReader::GraphReader(const amr::Graph& graph, const AnchoredText& text, const Lexicon& lexicon)
    : m_graph(graph),
      m_indexed(graph),
      m_annotated(text),
      m_lexicon(lexicon),
      m_english(lexicon.english()),
      m_grammar(guessGrammar(graph, text, lexicon.wordNet())),
      m_tree(graph, m_grammar, lexicon.rules().has(Rule::Reification)),
      m_phrases(graph.nodes.size()),
      m_isOpen(graph.nodes.size()) {}

Text GraphReader::read() && {
    if (label(0) == "multi-sentence" && !m_tree.branches[0].empty()) {
        for (const Branch& branch : m_tree.branches[0])
            m_text.sentences.push_back(clause(branch.child));
    } else {
        m_text.sentences.push_back(clause(0));
    }
    const auto asks = [](const amr::Node& it) { return among(it.label, "amr-unknown amr-choice interrogative"); };
    if (m_text.sentences.size() == 1 && std::ranges::any_of(m_graph.nodes, asks) &&
        (m_annotated.words.empty() || m_annotated.words.back().form == "?"))
        m_text.sentences.front()->mood = Mood::Question;
    placeDenials();
    addLostWords();
    if (m_tree.wasReified)
        m_text.rules.add(Rule::Reification);
    return std::move(m_text);
}

std::string GraphReader::spaced(int node) const {
    std::string words(stem(node));
    std::ranges::replace(words, '-', ' ');
    return words;
}

bool GraphReader::isConjunction(int node) const {
    return among(label(node), "and or either amr-choice multi-sentence contrast-01") && !m_tree.branches[node].empty();
}

bool GraphReader::isPreposition(int node) const {
    const int operand = m_tree.child(node, "op1");
    if (operand < 0 || isConjunction(node) || label(node) == "name")
        return false;
    // "Over ten" and "over a wall".
    const bool isAmount = m_graph.nodes[operand].isConstant() || label(operand).ends_with("-quantity");
    return m_english.find(English::Determiners, spaced(node)) == nullptr || (!isAmount && english::isPreposition(label(node)));
}

/// Whether the frame leaves open what it is said of, as say-01 does.
bool GraphReader::isHedge(int node) const {
    const English::Row* row = m_english.find(English::Signatures, stem(node));
    return row != nullptr && !among(row->cells[1], "yes given");
}

/// "Around", "outside".
bool GraphReader::isLoneParticle(const Branch& branch) const {
    return m_tree.branches[branch.child].empty() && m_phrases[branch.child] == nullptr &&
           (english::isParticle(label(branch.child)) || m_english.find(English::Adverbs, label(branch.child), "place") != nullptr);
}

bool GraphReader::isNegation(const Branch& branch) const {
    return branch.role == "polarity" && label(branch.child) == "-";
}

bool GraphReader::isQuality(int node) const {
    const GuessedGrammar& grammar = m_grammar[node];
    if (m_tree.child(node, "name") >= 0 || m_graph.nodes[node].isConstant())
        return false;
    if (isConjunction(node))
        return !isConjunction(firstOperand(node)) && isQuality(firstOperand(node));
    if (grammar.pos == "ADJ")
        return true;
    const bool isBare = grammar.word < 0 || m_annotated.words[grammar.word].form == stem(node);
    if (isFrame(node) && isBare && grammar.voice == "passive" && !m_lexicon.wordNet().senses(stem(node), PartOfSpeech::Adjective).empty())
        return m_tree.child(node, "arg0") < 0;
    if (isFrame(node))
        return isBare && m_tree.child(node, "arg0") < 0 && m_lexicon.word(stem(node), Usage::Any).isAdjective;
    const Lemma& word = m_lexicon.word(label(node), Usage::Noun);
    return word.isAdjective || (!word.likely.empty() && word.likely.front().partOfSpeech == PartOfSpeech::Adverb);
}

int GraphReader::firstOperand(int node) const {
    for (int steps = 0; isConjunction(node) && steps < std::ssize(m_phrases); ++steps) {
        const int first = std::max({m_tree.child(node, "op1"), m_tree.child(node, "arg1"), m_tree.child(node, "snt1")});
        if (first < 0 || isConjunction(first))
            return first < 0 ? node : m_tree.branches[first].front().child;
        node = first;
    }
    return node;
}

bool GraphReader::isNominal(int node) const {
    if (isConjunction(node))
        return !isConjunction(firstOperand(node)) && isNominal(firstOperand(node));
    if (std::ranges::any_of(m_tree.branches[node], [](const Branch& it) { return it.isInverted && it.role == "mod"; }))
        return false;
    if (!isFrame(node))
        return true;
    const bool hasArgument = std::ranges::any_of(m_tree.branches[node], [](const Branch& it) { return !it.isInverted && isArgumentRole(it.role); });
    const GuessedGrammar& grammar = m_grammar[node];
    if (grammar.pos != "NOUN" && (grammar.word >= 0 ? grammar.pos == "VERB" && !grammar.tense.empty() && (formAt(m_annotated.words, grammar.word - 1) == "it" || m_english.is(stem(node), "weather")) : m_english.is(stem(node), "weather")))
        return false;
    return !label(node).ends_with("-91") && (grammar.pos == "NOUN" ? !hasArgument || node != 0 : !hasArgument && node != 0 && grammar.aspect != "progressive");
}

Phrase* GraphReader::make(Category category, std::string_view lemma, int node) {
    const GuessedGrammar& grammar = m_grammar[node];
    Phrase* phrase = m_text.make(category, std::string(lemma), grammar.word);
    phrase->origin = {{node}, {}, m_annotated.anchors[node].words};
    phrase->tense = grammar.tense == "past" ? Tense::Past : grammar.tense == "future" ? Tense::Future
                    : grammar.tense == "present" && category > Category::Date ? Tense::Present : Tense::None;
    if (category <= Category::Date)
        phrase->tense = Tense::None;
    return phrase;
}

Phrase* GraphReader::adverb(std::string_view word, double position, const Branch* from) {
    Phrase* phrase = m_text.make(Category::Adjective, std::string(word), position);
    if (from != nullptr)
        phrase->origin = {{from->child}, from->origin.edges, m_annotated.anchors[from->child].words};
    return phrase;
}

void GraphReader::attach(Phrase& head, Function function, Phrase* phrase, const Branch& branch, std::string marker) {
    head.dependents.push_back({function, phrase, std::move(marker), isParticipant(function) ? branch.role : "", false,
                               m_grammar[branch.child].word >= 0, branch.origin.edges});
}

void GraphReader::attachNominal(Phrase& head, Function function, const Branch& branch, std::string marker) {
    Phrase* known = m_phrases[branch.child];
    attach(head, function, known != nullptr ? known : nominal(branch.child), branch, std::move(marker));
    head.dependents.back().isGap = known != nullptr;
}

void GraphReader::attachClause(Phrase& head, Function function, const Branch& branch, std::string marker) {
    // A conjunct that a re-entrancy reached first has been said there.
    if (function == Function::Conjunct && head.lemma == "and" && m_phrases[branch.child] != nullptr && !m_isOpen[branch.child])
        return;
    if (m_isOpen[branch.child] || m_phrases[branch.child] != nullptr)
        attach(head, Function::Modifier, m_text.make(Category::Opaque, branch.role + ' ' + label(branch.child), head.position), branch);
    else
        attach(head, function, clause(branch.child), branch, std::move(marker));
}

Phrase* GraphReader::coordination(int node, bool isOfClauses) {
    Phrase* whole = make(Category::Coordination, among(label(node), "or either amr-choice") ? "or" : "and", node);
    whole->tense = Tense::None;
    m_phrases[node] = whole;
    std::vector<Branch> others;
    for (const Branch& branch : m_tree.branches[node]) {
        const bool isOperand = !branch.isInverted && (branch.role.starts_with("op") || branch.role.starts_with("snt") || isArgumentRole(branch.role));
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
            open.insert(open.end(), m_tree.branches[branch.child].rbegin(), m_tree.branches[branch.child].rend());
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
    const bool isOfPredicate = bearer >= 0 && std::ranges::any_of(m_tree.branches[bearer], [](const Branch& it) { return it.isInverted && it.role == "mod"; });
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
    const bool isRole = among(label(node), "have-rel-role-91 have-org-role-91") && m_tree.child(node, "arg2") >= 0;
    if (const int first = m_tree.child(node, "arg1"); label(node) == "instead-of-91" && first >= 0 && !isNominal(first) && m_phrases[first] == nullptr) {
        takeBranch(branches, "arg1");
        Phrase* done = clause(first);
        if (const std::optional<Branch> other = takeBranch(branches, "arg2"))
            attachClause(*done, Function::Adverbial, *other, "instead of");
        return done;
    }
    if (m_english.find(English::Prepositions, stem(node), "place") != nullptr && isFrame(node) && m_tree.child(node, "arg2") >= 0 && m_tree.child(node, "arg0") < 0) {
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
    if (!isRole && subject && predicate && !isNominal(subject->child) && m_phrases[subject->child] == nullptr) {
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
    const bool hasAgent = std::ranges::any_of(branches, [](const Branch& it) { return it.role == "arg0" && !it.isInverted; });
    const bool isPassive = m_grammar[node].voice == "passive" && head.category == Category::Verb;
    for (const Branch& branch : branches) {
        if (branch.isInverted || !isArgumentRole(branch.role))
            continue;
        const GuessedGrammar& grammar = m_grammar[firstOperand(branch.child)];
        const bool isAntecedent = m_phrases[branch.child] != nullptr;
        const bool precedes = grammar.word < m_grammar[node].word;
        // The "without" of "a sailor without a hat" is the polarity of have-03, and the "of" of "litres of milk" is :quant.
        const bool isWritten = (among(stem(node), "wear have") && branch.role == "arg1" && among(grammar.preposition, "in with")) || (grammar.preposition == "without" && m_tree.child(node, "polarity") >= 0) ||
                               (grammar.preposition == "of" && m_tree.child(branch.child, "quant") >= 0);
        const std::string preposition = isAntecedent || precedes || isWritten ? "" : grammar.preposition;
        if (isLoneParticle(branch)) {
            attachAdjunct(head, node, {branch.child, "direction", false, branch.origin});
        } else if (!isNominal(branch.child) && !(isAntecedent && m_phrases[branch.child]->isNominal())) {
            const std::string_view before = formAt(m_annotated.words, grammar.word - 1);
            attachClause(head, Function::Complement, branch,
                         grammar.word < 0 ? "" : before == "to" ? "to" : !grammar.preposition.empty() ? grammar.preposition
                         : grammar.aspect == "progressive" && grammar.tense.empty() ? "ing" : grammar.tense.empty() ? "" : "that");
        } else if (isPreposition(branch.child)) {
            attachOblique(head, branch);
        } else if (branch.role == "arg0" && (preposition.empty() || preposition == "by" || !isPassive)) {
            attachNominal(head, head.find(Function::Subject) == nullptr ? Function::Subject : Function::Oblique, branch);
        } else if (!preposition.empty()) {
            attachOblique(head, branch);
        } else if (!hasAgent && !isPassive && head.find(Function::Subject) == nullptr && (precedes || grammar.word < 0 || head.category != Category::Verb)) {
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
        if (!dependent.isGap && isParticipant(dependent.function) && (dependent.phrase->position < 0 || head.position < 0))
            dependent.phrase->position = head.position + (dependent.function == Function::Subject ? -0.5 : 0.5);
}

void GraphReader::attachOblique(Phrase& head, const Branch& branch) {
    if (!isPreposition(branch.child) || m_isOpen[branch.child])
        return attachNominal(head, Function::Oblique, branch, m_phrases[branch.child] != nullptr ? "" : m_grammar[firstOperand(branch.child)].preposition);
    const int direction = label(branch.child) == "relative-position" ? m_tree.child(branch.child, "direction") : -1;
    const int distance = label(branch.child) == "relative-position" ? m_tree.child(branch.child, "quant") : -1;
    const bool isFar = distance >= 0 && label(distance) == "far";
    const std::string preposition = direction >= 0 ? spaced(direction) + " of" : isFar ? "far from" : spaced(branch.child);
    m_isOpen[branch.child] = true;
    for (Branch below : m_tree.branches[branch.child]) {
        if (below.child == direction || (isFar && below.child == distance))
            continue;
        if (!below.role.starts_with("op")) {
            attachAdjunct(head, branch.child, below);
            continue;
        }
        below.role = branch.role;
        below.origin.add(branch.origin);
        if (isNominal(below.child))
            attachNominal(head, Function::Oblique, below, preposition);
        else
            attachClause(head, Function::Adverbial, below, preposition);
        head.dependents.back().phrase->origin.nodes.push_back(branch.child);
    }
    m_isOpen[branch.child] = false;
}

bool GraphReader::mayBeDeterminer(const Branch& negation) const {
    const int word = m_grammar[negation.child].word;
    return word >= 0 ? m_annotated.words[word].form == "no" && formAt(m_annotated.words, word + 1) != "longer"
                     : std::ranges::count(m_annotated.words, "no", &Word::form) > 0;
}

/// AMR puts the negation of "no dog barks" on the verb. If no noun took the word, it denies the whole phrase.
void GraphReader::placeDenials() {
    const bool isTaken = std::ranges::any_of(m_text.phrases, [](const Phrase& it) { return it.determiner.word == "no"; });
    for (const auto& [phrase, branch] : m_denials)
        if (isTaken)
            phrase->origin.add({{branch.child}, branch.origin.edges});
        else if (phrase->category == Category::Noun)
            phrase->determiner.word = "no";
        else
            phrase->add(Function::Modifier, adverb("not", -2, &branch));
}

void GraphReader::attachNegation(Phrase& head, const Branch& branch) {
    const int word = m_grammar[branch.child].word;
    const std::string_view form = formAt(m_annotated.words, word);
    const Dependent* subject = head.find(Function::Subject);
    if (mayBeDeterminer(branch))
        return void(m_denials.emplace_back(&head, branch));
    if (english::isNegativeConcept(form) && std::ranges::any_of(m_graph.nodes, [&](const amr::Node& it) { return it.label == form; }))
        return;
    const bool isUnclear = m_annotated.words.empty() && subject != nullptr && subject->phrase->category == Category::Noun &&
                           subject->phrase->determiner.isEmpty() && !subject->isGap;
    if (isUnclear)
        m_text.doubts.push_back(Doubt::NegationScope);
    // "Neither Ann nor Bo" and "no one" are often written as a denied "or" and "anyone".
    const bool isWithinDenial = subject != nullptr && !subject->isGap && form != "not" && form != "n't" &&
                                (subject->phrase->lemma == "or" || subject->phrase->lemma.starts_with("any"));
    const bool comesFirst = isUnclear || isWithinDenial || (subject != nullptr && word >= 0 && word < subject->phrase->position);
    head.add(Function::Modifier, adverb("not", comesFirst ? subject->phrase->position - 0.1 : head.position - 0.25, &branch));
}

/// possible-01 stands for "can" as well as "might".
std::string_view GraphReader::modalWord(int node) const {
    const std::string_view form = formAt(m_annotated.words, m_grammar[node].word);
    return label(node) != "possible-01" ? stem(node) : among(form, "ca cannot can could") ? "can" : form == "may" ? form : stem(node);
}

/// The adverb of the tables that a lone concept stands for: "nearly" for `:degree near`.
std::string GraphReader::adverbOf(const Branch& branch) const {
    if (!m_tree.branches[branch.child].empty() || m_phrases[branch.child] != nullptr)
        return {};
    const std::string word = spaced(branch.child) == "near" && branch.role == "degree" ? "nearly" : spaced(branch.child);
    for (const std::string& form : {word, std::string(formAt(m_annotated.words, m_grammar[branch.child].word)), word + "ly"})
        if (among(m_english.kind(English::Adverbs, form), "hedge almost rarely") || form == "no longer")
            return form;
    return {};
}

void GraphReader::attachAdjunct(Phrase& head, int node, const Branch& branch) {
    const int child = branch.child;
    const std::string& role = branch.role;
    if (isNegation(branch))
        return attachNegation(head, branch);
    if (among(role, "mode polarity polite wiki")) {
        head.mood = label(child) == "imperative" ? Mood::Command : role == "polarity" || label(child) == "interrogative" ? Mood::Question : head.mood;
        return;
    }
    const int next = m_grammar[child].word + 1;
    const auto isGoverned = [&](const GuessedGrammar& it) { return it.word >= next && it.word < next + 4 && it.preposition == label(child); };
    if (isLoneParticle(branch) && next > 0 && std::ranges::any_of(m_grammar, isGoverned))
        return head.origin.add({{child}, branch.origin.edges});
    if (branch.isInverted && m_phrases[child] == nullptr && isArgumentRole(role) && m_english.find(English::Modals, stem(child)) == nullptr &&
        !isHedge(child) && (isQuality(child) || formAt(m_annotated.words, next - 1).ends_with("ly")))
        return attach(head, Function::Modifier, clause(child, &branch), branch);
    if (branch.isInverted && m_phrases[child] == nullptr && isArgumentRole(role)) {
        if (label(child) == "cause-01" && role == "arg1" && m_tree.branches[child].size() == 1) {
            const Branch& cause = m_tree.branches[child].front();
            return isNominal(cause.child) ? attachNominal(head, Function::Oblique, cause, "because of")
                                          : attachClause(head, Function::Adverbial, cause, "because");
        }
        if (m_english.find(English::Modals, stem(child)) != nullptr && m_tree.branches[child].empty() && stem(child) != "have")
            return attach(head, Function::Modifier, adverb(modalWord(child), -1, &branch), branch);
        const bool isReport = role != "arg0" && (isHedge(child) || m_english.find(English::Modals, stem(child)) != nullptr);
        Phrase* above = clause(child, &branch, isReport ? -1 : node);
        if (isReport)
            above->written = "reported";
        return attach(head, Function::Modifier, above, branch);
    }
    if (const std::string word = adverbOf(branch); !word.empty())
        return head.add(Function::Modifier, adverb(word, m_grammar[child].word >= 0 ? m_grammar[child].word : head.position - 0.2, &branch));
    if (role == "compared-to")
        return attachNominal(head, Function::Standard, branch, "than");
    const bool isClause = !isNominal(child) && !isQuality(child);
    if ((role == "condition" || (among(role, "concession purpose") && !isNominal(child))) && !isPreposition(child))
        return attachClause(head, Function::Adverbial, branch, role == "condition" ? "if" : role == "purpose" ? "to" : "although");
    if (isClause) {
        const bool isWithout = formAt(m_annotated.words, m_grammar[child].word - 1) == "without";
        return attachClause(head, Function::Adverbial, branch, isWithout || role != "time" ? "ing" : "while");
    }
    const bool isAdverb = m_english.find(English::Adverbs, label(child)) != nullptr && m_tree.branches[child].empty();
    if (m_phrases[child] == nullptr && !isPreposition(child) && (isAdverb || isQuality(child) || (among(role, "mod degree direction") && m_grammar[child].preposition.empty() && m_tree.child(child, "name") < 0))) {
        Phrase* quality = clause(child, &branch);
        quality->position = quality->position < 0 ? head.position - 0.2 : quality->position;
        return attach(head, Function::Modifier, quality, branch);
    }
    attachOblique(head, branch);
    if (role == "frequency" && head.dependents.back().phrase->lemma == "number")
        head.dependents.back().phrase->lemma = "time";
}

Phrase* GraphReader::clause(int node, const Branch* above, int antecedent) {
    if (isConjunction(node) && (!isNominal(node) || above != nullptr))
        return coordination(node, true);
    std::vector<Branch> branches = m_tree.branches[node];
    if (antecedent >= 0)
        branches.insert(std::ranges::find_if(branches, [&](const Branch& it) { return it.isInverted || it.role > above->role; }),
                        {antecedent, above->role, false, above->origin});
    const auto domain = std::ranges::find_if(branches, [](const Branch& it) { return it.isInverted && it.role == "mod"; });
    const bool isPredicateNoun = domain != branches.end() && !isQuality(node) && !isFrame(node);
    if (isPredicateNoun || (above == nullptr && isNominal(node) && (!isQuality(node) || !branches.empty()))) {
        Phrase* phrase = make(Category::Copula, "be", node);
        phrase->origin = {};
        phrase->position -= 0.25;
        if (isPredicateNoun) {
            const Branch subject = *domain;
            attachNominal(*phrase, Function::Subject, subject);
            phrase->dependents.back().phrase->position = std::min(phrase->dependents.back().phrase->position, phrase->position - 0.5);
            std::erase_if(m_tree.branches[node], [&](const Branch& it) {
                const bool isOfClause = isNegation(it) || among(it.role, "condition time mode polarity");
                if (isOfClause)
                    attachAdjunct(*phrase, node, it);
                return isOfClause || (it.isInverted && it.role == "mod");
            });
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
        const bool hasAffix = std::ranges::any_of(branches, [&](const Branch& it) { return isNegation(it) && m_grammar[it.child].word == grammar.word; });
        phrase = make(isAdjective ? Category::Adjective : Category::Verb, grammar.pos == "ADJ" && !hasAffix && !grammar.lemma.ends_with("ly") && isFrame(node) && m_english.find(English::Modals, stem(node)) == nullptr ? std::string_view(grammar.lemma) : modalWord(node), node);
        phrase->isProgressive = grammar.aspect == "progressive" && (grammar.preposition.empty() || !grammar.tense.empty());
        phrase->isTimeless = grammar.voice == "passive" && grammar.tense.empty();
        phrase->written = grammar.voice == "passive" ? formAt(m_annotated.words, grammar.word) : "";
    }
    if (antecedent < 0 || m_phrases[node] == nullptr)
        m_phrases[node] = phrase;
    if (const auto bearer = std::ranges::find_if(branches, [](const Branch& it) { return it.isInverted && it.role == "mod"; }); bearer != branches.end()) {
        *bearer = {bearer->child, "arg1", false, bearer->origin};
        std::rotate(branches.begin(), bearer, bearer + 1);
    }
    attachArguments(*phrase, node, branches);
    for (const Branch& branch : branches)
        attachAdjunct(*phrase, node, branch);
    m_isOpen[node] = false;
    return phrase;
}

/// A word that the graph lost still restricts what the sentence says.
void GraphReader::addLostWords() {
    const auto isAccountedFor = [&](int word) {
        const std::string_view form = m_annotated.words[word].form;
        return (form == "no" && std::ranges::any_of(m_text.phrases, [](const Phrase& it) { return it.determiner.word == "no"; })) ||
               among(form, "take takes taking took taken make makes making made doing give gives giving gave given colored coloured") ||
               among(form, "once twice according") || (form == "without" && std::ranges::count(m_grammar, "without", &GuessedGrammar::preposition) > 0) ||
               (english::isNegation(form) && std::ranges::any_of(m_graph.nodes, [](const amr::Node& it) { return among(it.label, "- no none") || english::isNegativeConcept(it.label); })) ||
               (!english::isNegation(form) && (english::isOperator(form) || m_english.find(English::Determiners, form) != nullptr ||
                                               m_english.find(English::Modals, form) != nullptr));
    };
    for (const int word : wordsWithoutNode(m_annotated)) {
        if (isAccountedFor(word))
            continue;
        const bool isNegation = english::isNegation(m_annotated.words[word].form);
        Phrase* nearest = m_text.sentences.front();
        double least = std::numeric_limits<double>::max();
        for (Phrase* phrase : m_phrases)
            if (phrase != nullptr && !phrase->origin.words.empty() && phrase->category != Category::Coordination &&
                (!isNegation || !phrase->isNominal())) {
                const double distance = std::abs(phrase->origin.words.front() - word - 0.25);
                nearest = distance < least ? phrase : nearest;
                least = std::min(least, distance);
            }
        Phrase* lost = adverb(isNegation ? "not" : m_annotated.words[word].form, word);
        lost->origin.words = {word};
        lost->written = isNegation ? "" : "lost";
        nearest->add(Function::Modifier, lost);
        m_text.doubts.push_back(Doubt::LostWord);
    }
}

Text phrasesFromGraph(const amr::Graph& graph, const AnchoredText& text, const Lexicon& lexicon) {
    return GraphReader(graph, text, lexicon).read();
}

} // namespace subsume::logic

#include "core/annotation/closed_words.h"
#include "core/lexicon/wordnet.h"
#include "core/logic/phrases/graph_reader.h"
#include "core/logic/phrases/phrases.h"
#include "core/text/word_list.h"

namespace subsume::logic {

void GraphReader::attachOblique(Phrase& head, const Branch& branch) {
    if (!isPreposition(branch.child) || m_isOpen[branch.child])
        return attachNominal(
            head, Function::Oblique, branch,
            m_phrases[branch.child] != nullptr ? "" : m_grammar[firstOperand(branch.child)].preposition);
    const int direction =
        label(branch.child) == "relative-position" ? m_tree.child(branch.child, "direction") : -1;
    const int distance =
        label(branch.child) == "relative-position" ? m_tree.child(branch.child, "quant") : -1;
    const bool isFar = distance >= 0 && label(distance) == "far";
    const std::string preposition = direction >= 0 ? spaced(direction) + " of"
                                    : isFar        ? "far from"
                                                   : spaced(branch.child);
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
    const bool isTaken =
        std::ranges::any_of(m_text.phrases, [](const Phrase& it) { return it.determiner.word == "no"; });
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
    if (english::isNegativeConcept(form) &&
        std::ranges::any_of(m_graph.nodes, [&](const amr::Node& it) { return it.label == form; }))
        return;
    const bool isUnclear = m_annotated.words.empty() && subject != nullptr &&
                           subject->phrase->category == Category::Noun &&
                           subject->phrase->determiner.isEmpty() && !subject->isGap;
    if (isUnclear)
        m_text.doubts.push_back(Doubt::NegationScope);
    // "Neither Ann nor Bo" and "no one" are often written as a denied "or" and "anyone".
    const bool isWithinDenial = subject != nullptr && !subject->isGap && form != "not" && form != "n't" &&
                                (subject->phrase->lemma == "or" || subject->phrase->lemma.starts_with("any"));
    const bool comesFirst =
        isUnclear || isWithinDenial || (subject != nullptr && word >= 0 && word < subject->phrase->position);
    head.add(Function::Modifier,
             adverb("not", comesFirst ? subject->phrase->position - 0.1 : head.position - 0.25, &branch));
}

/// possible-01 stands for "can" as well as "might".
std::string_view GraphReader::modalWord(int node) const {
    const std::string_view form = formAt(m_annotated.words, m_grammar[node].word);
    return label(node) != "possible-01"         ? stem(node)
           : among(form, "ca cannot can could") ? "can"
           : form == "may"                      ? form
                                                : stem(node);
}

/// The adverb of the tables that a lone concept stands for: "nearly" for `:degree near`.
std::string GraphReader::adverbOf(const Branch& branch) const {
    if (!m_tree.branches[branch.child].empty() || m_phrases[branch.child] != nullptr)
        return {};
    const std::string word =
        spaced(branch.child) == "near" && branch.role == "degree" ? "nearly" : spaced(branch.child);
    for (const std::string& form :
         {word, std::string(formAt(m_annotated.words, m_grammar[branch.child].word)), word + "ly"})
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
        head.mood = label(child) == "imperative"                            ? Mood::Command
                    : role == "polarity" || label(child) == "interrogative" ? Mood::Question
                                                                            : head.mood;
        return;
    }
    const int next = m_grammar[child].word + 1;
    const auto isGoverned = [&](const GuessedGrammar& it) {
        return it.word >= next && it.word < next + 4 && it.preposition == label(child);
    };
    if (isLoneParticle(branch) && next > 0 && std::ranges::any_of(m_grammar, isGoverned))
        return head.origin.add({{child}, branch.origin.edges});
    if (branch.isInverted && m_phrases[child] == nullptr && isArgumentRole(role) &&
        m_english.find(English::Modals, stem(child)) == nullptr && !isHedge(child) &&
        (isQuality(child) || formAt(m_annotated.words, next - 1).ends_with("ly")))
        return attach(head, Function::Modifier, clause(child, &branch), branch);
    if (branch.isInverted && m_phrases[child] == nullptr && isArgumentRole(role)) {
        if (label(child) == "cause-01" && role == "arg1" && m_tree.branches[child].size() == 1) {
            const Branch& cause = m_tree.branches[child].front();
            return isNominal(cause.child) ? attachNominal(head, Function::Oblique, cause, "because of")
                                          : attachClause(head, Function::Adverbial, cause, "because");
        }
        if (m_english.find(English::Modals, stem(child)) != nullptr && m_tree.branches[child].empty() &&
            stem(child) != "have")
            return attach(head, Function::Modifier, adverb(modalWord(child), -1, &branch), branch);
        const bool isReport =
            role != "arg0" && (isHedge(child) || m_english.find(English::Modals, stem(child)) != nullptr);
        Phrase* above = clause(child, &branch, isReport ? -1 : node);
        if (isReport)
            above->written = "reported";
        return attach(head, Function::Modifier, above, branch);
    }
    if (const std::string word = adverbOf(branch); !word.empty())
        return head.add(
            Function::Modifier,
            adverb(word, m_grammar[child].word >= 0 ? m_grammar[child].word : head.position - 0.2, &branch));
    if (role == "compared-to")
        return attachNominal(head, Function::Standard, branch, "than");
    const bool isClause = !isNominal(child) && !isQuality(child);
    if ((role == "condition" || (among(role, "concession purpose") && !isNominal(child))) &&
        !isPreposition(child))
        return attachClause(head, Function::Adverbial, branch,
                            role == "condition" ? "if"
                            : role == "purpose" ? "to"
                                                : "although");
    if (isClause) {
        const bool isWithout = formAt(m_annotated.words, m_grammar[child].word - 1) == "without";
        return attachClause(head, Function::Adverbial, branch, isWithout || role != "time" ? "ing" : "while");
    }
    const bool isAdverb =
        m_english.find(English::Adverbs, label(child)) != nullptr && m_tree.branches[child].empty();
    if (m_phrases[child] == nullptr && !isPreposition(child) &&
        (isAdverb || isQuality(child) ||
         (among(role, "mod degree direction") && m_grammar[child].preposition.empty() &&
          m_tree.child(child, "name") < 0))) {
        Phrase* quality = clause(child, &branch);
        quality->position = quality->position < 0 ? head.position - 0.2 : quality->position;
        return attach(head, Function::Modifier, quality, branch);
    }
    const std::size_t before = head.dependents.size();
    attachOblique(head, branch);
    if (head.dependents.size() == before)
        return;
    // To act with no care is still to act.
    if (Dependent& last = head.dependents.back();
        role == "manner" && !last.isGap && last.phrase->determiner.word == "no") {
        last.marker = "without";
        last.phrase->determiner.word.clear();
    }
    if (role == "frequency" && head.dependents.back().phrase->lemma == "number")
        head.dependents.back().phrase->lemma = "time";
}

} // namespace subsume::logic

#include "core/logic/phrases/graph_reader.h"
#include "core/annotation/closed_words.h"
#include "core/lexicon/wordnet.h"
#include "core/logic/phrases/phrases.h"
#include "core/text/word_list.h"

namespace subsume::logic {

GraphReader::GraphReader(const PlainGraph& plain, const AnchoredText& text, const Lexicon& lexicon)
    : m_graph(plain.graph),
      m_indexed(m_graph),
      m_annotated(text),
      m_lexicon(lexicon),
      m_english(lexicon.english()),
      m_grammar(guessGrammar(m_graph, text, lexicon.wordNet())),
      m_tree(plain, m_grammar),
      m_phrases(m_graph.nodes.size()),
      m_isOpen(m_graph.nodes.size()) {
    if (plain.wasReified)
        m_text.rules.add(Rule::Reification);
}

Text GraphReader::read() && {
    if (label(0) == "multi-sentence" && !m_tree.branches[0].empty()) {
        for (const Branch& branch : m_tree.branches[0])
            m_text.sentences.push_back(clause(branch.child));
    } else {
        m_text.sentences.push_back(clause(0));
    }
    const auto asks = [](const amr::Node& it) {
        return among(it.label, "amr-unknown amr-choice interrogative");
    };
    if (m_text.sentences.size() == 1 && std::ranges::any_of(m_graph.nodes, asks) &&
        (m_annotated.words.empty() || m_annotated.words.back().form == "?"))
        m_text.sentences.front()->mood = Mood::Question;
    placeDenials();
    addLostWords();
    return std::move(m_text);
}

std::string GraphReader::spaced(int node) const {
    std::string words(stem(node));
    std::ranges::replace(words, '-', ' ');
    return words;
}

bool GraphReader::isConjunction(int node) const {
    return among(label(node), "and or either amr-choice multi-sentence contrast-01") &&
           !m_tree.branches[node].empty();
}

bool GraphReader::isPreposition(int node) const {
    const int operand = m_tree.child(node, "op1");
    if (operand < 0 || isConjunction(node) || label(node) == "name")
        return false;
    // "Over ten" and "over a wall".
    const bool isAmount = m_graph.nodes[operand].isConstant() || label(operand).ends_with("-quantity");
    return m_english.find(English::Determiners, spaced(node)) == nullptr ||
           (!isAmount && english::isPreposition(label(node)));
}

/// Whether the frame leaves open what it is said of, as say-01 does.
bool GraphReader::isHedge(int node) const {
    const English::Row* row = m_english.find(English::Signatures, stem(node));
    return row != nullptr && !among(row->cells[1], "yes given");
}

/// near-02.
bool GraphReader::isPlaceFrame(int node) const {
    return m_english.find(English::Prepositions, stem(node), "place") != nullptr && isFrame(node) &&
           m_tree.child(node, "arg2") >= 0 && m_tree.child(node, "arg0") < 0;
}

/// "Around", "outside".
bool GraphReader::isLoneParticle(const Branch& branch) const {
    return m_tree.branches[branch.child].empty() && m_phrases[branch.child] == nullptr &&
           (english::isParticle(label(branch.child)) ||
            m_english.find(English::Adverbs, label(branch.child), "place") != nullptr);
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
    if (m_tree.child(node, "op1") >= 0 && m_english.find(English::Determiners, spaced(node)) != nullptr)
        return false;
    if (grammar.pos == "ADJ" || (!isFrame(node) && label(node).ends_with("less")))
        return true;
    if (!isFrame(node) && grammar.preposition == "of")
        return false;
    const bool isBare = grammar.word < 0 || m_annotated.words[grammar.word].form == stem(node);
    if (isFrame(node) && isBare && grammar.voice == "passive" &&
        !m_lexicon.wordNet().senses(stem(node), PartOfSpeech::Adjective).empty())
        return m_tree.child(node, "arg0") < 0;
    if (isFrame(node))
        return isBare && m_tree.child(node, "arg0") < 0 && m_lexicon.word(stem(node), Usage::Any).isAdjective;
    const Lemma& word = m_lexicon.word(label(node), Usage::Noun);
    return word.isAdjective ||
           (!word.likely.empty() && word.likely.front().partOfSpeech == PartOfSpeech::Adverb);
}

int GraphReader::firstOperand(int node) const {
    for (int steps = 0; isConjunction(node) && steps < std::ssize(m_phrases); ++steps) {
        const int first =
            std::max({m_tree.child(node, "op1"), m_tree.child(node, "arg1"), m_tree.child(node, "snt1")});
        if (first < 0 || isConjunction(first))
            return first < 0 ? node : m_tree.branches[first].front().child;
        node = first;
    }
    return node;
}

bool GraphReader::isNominal(int node) const {
    if (isConjunction(node))
        return !isConjunction(firstOperand(node)) && isNominal(firstOperand(node));
    if (std::ranges::any_of(m_tree.branches[node],
                            [](const Branch& it) { return it.isInverted && it.role == "mod"; }))
        return false;
    if (!isFrame(node))
        return true;
    const bool hasArgument = std::ranges::any_of(
        m_tree.branches[node], [](const Branch& it) { return !it.isInverted && isArgumentRole(it.role); });
    const GuessedGrammar& grammar = m_grammar[node];
    if (grammar.pos != "NOUN" &&
        (grammar.word >= 0 ? grammar.pos == "VERB" && !grammar.tense.empty() &&
                                 (formAt(m_annotated.words, grammar.word - 1) == "it" ||
                                  m_english.is(stem(node), "weather"))
                           : m_english.is(stem(node), "weather")))
        return false;
    return !label(node).ends_with("-91") &&
           (grammar.pos == "NOUN" ? !hasArgument || node != 0
                                  : !hasArgument && node != 0 && grammar.aspect != "progressive");
}

Phrase* GraphReader::make(Category category, std::string_view lemma, int node) {
    const GuessedGrammar& grammar = m_grammar[node];
    Phrase* phrase = m_text.make(category, std::string(lemma), grammar.word);
    phrase->origin = {{node}, {}, m_annotated.anchors[node].words};
    phrase->tense = grammar.tense == "past"                                   ? Tense::Past
                    : grammar.tense == "future"                               ? Tense::Future
                    : grammar.tense == "present" && category > Category::Date ? Tense::Present
                                                                              : Tense::None;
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

void GraphReader::attach(Phrase& head, Function function, Phrase* phrase, const Branch& branch,
                         std::string marker) {
    head.dependents.push_back({function, phrase, std::move(marker),
                               isParticipant(function) ? branch.role : "", false,
                               m_grammar[branch.child].word >= 0, branch.origin.edges});
}

void GraphReader::attachNominal(Phrase& head, Function function, const Branch& branch, std::string marker) {
    Phrase* known = m_phrases[branch.child];
    attach(head, function, known != nullptr ? known : nominal(branch.child), branch, std::move(marker));
    head.dependents.back().isGap = known != nullptr;
}

void GraphReader::attachClause(Phrase& head, Function function, const Branch& branch, std::string marker) {
    // A conjunct that a re-entrancy reached first has been said there.
    if (function == Function::Conjunct && head.lemma == "and" && m_phrases[branch.child] != nullptr &&
        !m_isOpen[branch.child])
        return;
    if (!isUnread(branch.child))
        attach(head, Function::Modifier,
               m_text.make(Category::Opaque, branch.role + ' ' + label(branch.child), head.position), branch);
    else
        attach(head, function, clause(branch.child), branch, std::move(marker));
}

/// A word that the graph lost still restricts what the sentence says.
void GraphReader::addLostWords() {
    const auto isAccountedFor = [&](int word) {
        const std::string_view form = m_annotated.words[word].form;
        return (form == "no" &&
                std::ranges::any_of(m_text.phrases,
                                    [](const Phrase& it) { return it.determiner.word == "no"; })) ||
               among(form, "take takes taking took taken make makes making made doing give gives giving gave "
                           "given colored coloured") ||
               among(form, "once twice according") ||
               (form == "without" &&
                std::ranges::count(m_grammar, "without", &GuessedGrammar::preposition) > 0) ||
               (english::isNegation(form) &&
                std::ranges::any_of(m_graph.nodes,
                                    [](const amr::Node& it) {
                                        return among(it.label, "- no none") ||
                                               english::isNegativeConcept(it.label);
                                    })) ||
               (!english::isNegation(form) &&
                (english::isOperator(form) || m_english.find(English::Determiners, form) != nullptr ||
                 m_english.find(English::Modals, form) != nullptr));
    };
    for (const int word : wordsWithoutNode(m_annotated)) {
        if (isAccountedFor(word))
            continue;
        const bool isNegation = english::isNegation(m_annotated.words[word].form);
        Phrase* nearest = m_text.sentences.front();
        double least = std::numeric_limits<double>::max();
        for (Phrase* phrase : m_phrases)
            if (phrase != nullptr && !phrase->origin.words.empty() &&
                phrase->category != Category::Coordination && (!isNegation || !phrase->isNominal())) {
                const double distance = std::abs(phrase->origin.words.front() - word - 0.25);
                nearest = distance < least ? phrase : nearest;
                least = std::min(least, distance);
            }
        Phrase* lost = adverb(isNegation ? "not" : m_annotated.words[word].form, word);
        lost->origin.words = {word};
        lost->written = isNegation ? "" : "lost";
        nearest->add(Function::Modifier, lost);
        if (isNegation)
            m_text.doubts.push_back(Doubt::LostNegation);
    }
}

Text phrasesFromGraph(const PlainGraph& plain, const AnchoredText& text, const Lexicon& lexicon) {
    return GraphReader(plain, text, lexicon).read();
}

} // namespace subsume::logic

#include "core/annotation/guessed_grammar.h"

#include "core/annotation/closed_words.h"
#include "core/lexicon/wordnet.h"
#include "core/text/stop_words.h"
#include "core/text/word_list.h"

#include <algorithm>

namespace subsume {
namespace {

constexpr std::string_view formsOfBe = "is are am 're 'm was were be been being";
constexpr std::string_view pastAuxiliaries = "was were did had could";
constexpr std::string_view presentAuxiliaries = "is are am 're 'm do does can ca may might must should";

class GrammarGuesser {
public:
    GrammarGuesser(const amr::Graph& graph, const AnchoredText& text, const WordNet& wordNet)
        : m_graph(graph),
          m_words(text.words),
          m_anchors(text.anchors),
          m_wordNet(wordNet),
          m_isModifier(text.words.size()),
          m_isRelative(graph.nodes.size()) {
        for (const amr::Edge& edge : graph.edges) {
            m_isRelative[edge.child()] = m_isRelative[edge.child()] || (edge.inverted && edge.role != "mod");
            // The "football" of "football player" is an argument.
            const std::vector<int>& above = m_anchors[edge.parent()].words;
            for (const int word : m_anchors[edge.child()].words)
                m_isModifier[word] =
                    m_isModifier[word] || edge.inverted ||
                    (m_isRelative[edge.parent()] && !above.empty() && above.front() == word + 1) ||
                    among(edge.role, "mod quant degree consist-of ord purpose");
        }
    }

    [[nodiscard]] GuessedGrammar of(int node) const {
        GuessedGrammar grammar;
        if (m_anchors[node].words.empty())
            return grammar;
        const int word = grammar.word = m_anchors[node].words.front();
        const std::string& label = m_graph.nodes[node].label;
        const std::string_view stem = amr::withoutSense(label);
        if (m_graph.nodes[node].isConstant())
            return grammar;
        readNounGroup(word, grammar);
        const bool isFrame = stem.size() < label.size() && !label.ends_with("-91");
        const std::string_view form = m_words[word].form;
        const std::string_view firstPart = stem.substr(0, stem.find('-'));
        if (isFrame && (form == firstPart || isFormOf(form, firstPart, PartOfSpeech::Verb))) {
            grammar.lemma = stem;
            const bool isNoun =
                !m_isRelative[node] &&
                (grammar.determiner.empty()
                     ? form != firstPart && form.ends_with('s') && followsItsVerb(node)
                     : grammar.determiner != "that" && !(form.ends_with("ing") && followsItsArgument(node)));
            grammar.pos = isNoun ? "NOUN" : "VERB";
        } else if (isFrame || m_anchors[node].isImplied) {
            readDerivedWord(form, grammar);
        } else {
            // A parser may leave a word that it does not know in the plural.
            const std::vector<std::string> bases = form == stem && form.ends_with('s')
                                                       ? m_wordNet.baseForms(form, PartOfSpeech::Noun)
                                                       : std::vector<std::string>();
            grammar.lemma = bases.empty() ? std::string(stem) : bases.front();
        }
        if (grammar.pos == "VERB")
            grammar.determiner.clear();
        else if (grammar.lemma != form && (form.ends_with('s') || form == "people" || form.ends_with("en") ||
                                           isFormOf(form, grammar.lemma, PartOfSpeech::Noun)))
            grammar.number = "plural";
        readVerbGroup(node, grammar);
        return grammar;
    }

    /// The "no" of "no grass field" is not the grass's.
    void leaveGroupsToHeads(std::vector<GuessedGrammar>& all) const {
        std::vector<int> heads(m_words.size(), -1);
        for (const GuessedGrammar& grammar : all)
            if (grammar.word >= 0 && grammar.pos != "VERB")
                heads[groupStart(grammar.word)] = std::max(heads[groupStart(grammar.word)], grammar.word);
        for (int node = 0; GuessedGrammar & grammar : all) {
            const std::vector<int>& own = m_anchors[node++].words;
            if (!own.empty() && own.back() < heads[groupStart(grammar.word)] && m_isModifier[grammar.word])
                grammar.determiner = grammar.preposition = "";
        }
    }

private:
    [[nodiscard]] std::string_view form(int word) const { return formAt(m_words, word); }

    [[nodiscard]] int wordOf(int node) const {
        return m_anchors[node].words.empty() ? -1 : m_anchors[node].words.front();
    }

    /// The "tricks" of "performs tricks".
    [[nodiscard]] bool followsItsVerb(int node) const {
        return std::ranges::any_of(m_graph.edges, [&](const amr::Edge& it) {
            return it.target == node && it.role == "arg1" && wordOf(it.source) >= 0 &&
                   wordOf(it.source) == groupStart(wordOf(node)) - 1;
        });
    }

    /// The "standing" of "a man in a suit standing".
    [[nodiscard]] bool followsItsArgument(int node) const {
        return !english::isDeterminer(form(wordOf(node) - 1)) &&
               std::ranges::any_of(m_graph.edges, [&](const amr::Edge& it) {
                   return it.source == node && among(it.role, "arg0 arg1") && wordOf(it.target) >= 0 &&
                          wordOf(it.target) < groupStart(wordOf(node));
               });
    }

    [[nodiscard]] bool isFormOf(std::string_view written, std::string_view lemma, PartOfSpeech part) const {
        return std::ranges::count(m_wordNet.baseForms(written, part), lemma) > 0;
    }

    void readDerivedWord(std::string_view written, GuessedGrammar& grammar) const {
        const bool isAdjective = !m_wordNet.senses(written, PartOfSpeech::Adjective).empty() ||
                                 !m_wordNet.senses(written, PartOfSpeech::Adverb).empty();
        const std::vector<std::string> nouns = m_wordNet.baseForms(written, PartOfSpeech::Noun);
        grammar.pos = isAdjective ? "ADJ" : nouns.empty() ? "" : "NOUN";
        grammar.lemma = grammar.pos == "NOUN" ? nouns.back() : std::string(written);
    }

    [[nodiscard]] bool continuesGroup(int word) const {
        if (word < 0 || english::isDeterminer(form(word)) || english::isPreposition(form(word)))
            return false;
        const bool joinsModifiers =
            among(form(word), "and , -") && word > 0 && m_isModifier[word - 1] && m_isModifier[word + 1];
        return joinsModifiers || form(word) == "-" || form(word + 1) == "-" ||
               (m_isModifier[word] &&
                (!form(word).ends_with("ing") || english::isDeterminer(form(word - 1))));
    }

    [[nodiscard]] int groupStart(int word) const {
        while (continuesGroup(word - 1))
            --word;
        return word;
    }

    /// "In the old red" before "house".
    void readNounGroup(int word, GuessedGrammar& grammar) const {
        int before = groupStart(word) - 1;
        if (english::isDeterminer(form(before)) || form(before) == "another")
            grammar.determiner = form(before--);
        if (form(before) == "of" && among(form(before - 1), "front top out off"))
            grammar.preposition = form(before - 1) == "out"   ? "out of"
                                  : form(before - 1) == "off" ? "off"
                                  : form(before - 1) == "top" ? "on"
                                                              : "in front of";
        else if (form(before) == "to" && form(before - 1) == "next")
            grammar.preposition = "next to";
        else if (english::isPreposition(form(before)))
            grammar.preposition = form(before);
    }

    [[nodiscard]] std::vector<std::string_view> auxiliariesBefore(int word) const {
        std::vector<std::string_view> found;
        for (int before = word - 1; before >= 0; --before) {
            const std::string_view own = form(before);
            if (among(own, formsOfBe) || among(own, pastAuxiliaries) || among(own, presentAuxiliaries) ||
                among(own, "has have 've will wo 'll shall would"))
                found.insert(found.begin(), own);
            else if (!own.ends_with("ly") &&
                     !among(own, "not n't never also just still all both always very a an the"))
                break;
        }
        return found;
    }

    void readVerbGroup(int node, GuessedGrammar& grammar) const {
        const std::vector<std::string_view> auxiliaries = auxiliariesBefore(grammar.word);
        const std::string_view own = form(grammar.word);
        const std::string_view first = auxiliaries.empty() ? "" : auxiliaries.front();
        const bool isVerb = grammar.pos == "VERB";
        if (among(first, "will wo 'll shall"))
            grammar.tense = "future";
        else if (among(first, pastAuxiliaries) ||
                 (std::ranges::any_of(auxiliaries,
                                      [](std::string_view it) { return among(it, "has have 've"); }) &&
                  (isVerb || auxiliaries.size() > 1) && grammar.determiner.empty() &&
                  !among(form(grammar.word - 1), "a an the")))
            grammar.tense = "past";
        else if (among(first, presentAuxiliaries))
            grammar.tense = "present";
        if (!isVerb)
            return;
        const bool isBase = own == grammar.lemma.substr(0, grammar.lemma.find('-'));
        const bool isProgressive = own.ends_with("ing") && !isBase;
        const bool isPast = !isBase && !isProgressive && !own.ends_with('s');
        const bool followsBe = !auxiliaries.empty() && among(auxiliaries.back(), formsOfBe);
        const bool isParticiple =
            auxiliaries.empty() && m_isRelative[node] && !among(form(grammar.word - 1), "who that which");
        grammar.voice = !isProgressive && (followsBe || (isPast && isParticiple)) ? "passive" : "active";
        grammar.aspect =
            isProgressive || std::ranges::count(auxiliaries, "being") > 0 ? "progressive" : "simple";
        // "Put" and "read" may be past as well as present.
        if (auxiliaries.empty() && !isParticiple && !isProgressive && !isBase)
            grammar.tense = isPast ? "past" : "present";
    }

    const amr::Graph& m_graph;
    WordRange m_words;
    const Anchors& m_anchors;
    const WordNet& m_wordNet;
    std::vector<bool> m_isModifier;
    std::vector<bool> m_isRelative;
};

} // namespace

std::vector<GuessedGrammar> guessGrammar(const amr::Graph& graph, const AnchoredText& text,
                                         const WordNet& wordNet) {
    const GrammarGuesser guesser(graph, text, wordNet);
    std::vector<GuessedGrammar> all;
    all.reserve(graph.nodes.size());
    for (int node = 0; node < std::ssize(graph.nodes); ++node)
        all.push_back(guesser.of(node));
    guesser.leaveGroupsToHeads(all);
    return all;
}

bool needsNoNode(const Word& word) {
    return !word.isAlphanumeric() || english::isFunctionWord(word.form) || isStopWord(word.form) ||
           among(word.form, "can ca could may might must should ought need maybe perhaps unless "
                            "both next front one ones going let named called");
}

std::vector<int> wordsWithoutNode(const AnchoredText& text) {
    std::vector<std::string_view> anchored;
    for (const Anchor& anchor : text.anchors)
        for (const int word : anchor.words)
            anchored.push_back(text.words[word].form);
    std::ranges::sort(anchored);
    std::vector<int> lost;
    for (int word = 0; word < std::ssize(text.words); ++word)
        if (!std::ranges::binary_search(anchored, text.words[word].form) && !needsNoNode(text.words[word]))
            lost.push_back(word);
    return lost;
}

} // namespace subsume

#include "core/annotation/closed_words.h"
#include "core/text/word_list.h"
#include "core/variation/edit.h"
#include "core/variation/morphology.h"
#include "core/variation/related_words.h"

#include <algorithm>

namespace subsume::variation {
namespace {

class PhraseEditor {
public:
    explicit PhraseEditor(const Sentence& sentence) : m_words(sentence), m_wordNet(sentence.wordNet()) {}

    std::vector<Edit> run() && {
        for (int word = 0; word < m_words.size(); ++word) {
            if (m_words.isJoined(word))
                continue;
            const std::string& pos = m_words[word].pos;
            if (pos == "NOUN")
                editNoun(word);
            else if (pos == "VERB")
                editVerb(word);
            else if (pos == "ADJ")
                editAdjective(word);
            else if (pos == "ADV" && m_words[word].form.ends_with("ly") && isLoneModifier(word) &&
                     m_words[m_words[word].head].pos == "VERB" && !english::isOperator(m_words[word].form))
                drop({word, word + 1});
        }
        return std::move(m_edits);
    }

private:
    void replace(EditKind kind, int word, const std::string& text) {
        if (!text.empty() && text != m_words[word].form)
            m_edits.push_back({kind, m_words.textOf(word), text, m_words.with({{word, text}})});
    }

    void drop(std::pair<int, int> range) {
        Replacements gone;
        replaceRange(gone, range, {});
        m_edits.push_back(
            {EditKind::ModifierDropped, m_words.textOf(range.first, range.second), {}, m_words.with(gone)});
    }

    /// "Hot dog" is no dog, and "hot" there no modifier.
    [[nodiscard]] bool beginsCollocation(int word) const {
        return word >= 0 && word + 1 < m_words.size() &&
               !m_wordNet.senses(m_words[word].form + '_' + m_words[word + 1].lemma, PartOfSpeech::Noun)
                    .empty();
    }

    [[nodiscard]] bool isLoneModifier(int word) const {
        const auto isComma = [&](int other) {
            return other >= 0 && other < m_words.size() && m_words[other].form == ",";
        };
        return among(m_words[word].relation, "amod advmod") && m_words.dependents(word).empty() &&
               !isComma(word - 1) && !isComma(word + 1);
    }

    /// Where Cover does not see that one word is a kind of the other, it would find a false counter-model.
    [[nodiscard]] bool isKnownToCover(EditKind kind, const std::string& old, const std::string& lemma,
                                      logic::Usage usage) const {
        if (lemma.empty() || kind == EditKind::Opposite)
            return !lemma.empty();
        const logic::Lexicon& lexicon = m_words.lexicon();
        const bool widens = kind == EditKind::MoreGeneral;
        return lexicon.relate(lexicon.word(widens ? old : lemma, usage),
                              lexicon.word(widens ? lemma : old, usage)) == logic::LexicalRelation::Specific;
    }

    /// People disagree on whether a little boy is a little person.
    [[nodiscard]] bool isMeasuredAgainst(int noun) const {
        return std::ranges::any_of(m_words.dependents(noun), [&](int word) {
            return m_words.lexicon().english().is(m_words[word].lemma, "relative");
        });
    }

    void editNoun(int noun) {
        const Word& word = m_words[noun];
        const std::optional<Topic> topic = concreteTopicOf(word.lemma, m_wordNet);
        const std::optional<int> determiner = m_words.dependent(noun, "det nummod nmod:poss");
        const bool isPlural = m_words.isPlural(noun);
        const bool hasOf = noun + 1 < m_words.size() && m_words[noun + 1].form == "of";
        if (!topic || word.relation == "compound" || word.relation == "flat" || hasOf ||
            (!determiner && !isPlural))
            return;
        dropPhrases(noun);
        if (determiner)
            editQuantifier(noun, *determiner, *topic);
        if (m_words.dependent(noun, "compound") || beginsCollocation(noun - 1) || beginsCollocation(noun))
            return;
        if (!m_words.dependent(noun, "amod"))
            addAdjective(noun, *topic);
        // "Some onion" is a mass, and "the jeans" one thing.
        if (isPlural ? word.feature("Number") == "Ptan" : m_words[*determiner].form == "some")
            return;
        for (const auto& [kind, lemma] :
             {std::pair(EditKind::MoreGeneral, moreGeneralNoun(word.lemma, m_wordNet)),
              std::pair(EditKind::MoreSpecific, moreSpecificNoun(word.lemma, m_wordNet)),
              std::pair(EditKind::Opposite,
                        topic == Topic::Person ? oppositeOf(word.lemma, PartOfSpeech::Noun, m_wordNet) : "")})
            if (!m_words.hasForm(lemma) && isKnownToCover(kind, word.lemma, lemma, logic::Usage::Noun) &&
                (kind == EditKind::Opposite || !isMeasuredAgainst(noun)))
                replace(kind, noun, isPlural ? pluralOf(lemma, m_wordNet) : lemma);
    }

    void addAdjective(int noun, Topic topic) {
        const std::string adjective = topic == Topic::Person   ? "cheerful"
                                      : topic == Topic::Animal ? "hungry"
                                      : topic == Topic::Food   ? "fresh"
                                                               : "dusty";
        m_edits.push_back({EditKind::ModifierAdded,
                           {},
                           adjective,
                           m_words.with({{noun, adjective + ' ' + m_words.textOf(noun)}})});
    }

    /// "A man in a red coat". Other prepositions are too often the verb's.
    void dropPhrases(int noun) {
        for (const int modifier : m_words.dependents(noun)) {
            const std::optional<int> preposition = m_words.dependent(modifier, "case");
            const std::optional<std::pair<int, int>> phrase = m_words.phraseOf(modifier);
            if (m_words[modifier].relation == "nmod" && m_words[noun].baseRelation() == "nsubj" &&
                preposition && among(m_words[*preposition].form, "in with") && phrase &&
                phrase->first == noun + 1)
                drop(*phrase);
        }
    }

    /// The number stays, and with it the verb's agreement.
    void editQuantifier(int noun, int determiner, Topic topic) {
        const Word& word = m_words[noun];
        const std::string& given = m_words[determiner].form;
        const auto isDeterminer = [&](int other) {
            return among(m_words[other].relation, "det det:predet nummod");
        };
        const bool isOtherwiseNegated =
            m_words.hasForm(given == "no" ? "not n't never any anything anyone" : "no not n't never");
        if (word.baseRelation() != "nsubj" || topic == Topic::Food || isOtherwiseNegated ||
            m_words.dependent(noun, "conj") || !m_words.dependents(determiner).empty() ||
            std::ranges::count_if(m_words.dependents(noun), isDeterminer) != 1 ||
            m_words.hasForm("few little other his her their its") ||
            !among(given, "a an the every each no some all two three four five"))
            return;
        const bool isExistential = m_words.dependent(word.head, "expl").has_value();
        const std::array<std::string, 3> others = m_words.isPlural(noun)
                                                      ? std::array<std::string, 3>{"some", "no", "all"}
                                                      : std::array<std::string, 3>{"a", "no", "every"};
        for (const std::string& other : std::span(others).first(isExistential ? 2 : 3))
            if (other != "a" || given != "an")
                replace(EditKind::Quantifier, determiner, other);
    }

    [[nodiscard]] VerbForm formOfVerb(int verb) const {
        const Word& word = m_words[verb];
        if (word.form == word.lemma && word.feature("Tense") != "Past")
            return VerbForm::Base;
        if (word.form.ends_with("ing"))
            return VerbForm::Gerund;
        if (word.feature("Tense") != "Past")
            return VerbForm::ThirdPerson;
        return word.feature("VerbForm") == "Fin" ? VerbForm::Past : VerbForm::Participle;
    }

    /// A verb chooses its prepositions, particles and clauses, so only one that has none is replaced.
    void editVerb(int verb) {
        const Word& word = m_words[verb];
        if (m_words.dependent(verb, "obl iobj xcomp ccomp compound:prt advmod expl") ||
            !m_words.dependent(verb, "aux aux:pass nsubj") || among(word.lemma, "be have do"))
            return;
        const bool hasObject = m_words.dependent(verb, "obj aux:pass").has_value();
        for (const auto& [kind, lemma] :
             {std::pair(EditKind::MoreGeneral, moreGeneralVerb(word.lemma, hasObject, m_wordNet)),
              std::pair(EditKind::Opposite, oppositeVerb(word.lemma, hasObject, m_wordNet))})
            if (isKnownToCover(kind, word.lemma, lemma, logic::Usage::Verb))
                replace(kind, verb, inflected(lemma, formOfVerb(verb), m_wordNet));
    }

    void editAdjective(int adjective) {
        const Word& word = m_words[adjective];
        if (word.form != word.lemma || beginsCollocation(adjective) || english::isOperator(word.form) ||
            among(word.form, "other same own first last next such"))
            return;
        if (isLoneModifier(adjective) && word.head > adjective && m_words[word.head].lemma != "one")
            drop({adjective, adjective + 1});
        const bool isBarePredicate = m_words.dependent(adjective, "cop") &&
                                     !m_words.dependent(adjective, "obl xcomp ccomp advcl conj");
        const bool isOfChild = word.head >= 0 && word.form == "young" &&
                               among(m_words[word.head].lemma, "boy girl child kid baby");
        if ((isLoneModifier(adjective) && !isOfChild) || isBarePredicate)
            replace(EditKind::Opposite, adjective,
                    oppositeOf(word.lemma, PartOfSpeech::Adjective, m_wordNet));
    }

    const Sentence& m_words;
    const WordNet& m_wordNet;
    std::vector<Edit> m_edits;
};

} // namespace

std::vector<Edit> phraseEdits(const Sentence& sentence) {
    return PhraseEditor(sentence).run();
}

} // namespace subsume::variation

#include "core/logic/proof/axioms.h"
#include "core/logic/words/support.h"
#include "core/text/word_list.h"

#include <algorithm>

namespace subsume::logic {
namespace {

class LexicalAxioms : AxiomWriter {
public:
    LexicalAxioms(Theory& theory, const Lexicon& lexicon, const Form& premise, const Form& hypothesis)
        : AxiomWriter(theory), m_own(theory), m_lexicon(lexicon), m_forms{&premise, &hypothesis} {}

    void write() {
        forEachSymbol<Lexeme>(m_own, [&](SymbolId given, const Lexeme& givenWord) {
            forEachSymbol<Lexeme>(m_own, [&](SymbolId other, const Lexeme& otherWord) {
                const bool serves = canServe(m_own, given, other) &&
                                    (m_own[given].isEverUpward || m_lexicon.rules().has(Rule::Monotonicity));
                const bool mayClash =
                    given < other && (m_own[given].assertedIn & m_own[other].assertedIn) != 0 &&
                    givenWord.wordClass == otherWord.wordClass &&
                    (givenWord.wordClass <= WordClass::Adjective || givenWord.wordClass == WordClass::Marker);
                if (!serves && !mayClash)
                    return;
                const Match match = compareWords(m_lexicon, givenWord, otherWord);
                if (serves && match.holds())
                    imply(match.rule, {at(given, x)}, {at(other, x)});
                else if (serves)
                    addIndirect(given, givenWord, other, otherWord);
                if (mayClash && !match.holds())
                    addClash(given, givenWord, other, otherWord, match);
            });
        });
        forEachSymbol<RoleName>(m_own, [&](SymbolId given, const RoleName& givenRole) {
            forEachSymbol<RoleName>(m_own, [&](SymbolId sought, const RoleName& soughtRole) {
                if (!canServe(m_own, given, sought))
                    return;
                if (const Match match = compareRoles(m_lexicon, givenRole, soughtRole); match.holds())
                    imply(match.rule, {at(given, x, y)}, {at(sought, x, y)});
            });
        });
    }

private:
    [[nodiscard]] Atom at(SymbolId symbol, Term one) const { return (*this)(symbol, one); }
    [[nodiscard]] Atom at(SymbolId symbol, Term one, Term other) const { return (*this)(symbol, one, other); }

    [[nodiscard]] bool isQualityIn(const Definition& definition, const Lexeme& quality) const {
        // Other adjectives of a gloss are as often typical as defining.
        return among(quality.text(), "young male female adult") && definition.words.size() > 1 &&
               std::any_of(definition.words.begin(), definition.words.end() - 1,
                           [&](const std::string& word) {
                               return supports(
                                   m_lexicon.relate(m_lexicon.word(word, Usage::Modifier), *quality.lemma));
                           });
    }

    /// Where a word of one class gives one of another, or two words give one.
    void addIndirect(SymbolId given, const Lexeme& word, SymbolId sought, const Lexeme& other) {
        const RuleSet rules = m_lexicon.rules();
        if (word.wordClass == WordClass::Verb && other.wordClass == WordClass::Noun &&
            rules.has(Rule::AgentNouns) && other.tense == Tense::None &&
            std::ranges::count(word.lemma->agentNouns, other.text()) > 0)
            for (const SymbolId subject : rolesOf(m_own, word, Function::Subject))
                imply(Rule::AgentNouns, {at(given, e), at(subject, e, x)}, {at(sought, x)});
        // A tennis ball is a ball for tennis.
        if (word.wordClass == WordClass::Compound && other.wordClass == WordClass::Noun &&
            word.text() == other.text() && rules.has(Rule::Compounds))
            forEachSymbol<RoleName>(m_own, [&](SymbolId link, const RoleName& role) {
                if (role.filler != other.lemma ||
                    !among(role.preposition, role.isOfEventuality() ? "for" : "for of"))
                    return;
                for (const SymbolId subject : rolesOf(m_own, word, Function::Subject)) {
                    if (!role.isOfEventuality())
                        imply(Rule::LooseRoles, {at(given, e), at(subject, e, x)},
                              {at(link, x, y), at(sought, y)});
                    else if (other.lemma->topic != Topic::Person && other.lemma->topic != Topic::Animal)
                        for (const SymbolId object : rolesOf(m_own, role.head, Function::Object))
                            imply(Rule::Attachment, {at(given, e), at(subject, e, x), at(object, f, x)},
                                  {at(link, f, y), at(sought, y)});
                }
            });
        if (word.wordClass != WordClass::Noun)
            return;
        if (other.wordClass == WordClass::Adjective && isQualityIn(word.lemma->definition, other))
            for (const SymbolId subject : rolesOf(m_own, other, Function::Subject))
                imply(Rule::Definitions, {at(given, x)}, {at(sought, e), at(subject, e, x)});
        if (other.wordClass == WordClass::Noun)
            addDefinition(given, word, sought, other);
        // So too where WordNet has the compound as one word.
        if (other.wordClass == WordClass::Noun && other.text().ends_with(' ' + std::string(word.text())) &&
            rules.has(Rule::Compounds) && supports(m_lexicon.relate(*other.lemma, *word.lemma)))
            forEachSymbol<RoleName>(m_own, [&](SymbolId link, const RoleName& role) {
                if (role.filler != nullptr && role.head.lemma == word.lemma &&
                    other.text().starts_with(role.filler->text + ' ') &&
                    (role.preposition == "for" ||
                     (role.preposition == "of" && role.filler->topic == Topic::Artifact)))
                    imply(Rule::LooseRoles, {at(given, x), at(link, x, y)}, {at(sought, x)});
            });
        // A ball for tennis is a tennis ball.
        if (other.describesEventuality() && other.wordClass != WordClass::Verb &&
            rules.has(Rule::Compounds) &&
            (other.text() == word.text() || firstShared(other.lemma->derived, word.lemma->likely) != nullptr))
            forEachSymbol<RoleName>(m_own, [&](SymbolId link, const RoleName& role) {
                if (role.filler == word.lemma && !role.isOfEventuality() &&
                    m_lexicon.english().relates(English::Prepositions, "of", "loose", role.preposition))
                    for (const SymbolId subject : rolesOf(m_own, other, Function::Subject))
                        imply(Rule::LooseRoles, {at(link, x, y), at(given, y)},
                              {at(sought, e), at(subject, e, x)});
            });
    }

    /// A horse that is young is a foal.
    void addDefinition(SymbolId given, const Lexeme& word, SymbolId sought, const Lexeme& other) {
        const Definition& definition = other.lemma->definition;
        if (!definition.isWhole || definition.words.empty() || definition.words.size() > 2 ||
            m_lexicon.userLink(*word.lemma, *other.lemma) ||
            !supports(m_lexicon.relate(*word.lemma, m_lexicon.word(definition.words.back(), Usage::Noun))))
            return;
        if (definition.words.size() == 1)
            return imply(Rule::Definitions, {at(given, x)}, {at(sought, x)});
        forEachSymbol<Lexeme>(m_own, [&](SymbolId quality, const Lexeme& adjective) {
            if (adjective.wordClass == WordClass::Adjective &&
                supports(m_lexicon.relate(*adjective.lemma,
                                          m_lexicon.word(definition.words.front(), Usage::Modifier))))
                for (const SymbolId subject : rolesOf(m_own, adjective, Function::Subject))
                    imply(Rule::Definitions, {at(given, x), at(subject, e, x), at(quality, e)},
                          {at(sought, x)});
        });
    }

    /// A text that calls something both black and white is taken at its word.
    [[nodiscard]] bool areInOneBox(const Lexeme& one, const Lexeme& other) const {
        const auto has = [](const Box& box, const Lexeme& word) {
            return std::ranges::any_of(box.conditions, [&](const Condition& it) {
                return it.as<Predicate>() != nullptr && it.as<Predicate>()->lexeme == word;
            });
        };
        return std::ranges::any_of(m_forms, [&](const Form* form) {
            return std::ranges::any_of(form->boxes,
                                       [&](const Box& box) { return has(box, one) && has(box, other); });
        });
    }

    void addClash(SymbolId first, const Lexeme& one, SymbolId second, const Lexeme& other, Match match) {
        if (excludesSleep(m_lexicon, one, other) || excludesSleep(m_lexicon, other, one))
            for (const SymbolId subject : rolesOf(m_own, one, Function::Subject))
                for (const SymbolId otherSubject : rolesOf(m_own, other, Function::Subject))
                    exclude(Rule::SameOccasion, {.atoms = {at(first, e), at(subject, e, x),
                                                           at(otherSubject, f, x), at(second, f)}});
        if ((one.tense == Tense::Earlier) != (other.tense == Tense::Earlier))
            return;
        const bool isPredicated =
            one.tense != Tense::None || other.tense != Tense::None || one.wordClass == WordClass::Marker;
        const bool areOpposed = match.fit == Fit::Opposite;
        if (!areOpposed &&
            !(isPredicated && tensesFit(m_lexicon, one, other) && m_lexicon.rules().has(Rule::Antonyms) &&
              (one.wordClass == WordClass::Marker ||
               (one.tense != Tense::None && other.tense != Tense::None) || one.lemma->isColour) &&
              areAlternatives(m_lexicon, one, other)))
            return;
        const Rule rule = one.wordClass == WordClass::Verb ? Rule::SameOccasion
                          : areOpposed                     ? Rule::Antonyms
                                                           : Rule::Alternatives;
        if (!one.describesEventuality())
            return exclude(rule, {.atoms = {at(first, x), at(second, x)}});
        if (areInOneBox(one, other) && m_own[first].soughtIn == 0 && m_own[second].soughtIn == 0)
            return;
        if (one.hasObject != other.hasObject ||
            (areInOneBox(one, other) && one.standard == other.standard && !isPredicated))
            return;
        const std::vector<SymbolId> objects = rolesOf(m_own, one, Function::Object);
        const std::vector<SymbolId> otherObjects = rolesOf(m_own, other, Function::Object);
        // "Good at chess" and "bad at tennis" do not clash.
        const bool isQualified =
            one.wordClass == WordClass::Adjective && !(rolesOf(m_own, one, Function::Oblique).empty() &&
                                                       rolesOf(m_own, other, Function::Oblique).empty());
        if (isQualified || (one.hasObject && (objects.empty() || otherObjects.empty())))
            return;
        for (const SymbolId subject : rolesOf(m_own, one, Function::Subject))
            for (const SymbolId otherSubject : rolesOf(m_own, other, Function::Subject)) {
                std::vector atoms{at(first, e), at(subject, e, x), at(otherSubject, f, x), at(second, f)};
                if (one.hasObject)
                    atoms.insert(atoms.end(), {at(objects.front(), e, y), at(otherObjects.front(), f, y)});
                exclude(rule, {.atoms = std::move(atoms)});
            }
    }

    const Theory& m_own;
    const Lexicon& m_lexicon;
    std::array<const Form*, 2> m_forms;
};

} // namespace

void addLexicalAxioms(Theory& theory, const Lexicon& lexicon, const Form& premise, const Form& hypothesis) {
    LexicalAxioms(theory, lexicon, premise, hypothesis).write();
}

} // namespace subsume::logic

#include "core/logic/proof/axioms.h"
#include "core/logic/words/support.h"
#include "core/text/word_list.h"

#include <algorithm>

namespace subsume::logic {
namespace {

class RelationalAxioms : AxiomWriter {
public:
    RelationalAxioms(Theory& theory, const Lexicon& lexicon)
        : AxiomWriter(theory), m_own(theory), m_lexicon(lexicon), m_english(lexicon.english()) {}

    void write() {
        forEachSymbol<RoleName>(m_own, [&](SymbolId sought, const RoleName& soughtRole) {
            if (soughtRole.function < Function::Oblique || m_own[sought].soughtIn == 0)
                return;
            forEachSymbol<RoleName>(m_own, [&](SymbolId given, const RoleName& givenRole) {
                if ((m_own[given].assertedIn & m_own[sought].soughtIn) == 0)
                    return;
                addPossession(given, givenRole, sought, soughtRole);
                if (givenRole.function == Function::Oblique && soughtRole.function == Function::Oblique) {
                    addAttachment(given, givenRole, sought, soughtRole);
                    addSpatial(given, givenRole, sought, soughtRole);
                    addSharedPlace(given, givenRole, sought, soughtRole);
                }
            });
        });
        addOppositePlaces();
        if (m_lexicon.rules().has(Rule::Converses))
            forEachSymbol<Lexeme>(m_own, [&](SymbolId id, const Lexeme& word) { addParaphrases(id, word); });
    }

private:
    [[nodiscard]] Atom at(SymbolId symbol, Term one) const { return (*this)(symbol, one); }
    [[nodiscard]] Atom at(SymbolId symbol, Term one, Term other) const { return (*this)(symbol, one, other); }

    [[nodiscard]] bool isPlace(const RoleName& role) const {
        const std::string_view preposition = prepositionOf(role);
        return preposition.empty() ? role.label == "location"
                                   : m_english.find(English::Prepositions, preposition, "place") != nullptr ||
                                         (among(preposition, "up down over") && role.filler != nullptr &&
                                          m_lexicon.isRegion(*role.filler));
    }

    /// Whoever sits in a park and reads, reads in the park; and a bench in a park puts its sitter there.
    void addSharedPlace(SymbolId given, const RoleName& role, SymbolId sought, const RoleName& other) {
        if (!isPlace(role) || !isPlace(other) || !comparePrepositions(m_lexicon, role, other).holds())
            return;
        const auto isNow = [](const RoleName& it) {
            return it.head.tense == Tense::Present || it.head.tense == Tense::None;
        };
        if (!isNow(role) || !isNow(other))
            return;
        if (role.head.wordClass == WordClass::Verb && other.head.wordClass == WordClass::Verb &&
            role.head.isProgressive && role.head.lemma != other.head.lemma)
            for (const SymbolId subject : rolesOf(m_own, role.head, Function::Subject))
                for (const SymbolId otherSubject : rolesOf(m_own, other.head, Function::Subject))
                    imply(Rule::Attachment, {at(given, e, y), at(subject, e, x), at(otherSubject, f, x)},
                          {at(sought, f, y)});
        if (role.isOfEventuality() || role.head.lemma == nullptr || !among(role.preposition, "in on at"))
            return;
        forEachSymbol<RoleName>(m_own, [&](SymbolId inner, const RoleName& near) {
            if (near.filler != role.head.lemma || m_own[inner].assertedIn == 0 ||
                !among(near.preposition, "in on at"))
                return;
            if (near.isOfEventuality() == other.isOfEventuality())
                imply(Rule::Attachment, {at(inner, x, y), at(given, y, z)}, {at(sought, x, z)});
            else if (near.isOfEventuality())
                for (const SymbolId subject : rolesOf(m_own, near.head, Function::Subject))
                    imply(Rule::Attachment, {at(inner, e, y), at(given, y, z), at(subject, e, x)},
                          {at(sought, x, z)});
        });
    }

    /// A man who has, wears or holds a hat is a man with a hat.
    void addPossession(SymbolId given, const RoleName& role, SymbolId sought, const RoleName& other) {
        const bool isWith = !other.isOfEventuality() && prepositionOf(other) == "with";
        const bool isOwner = other.function == Function::Possessor;
        if ((!isWith && !isOwner) || !tensesFit(m_lexicon, role.head, other.head))
            return;
        const Atom goal = isWith ? at(sought, x, y) : at(sought, y, x);
        const bool isPerson = role.filler != nullptr &&
                              (role.filler->topic == Topic::Person || role.filler->topic == Topic::Top);
        if (isWith && role.function == Function::Possessor)
            imply(Rule::LooseRoles, {at(given, y, x)}, {goal});
        if (isOwner && !role.isOfEventuality() && prepositionOf(role) == "with" && !isPerson)
            imply(Rule::LooseRoles, {at(given, x, y)}, {goal});
        if (role.function == Function::Object &&
            m_english.relates(English::Words, role.head.text(), "implies", "have"))
            for (const SymbolId subject : rolesOf(m_own, role.head, Function::Subject))
                imply(among(role.head.text(), "own possess") ? Rule::Synonyms : Rule::LooseRoles,
                      {at(given, e, y), at(subject, e, x)}, {goal});
    }

    /// Where an event is, its subject is; and a phrase after an object may belong to either.
    void addAttachment(SymbolId given, const RoleName& role, SymbolId sought, const RoleName& other) {
        if (role.isOfEventuality() == other.isOfEventuality() ||
            !comparePrepositions(m_lexicon, role, other).holds() ||
            !tensesFit(m_lexicon, role.head, other.head))
            return;
        const RoleName& ofEvent = role.isOfEventuality() ? role : other;
        const std::string_view preposition = prepositionOf(ofEvent);
        const bool isOfSubject = isPlace(ofEvent) || preposition == "with";
        const bool isPredicated = !other.isOfEventuality() && other.head.lemma == nullptr;
        for (const Function function : {Function::Subject, Function::Object})
            if (function == Function::Subject ? isOfSubject : !isPredicated && preposition != "of")
                for (const SymbolId link : rolesOf(m_own, ofEvent.head, function)) {
                    if (role.isOfEventuality())
                        imply(Rule::Attachment, {at(given, e, y), at(link, e, x)}, {at(sought, x, y)});
                    else
                        imply(Rule::Attachment, {at(given, x, y), at(link, e, x)}, {at(sought, e, y)});
                }
    }

    void addSpatial(SymbolId given, const RoleName& role, SymbolId sought, const RoleName& other) {
        if (role.isOfEventuality() || other.isOfEventuality() || !tensesFit(m_lexicon, role.head, other.head))
            return;
        const auto lists = [&](std::string_view relation) {
            return m_english.relates(English::Prepositions, role.preposition, relation, other.preposition) ||
                   m_english.relates(English::Prepositions, other.preposition, relation, role.preposition);
        };
        if (lists("converse"))
            imply(Rule::Converses, {at(given, x, y)}, {at(sought, y, x)});
        if (m_english.find(English::Prepositions, role.preposition, "transitive") != nullptr &&
            comparePrepositions(m_lexicon, role, other).holds())
            imply(Rule::Transitivity, {at(given, x, y), at(sought, y, z)}, {at(sought, x, z)});
    }

    void addOppositePlaces() {
        forEachSymbol<RoleName>(m_own, [&](SymbolId first, const RoleName& one) {
            if (one.function != Function::Oblique || one.isOfEventuality() || one.head.lemma != nullptr)
                return;
            forEachSymbol<RoleName>(m_own, [&](SymbolId second, const RoleName& other) {
                if (other.function != Function::Oblique || other.isOfEventuality() ||
                    !tensesFit(m_lexicon, one.head, other.head))
                    return;
                if (comparePrepositions(m_lexicon, one, other).fit == Fit::Opposite)
                    exclude(Rule::Prepositions, {.atoms = {at(first, x, y), at(second, x, y)}});
                const English::Row* converse =
                    m_english.find(English::Prepositions, one.preposition, "converse");
                if (converse != nullptr && one.preposition == other.preposition &&
                    std::ranges::count(converse->others, one.preposition) == 0)
                    exclude(Rule::Prepositions, {.atoms = {at(first, x, y), at(second, y, x)}});
            });
        });
    }

    [[nodiscard]] std::vector<SymbolId> rolesNamed(const Lexeme& word, std::string_view name) const {
        std::vector<SymbolId> found;
        forEachSymbol<RoleName>(m_own, [&](SymbolId id, const RoleName& role) {
            const bool fits = name == "of" ? role.function == Function::Possessor || role.preposition == "of"
                                           : role.text() == name || (role.function == Function::Oblique &&
                                                                     role.preposition.empty() &&
                                                                     name != "subject" && name != "object");
            if (role.head == word && fits)
                found.push_back(id);
        });
        return found;
    }

    void addParaphrases(SymbolId given, const Lexeme& word) {
        if (word.wordClass > WordClass::Adjective || m_own[given].assertedIn == 0)
            return;
        for (const English::Row* row : m_english.rows(English::Paraphrases, word.text()))
            addParaphrase(given, word, row->cells[0],
                          row->cells[1] == "symmetric" ? std::vector{word.text()} : row->others,
                          row->cells[2]);
        for (const English::Row* row : m_english.reversedParaphrases(word.text()))
            addParaphrase(given, word, row->cells[2], row->words, row->cells[0]);
    }

    /// Whoever buys from a shop is sold to by it, and the child of a parent has that parent.
    void addParaphrase(SymbolId given, const Lexeme& word, std::string_view roleList,
                       const std::vector<std::string>& others, std::string_view otherRoleList) {
        std::vector<std::string_view> roles;
        std::vector<std::string_view> otherRoles;
        splitTrimmed(roleList, ' ', roles);
        splitTrimmed(otherRoleList, ' ', otherRoles);
        const bool isNoun = roles.front() == "self" || roles.back() == "self";
        if (isNoun != (word.wordClass == WordClass::Noun))
            return;
        forEachSymbol<Lexeme>(m_own, [&](SymbolId sought, const Lexeme& other) {
            if ((m_own[given].assertedIn & m_own[sought].soughtIn) == 0 ||
                std::ranges::count(others, other.text()) == 0 ||
                (other.wordClass == WordClass::Noun) != isNoun || !tensesFit(m_lexicon, word, other))
                return;
            // The event is a new one, since "marry" may stand on both sides with its roles swapped.
            std::vector condition{at(given, isNoun ? x : e)};
            std::vector conclusion{at(sought, isNoun ? y : f)};
            for (std::size_t place = 0; place < std::min({roles.size(), otherRoles.size(), std::size_t{3}});
                 ++place) {
                const std::vector<SymbolId> own = rolesNamed(word, isNoun ? "of" : roles[place]);
                if (own.empty() || (isNoun && place > 0))
                    continue;
                const Term filler = isNoun ? y : variableAt(static_cast<int>(place));
                condition.push_back(at(own.front(), isNoun ? x : e, filler));
                for (const SymbolId role : rolesNamed(other, isNoun ? "of" : otherRoles[place]))
                    conclusion.push_back(isNoun ? at(role, y, x) : at(role, f, filler));
            }
            if (condition.size() > 1)
                imply(Rule::Converses, std::move(condition), std::move(conclusion));
        });
    }

    const Theory& m_own;
    const Lexicon& m_lexicon;
    const English& m_english;
};

} // namespace

void addRelationalAxioms(Theory& theory, const Lexicon& lexicon) {
    RelationalAxioms(theory, lexicon).write();
}

} // namespace subsume::logic

#pragma once

#include "core/logic/proof/theory.h"

#include <deque>

namespace subsume::logic {

/// Thrown for a set that depends on more referents than an atom can hold.
struct TheoryTooLarge {};

/// Turns one form into blocks.
class Translator {
public:
    /// A set whose size is spoken of.
    struct CountedSet {
        Set set;
        bool isComplement; ///< It has those members of the restrictor that are outside the scope.
        SymbolId size;
        std::vector<Referent> parameters;
    };

    /// Gives the referents of the top box their constants. A name has one constant in both forms.
    Translator(const Form& form, Theory& theory, std::vector<std::pair<std::string, Term>>& names,
               bool isPremise);

    [[nodiscard]] const Form& form() const { return m_form; }
    [[nodiscard]] Term constantOf(Referent referent) const { return m_constants[indexOf(referent)]; }
    [[nodiscard]] const std::deque<CountedSet>& sets() const { return m_sets; }

    /// The form, said of its constants.
    Block asserted(Symbol::Questions questions);
    /// The same for one condition of its top box.
    Block asserted(Symbol::Questions questions, const Condition& condition);
    /// That nothing makes the form true.
    Block denied();
    /// Its names, with what they probably name; or else all that it presupposes.
    Block granted(bool namesOnly);
    /// That `member` is in the set. The set's parameters and then its world are the variables from
    /// `firstLevel` on.
    Block membership(const CountedSet& counted, Term member, int firstLevel, int level, bool isPositive);

private:
    struct Place {
        int level;
        Term world;
        bool isPositive;

        [[nodiscard]] Place flipped() const { return {level, world, !isPositive}; }
    };

    Block box(BoxId id, Place place);
    void addConditions(BoxId id, Block& block, Place place);
    void addCondition(const Condition& condition, BoxId home, Block& block, Place place);
    void addAtom(SymbolId symbol, std::initializer_list<Term> terms, BoxId home, Block& block, Place place);
    void addOrder(const Order& order, Block& block, Place place);
    void addQuantifier(const Quantifier& quantifier, Block& block, Place place);
    void addAttitude(const Attitude& attitude, Block& block, Place place);
    void addAside(const Aside& aside, Block& block, Place place);
    Block inOtherWorld(const Atom& link, Place place);
    Atom sizeOf(const Set& set, bool isComplement, Place place);
    [[nodiscard]] Term term(Referent referent) const { return m_terms[indexOf(referent)]; }

    const Form& m_form;
    Theory& m_theory;
    bool m_isPremise;
    std::vector<Term> m_constants; ///< By referent; only those of the top box have one.
    std::vector<Term> m_terms;     ///< What each referent stands for just now.
    std::deque<CountedSet> m_sets;
    Symbol::Questions m_questions = 0;
};

} // namespace subsume::logic

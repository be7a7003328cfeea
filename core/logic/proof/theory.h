#pragma once

#include "core/logic/form.h"
#include "core/logic/proof/formula.h"

namespace subsume::logic {

/// A relation between worlds, or between a state and the worlds of its content; or the class of all worlds.
struct Structural {
    std::string name;
    bool operator==(const Structural&) const = default;
};

/// A scale, or the size of a set.
struct Measure {
    std::string name;
    bool isInteger = false;
    bool operator==(const Measure&) const = default;
};

struct Symbol {
    /// A bit for each of the two questions: does the hypothesis follow, and can it hold with the premise?
    using Questions = std::uint8_t;
    static constexpr Questions entailment = 1;
    static constexpr Questions contradiction = 2;

    std::variant<Structural, Lexeme, RoleName, Measure> meaning;
    int arity = 0; ///< With its world, which comes last.
    bool hasWorld = false;
    Questions assertedIn = 0;
    Questions soughtIn = 0;
    bool isEverUpward = false;

    template <typename Kind>
    [[nodiscard]] const Kind* as() const {
        return std::get_if<Kind>(&meaning);
    }
};

struct Assertion {
    enum class Source : std::uint8_t {
        Axiom,
        Premise,
        Hypothesis,
        DeniedHypothesis,
        Granted, ///< What the hypothesis takes for granted.
        Link,    ///< That a referent of the hypothesis is one of the premise.
    };

    Source source;
    Block block;
    const Condition* condition = nullptr; ///< If it stands for just one, of a top box.
};

/// Which assertions to take together.
struct Query {
    enum class Goal : std::uint8_t { Premise, Hypothesis, Entailment, Contradiction };

    Goal goal;
    RuleSet rules;

    [[nodiscard]] bool includes(const Assertion& assertion) const {
        using enum Assertion::Source;
        if (!rules.has(assertion.block.rule))
            return false;
        switch (assertion.source) {
        case Premise:
            return goal != Goal::Hypothesis;
        case Hypothesis:
            return goal == Goal::Hypothesis || goal == Goal::Contradiction;
        case DeniedHypothesis:
            return goal == Goal::Entailment;
        case Granted:
            return goal == Goal::Entailment || goal == Goal::Premise;
        case Link:
            return goal == Goal::Contradiction;
        case Axiom:
            break;
        }
        return true;
    }
};

/// Two forms in first-order logic, with the axioms that their words call for.
struct Theory {
    /// The world that the texts speak of. Only a theory with modals or attitudes has others.
    static constexpr Term actualWorld = 0;

    std::vector<Symbol> symbols{{Structural{"="}, 2}};
    std::vector<std::string> constants{"now"};
    std::vector<Assertion> assertions = {};
    /// Of the referents of the premise's top box, if its conditions are assertions of their own.
    std::vector<std::pair<Referent, Term>> givenConstants = {};
    bool hasWorlds = false;
    /// No inequality needs a sum or a product.
    bool hasOnlyDifferences = true;

    const Symbol& operator[](SymbolId symbol) const { return symbols[indexOf(symbol)]; }

    template <typename Kind>
    [[nodiscard]] std::optional<SymbolId> find(const Kind& meaning) const {
        for (std::size_t index = 1; index < symbols.size(); ++index)
            if (const Kind* own = symbols[index].as<Kind>(); own != nullptr && *own == meaning)
                return static_cast<SymbolId>(index);
        return std::nullopt;
    }

    /// `arity` leaves out the world, which a rigid symbol never has.
    template <typename Kind>
    SymbolId symbol(const Kind& meaning, int arity, bool isRigid = false) {
        if (const std::optional<SymbolId> known = find(meaning))
            return *known;
        const bool hasWorld = hasWorlds && !isRigid;
        symbols.push_back({meaning, arity + static_cast<int>(hasWorld), hasWorld});
        return static_cast<SymbolId>(symbols.size() - 1);
    }

    [[nodiscard]] Atom atom(SymbolId symbol, std::initializer_list<Term> terms, Term world) const {
        Atom made{symbol};
        for (const Term term : terms)
            made.add(term);
        if ((*this)[symbol].hasWorld)
            made.add(world);
        return made;
    }
};

inline const Structural anyWorld{"world"};

inline Structural accessibility(std::string_view flavour) {
    return {"by-" + std::string(flavour)};
}

inline Structural contentOf(const Attitude& attitude) {
    constexpr std::array kinds{"within-", "beyond-", "exactly-"};
    return {kinds.at(indexOf(attitude.monotonicity)) + attitude.marker};
}

inline Measure measureOf(std::string_view scale) {
    return {std::string(scale), scale == numberScale};
}

/// Whether the word says the same in every world.
inline bool isRigid(const Lexeme& word) {
    return word.wordClass == WordClass::Name || word.wordClass == WordClass::Guess;
}

} // namespace subsume::logic

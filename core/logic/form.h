#pragma once

#include "core/logic/origin.h"
#include "core/logic/rule.h"
#include "core/logic/words/lexeme.h"

#include <array>
#include <optional>
#include <variant>

/// The logical form of a text: a discourse representation structure (Kamp and Reyle 1993) with events and
/// roles. docs/cover.md says what each condition means in a model.
namespace subsume::logic {

enum class Referent : int {};
enum class BoxId : int { Top };

template <typename Id>
constexpr std::size_t indexOf(Id id) {
    return static_cast<std::size_t>(id);
}

struct Predicate {
    Referent of;
    Lexeme lexeme;
    bool operator==(const Predicate&) const = default;
};

struct Role {
    Referent from;
    Referent to;
    RoleName name;
    bool operator==(const Role&) const = default;
};

struct Equality {
    Referent one;
    Referent other;
    bool operator==(const Equality&) const = default;
};

/// A multiple of a referent's place on a scale or, without a referent, a value on the scale.
struct Degree {
    std::optional<Referent> of;
    double value = 1;
    bool operator==(const Degree&) const = default;
};

/// How many members a group has.
inline constexpr std::string_view numberScale = "number";
/// In days.
inline constexpr std::string_view timeScale = "time";

struct Order {
    std::string scale;
    Degree lower;
    Degree higher;
    bool isStrict = false;
    bool operator==(const Order&) const = default;
};

struct Not {
    BoxId box;
    bool operator==(const Not&) const = default;
};

struct Or {
    std::vector<BoxId> boxes;
    bool operator==(const Or&) const = default;
};

/// Also "every": the antecedent's referents are universal.
struct If {
    BoxId antecedent;
    BoxId consequent;
    bool operator==(const If&) const = default;
};

enum class Bound : std::uint8_t { Bare, AtLeast, MoreThan, AtMost, LessThan, Exactly, About };

struct Quantity {
    Bound bound = Bound::Bare;
    double value = 0;
    bool isShare = false; ///< Of the restrictor, between 0 and 1.
    bool operator==(const Quantity&) const = default;
};

/// The things that `variable`, a referent of the restrictor, can stand for in both boxes.
struct Set {
    Referent variable;
    BoxId restrictor;
    BoxId scope;
    bool operator==(const Set&) const = default;
};

/// Its bound is never Bare or About.
struct Quantifier {
    Set set;
    Quantity quantity;
    bool operator==(const Quantifier&) const = default;
};

struct Outnumbers {
    Set larger;
    Set smaller;
    bool operator==(const Outnumbers&) const = default;
};

struct Modal {
    bool isNecessary;
    std::string flavour; ///< "knowledge", "ability", "duty".
    BoxId box;
    bool operator==(const Modal&) const = default;
};

enum class Monotonicity : std::uint8_t { Upward, Downward, Neither };

/// A proposition as the content of a wish, a saying or the like.
struct Attitude {
    Referent state;
    std::string marker; ///< "that", "to", "why".
    Monotonicity monotonicity;
    BoxId content;
    bool operator==(const Attitude&) const = default;
};

/// What the words convey beside their claim. A proof may use it, and never has to prove it.
struct Aside {
    BoxId box;
    Rule rule = Rule::None;
    bool operator==(const Aside&) const = default;
};

struct Condition {
    using Content = std::variant<Predicate, Role, Equality, Order, Not, Or, If, Quantifier, Outnumbers, Modal,
                                 Attitude, Aside>;

    Content content;
    Origin origin = {};
    bool isPresupposed = false;

    template <typename Kind>
    [[nodiscard]] const Kind* as() const {
        return std::get_if<Kind>(&content);
    }
    [[nodiscard]] std::vector<BoxId> boxes() const;
    /// Not those within its boxes.
    [[nodiscard]] std::vector<Referent> referents() const;
    bool operator==(const Condition& other) const { return content == other.content; }
};

enum class BoxKind : std::uint8_t {
    Plain,
    Negation,
    Restrictor,
    Scope,
    Antecedent,
    Consequent,
    Disjunct,
    Modal,
    Content,
    Aside,
};

struct Box {
    BoxKind kind = BoxKind::Plain;
    BoxId parent = BoxId::Top; ///< Whose referents it may use. For a scope, that is its restrictor.
    Monotonicity monotonicity = Monotonicity::Upward;
    std::vector<Referent> referents = {};
    std::vector<Condition> conditions = {};
    bool operator==(const Box&) const = default;
};

struct ReferentInfo {
    BoxId box = BoxId::Top;
    bool isEventuality = false;
    bool isDefinite = false;
    bool leavesOthers = false; ///< As "some" and "another" do.
    std::string name = {};     ///< As written.
    std::string wiki = {};
};

/// Why a verdict may be wrong, or could not be reached.
enum class Doubt : std::uint8_t {
    NegationScope,
    OtherScope,
    OtherAntecedent,
    NotAStatement,
    Opaque,
    LostNegation,
    UnknownWord,
    OnlySimilar,
    Inconsistent,
    NoSmallModel,
    TooLarge,
};

/// Two operators of one clause that could change places.
struct ScopeAmbiguity {
    enum class Kind : std::uint8_t { Negation, Indefinite, Quantifier };
    struct Operator {
        Kind kind;
        Origin origin;
    };

    std::array<Operator, 2> operators; ///< In the order of their words.
    bool isInverse = false;
};

/// A pronoun, with the first mention of each thing that it could stand for.
struct PronounAmbiguity {
    struct Candidate {
        int word;
        Origin origin;
    };

    int word;
    std::vector<Candidate> candidates;
    int antecedent; ///< A candidate's word, or -1.
};

struct Form {
    std::vector<Box> boxes{1};
    std::vector<ReferentInfo> referents = {};
    RuleSet rules = {}; ///< Those by which it was read.
    std::vector<Doubt> doubts = {};
    std::vector<ScopeAmbiguity> scopes = {};
    std::vector<PronounAmbiguity> pronouns = {};

    const Box& operator[](BoxId box) const { return boxes[indexOf(box)]; }
    const ReferentInfo& operator[](Referent referent) const { return referents[indexOf(referent)]; }
    /// Whether a box is `outer` or can use its referents.
    [[nodiscard]] bool isWithin(BoxId box, BoxId outer) const;
    /// Whether an odd number of negations stands above it.
    [[nodiscard]] bool isNegated(BoxId box) const;
    /// The kind of the innermost box round it whose content is neither asserted nor denied; else Plain.
    [[nodiscard]] BoxKind context(BoxId box) const;
    /// The referents that a box and those inside it use but do not introduce, each once.
    [[nodiscard]] std::vector<Referent> freeReferents(std::initializer_list<BoxId> inner) const;

    template <typename Kind>
    [[nodiscard]] bool has() const {
        for (const Box& box : boxes)
            for (const Condition& condition : box.conditions)
                if (condition.as<Kind>() != nullptr)
                    return true;
        return false;
    }
    [[nodiscard]] bool counts() const { return has<Quantifier>() || has<Outnumbers>(); }
};

template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

/// Thrown when a text would give a form that is too large to work with, or that could not be trusted.
struct NoForm {
    Doubt reason;
};

} // namespace subsume::logic

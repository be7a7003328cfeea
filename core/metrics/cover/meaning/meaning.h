#pragma once

#include "core/corpus/pair.h"
#include "core/metrics/cover/meaning/sentence.h"
#include "core/metrics/cover/rule.h"
#include "core/metrics/cover/words/word.h"

#include <limits>
#include <optional>
#include <set>

/// A graph read as logic. Terms and relations sit in nested boxes, as in a discourse representation:
///
///     (bark-01 :ARG0 (dog :mod (every)) :polarity -)        [ Every[ dog Then[ Not[ bark ] ] ] ]
///
/// A term exists within its box, and is visible from the boxes inside that one.
namespace subsume::cover {

/// The nodes and edges of the amr::Graph that something was read from, and the rules that read it.
struct Origin {
    std::vector<int> nodes = {};
    std::vector<int> edges = {};
    RuleSet rules = {};

    void add(const Origin& other);
};

/// A closed range of values.
struct Amount {
    static constexpr double unbounded = std::numeric_limits<double>::infinity();

    double low = -unbounded;
    double high = unbounded;
    std::string unit = {}; ///< The base unit; empty for a count.
    bool isVague = false;  ///< "many", which no number contradicts.
};

enum class Quantifier : std::uint8_t { None, Some, Every, NotEvery, Most, No };

struct Term {
    std::string label = {}; ///< As in the graph: "play-01".
    std::string text = {};  ///< The word that is compared: "play".
    Origin origin = {};
    std::string name = {};        ///< A proper name, or a personal pronoun.
    std::string writtenName = {}; ///< A name, or a constant, in the letter case that it was given.
    std::optional<Amount> amount = {};
    Quantifier quantifier = Quantifier::None;
    const Word* word = nullptr;
    Side side = Side::Premise;
    int box = 0;
    int arguments = 0; ///< How many numbered roles it fills.
    int group = 0;     ///< Shared by the nouns of one "and".
    int modifiers = 0; ///< How many branches hang from it.

    bool isFrame = false;
    bool isConstant = false;
    bool isRemoved = false;
    bool isSilent = false; ///< It shapes the boxes but claims nothing itself, like "and".
    bool isNegated = false;
    bool isModifier = false;
    bool isPredicate = false; ///< Said of another term with "is".
    bool isHedged = false;    ///< A "fake" or "alleged" one, or what "almost" happened.
    bool isRigid = false;     ///< Neither upward nor downward entailing, as under "exactly".
    bool isNaming = false;    ///< The "teach" of "history teacher", which reports no event.
    bool isDefinite = false;
    bool isPlural = false;
    bool isPronoun = false;  ///< "Someone", "nothing" and the like.
    bool isPlace = false;    ///< Where something is or goes.
    bool isOnly = false;     ///< Marked with "only".
    bool isSpecific = false; ///< It stands outside any negation: a name, or the subject of "not".
    bool isGiven = false;    ///< Part of a description that the sentence takes for granted.
    bool isTopic = false;    ///< The root, as in "there is a dog that barks".
    bool isImplied = false;  ///< It follows from the words, and so may be used but need not be proved.
    bool isUnspoken = false; ///< A parser added it to the words, as it adds `person` to a name.

    [[nodiscard]] bool isClaim() const { return !isRemoved && !isSilent; }
    /// Someone or something, as opposed to an event or a quality.
    [[nodiscard]] bool isEntity() const { return !isFrame && !isModifier && !isPredicate && !isConstant; }
    [[nodiscard]] bool isEvent() const { return isFrame && !word->isAdjective; }
    [[nodiscard]] bool isPredicateNoun() const {
        return isPredicate && !isFrame && !word->isAdjective && (word->isNoun() || word->senses.empty());
    }
    /// Nothing but its value, unlike "three dogs".
    [[nodiscard]] bool isBareValue() const { return amount && text == "number"; }
    [[nodiscard]] bool isAnything() const {
        return name.empty() && !isFrame && (text == "something" || text == "thing");
    }
    /// How a sentence would mention it.
    [[nodiscard]] std::string_view spoken() const { return name.empty() ? text : name; }
    void setWord(std::string_view newText) {
        label = text = newText;
        isUnspoken = false;
    }
};

struct Relation {
    int source = 0;
    int target = 0;
    std::string role = {};
    bool isInverted = false;
    Origin origin = {};
    std::string preposition = {};
    std::string cue = {}; ///< How the sentence marks it: a preposition, "subject" or "object".
    Side side = Side::Premise;
    const Word* scale = nullptr; ///< What a comparison compares: "tall".
    int carrier = -1;            ///< The silent term that stated it, whose box it shares.
    int operand = -1;            ///< The branch of an "or" whose case it belongs to.
    int box = 0;

    bool isRemoved = false;
    bool isBranch = true; ///< Scope passes along it from parent to child.
    bool isStated = true; ///< It is claimed, and does not only pass scope along.

    [[nodiscard]] int parent() const { return isInverted ? target : source; }
    [[nodiscard]] int child() const { return isInverted ? source : target; }
    int& parentEnd() { return isInverted ? target : source; }
    int& childEnd() { return isInverted ? source : target; }
    [[nodiscard]] bool isClaim() const { return !isRemoved && isStated; }
    /// From the graph or else from the sentence.
    [[nodiscard]] std::string_view spokenPreposition() const {
        return !preposition.empty() || cue == "subject" || cue == "object" ? preposition : cue;
    }
    /// Written with :domain.
    [[nodiscard]] bool isCopula() const { return isInverted && role == "mod"; }
};

constexpr bool isCoreRole(std::string_view role) {
    return role.size() == 4 && role.starts_with("arg");
}

constexpr bool isOperandRole(std::string_view role) {
    return role.size() > 2 && role.starts_with("op") && role[2] >= '0' && role[2] <= '9';
}

enum class BoxKind : std::uint8_t {
    Top,
    Not,
    Every, ///< A restriction. Its last word is a Then box, as with Most and If.
    Most,
    If,
    Then,
    Or, ///< Holds nothing but Case boxes.
    Case,
    Possible,
    Attitude, ///< What its governor wants, says, knows or is for.
};

/// What holding an attitude implies about its content.
enum class Stance : std::uint8_t {
    Open,     ///< Nothing: want, say.
    Doubting, ///< Nothing, and the content is downward entailing: doubt, deny.
    Implying, ///< It is true: force, prove.
    Factive,  ///< It is true even if the attitude is denied: know, regret.
    Denying,  ///< It is false: refuse, prevent.
};

struct Box {
    BoxKind kind = BoxKind::Top;
    int parent = -1;
    int head = 0; ///< The quantified noun, the governor of an attitude, or else the term that opened it.
    Stance stance = Stance::Open;
    bool isPurpose = false;
    bool saysNone = false; ///< A negation written as "no" or "nobody".
    int body = -1;         ///< The Then box of a restriction.
    std::vector<int> terms = {};
    std::vector<int> relations = {};
    std::vector<int> boxes = {}; ///< Those inside it, but for its body.

    [[nodiscard]] bool reverses() const {
        return kind == BoxKind::Not || kind == BoxKind::Every || kind == BoxKind::If ||
               stance == Stance::Doubting || stance == Stance::Denying;
    }
};

/// Why Cover may be wrong about a pair.
enum class Doubt : std::uint8_t {
    NegationScope,
    QuantifierScope,
    NotAStatement,
    Exception,
    Focus,
    Comparison,
    ChangeOfState,
    CrossScopeRelation,
    UnknownWord,
    OnlySimilar,
    TooLarge,
};

/// Term 0 is a silent root above the graph's own, so that every other term has a parent.
struct Meaning {
    std::vector<Term> terms;
    std::vector<Relation> relations;
    std::vector<Box> boxes;
    std::set<Doubt> doubts;
    Sentence sentence;
    Side side = Side::Premise;

    [[nodiscard]] int termCount() const { return static_cast<int>(terms.size()); }
    [[nodiscard]] int relationCount() const { return static_cast<int>(relations.size()); }

    template <typename Test>
    [[nodiscard]] std::vector<int> relationsWhere(Test test) const {
        std::vector<int> found;
        for (int index = 0; index < relationCount(); ++index)
            if (!relations[index].isRemoved && test(relations[index]))
                found.push_back(index);
        return found;
    }
    /// The relations in which a term is the parent, and those in which it is the child.
    [[nodiscard]] std::vector<int> branchesFrom(int term) const;
    [[nodiscard]] std::vector<int> branchesTo(int term) const;
    /// The first relation with this source and role, or -1; and its target, or -1.
    [[nodiscard]] int find(int source, std::string_view role) const;
    [[nodiscard]] int targetOf(int source, std::string_view role) const;
    /// A term and all that hangs from it.
    [[nodiscard]] std::vector<int> description(int term) const;
    [[nodiscard]] bool isWithin(int box, int outer) const;
    [[nodiscard]] bool has(BoxKind kind) const;
    [[nodiscard]] bool isNegated(int box) const;
    [[nodiscard]] bool isDownward(int box) const;

    /// Removes a relation and its child, which from now on count as part of `owner`.
    void absorb(int owner, int relation, Rule rule);
    /// Removes a term and hands its relations to `heir`. Those between the two are dropped.
    void replace(int term, int heir, Rule rule);
};

} // namespace subsume::cover

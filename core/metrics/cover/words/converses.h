#pragma once

#include "core/metrics/cover/words/word_list.h"

#include <array>

/// Words that say the same thing from the other end.
namespace subsume::cover {

/// Two frames for one event. ARGn of the first is ARG`roles[n]` of the second; '-' if it has none.
struct ConverseFrames {
    std::string_view first;
    std::string_view second;
    std::string_view roles;
};

inline constexpr auto converseFrames = std::to_array<ConverseFrames>({
    {"buy", "sell", "2103"},
    {"purchase", "sell", "2103"},
    {"borrow", "lend", "210-"},
    {"give", "receive", "210-"},
    {"teach", "learn", "210-"},
    {"work", "employ", "1-0-"},
    {"fear", "frighten", "10--"},
    {"fear", "scare", "10--"},
    {"like", "please", "10--"},
    {"follow", "precede", "-21-"},
    {"defeat", "lose", "201-"},
    {"beat", "lose", "201-"},
});

/// Null unless the two frames are each other's converse.
constexpr const ConverseFrames* findConverseFrames(std::string_view one, std::string_view other) {
    for (const ConverseFrames& frames : converseFrames)
        if ((frames.first == one && frames.second == other) ||
            (frames.first == other && frames.second == one))
            return &frames;
    return nullptr;
}

constexpr bool areConverseFrames(std::string_view one, std::string_view other) {
    return findConverseFrames(one, other) != nullptr;
}

/// For two converse frames, each with a role such as "arg0".
constexpr bool areConverseRoles(std::string_view one, std::string_view oneRole, std::string_view other,
                                std::string_view otherRole) {
    const ConverseFrames& frames = *findConverseFrames(one, other);
    if (frames.first != one)
        std::swap(oneRole, otherRole);
    const auto number = static_cast<std::size_t>(oneRole.back() - '0');
    return number < frames.roles.size() && frames.roles[number] == otherRole.back();
}

/// Frames whose two parties can change places, under the roles that they have.
struct SymmetricFrames {
    std::string_view frames;
    std::string_view one;
    std::string_view other;
};

inline constexpr auto symmetricFrames = std::to_array<SymmetricFrames>({
    {"meet collide date divorce fight quarrel argue cooperate collaborate", "arg0", "arg1"},
    {"marry resemble equal differ border same similar adjacent neighbor match connect relate parallel",
     "arg1", "arg2"},
});

/// If A is B's `first`, then B is A's `second`.
inline constexpr auto converseNouns = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"parent mother father", "child"},
    {"child son daughter", "parent"},
    {"grandparent grandmother grandfather", "grandchild"},
    {"grandchild grandson granddaughter", "grandparent"},
    {"sibling brother sister", "sibling"},
    {"spouse husband wife", "spouse"},
    {"husband", "wife"},
    {"wife", "husband"},
    {"cousin", "cousin"},
    {"friend", "friend"},
    {"neighbor neighbour", "neighbor"},
    {"colleague", "colleague"},
    {"teacher", "student"},
    {"student pupil", "teacher"},
    {"employer", "employee"},
    {"employee", "employer"},
    {"ancestor", "descendant"},
    {"descendant", "ancestor"},
});

/// If A is `first` of B, then B is `second` of A; each of them orders things in a line.
inline constexpr auto conversePrepositions = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"above", "below"},
    {"before", "after"},
    {"in-front-of", "behind"},
    {"north", "south"},
    {"east", "west"},
    {"left", "right"},
});

/// Empty if there is none.
constexpr std::string_view converseOfPreposition(std::string_view preposition) {
    for (const auto& [first, second] : conversePrepositions)
        if (preposition == first || preposition == second)
            return preposition == first ? second : first;
    return {};
}

constexpr bool areOppositePrepositions(std::string_view one, std::string_view other) {
    const auto are = [&](std::string_view pair) {
        return one != other && among(one, pair) && among(other, pair);
    };
    return (!other.empty() && converseOfPreposition(one) == other) || are("inside outside") ||
           are("up down") || are("on below");
}

} // namespace subsume::cover

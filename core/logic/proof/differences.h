#pragma once

#include <bitset>
#include <optional>
#include <vector>

namespace subsume::logic {

/// What a step of a tableau depends on: rules, the premise, and the choices made so far.
using Reasons = std::bitset<256>;

/// Bounds on the differences of numbers, closed under transitivity. Number 0 is zero.
class Differences {
public:
    /// `value` less `strictness` times something very small.
    struct Limit {
        double value;
        int strictness = 0;

        Limit operator+(const Limit& other) const {
            return {value + other.value, strictness + other.strictness};
        }
        bool operator<(const Limit& other) const {
            return value != other.value ? value < other.value : strictness > other.strictness;
        }
    };

    Differences() { addNumber(); }

    [[nodiscard]] int size() const { return m_size; }
    int addNumber();
    /// Whether `one` - `other` is known to be within the limit.
    [[nodiscard]] bool implies(int one, int other, Limit limit) const;
    /// Makes it so. Returns the reasons for the conflict if that cannot be.
    std::optional<Reasons> restrict(int one, int other, Limit limit, const Reasons& reasons);
    /// A value for each number. One that has a lower bound takes it.
    [[nodiscard]] std::vector<double> solution() const;

private:
    struct Entry {
        std::optional<Limit> limit = {};
        Reasons reasons = {};
    };

    [[nodiscard]] const Entry& at(int one, int other) const { return m_entries[indexOf(one, other)]; }
    /// Rows and columns are stored shell by shell, so that a new number moves nothing.
    static std::size_t indexOf(std::size_t one, std::size_t other) {
        return one > other ? one * one + other : other * other + other + one;
    }

    int m_size = 0;
    std::vector<Entry> m_entries;
};

} // namespace subsume::logic

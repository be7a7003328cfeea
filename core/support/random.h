#pragma once

#include <cstdint>
#include <string_view>

// The standard fixes what its engines produce but not its hashes or distributions, and scores must
// be the same on every machine.
namespace subsume {

/// FNV-1a.
constexpr std::uint64_t stableHash(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char c : text)
        hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
    return hash;
}

/// SplitMix64: seeding costs nothing, which matters when every label seeds its own stream.
class StableRandom {
public:
    explicit constexpr StableRandom(std::uint64_t seed) : m_state(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t bits = m_state += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    constexpr float between(float low, float high) {
        return low + (high - low) * static_cast<float>(next() >> 40) * 0x1p-24F;
    }

private:
    std::uint64_t m_state;
};

} // namespace subsume

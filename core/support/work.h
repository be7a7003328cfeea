#pragma once

#include <chrono>
#include <cstddef>
#include <exception>
#include <functional>
#include <stop_token>

namespace subsume {

/// Thrown out of long work when its stop token fires.
struct Cancelled : std::exception {
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

/// How long work is run, watched and stopped.
struct Work {
    int threads = 0; ///< 0 uses every core.
    std::stop_token stop = {};
    /// May be called from any thread.
    std::function<void(std::size_t done, std::size_t total)> progress = {};

    [[nodiscard]] int threadCount() const;
    void throwIfStopped() const;
    /// Sleeps, unless the work is stopped.
    void pause(std::chrono::milliseconds time) const;
    void report(std::size_t done, std::size_t total) const;
    /// The same threads and stop token, for a step that has no progress of its own to show.
    [[nodiscard]] Work quiet() const { return {threads, stop}; }
    /// The work for `count` of `total` steps, of which `before` are done.
    [[nodiscard]] Work share(std::size_t before, std::size_t count, std::size_t total) const;
};

/// Calls `body` for 0 … count-1 on the work's threads, and rethrows what a call throws.
void parallelFor(std::size_t count, const Work& work, const std::function<void(std::size_t)>& body);

} // namespace subsume

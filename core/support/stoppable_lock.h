#pragma once

#include "core/support/work.h"

#include <chrono>
#include <mutex>

namespace subsume {

/// Waits for a lock that another thread may hold for seconds, and throws Cancelled if told to stop.
inline std::unique_lock<std::timed_mutex> lockUnlessStopped(std::timed_mutex& mutex, const Work& work) {
    std::unique_lock lock(mutex, std::defer_lock);
    // GCC 12's ThreadSanitizer does not see a lock that is taken by the steady clock.
    while (!lock.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(10)))
        work.throwIfStopped();
    return lock;
}

} // namespace subsume

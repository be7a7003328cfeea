#include "core/support/work.h"

#include <QScopeGuard>
#include <QThread>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <future>
#include <vector>

namespace subsume {

int Work::threadCount() const {
    return threads > 0 ? threads : QThread::idealThreadCount();
}

void Work::throwIfStopped() const {
    if (stop.stop_requested())
        throw Cancelled();
}

void Work::pause(std::chrono::milliseconds time) const {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
    throwIfStopped();
}

void Work::report(std::size_t done, std::size_t total) const {
    if (progress)
        progress(done, total);
}

Work Work::share(std::size_t before, std::size_t count, std::size_t total) const {
    return {threads, stop, [whole = *this, before, count, total](std::size_t done, std::size_t of) {
                whole.report(before + count * done / std::max<std::size_t>(of, 1), total);
            }};
}

void parallelFor(std::size_t count, const Work& work, const std::function<void(std::size_t)>& body) {
    const std::size_t workers = std::min<std::size_t>(count, work.threadCount());
    // Small shares keep the cores level when a few items are much harder than the rest.
    const std::size_t share = std::clamp<std::size_t>(count / 512, 1, 256);
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> done = 0;
    const auto drain = [&] {
        const auto stopTheOthers = qScopeGuard([&] { next = count; });
        for (std::size_t first = 0; (first = next.fetch_add(share)) < count;) {
            const std::size_t last = std::min(count, first + share);
            for (std::size_t index = first; index < last; ++index) {
                work.throwIfStopped();
                body(index);
            }
            work.report(done += last - first, count);
        }
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t worker = 1; worker < workers; ++worker)
        helpers.push_back(std::async(std::launch::async, drain));
    drain();
    for (auto& helper : helpers)
        helper.get();
}

} // namespace subsume

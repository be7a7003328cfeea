#pragma once

#include <condition_variable>
#include <functional>
#include <future>
#include <thread>

namespace subsume {

/// One lasting thread, for an object that must always be used from the same one.
class OwnThread {
public:
    /// Returns when `task` has run there, and throws what it throws. One caller at a time.
    void run(const std::function<void()>& task);

private:
    void serve(const std::stop_token& stop);

    std::mutex m_mutex;
    std::condition_variable_any m_hasTask;
    std::packaged_task<void()> m_task;
    std::jthread m_thread;
};

} // namespace subsume

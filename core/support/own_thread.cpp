#include "core/support/own_thread.h"

#include <utility>

namespace subsume {

void OwnThread::run(const std::function<void()>& task) {
    std::unique_lock lock(m_mutex);
    if (!m_thread.joinable())
        m_thread = std::jthread(std::bind_front(&OwnThread::serve, this));
    m_task = std::packaged_task<void()>(task);
    std::future<void> finished = m_task.get_future();
    lock.unlock();
    m_hasTask.notify_one();
    finished.wait();
    // The thread has let go of the task, and of any exception in it, once the lock is free.
    lock.lock();
    finished.get();
}

void OwnThread::serve(const std::stop_token& stop) {
    std::unique_lock lock(m_mutex);
    while (m_hasTask.wait(lock, stop, [this] { return m_task.valid(); }))
        std::exchange(m_task, {})();
}

} // namespace subsume

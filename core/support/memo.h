#pragma once

#include <mutex>
#include <optional>
#include <utility>

namespace subsume {

/// The last value that was worked out, with all that it was worked out from. Nothing has to invalidate
/// it, so it cannot go stale. Any thread may ask.
template <typename Inputs, typename Value>
class Memo {
public:
    template <typename Compute>
    Value get(Inputs inputs, Compute compute) {
        const std::scoped_lock lock(m_mutex);
        if (!m_last || m_last->first != inputs) {
            Value value = compute();
            m_last.emplace(std::move(inputs), std::move(value));
        }
        return m_last->second;
    }

private:
    std::mutex m_mutex;
    std::optional<std::pair<Inputs, Value>> m_last;
};

} // namespace subsume

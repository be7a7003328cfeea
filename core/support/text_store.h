#pragma once

#include <deque>
#include <memory>
#include <memory_resource>
#include <mutex>
#include <string>
#include <string_view>

namespace subsume {

/// Owns text that many string_views point into. It only grows, so a view stays valid for as long
/// as the store lives, and readers need no lock.
class TextStore {
public:
    /// Takes over a whole file's text without copying it.
    std::string_view adopt(std::string text) {
        const std::scoped_lock lock(m_mutex);
        return m_files.emplace_back(std::move(text));
    }

    /// Keeps another store's text alive too.
    void adopt(std::shared_ptr<TextStore> other) {
        const std::scoped_lock lock(m_mutex);
        m_others.push_back(std::move(other));
    }

    std::string_view copy(std::string_view text) {
        if (text.empty())
            return {};
        const std::scoped_lock lock(m_mutex);
        auto* kept = static_cast<char*>(m_pieces.allocate(text.size(), 1));
        text.copy(kept, text.size());
        return {kept, text.size()};
    }

private:
    std::mutex m_mutex;
    std::deque<std::string> m_files;
    std::deque<std::shared_ptr<TextStore>> m_others;
    std::pmr::monotonic_buffer_resource m_pieces;
};

} // namespace subsume

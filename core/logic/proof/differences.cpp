#include "core/logic/proof/differences.h"

#include <algorithm>
#include <cmath>

namespace subsume::logic {

int Differences::addNumber() {
    const int number = m_size++;
    m_entries.resize(static_cast<std::size_t>(m_size) * m_size);
    m_entries[indexOf(number, number)].limit = Limit{0};
    return number;
}

bool Differences::implies(int one, int other, Limit limit) const {
    const std::optional<Limit>& known = at(one, other).limit;
    return known && (known->value < limit.value ||
                     (known->value == limit.value && (known->strictness > 0 || limit.strictness == 0)));
}

std::optional<Reasons> Differences::restrict(int one, int other, Limit limit, const Reasons& reasons) {
    if (const Entry& back = at(other, one); back.limit && *back.limit + limit < Limit{0})
        return back.reasons | reasons;
    if (implies(one, other, limit))
        return std::nullopt;
    for (int from = 0; from < m_size; ++from)
        for (int to = 0; to < m_size && at(from, one).limit; ++to)
            if (const Entry& last = at(other, to); last.limit) {
                const Limit total = *at(from, one).limit + limit + *last.limit;
                if (!at(from, to).limit || total < *at(from, to).limit)
                    m_entries[indexOf(from, to)] = {total, at(from, one).reasons | reasons | last.reasons};
            }
    return std::nullopt;
}

std::vector<double> Differences::solution() const {
    Differences fixed = *this;
    std::vector<Limit> limits(m_size, Limit{0});
    for (int number = 1; number < m_size; ++number) {
        const std::optional<Limit> floor = fixed.at(0, number).limit;
        const std::optional<Limit> ceiling = fixed.at(number, 0).limit;
        Limit& own = limits[number] = floor     ? Limit{-floor->value, -floor->strictness}
                                      : ceiling ? std::min(*ceiling, Limit{1})
                                                : Limit{1};
        fixed.restrict(number, 0, own, {});
        fixed.restrict(0, number, {-own.value, -own.strictness}, {});
    }
    // Less than a minute, which is the least step on any scale.
    constexpr double small = 1e-5;
    std::vector<double> values;
    values.reserve(limits.size());
    for (const Limit& limit : limits)
        values.push_back(limit.value -
                         limit.strictness * small * std::max(1.0, std::abs(limit.value) * 1e-8));
    return values;
}

} // namespace subsume::logic

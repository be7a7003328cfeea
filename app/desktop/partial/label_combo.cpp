#include "app/desktop/partial/label_combo.h"

namespace subsume {

LabelCombo::LabelCombo(const Document& document, const Selection& selection, const QString& name,
                       QString other, int usual)
    : m_selection(selection), m_other(std::move(other)), m_usual(usual) {
    setObjectName(name);
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(std::max(12, static_cast<int>(m_other.size()) * 2 / 3));
    const auto follow = [this] {
        if (isVisible())
            refill();
    };
    connect(this, &QComboBox::activated, this, [this] { m_picked = currentData().toString(); });
    connect(&document, &Document::pairsChanged, this, follow);
    connect(&selection, &Selection::datasetChanged, this, follow);
}

void LabelCombo::showEvent(QShowEvent* event) {
    refill();
    QComboBox::showEvent(event);
}

std::vector<partial::LabelSet> LabelCombo::refill() {
    std::vector<partial::LabelSet> sets = partial::labelSets(m_selection.dataset());
    clear();
    if (!m_other.isEmpty())
        addItem(m_other, QString());
    for (const partial::LabelSet& set : sets)
        addItem(set.name, set.name);
    setCurrentIndex(findData(m_picked) >= 0 ? findData(m_picked) : std::min(m_usual, count() - 1));
    return sets;
}

std::optional<partial::LabelSet> LabelCombo::chosen() {
    for (partial::LabelSet& set : refill())
        if (set.name == currentData().toString())
            return std::move(set);
    return std::nullopt;
}

} // namespace subsume

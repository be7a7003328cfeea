#pragma once

#include "app/desktop/state/document.h"
#include "app/desktop/state/selection.h"
#include "core/partial/label_sets.h"

#include <QComboBox>

namespace subsume {

/// Chooses among the selected data set's people and columns of classes, and keeps up with them.
class LabelCombo : public QComboBox {
    Q_OBJECT

public:
    /// `other`, if not empty, is a first choice that stands for no one set. `usual` is the index chosen at
    /// first.
    LabelCombo(const Document& document, const Selection& selection, const QString& name, QString other = {},
               int usual = 0);

    [[nodiscard]] std::optional<partial::LabelSet> chosen();

protected:
    void showEvent(QShowEvent* event) override;

private:
    std::vector<partial::LabelSet> refill();

    const Selection& m_selection;
    QString m_other;
    int m_usual;
    QString m_picked;
};

} // namespace subsume

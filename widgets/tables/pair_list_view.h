#pragma once

#include <QTableView>

namespace subsume {

class PairListModel;

/// The pair list: the premise above the hypothesis in rows of one height.
class PairListView : public QTableView {
    Q_OBJECT

public:
    explicit PairListView(PairListModel* model, QWidget* parent = nullptr);

    /// The pairs of the selected rows.
    [[nodiscard]] std::vector<int> selectedPairs() const;
    [[nodiscard]] QSize sizeHint() const override { return {330, 400}; }
    /// Letters are shortcuts here, and searching half a million rows by first letter would stall.
    void keyboardSearch(const QString& /*search*/) override {}

private:
    PairListModel* m_model;
};

} // namespace subsume

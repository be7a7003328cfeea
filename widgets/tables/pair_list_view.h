#pragma once

#include <QTableView>

namespace subsume {

class PairListModel;

/// The pair list: the premise above the hypothesis with its tags beneath.
class PairListView : public QTableView {
    Q_OBJECT

public:
    explicit PairListView(PairListModel* model, QWidget* parent = nullptr);

    /// The pairs of the selected rows.
    [[nodiscard]] std::vector<int> selectedPairs() const;
    [[nodiscard]] QSize sizeHint() const override { return {330, 400}; }
    /// Letters are shortcuts here, and searching half a million rows by first letter would stall.
    void keyboardSearch(const QString& /*search*/) override {}
    /// Whole sentences on as many lines as they need, instead of one line each.
    void setWraps(bool wraps);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Only the rows in view, of what may be half a million.
    void fitRowsInView();

    PairListModel* m_model;
    bool m_wraps = false;
};

} // namespace subsume

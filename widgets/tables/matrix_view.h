#pragma once

#include "core/metrics/scorer.h"

#include <QWidget>

class QLabel;
class QTableView;

namespace subsume {

/// Every part of the hypothesis against every part of the premise, with the chosen cells marked.
/// It answers "why not that one?".
class MatrixView : public QWidget {
    Q_OBJECT

public:
    explicit MatrixView(QWidget* parent = nullptr);

    void setPair(std::shared_ptr<const ExplainedPair> explained);

signals:
    void pointedAt(const std::vector<subsume::Part>& parts);

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Model;

    Model* m_model;
    QLabel* m_caption;
    QTableView* m_table;
};

} // namespace subsume

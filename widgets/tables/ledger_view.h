#pragma once

#include "core/metrics/explanation.h"

#include <QListWidget>

#include <set>

namespace subsume {

/// The rows that add up to a score, each tied to its parts.
class LedgerView : public QListWidget {
    Q_OBJECT

public:
    explicit LedgerView(QWidget* parent = nullptr);

    void setRows(std::vector<LedgerRow> rows);
    [[nodiscard]] const std::vector<LedgerRow>& rows() const { return m_rows; }
    void setLit(std::set<Part> lit);
    [[nodiscard]] bool isLit(int row) const;

signals:
    void pointedAt(const std::vector<subsume::Part>& parts);

protected:
    void leaveEvent(QEvent* event) override;

private:
    std::vector<LedgerRow> m_rows;
    std::set<Part> m_lit;
};

} // namespace subsume

#pragma once

#include "core/metrics/argument.h"

#include <QTextBrowser>

#include <set>

namespace subsume {

/// One side's logical form. Each condition is tied to the words and nodes that it was read from.
class LogicView : public QTextBrowser {
    Q_OBJECT

public:
    enum class Notation { Boxes, BoxesWithAsides, Formula };

    explicit LogicView(Side side, QWidget* parent = nullptr);

    void setForm(const ShownForm& form, Notation notation);
    void setLit(const std::set<Part>& lit);

signals:
    void pointedAt(const std::vector<subsume::Part>& parts);

protected:
    bool focusNextPrevChild(bool next) override;

private:
    void pointAt(const QUrl& link);

    Side m_side;
    std::vector<std::vector<Part>> m_links; ///< By the number in a link's address.
};

} // namespace subsume

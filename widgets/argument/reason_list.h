#pragma once

#include "core/metrics/argument.h"

#include <QListWidget>

#include <set>

namespace subsume {

/// Sentences, each tied to its parts. It asks for the height of all of them.
class ReasonList : public QListWidget {
    Q_OBJECT

public:
    explicit ReasonList(QWidget* parent = nullptr);

    void setReasons(std::vector<Reason> reasons, bool areNumbered = true);
    /// Tints those that speak of one of these parts.
    void setLit(const std::set<Part>& lit);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void pointedAt(const std::vector<subsume::Part>& parts);

protected:
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void measure();

    std::vector<Reason> m_reasons;
};

} // namespace subsume

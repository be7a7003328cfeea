#include "widgets/argument/reason_list.h"

#include "core/support/messages.h"
#include "widgets/theme.h"

#include <QResizeEvent>

namespace subsume {

ReasonList::ReasonList(QWidget* parent) : QListWidget(parent) {
    setFrameShape(QFrame::NoFrame);
    setResizeMode(QListView::Adjust);
    setWordWrap(true);
    setTextElideMode(Qt::ElideNone);
    setSelectionMode(QAbstractItemView::NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setMouseTracking(true);
    setSpacing(1);
    viewport()->setAutoFillBackground(false);
    const auto pointAtRow = [this](int row) {
        emit pointedAt(row < 0 ? std::vector<Part>() : m_reasons[row].parts);
    };
    connect(this, &QListWidget::entered, this, [=](const QModelIndex& index) { pointAtRow(index.row()); });
    connect(this, &QListWidget::currentRowChanged, this, pointAtRow);
}

void ReasonList::setReasons(std::vector<Reason> reasons, bool areNumbered) {
    const QSignalBlocker quiet(this);
    clear();
    m_reasons = std::move(reasons);
    for (const Reason& reason : m_reasons)
        addItem(areNumbered ? fill("%1. %2", count() + 1, reason.text) : reason.text);
    measure();
}

/// A list view asks for each row's height before it knows the width to wrap at.
void ReasonList::measure() {
    const int margins = 2 * (style()->pixelMetric(QStyle::PM_FocusFrameHMargin) + 1);
    const int room = viewport()->width() - 2 * spacing();
    for (int row = 0; row < count(); ++row)
        item(row)->setSizeHint(
            {room, fontMetrics()
                       .boundingRect({0, 0, room - margins, 10'000}, Qt::TextWordWrap, item(row)->text())
                       .height()});
    updateGeometry();
}

void ReasonList::setLit(const std::set<Part>& lit) {
    const QColor tint =
        theme::blend(palette().color(QPalette::Window), palette().color(QPalette::Highlight), 0.2);
    for (int row = 0; row < count(); ++row) {
        const bool isLit =
            std::ranges::any_of(m_reasons[row].parts, [&](const Part& it) { return lit.contains(it); });
        if (isLit == (item(row)->background().style() == Qt::NoBrush))
            item(row)->setBackground(isLit ? QBrush(tint) : QBrush());
    }
}

QSize ReasonList::sizeHint() const {
    int height = 2 * spacing();
    for (int row = 0; row < count(); ++row)
        height += item(row)->sizeHint().height() + 2 * spacing();
    return {200, height};
}

QSize ReasonList::minimumSizeHint() const {
    return {100, std::min(sizeHint().height(), 2 * fontMetrics().height() + 8)};
}

void ReasonList::leaveEvent(QEvent* /*event*/) {
    emit pointedAt({});
}

void ReasonList::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        measure();
}

} // namespace subsume

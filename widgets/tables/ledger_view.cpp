#include "widgets/tables/ledger_view.h"

#include "core/metrics/cover/cover_rules.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace subsume {
namespace {

class LedgerDelegate : public QStyledItemDelegate {
public:
    explicit LedgerDelegate(LedgerView* view) : QStyledItemDelegate(view), m_view(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const LedgerRow& row = m_view->rows()[index.row()];
        const QPalette& palette = option.palette;
        if (m_view->isLit(index.row()) || option.state.testFlag(QStyle::State_HasFocus))
            painter->fillRect(option.rect, theme::blend(palette.color(QPalette::Base),
                                                        palette.color(QPalette::Highlight), 0.18));
        const QRect line = option.rect.adjusted(4, 2, -4, -2);
        QFont bold = option.font;
        bold.setBold(true);
        painter->save();
        painter->setFont(bold);
        painter->setPen(row.support == Support::None ? theme::unsupported : palette.color(QPalette::Text));
        painter->drawText(line, Qt::AlignLeft | Qt::AlignTop, row.shownSign());
        painter->setFont(option.font);
        painter->setPen(palette.color(QPalette::Text));
        painter->drawText(textBox(line, option), textFlags, row.text);
        painter->setPen(row.earned == 0 ? theme::faded(palette) : palette.color(QPalette::Text));
        painter->drawText(line, Qt::AlignRight | Qt::AlignTop, QString::number(row.earned, 'f', 3));
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        const int width = m_view->viewport()->width();
        const QRect room = textBox({4, 0, width - 8, 10'000}, option);
        return {width,
                option.fontMetrics.boundingRect(room, textFlags, m_view->rows()[index.row()].text).height() +
                    4};
    }

private:
    static constexpr int textFlags = Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap;

    static QRect textBox(const QRect& line, const QStyleOptionViewItem& option) {
        return line.adjusted(option.fontMetrics.height() + 2, 0,
                             -option.fontMetrics.horizontalAdvance("-0.000") - 2, 0);
    }

    LedgerView* m_view;
};

} // namespace

LedgerView::LedgerView(QWidget* parent) : QListWidget(parent) {
    setItemDelegate(new LedgerDelegate(this));
    setResizeMode(QListView::Adjust);
    setLayoutMode(QListView::Batched); // A long text has thousands of rows to measure.
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setMouseTracking(true);
    setAccessibleName(tr("Ledger"));
    const auto pointAtRow = [this](int row) {
        emit pointedAt(row < 0 ? std::vector<Part>() : m_rows[row].parts);
    };
    connect(this, &QListWidget::entered, this, [=](const QModelIndex& index) { pointAtRow(index.row()); });
    connect(this, &QListWidget::currentRowChanged, this, pointAtRow);
}

void LedgerView::setRows(std::vector<LedgerRow> rows) {
    const QSignalBlocker quiet(this);
    clear();
    m_rows = std::move(rows);
    m_lit.clear();
    for (LedgerRow& row : m_rows) {
        if (constexpr qsizetype mostLetters = 1000; row.text.size() > mostLetters)
            row.text = row.text.left(mostLetters) + u'…';
        auto* item = new QListWidgetItem(row.shownSign() + u' ' + row.text, this);
        const CoverRule* rule = findCoverRule(row.rule);
        QStringList lines{tr("Adds %1 of a possible %2.")
                              .arg(QString::number(row.earned, 'f', 3), QString::number(row.worth, 'f', 3)),
                          rule != nullptr ? tr("Rule “%1”: %2").arg(rule->name(), rule->description())
                                          : QString(),
                          row.detail};
        lines.removeAll(QString());
        item->setToolTip(theme::plainTooltip(lines.join(u'\n')));
    }
}

void LedgerView::setLit(std::set<Part> lit) {
    m_lit = std::move(lit);
    viewport()->update();
}

bool LedgerView::isLit(int row) const {
    return !m_rows[row].parts.empty() && m_lit.contains(m_rows[row].parts.front());
}

void LedgerView::leaveEvent(QEvent* /*event*/) {
    emit pointedAt({});
}

} // namespace subsume

#include "widgets/tables/pair_list_view.h"

#include "widgets/tables/pair_list_model.h"
#include "widgets/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace subsume {
namespace {

constexpr QMargins cellMargins{3, 3, 2, 3};

int heightOfText(const QString& text, const QFontMetrics& metrics, int width, bool wraps) {
    return wraps ? metrics.boundingRect(0, 0, width, 0, Qt::TextWordWrap, text).height() : metrics.height();
}

class LinesDelegate : public QStyledItemDelegate {
public:
    LinesDelegate(const bool& wraps, QObject* parent) : QStyledItemDelegate(parent), m_wraps(wraps) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const bool wraps = m_wraps && index.column() == PairListModel::TextColumn;
        QRect box = option.rect.marginsRemoved(cellMargins);
        for (const int role :
             {int{Qt::DisplayRole}, PairListModel::secondLineRole, PairListModel::tagsRole}) {
            const QString text = textOf(index, role, wraps);
            painter->setPen(isSelected ? option.palette.color(QPalette::HighlightedText)
                            : role == PairListModel::tagsRole ? theme::faded(option.palette)
                                                              : option.palette.color(QPalette::Text));
            const Qt::TextElideMode elision =
                index.column() == PairListModel::IdColumn ? Qt::ElideLeft : Qt::ElideRight;
            painter->drawText(box, index.data(Qt::TextAlignmentRole).toInt() | (wraps ? Qt::TextWordWrap : 0),
                              wraps ? text : option.fontMetrics.elidedText(text, elision, box.width()));
            box.setTop(box.top() + heightOfText(text, option.fontMetrics, box.width(), wraps));
        }
    }

    /// Wrapped, the hypothesis needs a sign to tell it from the premise's last line.
    static QString textOf(const QModelIndex& index, int role, bool wraps) {
        return (wraps && role == PairListModel::secondLineRole ? "→ " : "") + index.data(role).toString();
    }

private:
    const bool& m_wraps;
};

/// Qt's header asks whether its whole column is selected, row by row, each time it is painted.
class PlainHeader : public QHeaderView {
public:
    explicit PlainHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {}
    void setSelectionModel(QItemSelectionModel* shared) override {
        QHeaderView::setSelectionModel(new QItemSelectionModel(shared->model(), this));
    }
};

} // namespace

PairListView::PairListView(PairListModel* model, QWidget* parent) : QTableView(parent), m_model(model) {
    setHorizontalHeader(new PlainHeader(this));
    setModel(model);
    setObjectName("pairs");
    setAccessibleName(tr("Pairs"));
    setSelectionBehavior(QAbstractItemView::SelectRows);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new LinesDelegate(m_wraps, this));
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 7);

    QHeaderView* header = horizontalHeader();
    header->setSectionsClickable(true);
    header->setTextElideMode(Qt::ElideRight);
    header->setSortIndicatorShown(true);
    header->setSortIndicator(PairListModel::IdColumn, Qt::AscendingOrder);
    header->setSectionResizeMode(PairListModel::TextColumn, QHeaderView::Stretch);
    const auto fitIds = [this, header] {
        const QString lastId =
            m_model->index(m_model->rowCount() - 1, PairListModel::IdColumn).data().toString();
        header->resizeSection(
            PairListModel::IdColumn,
            fontMetrics().horizontalAdvance(QString(std::clamp<qsizetype>(lastId.size(), 4, 7), u'0')) + 10);
    };
    connect(model, &QAbstractItemModel::modelReset, this, fitIds);
    fitIds();
    // Qt would lengthen the scroll bar only later, too late for scrolling to a new last row.
    connect(model, &QAbstractItemModel::modelReset, this, &PairListView::updateGeometries);
    for (const int column : {PairListModel::GoldColumn, PairListModel::ScoreColumnIndex})
        header->resizeSection(column,
                              fontMetrics().horizontalAdvance(
                                  model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()) +
                                  16);
    // Clicking a header sorts; it should not select the column too.
    disconnect(header, &QHeaderView::sectionPressed, this, nullptr);
    disconnect(header, &QHeaderView::sectionEntered, this, nullptr);
}

void PairListView::setWraps(bool wraps) {
    m_wraps = wraps;
    viewport()->update();
}

void PairListView::fitRowsInView() {
    const int width = columnWidth(PairListModel::TextColumn) - cellMargins.left() - cellMargins.right();
    for (int row = rowAt(0);
         row >= 0 && row < m_model->rowCount() && rowViewportPosition(row) < viewport()->height(); ++row) {
        const QModelIndex index = m_model->index(row, PairListModel::TextColumn);
        int height = cellMargins.top() + cellMargins.bottom() + 1;
        for (const int role : {int{Qt::DisplayRole}, PairListModel::secondLineRole, PairListModel::tagsRole})
            if (const QString text = LinesDelegate::textOf(index, role, m_wraps);
                role != PairListModel::tagsRole || !text.isEmpty())
                height += std::max(fontMetrics().height(), heightOfText(text, fontMetrics(), width, m_wraps));
        if (rowHeight(row) != height)
            setRowHeight(row, height);
    }
}

void PairListView::paintEvent(QPaintEvent* event) {
    fitRowsInView();
    QTableView::paintEvent(event);
}

std::vector<int> PairListView::selectedPairs() const {
    std::vector<int> pairs;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            pairs.push_back(m_model->pairs()[row]);
    std::ranges::sort(pairs);
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
    return pairs;
}

} // namespace subsume

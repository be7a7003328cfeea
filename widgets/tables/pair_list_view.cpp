#include "widgets/tables/pair_list_view.h"

#include "widgets/tables/pair_list_model.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace subsume {
namespace {

class TwoLineDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        painter->setPen(option.palette.color(
            option.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText : QPalette::Text));
        const QRect box = option.rect.adjusted(3, 3, -2, -3);
        const auto line = [&](int role) {
            return option.fontMetrics.elidedText(
                index.data(role).toString(),
                index.column() == PairListModel::IdColumn ? Qt::ElideLeft : Qt::ElideRight, box.width());
        };
        const int across = index.data(Qt::TextAlignmentRole).toInt();
        const QString second = line(PairListModel::secondLineRole);
        const bool standsAlone = second.isEmpty() && index.column() > PairListModel::TextColumn;
        painter->drawText(box, across | (standsAlone ? Qt::AlignVCenter : Qt::AlignTop),
                          line(Qt::DisplayRole));
        painter->drawText(box, across | Qt::AlignBottom, second);
    }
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
    setItemDelegate(new TwoLineDelegate(this));
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 7);

    QHeaderView* header = horizontalHeader();
    header->setSectionsClickable(true);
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

#include "widgets/tables/matrix_view.h"

#include "widgets/layouts.h"
#include "widgets/theme.h"

#include <QHeaderView>
#include <QLabel>
#include <QTableView>

#include <set>

namespace subsume {

class MatrixView::Model : public QAbstractTableModel {
public:
    explicit Model(QWidget* view) : QAbstractTableModel(view), m_view(view) {}

    void setPair(std::shared_ptr<const ExplainedPair> explained) {
        beginResetModel();
        m_explained = std::move(explained);
        m_chosen.clear();
        for (const Link& link : m_explained->explanation.links)
            m_chosen.emplace(link.hypothesis, link.premise);
        if (matrix() != nullptr && !matrix()->values.empty())
            m_range = std::ranges::minmax(matrix()->values);
        endResetModel();
    }

    [[nodiscard]] const PartMatrix* matrix() const {
        return m_explained && m_explained->explanation.matrix ? &*m_explained->explanation.matrix : nullptr;
    }

    [[nodiscard]] std::pair<Part, Part> partsAt(const QModelIndex& index) const {
        return {matrix()->parts.hypothesis[index.row()], matrix()->parts.premise[index.column()]};
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return countOf(Side::Hypothesis, parent);
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return countOf(Side::Premise, parent);
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid())
            return {};
        const float value = matrix()->at(index.row(), index.column());
        const bool chosen = m_chosen.contains(partsAt(index));
        const double share =
            m_range.max > m_range.min ? (value - m_range.min) / (m_range.max - m_range.min) : 0.5;
        switch (role) {
        case Qt::DisplayRole:
            return (chosen ? QStringLiteral("● ") : QString()) +
                   matrix()->signs.value(index.row() * columnCount({}) + index.column(),
                                         QString::number(value, 'f', 2));
        case Qt::FontRole:
            return chosen ? theme::bold(m_view->font()) : m_view->font();
        case Qt::BackgroundRole:
            return theme::blend(m_view->palette().color(QPalette::Base), theme::hue(0),
                                0.55 * (matrix()->isCost ? 1 - share : share));
        case Qt::TextAlignmentRole:
            return static_cast<int>(Qt::AlignCenter);
        default:
            return {};
        }
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const Side side = orientation == Qt::Horizontal ? Side::Premise : Side::Hypothesis;
        if (role != Qt::DisplayRole || section >= countOf(side, {}))
            return {};
        return m_explained->textOf(matrix()->parts[side][section]).left(30);
    }

private:
    [[nodiscard]] int countOf(Side side, const QModelIndex& parent) const {
        return parent.isValid() || matrix() == nullptr ? 0 : static_cast<int>(matrix()->parts[side].size());
    }

    QWidget* m_view;
    std::shared_ptr<const ExplainedPair> m_explained;
    std::set<std::pair<Part, Part>> m_chosen;
    std::ranges::minmax_result<float> m_range{};
};

MatrixView::MatrixView(QWidget* parent)
    : QWidget(parent), m_model(new Model(this)), m_caption(theme::plainLabel()), m_table(new QTableView) {
    m_table->setObjectName("matrix");
    m_table->setAccessibleName(tr("Matrix"));
    m_table->setModel(m_model);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setMouseTracking(true);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    fillWith(this, {m_caption, {m_table, 1}});
    const auto pointAt = [this](const QModelIndex& index) {
        if (index.isValid())
            emit pointedAt({m_model->partsAt(index).first, m_model->partsAt(index).second});
    };
    connect(m_table, &QTableView::entered, this, pointAt);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, pointAt);
}

void MatrixView::setPair(std::shared_ptr<const ExplainedPair> explained) {
    m_model->setPair(std::move(explained));
    m_caption->setText(m_model->matrix() != nullptr
                           ? tr("%1. Hypothesis in rows, premise in columns; ● marks the chosen cells.")
                                 .arg(m_model->matrix()->caption)
                           : tr("This metric has no part-by-part comparison for this pair. WWLKP has one for "
                                "graphs, and TokP for words."));
    if (isVisible())
        m_table->resizeColumnsToContents();
}

void MatrixView::showEvent(QShowEvent* /*event*/) {
    m_table->resizeColumnsToContents();
}

} // namespace subsume

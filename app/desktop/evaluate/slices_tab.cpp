#include "app/desktop/evaluate/slices_tab.h"

#include "core/evaluation/slices.h"
#include "widgets/layouts.h"

#include <QComboBox>
#include <QLabel>

#include <mutex>

namespace subsume {

/// Finding constructions reads every graph, which is too slow to repeat as the threshold is dragged.
struct SlicesTab::Cache {
    std::shared_ptr<const Corpus> corpus;
    QMap<int, Pair> edits;
    std::mutex mutex;
    std::vector<Slice> slices;

    std::vector<Slice> get(const Dataset& dataset, const Work& work) {
        const std::scoped_lock lock(mutex);
        if (slices.empty())
            slices = slicesByConstruction(dataset, work);
        return slices;
    }
};

SlicesTab::SlicesTab(Workbench& bench, QWidget* parent)
    : AnalysisTab(bench, "slices", parent), m_slicing(new QComboBox) {
    m_slicing->setObjectName("slicing");
    m_slicing->setAccessibleName(tr("Slice by"));
    m_slicing->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_slicing->setMaximumWidth(300);
    addControls(rowOf({new QLabel(tr("Slice by")), m_slicing, {nullptr, 1}}));
    connect(m_slicing, &QComboBox::currentIndexChanged, this, &SlicesTab::refresh);
    connect(&bench.selection, &Selection::datasetChanged, this, &SlicesTab::listSlicings);
    listSlicings();
}

void SlicesTab::listSlicings() {
    const QSignalBlocker quiet(m_slicing);
    m_slicing->clear();
    m_slicing->addItems({tr("construction and length"), tr("tag")});
    for (const ExtraColumn& column : bench().selection.dataset().corpus->columns)
        m_slicing->addItem(column.name, column.name);
}

void SlicesTab::setOtherColumns(const QStringList& names) {
    m_otherColumns = names;
    refresh();
}

AnalysisTab::Task SlicesTab::task() {
    const EvaluatedDataset& evaluated = *bench().evaluator.current();
    if (!m_constructions || m_constructions->corpus != evaluated.dataset.corpus ||
        m_constructions->edits != evaluated.dataset.edits) {
        m_constructions = std::make_shared<Cache>();
        m_constructions->corpus = evaluated.dataset.corpus;
        m_constructions->edits = evaluated.dataset.edits;
    }
    QStringList names = QStringList{bench().selection.columnName()} + m_otherColumns;
    names.removeDuplicates();
    std::vector<DecisionRule> rules;
    for (const QString& name : std::as_const(names))
        if (evaluated.columns.contains(name))
            rules.push_back(bench().selection.ruleFor(evaluated.columns.at(name)));

    return [dataset = evaluated.dataset, gold = evaluated.gold, rules, cache = m_constructions,
            byTag = m_slicing->currentIndex() == 1,
            columnName = m_slicing->currentData().toString()](const Work& work) {
        const ExtraColumn* column = dataset.corpus->findColumn(columnName);
        std::vector<Slice> slices = column != nullptr
                                        ? slicesByColumn(*column)
                                        : (byTag ? slicesByTag(dataset) : cache->get(dataset, work));
        SliceTable table = evaluateSlices(std::move(slices), rules, gold, work);
        if (byTag && table.slices.empty())
            table.grid.title = tr("No pair has a tag yet. Select pairs in the list and press Ctrl+T.");
        return Analysis{table.grid, [rows = std::move(table.slices)](int row, int) {
                            return OpenedList{rows[row].name, rows[row].pairs};
                        }};
    };
}

} // namespace subsume

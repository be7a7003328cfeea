#include "app/desktop/evaluate/evaluate_page.h"

#include "app/desktop/evaluate/alpha_panel.h"
#include "app/desktop/evaluate/artefacts_tab.h"
#include "app/desktop/evaluate/classes_tab.h"
#include "app/desktop/evaluate/compare_tab.h"
#include "app/desktop/evaluate/doubtful_labels_tab.h"
#include "app/desktop/evaluate/findings_tab.h"
#include "app/desktop/evaluate/grounds_tab.h"
#include "app/desktop/evaluate/profile_tab.h"
#include "app/desktop/evaluate/slices_tab.h"
#include "app/desktop/evaluate/threshold_panel.h"
#include "core/evaluation/report_tables.h"
#include "core/metrics/hybrid.h"
#include "widgets/empty_notice.h"
#include "widgets/layouts.h"
#include "widgets/tables/grid_view.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QLabel>
#include <QSplitter>
#include <QTabWidget>

#include <set>

namespace subsume {
namespace {

QSplitter* splitterOf(Qt::Orientation orientation, const QString& name,
                      std::initializer_list<Placed> children) {
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const Placed& child : children) {
        splitter->addWidget(child.widget);
        sizes << 10 * child.stretch; // More than there is room for, so that they shrink in proportion.
    }
    splitter->setSizes(sizes);
    return splitter;
}

/// AUCs over different pairs must not look comparable.
void addPairCounts(Grid& auc, const DatasetResult& dataset) {
    std::set<int> counts;
    for (const ColumnResult& column : dataset.columns)
        if (column.auc)
            counts.insert(column.evaluated);
    if (counts.size() < 2)
        return;
    auc.header << EvaluatePage::tr("Pairs");
    for (std::vector<Cell>& row : auc.rows)
        row.push_back(Cell::number(dataset.find(row.front().text)->evaluated, 0));
}

AnalysisTab::Sources analysisSources(Workbench& bench) {
    return {bench.scores, bench.selection, bench.listing, bench.evaluator, bench.jobs};
}

QWidget* padded(QWidget* widget) {
    widget->layout()->setContentsMargins(4, 4, 4, 4);
    return widget;
}

} // namespace

EvaluatePage::EvaluatePage(Workbench& bench, Exports& exports, QWidget* parent)
    : QWidget(parent),
      m_scores(bench.scores),
      m_selection(bench.selection),
      m_listing(bench.listing),
      m_evaluator(bench.evaluator),
      m_thresholdPanel(new ThresholdPanel(bench.selection, bench.listing, bench.evaluator, this)),
      m_slices(new SlicesTab(analysisSources(bench))),
      m_profile(new ProfileTab(analysisSources(bench), bench.document)),
      m_auc(new GridView),
      m_precision(new GridView),
      m_subset(new GridView),
      m_subsetTitle(theme::plainLabel()),
      m_counts(theme::plainLabel()),
      m_followsFilter(new QCheckBox(tr("Only filtered pairs"))),
      m_withoutDisputed(new QCheckBox(tr("Without disputed pairs"))),
      m_fileOrder(new QCheckBox(tr("Ties in file order"))),
      m_meanPrecision(new QCheckBox(tr("Mean of all data sets"))) {
    auto* alpha = new AlphaPanel(bench.scores, bench.evaluator);
    QSplitter* plots =
        splitterOf(Qt::Horizontal, "evaluatePlots",
                   {{m_thresholdPanel->plots(), 400}, {m_thresholdPanel->confusion(), 270}, {alpha, 350}});
    QSplitter* figures =
        splitterOf(Qt::Vertical, "evaluateRows", {{plots, 340}, {makeTables(bench, exports), 280}});
    QWidget* body = columnOf({makeViews(figures, bench, exports)});
    fillWith(this, {makeScopeRow(), {body, 1}});
    alpha->offerExports(exports);
    m_notice = new EmptyNotice(body);
    m_notice->setObjectName("evaluateNotice");

    connect(m_notice, &EmptyNotice::activated, this, &EvaluatePage::wantsCorpus);
    connect(&bench.evaluator, &Evaluator::evaluated, this, &EvaluatePage::showEvaluation);
    connect(&bench.evaluator, &Evaluator::hybridEvaluated, this, &EvaluatePage::showTables);
    connect(&bench.selection, &Selection::columnChanged, this, &EvaluatePage::showEvaluation);
    setDrawn({hybridName.toString(), "TokP", "SmatchP", "CoverP"});
    showNotice();
}

QWidget* EvaluatePage::makeScopeRow() {
    m_counts->setObjectName("counts");
    m_followsFilter->setObjectName("followsFilter");
    m_followsFilter->setToolTip(tr("Evaluate only the pairs in the list."));
    m_withoutDisputed->setObjectName("withoutDisputed");
    m_fileOrder->setToolTip(
        tr("Take tied pairs in the file's order, as the paper does, instead of the mean over all orders."));
    for (QCheckBox* box : {m_followsFilter, m_withoutDisputed, m_fileOrder})
        connect(box, &QCheckBox::clicked, this, [this] {
            m_evaluator.setScope({m_followsFilter->isChecked(), m_withoutDisputed->isChecked(),
                                  m_fileOrder->isChecked() ? TieOrder::File : TieOrder::Expected});
        });
    return rowOf({{m_counts, 1}, m_followsFilter, m_withoutDisputed});
}

QWidget* EvaluatePage::makeTables(Workbench& bench, Exports& exports) {
    m_auc->setObjectName("auc");
    m_precision->setObjectName("precision");
    m_subset->setObjectName("subset");
    auto* aucTabs = new QTabWidget;
    aucTabs->setTabToolTip(aucTabs->addTab(m_auc, tr("AUC × 100")),
                           tr("The chance that an entailed pair scores above one that is not. Tick a metric "
                              "to draw its curve."));
    auto* tabs = new QTabWidget;
    tabs->setObjectName("tables");
    m_meanPrecision->setObjectName("meanPrecision");
    connect(m_meanPrecision, &QCheckBox::clicked, this, &EvaluatePage::showEvaluation);
    QLabel* meaning = theme::plainLabel(tr("Entailed pairs among the top p% by score"));
    tabs->addTab(padded(columnOf({rowOf({{meaning, 1}, m_meanPrecision, m_fileOrder}), {m_precision, 1}})),
                 tr("Precision"));
    exports.addTable(tr("AUC table"), m_auc);
    exports.addTable(tr("Precision table"), m_precision);
    m_thresholdPanel->offerExports(exports);
    const auto addAnalysis = [&](AnalysisTab* tab, const QString& title, const QString& exportTitle) {
        tabs->addTab(tab, title);
        exports.addTable(exportTitle, tab->table(), Exports::Upkeep::WhileShown);
        m_analyses.push_back(tab);
    };
    addAnalysis(m_slices, tr("Slices"), tr("Slices"));
    addAnalysis(new CompareTab(analysisSources(bench)), tr("Compare"), tr("Comparison"));
    addAnalysis(new ClassesTab(analysisSources(bench)), tr("Three classes"), tr("Three classes"));
    addAnalysis(new GroundsTab(analysisSources(bench)), tr("Cover's errors"), tr("Cover's errors"));
    exports.addTable(tr("Subset"), m_subset, Exports::Upkeep::WhileShown);
    tabs->addTab(padded(columnOf({m_subsetTitle, {m_subset, 1}})), tr("Subset"));

    connect(m_auc, &GridView::ticked, this, [this](const QString& name, bool on) {
        QStringList names = m_drawn;
        names.removeAll(name);
        setDrawn(on ? names << name : names);
    });
    connect(m_auc, &GridView::opened, this, [this](int row, int column) {
        if (column > 0)
            m_selection.selectColumn(m_auc->grid().rows[row].front().text);
    });
    connect(m_precision, &GridView::opened, this, &EvaluatePage::openPrecisionCell);
    return splitterOf(Qt::Horizontal, "evaluateTables", {{aucTabs, 440}, {tabs, 580}});
}

QWidget* EvaluatePage::makeViews(QWidget* figures, Workbench& bench, Exports& exports) {
    auto* views = new QTabWidget;
    views->setObjectName("views");
    views->setDocumentMode(true);
    views->addTab(figures, tr("Figures"));
    auto* findings = new FindingsTab(analysisSources(bench));
    connect(findings, &FindingsTab::wantsVariations, this, &EvaluatePage::wantsVariations);
    for (const auto& [tab, title] : std::initializer_list<std::pair<AnalysisTab*, QString>>{
             {findings, tr("Findings")},
             {m_profile, tr("Profile")},
             {new ArtefactsTab(analysisSources(bench), bench), tr("Artefacts")},
             {new DoubtfulLabelsTab(analysisSources(bench)), tr("Doubtful labels")}}) {
        views->addTab(tab, title);
        exports.addTable(title, tab->table(), Exports::Upkeep::WhileShown);
        m_analyses.push_back(tab);
    }
    connect(findings, &AnalysisTab::listOpened, this, [this] { emit wantsWideList(true); });
    connect(views, &QTabWidget::currentChanged, this, [this](int view) {
        if (view == 0)
            emit wantsWideList(false);
    });
    return views;
}

Focus EvaluatePage::focus() const {
    Focus all = m_slices->commonFocus();
    for (const AnalysisTab* tab : m_analyses)
        tab->addChoices(all);
    return all;
}

void EvaluatePage::setDrawn(const QStringList& names) {
    m_drawn = names;
    m_thresholdPanel->setDrawn(names);
    m_slices->setOtherColumns(names);
    m_profile->setOtherColumns(names);
}

void EvaluatePage::showTables() {
    const Report& report = m_evaluator.report();
    Grid auc = aucTable(report);
    if (report.datasets.size() == 1)
        addPairCounts(auc, report.datasets.front());
    m_auc->setGrid(std::move(auc));
    m_meanPrecision->setVisible(report.datasets.size() > 1);
    if (m_meanPrecision->isChecked() || m_evaluator.current() == nullptr)
        m_precision->setGrid(precisionTable(report));
    else
        m_precision->setGrid(precisionTable({{m_evaluator.currentResult()}, {}}));
}

void EvaluatePage::showEvaluation() {
    m_followsFilter->setChecked(m_evaluator.scope().followsFilter);
    m_withoutDisputed->setChecked(m_evaluator.scope().withoutDisputed);
    m_fileOrder->setChecked(m_evaluator.scope().ties == TieOrder::File);
    for (const QString& name : m_scores.columnNames(m_selection.dataset().key))
        if (!isMetricName(name) && !m_knownModels.contains(name)) {
            m_knownModels << name;
            setDrawn(m_drawn + QStringList{name});
        }
    showTables();
    m_auc->setTicked(m_drawn);

    const Report& compared = m_evaluator.againstWhole();
    const auto subset =
        std::ranges::find(compared.subsets, m_evaluator.currentIndex(), &SubsetResult::dataset);
    m_subset->setGrid(subset == compared.subsets.end() ? Grid() : subsetTable(compared, *subset));
    m_subsetTitle->setText(subset == compared.subsets.end()
                               ? tr("This shows how the AUC changes on part of the data. Filter the list and "
                                    "tick “Only filtered "
                                    "pairs”, mark pairs as disputed, or use Data > Evaluate a subset.")
                               : m_subset->grid().title);
    for (GridView* table : {m_auc, m_precision, m_subset})
        table->setBoldRow(m_selection.columnName());
    showNotice();
}

void EvaluatePage::showNotice() {
    if (m_evaluator.current() == nullptr) {
        m_counts->clear();
        m_notice->setNotice(m_listing.fault().isEmpty() ? tr("Evaluating…")
                                                        : tr("The filter cannot be applied."));
        return;
    }
    const DatasetResult& result = m_evaluator.currentResult();
    const ColumnResult* selected = result.find(m_selection.columnName());
    QString counts = tr("%1: %2 pairs, %3 entailed")
                         .arg(result.name, QString::number(result.pairs), QString::number(result.entailed));
    if (result.edited > 0)
        counts += tr("; %1 edited").arg(result.edited);
    if (result.unlabelled > 0)
        counts += tr("; %1 unlabelled and left out").arg(result.unlabelled);
    if (selected != nullptr && selected->unscored > 0)
        counts += tr("; %1 have no %2 score").arg(QString::number(selected->unscored), selected->name);
    m_counts->setText(counts);
    m_counts->setToolTip(theme::plainTooltip(reportNotes(m_evaluator.report()).join(u'\n')));
    if (result.pairs == 0)
        m_notice->setNotice(
            tr("No pair passes the filter. Untick “Only filtered pairs” to evaluate them all."));
    else if (result.unlabelled == result.pairs)
        m_notice->setNotice(tr("Evaluation compares scores with gold labels, and these pairs have none."),
                            tr("Open a labelled corpus…"));
    else
        m_notice->setNotice({});
}

void EvaluatePage::openPrecisionCell(int row, int column) {
    const QString name = m_precision->grid().rows[row].front().text;
    const Ranking* ranking = m_evaluator.ranking(name);
    if (ranking == nullptr)
        return;
    const bool isLevel = column >= 1 && column <= std::ssize(precisionPercents);
    if (const std::optional<TopPrecision> top =
            isLevel ? ranking->precisionAt(precisionPercents.at(column - 1)) : std::nullopt) {
        const EvaluationInput& evaluated = *m_evaluator.current();
        const QString title = tr("top %1% by %2: ≥ %3, where %4 tie")
                                  .arg(QString::number(precisionPercents.at(column - 1)), name,
                                       QString::number(top->cutOff, 'f', 3), QString::number(top->tied));
        m_listing.open(OpenedList{title, pairsAtOrAbove(*evaluated.columns.at(name),
                                                        m_evaluator.currentResult().gold, top->cutOff)});
    }
    m_selection.selectColumn(name);
}

} // namespace subsume

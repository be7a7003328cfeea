#include "app/desktop/evaluate/threshold_panel.h"

#include "core/evaluation/confusion.h"
#include "core/metrics/hybrid.h"
#include "widgets/layouts.h"
#include "widgets/plots/curve_plot.h"
#include "widgets/tables/grid_view.h"
#include "widgets/theme.h"

#include <QDoubleSpinBox>
#include <QHeaderView>
#include <QLabel>
#include <QTabWidget>

namespace subsume {

ThresholdPanel::ThresholdPanel(Selection& selection, Listing& listing, const Evaluator& evaluator,
                               QObject* parent)
    : QObject(parent),
      m_selection(selection),
      m_listing(listing),
      m_evaluator(evaluator),
      m_tabs(new QTabWidget),
      m_roc(new CurvePlot(Axes::roc())),
      m_precisionRecall(new CurvePlot(Axes::precisionRecall())),
      m_histogram(new CurvePlot(Axes::histogram(tr("Score")))),
      m_heading(theme::plainLabel()),
      m_threshold(new QDoubleSpinBox),
      m_matrix(new GridView),
      m_rates(theme::plainLabel()) {
    m_roc->setObjectName("roc");
    m_precisionRecall->setObjectName("pr");
    m_histogram->setObjectName("histogram");
    m_tabs->setObjectName("curves");
    m_tabs->addTab(m_roc, tr("ROC"));
    m_tabs->addTab(m_precisionRecall, tr("Precision-recall"));
    m_tabs->addTab(m_histogram, tr("Histogram"));

    m_heading->setFont(theme::bold(m_heading->font()));
    m_threshold->setObjectName("threshold");
    m_threshold->setAccessibleName(tr("Threshold"));
    m_threshold->setDecimals(3);
    m_threshold->setSingleStep(0.01);
    m_threshold->setRange(-99'999, 99'999);
    m_threshold->setKeyboardTracking(false);
    m_matrix->setObjectName("confusion");
    m_matrix->setFixedHeight(3 * m_matrix->verticalHeader()->defaultSectionSize() + 12);
    m_matrix->setCursor(Qt::PointingHandCursor);
    m_rates->setObjectName("rates");
    QLabel* hint = theme::plainLabel(
        tr("Drag on a plot to move the threshold. Click a count to list its pairs. A metric's "
           "own verdicts are under “Three classes”."));
    hint->setForegroundRole(QPalette::PlaceholderText);
    m_confusionBox = columnOf({m_heading,
                               rowOf({new QLabel(tr("Yes from a score of")), {m_threshold, 1}}),
                               m_matrix,
                               m_rates,
                               hint,
                               {nullptr, 1}});

    connect(m_threshold, &QDoubleSpinBox::valueChanged, &selection, &Selection::setThreshold);
    connect(m_roc, &CurvePlot::dragged, this, [this](QPointF point) { dragOnCurve(point, rocPoint); });
    connect(m_precisionRecall, &CurvePlot::dragged, this,
            [this](QPointF point) { dragOnCurve(point, precisionRecallPoint); });
    connect(m_histogram, &CurvePlot::dragged, this,
            [this](QPointF point) { m_threshold->setValue(point.x()); });
    connect(m_matrix, &GridView::opened, this, &ThresholdPanel::openCell);
    connect(&evaluator, &Evaluator::evaluated, this, &ThresholdPanel::showCurves);
    connect(&evaluator, &Evaluator::hybridEvaluated, this, &ThresholdPanel::showHybrid);
    connect(&selection, &Selection::columnChanged, this, &ThresholdPanel::showCurves);
    connect(&selection, &Selection::thresholdChanged, this, &ThresholdPanel::showThreshold);
}

void ThresholdPanel::offerExports(Exports& exports) const {
    exports.addPlot(tr("ROC curves"), m_roc);
    exports.addPlot(tr("Precision-recall curves"), m_precisionRecall);
    exports.addPlot(tr("Histogram"), m_histogram);
    exports.addTable(tr("Confusion matrix"), m_matrix);
}

QWidget* ThresholdPanel::plots() const {
    return m_tabs;
}

void ThresholdPanel::setDrawn(const QStringList& names) {
    m_drawn = names;
    showCurves();
}

const Ranking* ThresholdPanel::selectedRanking() const {
    return m_evaluator.ranking(m_selection.columnName());
}

void ThresholdPanel::showCurves() {
    QStringList names = m_drawn + QStringList{m_selection.columnName()};
    names.removeAll(hybridName);
    names.removeDuplicates();
    std::vector<Curve> roc;
    std::vector<Curve> precisionRecall;
    for (int style = 0; const QString& name : std::as_const(names))
        if (const Ranking* ranking = m_evaluator.ranking(name)) {
            roc.push_back(rocCurve(name, *ranking, ++style));
            precisionRecall.push_back(precisionRecallCurve(name, *ranking, style));
        }
    m_roc->setCurves(roc);
    m_precisionRecall->setCurves(precisionRecall);
    showHybrid();
    showHistogram();
}

void ThresholdPanel::showHybrid() {
    const QString name = hybridName.toString();
    const Ranking* ranking =
        m_drawn.contains(name) || m_selection.columnName() == name ? m_evaluator.ranking(name) : nullptr;
    m_roc->setLiveCurve(ranking != nullptr ? rocCurve(name, *ranking, 0) : Curve());
    m_precisionRecall->setLiveCurve(ranking != nullptr ? precisionRecallCurve(name, *ranking, 0) : Curve());
    if (m_selection.columnName() == name)
        showHistogram();
}

void ThresholdPanel::showHistogram() {
    const Ranking* ranking = selectedRanking();
    m_histogram->setXLabel(m_selection.columnName());
    m_histogram->setCurves(ranking != nullptr ? histogramCurves(*ranking) : std::vector<Curve>());
    showThreshold();
}

void ThresholdPanel::showThreshold() {
    const double threshold = m_selection.threshold();
    const QSignalBlocker quiet(m_threshold);
    m_threshold->setValue(threshold);
    m_heading->setText(tr("%1 against a threshold").arg(m_selection.columnName()));

    const Ranking* ranking = selectedRanking();
    const Confusion counts = ranking != nullptr ? Confusion::at(*ranking, threshold) : Confusion();
    m_matrix->setGrid(counts.table());
    // Filling a grid fits its columns to their text, which a narrow window has no room for.
    m_matrix->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    const auto percent = [](std::optional<double> share) {
        return share ? Cell::percent(share).text + u'%' : QStringLiteral("–");
    };
    m_rates->setText(tr("Precision %1, recall %2\nF1 %3, errors %4")
                         .arg(percent(counts.precision()), percent(counts.recall()), percent(counts.f1()),
                              percent(counts.errorRate())));

    const ThresholdMarkers markers =
        ranking != nullptr ? ThresholdMarkers::at(*ranking, threshold) : ThresholdMarkers();
    m_roc->setMarker(markers.roc);
    m_precisionRecall->setMarker(markers.precisionRecall);
    m_histogram->setRule(threshold);
}

void ThresholdPanel::dragOnCurve(QPointF point, QPointF (*pointOf)(const Ranking&, const Ranking::Step&)) {
    const Ranking* ranking = selectedRanking();
    if (ranking == nullptr || ranking->entailed() == 0 || ranking->notEntailed() == 0)
        return;
    const auto nearest = std::ranges::min_element(ranking->steps(), {}, [&](const Ranking::Step& step) {
        const QPointF gap = pointOf(*ranking, step) - point;
        return QPointF::dotProduct(gap, gap);
    });
    m_selection.setThreshold(nearest->score);
}

void ThresholdPanel::openCell(int row, int column) {
    const EvaluationInput* evaluated = m_evaluator.current();
    const QString name = m_selection.columnName();
    if (column == 0 || selectedRanking() == nullptr)
        return;
    const double threshold = m_selection.threshold();
    const QString title = (row == 0 ? tr("entailed, %1 %2 %3") : tr("not entailed, %1 %2 %3"))
                              .arg(name, column == 1 ? QStringLiteral("≥") : QStringLiteral("<"),
                                   QString::number(threshold, 'f', 3));
    m_listing.open(OpenedList{
        title, pairsInCell(*evaluated->columns.at(name), m_evaluator.currentResult().gold, threshold,
                           row == 0 ? Gold::Entailed : Gold::NotEntailed, column == 1)});
}

} // namespace subsume

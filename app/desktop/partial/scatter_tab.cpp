#include "app/desktop/partial/scatter_tab.h"

#include "app/desktop/partial/label_combo.h"
#include "core/support/messages.h"
#include "widgets/layouts.h"
#include "widgets/plots/scatter_plot.h"
#include "widgets/tables/grid_view.h"
#include "widgets/theme.h"

#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>

namespace subsume {

ScatterTab::ScatterTab(Document& document, const Selection& selection, Listing& listing,
                       PartialState& partialState, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_selection(selection),
      m_listing(listing),
      m_partialState(partialState),
      m_plot(new ScatterPlot(tr("Hypothesis covered"), tr("Premise covered"))),
      m_colouring(new LabelCombo(document, selection, "colouring", tr("the rule"))),
      m_whole(new QDoubleSpinBox),
      m_portion(new QDoubleSpinBox),
      m_counts(new GridView) {
    m_plot->setObjectName("scatter");
    m_counts->setObjectName("ruleCounts");
    addThreshold(m_whole, "whole", &partial::Thresholds::whole);
    addThreshold(m_portion, "portion", &partial::Thresholds::portion);
    auto* controls = new QWidget;
    controls->setFixedWidth(300);
    auto* form = new QFormLayout(controls);
    form->addRow(tr("Colour by"), m_colouring);
    form->addRow(tr("Fully covered from"), m_whole);
    form->addRow(tr("Partly covered from"), m_portion);
    form->addRow(m_counts);
    form->addRow(theme::plainLabel(tr("Click a point or a row to list its pairs.")));
    fillWith(this, {{m_plot, 1}, controls}, QBoxLayout::LeftToRight);

    connect(m_plot, &ScatterPlot::opened, this, [this](const PairList& pairs, QPointF point) {
        m_listing.open(OpenedList{fill(tr("Covered to about %1 and %2"), Cell::number(point.x(), 2).text,
                                       Cell::number(point.y(), 2).text),
                                  pairs});
    });
    connect(m_counts, &GridView::opened, this, [this](int row) {
        m_listing.open(OpenedList{tr("%1 by the rule").arg(partialClassKey(allPartialClasses.at(row))),
                                  m_pairsOfClass.at(row)});
    });
    connect(m_colouring, &QComboBox::activated, this, &ScatterTab::showPairs);
    connect(&partialState, &PartialState::featuresOutdated, this, &ScatterTab::refresh);
    connect(&partialState, &PartialState::thresholdsChanged, this, &ScatterTab::showPairs);
    connect(&document, &Document::pairsChanged, this, [this] {
        if (m_colouring->currentIndex() > 0)
            showPairs();
    });
}

void ScatterTab::offerExports(Exports& exports) const {
    exports.addPlot(tr("Coverage both ways"), m_plot, Exports::Upkeep::WhileShown);
}

void ScatterTab::addThreshold(QDoubleSpinBox* box, const QString& name,
                              double partial::Thresholds::*threshold) {
    box->setObjectName(name);
    box->setRange(0, 1);
    box->setSingleStep(0.05);
    box->setKeyboardTracking(false);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, threshold](double value) {
        partial::Settings settings = m_document.project().partialSettings;
        settings.thresholds.*threshold = value;
        m_document.setPartialSettings(settings);
    });
}

void ScatterTab::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ScatterTab::refresh() {
    m_features.reset();
    showPairs();
    if (isVisible())
        m_partialState.withFeatures(
            "scatter", PartialState::Depth::Coverage,
            [this](const Dataset& dataset, const PartialState::FeatureTable& features) {
                if (dataset.key == m_selection.dataset().key)
                    m_features = features;
                showPairs();
            });
}

void ScatterTab::showPairs() {
    const partial::Thresholds thresholds = m_partialState.thresholds();
    const QSignalBlocker quietWhole(m_whole);
    const QSignalBlocker quietPortion(m_portion);
    m_whole->setValue(thresholds.whole);
    m_portion->setValue(thresholds.portion);
    m_pairsOfClass = {};
    if (!isVisible())
        return;

    const std::optional<partial::LabelSet> labels = static_cast<LabelCombo*>(m_colouring)->chosen();
    std::vector<ScatterPlot::Group> groups;
    groups.reserve(allPartialClasses.size() + 1);
    for (const PartialClass one : allPartialClasses)
        groups.push_back({partialClassKey(one)});
    groups.push_back({tr("no label")});
    for (int pair = 0;
         m_features && pair < std::min<int>(std::ssize(*m_features), m_selection.dataset().size()); ++pair)
        if (const std::optional<partial::Coverage> coverage = partial::Coverage::in((*m_features)[pair])) {
            const PartialClass byRule = coverage->classify(thresholds);
            const std::optional<PartialClass> shown = labels ? labels->classes[pair] : byRule;
            m_pairsOfClass.at(static_cast<std::size_t>(byRule)).push_back(pair);
            groups[shown ? static_cast<std::size_t>(*shown) : groups.size() - 1].points.emplace_back(
                QPointF(coverage->of.hypothesis, coverage->of.premise), pair);
        }
    m_plot->setGroups(std::move(groups));
    m_plot->setRules({thresholds.whole, thresholds.portion});
    Grid counts{tr("Classes by the rule"), {tr("By the rule"), tr("Pairs")}};
    for (const PartialClass one : allPartialClasses)
        counts.rows.push_back(
            {{partialClassKey(one), false, describePartialClass(one)},
             Cell::number(m_features
                              ? std::optional<double>(m_pairsOfClass.at(static_cast<std::size_t>(one)).size())
                              : std::nullopt,
                          0)});
    m_counts->setGrid(counts);
}

} // namespace subsume

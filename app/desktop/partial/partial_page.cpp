#include "app/desktop/partial/partial_page.h"

#include "app/desktop/partial/agreement_tab.h"
#include "app/desktop/partial/classifiers_tab.h"
#include "app/desktop/partial/labelling_bar.h"
#include "app/desktop/partial/partial_dialogs.h"
#include "app/desktop/partial/scatter_tab.h"
#include "core/support/messages.h"
#include "widgets/graph/graph_view.h"
#include "widgets/layouts.h"
#include "widgets/portion_text.h"
#include "widgets/tables/grid_view.h"
#include "widgets/theme.h"

#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>

namespace subsume {
namespace {

/// Until `isComplete`, a feature without a value may only be waiting for its model.
Grid featureGrid(const partial::Features& features, bool isComplete) {
    Grid grid{Tr::tr("Features"), {Tr::tr("Feature"), Tr::tr("Value"), Tr::tr("Meaning")}};
    for (const partial::Feature feature : partial::allFeatures()) {
        const QString meaning = features[feature] || !isComplete
                                    ? partial::describeFeature(feature)
                                    : fill(Tr::tr("It needs %1"), partial::needsOf(feature));
        grid.rows.push_back({{partial::featureKey(feature), false, partial::describeFeature(feature)},
                             features[feature] ? Cell::number(features[feature], 3)
                                               : Cell{isComplete ? Tr::tr("absent") : "…"},
                             {meaning, false, meaning}});
    }
    return grid;
}

} // namespace

PartialPage::PartialPage(Workbench& bench, Exports& exports, QWidget* parent)
    : QWidget(parent),
      m_document(bench.document),
      m_selection(bench.selection),
      m_partialState(bench.partial),
      m_jobs(bench.jobs),
      m_headline(theme::plainLabel()),
      m_basis(theme::plainLabel()),
      m_sentences{new QLabel, new QLabel},
      m_labelling(new LabellingBar(bench.document, bench.selection, bench.listing)),
      m_graphs(new GraphView),
      m_features(new GridView) {
    m_headline->setObjectName("partialClass");
    m_headline->setFont(theme::bold(theme::scaled(font(), 1.4)));
    m_basis->setObjectName("partialBasis");
    m_features->setObjectName("features");
    m_features->setProseColumns({-1});
    m_graphs->setObjectName("partialGraphs");
    m_graphs->setGraphStyle({.wordNet = bench.parsing.wordNet()});
    BySide<QWidget*> boxes;
    for (const Side side : bothSides) {
        auto* heading = new QLabel(side == Side::Premise ? tr("Premise") : tr("Hypothesis"));
        heading->setFont(theme::bold(font()));
        QLabel* sentence = m_sentences[side];
        sentence->setObjectName(toQString(sideKey(side)) + "Portions");
        sentence->setTextFormat(Qt::RichText);
        sentence->setWordWrap(true);
        sentence->setAlignment(Qt::AlignTop);
        sentence->setFont(theme::scaled(font(), 1.25));
        sentence->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        sentence->setMinimumHeight(sentence->fontMetrics().height() * 3);
        sentence->setToolTip(tr("Braces enclose what is shared; extra information is underlined."));
        boxes[side] = columnOf({heading, {sentence, 1}});
    }
    fillWith(this, {m_headline,
                    m_basis,
                    rowOf({{boxes.premise, 1}, {boxes.hypothesis, 1}}),
                    m_labelling,
                    {makeTabs(bench, exports), 1}});

    connect(&bench.document, &Document::replaced, this, [this] {
        m_model.reset();
        showAnalysis();
    });
    connect(&bench.selection, &Selection::pairChanged, this, &PartialPage::refresh);
    connect(&bench.partial, &PartialState::featuresOutdated, this, &PartialPage::refresh);
    connect(&bench.partial, &PartialState::thresholdsChanged, this, &PartialPage::showAnalysis);
    connect(m_labelling, &LabellingBar::blindnessChanged, this, [this] {
        m_partialState.setBlind(m_labelling->isBlind());
        showAnalysis();
    });
}

QWidget* PartialPage::makeTabs(Workbench& bench, Exports& exports) {
    auto* scatter = new ScatterTab(bench.document, bench.selection, bench.listing, bench.partial);
    auto* agreement = new AgreementTab(bench.document, bench.selection, bench.listing);
    auto* classifiers = new ClassifiersTab(bench.document, bench.selection, bench.listing, bench.partial,
                                           bench.jobs, bench.notices);
    auto* sources = new QPushButton(tr("Wordnets and vectors…"));
    sources->setObjectName("partialSources");
    auto* tabs = new QTabWidget;
    tabs->setObjectName("partialTabs");
    tabs->addTab(scatter, tr("Corpus"));
    tabs->addTab(m_graphs, tr("Graphs"));
    tabs->addTab(columnOf({{m_features, 1}, rowOf({sources, {nullptr, 1}})}), tr("Features"));
    tabs->addTab(agreement, tr("Agreement"));
    tabs->addTab(classifiers, tr("Classifiers"));
    scatter->offerExports(exports);
    classifiers->offerExports(exports);
    agreement->offerExports(exports);
    auto* examples = new QPushButton(tr("Open the examples"));
    examples->setObjectName("partialExamples");
    auto* posts = new QPushButton(tr("Make pairs from posts…"));
    tabs->setCornerWidget(rowOf({examples, posts}));
    connect(examples, &QPushButton::clicked, this, &PartialPage::wantsExamples);
    connect(posts, &QPushButton::clicked, this, &PartialPage::wantsPosts);
    connect(sources, &QPushButton::clicked, this, [this] { askForPartialSources(m_document, this); });
    connect(classifiers, &ClassifiersTab::modelChosen, this,
            [this](std::shared_ptr<const partial::TrainedModel> model) {
                m_model = std::move(model);
                m_analyserOfModel = m_partialState.analyser();
                refresh();
            });
    connect(tabs, &QTabWidget::currentChanged, this, [this] {
        if (m_features->isVisible())
            refresh();
    });
    return tabs;
}

void PartialPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PartialPage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        showAnalysis();
}

void PartialPage::refresh() {
    if (!isVisible())
        return;
    const Pair pair = m_selection.shownPair();
    // A model was checked against the wordnets and vectors of its time.
    if (m_analyserOfModel.lock() != m_partialState.analyser())
        m_model.reset();
    // The keys label this pair from now on, so the last one must not stay in view.
    const BySide<std::string> texts{std::string(pair.premise.sentence),
                                    std::string(pair.hypothesis.sentence)};
    if (texts.premise != m_texts.premise || texts.hypothesis != m_texts.hypothesis) {
        m_texts = texts;
        m_analysis = {};
        m_isAnalysed = false;
        showAnalysis();
    }
    // An encoder takes seconds to load, and labelling needs none.
    const bool needsAll = m_model || m_features->isVisible();
    const auto depth = needsAll ? PartialState::Depth::Everything : PartialState::Depth::Coverage;
    m_jobs.start(
        "partial pair", needsAll ? tr("Working…") : QString(),
        [pair, depth, analyser = m_partialState.analyser(), text = m_selection.dataset().corpus](
            const Work& work) { return analyser->analyse(pair, depth, work); },
        [this, needsAll](partial::PairAnalysis analysis) {
            m_analysis = std::move(analysis);
            m_isAnalysed = true;
            m_graphs->setPair(m_analysis.graphs);
            m_features->setGrid(featureGrid(m_analysis.features, needsAll));
            showAnalysis();
        });
}

void PartialPage::showAnalysis() {
    const bool isBlind = m_labelling->isBlind();
    for (const Side side : bothSides)
        m_sentences[side]->setText(portionsAsHtml(
            m_texts[side], isBlind ? partial::Portions() : m_analysis.portions[side], palette()));
    const std::optional<partial::Coverage> coverage = partial::Coverage::in(m_analysis.features);
    if (!m_isAnalysed && !isBlind) {
        m_headline->setText(QStringLiteral("…"));
        m_basis->setText(tr("Working…"));
        return;
    }
    if (!coverage || isBlind) {
        m_headline->setText(isBlind ? tr("Which class is it?") : tr("No class"));
        m_basis->setText(isBlind ? QString()
                                 : tr("A pair needs two sentences or two graphs. Type them under Explore."));
        return;
    }
    const PartialClass found = coverage->classify(m_partialState.thresholds());
    m_headline->setText(partialClassKey(found) + ": " + coverage->describe(found));
    QString basis =
        fill(coverage->isFromGraphs
                 ? tr("By Cover on the graphs, the hypothesis is covered to %1 and the premise to %2.")
                 : tr("By their words, the hypothesis is covered to %1 and the premise to %2."),
             Cell::number(coverage->of.hypothesis, 2).text, Cell::number(coverage->of.premise, 2).text);
    if (m_model)
        basis +=
            u' ' + tr("Your model says %1.").arg(partialClassKey(*m_model->classify(m_analysis.features)));
    m_basis->setText(basis);
}

} // namespace subsume

#include "app/desktop/explore/explore_page.h"

#include "app/desktop/dialogs/figure_dialog.h"
#include "app/desktop/dialogs/word_link_dialog.h"
#include "app/desktop/explore/annotation_panel.h"
#include "app/desktop/explore/argument_tabs.h"
#include "app/desktop/explore/edit_banner.h"
#include "app/desktop/explore/graph_editing.h"
#include "app/desktop/explore/metrics_tab.h"
#include "app/desktop/explore/part_descriptions.h"
#include "app/desktop/explore/statement_editors.h"
#include "app/desktop/explore/verdict_panel.h"
#include "app/desktop/state/user_settings.h"
#include "core/metrics/cover/readings.h"
#include "core/models/store/catalogue.h"
#include "widgets/argument/reason_list.h"
#include "widgets/graph/graph_view.h"
#include "widgets/layouts.h"
#include "widgets/tables/ledger_view.h"
#include "widgets/tables/matrix_view.h"

#include <QCheckBox>
#include <QFile>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace subsume {

ExplorePage::ExplorePage(Workbench& bench, Exports& exports, QWidget* parent)
    : QWidget(parent),
      m_bench(bench),
      m_editors{new StatementEditors(bench.document, bench.selection, bench.parsing, bench.editor,
                                     Side::Premise, this),
                new StatementEditors(bench.document, bench.selection, bench.parsing, bench.editor,
                                     Side::Hypothesis, this)},
      m_values(new PairScores(bench.scores, bench.selection, bench.jobs, this)),
      m_verdict(new VerdictPanel(bench.selection, *m_values)),
      m_tabs(new QTabBar),
      m_graphs(new GraphView),
      m_editing(new GraphEditing(bench, *m_graphs)),
      m_matrix(new MatrixView),
      m_metrics(new MetricsTab(bench.scores, bench.selection, *m_values)),
      m_showsCodes(new QCheckBox(tr("AMR's labels"))),
      m_wordLink(new QPushButton(tr("Word links…"))) {
    QWidget* sentences =
        rowOf({{m_editors.premise->sentenceBox(), 1}, {m_editors.hypothesis->sentenceBox(), 1}});
    sentences->layout()->setSpacing(12);
    fillWith(this, {sentences, m_verdict, {makeTabs(), 1}, makeFootRow()});
    offerFigure(exports);

    m_graphs->setDescriber([this](const Part& part) { return describePart(*m_explained, part, m_style); });
    connect(m_graphs, &GraphView::pointedAt, this, &ExplorePage::light);
    connect(m_matrix, &MatrixView::pointedAt, this, &ExplorePage::light);
    connect(m_metrics->ledger(), &LedgerView::pointedAt, this, &ExplorePage::light);
    connect(m_verdict->reasons(), &ReasonList::pointedAt, this, &ExplorePage::light);
    for (const Side side : bothSides)
        connect(m_editors[side], &StatementEditors::pointedAt, this, &ExplorePage::light);
    connect(m_verdict, &VerdictPanel::wantsReadings, this, [this] { m_tabs->setCurrentIndex(Readings); });
    connect(m_verdict, &VerdictPanel::assumptionClicked, this, [this](const QString& rule, bool refuses) {
        m_bench.editor.setRefused(rule.toStdString(), refuses);
    });
    connect(&bench.selection, &Selection::pairChanged, this, [this] {
        m_isSamePair = false;
        refresh();
    });
    connect(&bench.selection, &Selection::columnChanged, this, &ExplorePage::refresh);
    connect(&bench.document, &Document::pairsChanged, this, [this](const QUuid&, const PairList& reworded) {
        if (std::ranges::count(reworded, m_bench.selection.pairIndex()) > 0)
            return refresh();
        emit m_values->changed(); // The gold label may be another.
        showTabTitles();
    });
    // Where scoring takes long enough to notice, the last pair's reasons must not pass for this one's.
    m_whileScoring.setSingleShot(true);
    m_whileScoring.setInterval(120);
    m_whileScoring.callOnTimeout(this, [this] {
        const Pair pair = m_bench.selection.shownPair();
        showExplanation(ExplainedPair::pending(pair, m_bench.selection.explainedMetric()), pair);
    });
    // Opening a project cancels every job.
    connect(&bench.document, &Document::replaced, this, [this] {
        if (!m_style.frames)
            loadFrames();
    });
    applyStyle();
    refresh();
    loadFrames();
}

QWidget* ExplorePage::makeTabs() {
    auto* readings = new ReadingsTab;
    m_argumentTabs = {new LogicTab, readings, new CounterExampleTab};
    QWidget* penman = rowOf({{m_editors.premise->penmanBox(), 1}, {m_editors.hypothesis->penmanBox(), 1}});
    penman->hide();
    m_graphs->setObjectName("graphs");
    auto* drawing = new QSplitter(Qt::Vertical);
    drawing->setObjectName("graphsAndPenman");
    drawing->setChildrenCollapsible(false);
    drawing->addWidget(m_graphs);
    drawing->addWidget(penman);
    drawing->setSizes({220, 180});
    // In the order of Tab. The PENMAN is typed beneath its graphs.
    const std::vector<QWidget*> pages{
        drawing,   m_argumentTabs[0],
        readings,  m_argumentTabs[2],
        m_matrix,  drawing,
        m_metrics, new AnnotationPanel(m_bench.document, m_bench.scores, m_bench.selection, m_bench.editor)};
    auto* stack = new QStackedWidget;
    stack->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    stack->setMinimumHeight(200);
    for (QWidget* page : pages)
        if (stack->indexOf(page) < 0)
            stack->addWidget(page);
    m_tabs->setObjectName("pictures");
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    for (const QString& title : {tr("&Graphs"), tr("&Logic"), QString(), tr("&Counter-example"),
                                 tr("Matri&x"), QStringLiteral("PENMAN"), tr("All metrics"), QString()})
        m_tabs->addTab(title);
    m_tabs->setTabToolTip(Matrix, tr("Every part of the hypothesis against every part of the premise"));
    connect(m_tabs, &QTabBar::currentChanged, this, [=, this](int tab) {
        penman->setVisible(tab == Penman);
        m_showsCodes->setVisible(tab == Graphs || tab == Penman);
        stack->setCurrentWidget(pages[tab]);
        if (tab == Matrix && m_explained)
            m_matrix->setPair(m_explained);
    });
    for (ArgumentTab* tab : m_argumentTabs) {
        connect(tab, &ArgumentTab::pointedAt, this, &ExplorePage::light);
        connect(tab, &ArgumentTab::wantsCover, this, [this] { m_bench.selection.selectColumn("CoverP"); });
    }
    connect(readings, &ReadingsTab::chosen, this, [this](const Ambiguity& ambiguity, int choice) {
        m_bench.editor.correct(ambiguity.side, tr("Choose reading"), [&](Corrections& corrections) {
            corrections = cover::withReading(corrections, ambiguity, choice);
        });
    });
    QWidget* all = columnOf({m_tabs, {stack, 1}});
    all->layout()->setSpacing(0);
    return all;
}

QWidget* ExplorePage::makeFootRow() {
    m_showsCodes->setObjectName("showsCodes");
    m_showsCodes->setToolTip(tr("Draw every node and role as it is written in PENMAN."));
    m_showsCodes->setChecked(UserSettings().value("showsCodes").toBool());
    m_wordLink->setObjectName("wordLink");
    m_wordLink->setToolTip(
        tr("See how WordNet links two words of this pair, reject the link, or add your own."));
    auto* figure = new QPushButton(tr("Figure…"));
    figure->setObjectName("figure");
    figure->setToolTip(tr("A figure or LaTeX of this pair, for a paper or a handout."));
    connect(m_showsCodes, &QCheckBox::toggled, this, [this](bool isOn) {
        UserSettings().setValue("showsCodes", isOn);
        applyStyle();
    });
    connect(m_wordLink, &QPushButton::clicked, this, &ExplorePage::editWordLink);
    // Queued, because the answer rebuilds the ledger.
    connect(m_metrics->ledger(), &QListWidget::itemActivated, this, &ExplorePage::editWordLink,
            Qt::QueuedConnection);
    connect(figure, &QPushButton::clicked, this, &ExplorePage::composeFigure);
    return rowOf({{new EditBanner(m_bench.document, m_bench.selection, m_bench.editor), 1},
                  m_showsCodes,
                  m_wordLink,
                  figure});
}

void ExplorePage::offerFigure(Exports& exports) {
    const auto explained = [this] {
        if (!m_explained)
            throw InputError(tr("the pair has not been scored yet"));
        return m_explained;
    };
    exports.addFigure(
        "pair", tr("Aligned pair"), m_graphs, [=, this] { return pairFigure(explained(), m_figureOptions); },
        [=, this] { return pairLatex(explained(), m_figureOptions); });
}

void ExplorePage::composeFigure() {
    if (!m_explained)
        return;
    FigureDialog dialog(m_explained, m_figureOptions, this);
    connect(&dialog, &FigureDialog::wantsToSave, this, [&] {
        m_figureOptions = dialog.options();
        emit wantsToSaveFigure();
    });
    dialog.exec();
    m_figureOptions = dialog.options();
}

void ExplorePage::editWordLink() {
    // A share of its own, since the pair may be scored again while the dialog is open.
    if (const auto explained = m_explained; explained && !m_wordLink->isHidden())
        askForWordLink(m_bench.document, *explained, m_metrics->ledger()->currentRow(), this);
}

void ExplorePage::focusPremise() {
    m_editors.premise->focusSentence();
}

void ExplorePage::applyStyle() {
    m_style.isPlain = !m_showsCodes->isChecked();
    m_style.wordNet = m_bench.parsing.wordNet();
    m_figureOptions.style = m_style;
    m_graphs->setGraphStyle(m_style);
    m_editing->setFrames(m_style.frames);
}

void ExplorePage::loadFrames() {
    m_bench.jobs.start(
        "frames", {},
        [path = findDataDownload("propbank")->mainFile()](const Work&) {
            return QFile::exists(path) ? std::make_shared<const PropBank>(path) : nullptr;
        },
        [this](const std::shared_ptr<const PropBank>& frames) {
            if (std::exchange(m_style.frames, frames) != frames)
                applyStyle();
        });
}

void ExplorePage::resizeEvent(QResizeEvent* /*event*/) {
    fitSentences();
}

void ExplorePage::fitSentences() {
    // Long sentences get more room, and all they need where there are no graphs to show.
    const Pair pair = m_bench.selection.shownPair();
    const bool hasGraphs = !pair.premise.penman.empty() || !pair.hypothesis.penman.empty();
    const int wanted = std::max(m_editors.premise->sentenceHeight(), m_editors.hypothesis->sentenceHeight());
    for (const Side side : bothSides)
        m_editors[side]->setSentenceHeight(std::min(wanted, height() / (hasGraphs ? 3 : 2)));
}

void ExplorePage::refresh() {
    const Pair pair = m_bench.selection.shownPair();
    const bool isOriginal = m_bench.selection.aspect() == Selection::Aspect::Original;
    for (const Side side : bothSides)
        m_editors[side]->showStatement(pair[side], isOriginal);
    fitSentences();
    m_graphs->setEditable(!isOriginal);
    m_whileScoring.start();
    m_bench.jobs.start(
        "explain", {},
        [pair, metric = m_bench.selection.explainedMetric(), scorer = m_bench.scores.scorer(),
         text = m_bench.selection.dataset().corpus](const Work& work) {
            try {
                return scorer->explain(pair, metric, work);
            } catch (const InputError& error) {
                ExplainedPair failed = ExplainedPair::pending(pair, metric);
                failed.explanation.notes << error.problem().toString();
                return failed;
            }
        },
        [this, pair](ExplainedPair explained) { showExplanation(std::move(explained), pair); });
    m_values->rescore();
}

void ExplorePage::showTabTitles() {
    std::size_t readings = 0;
    for (const Ambiguity& ambiguity :
         m_explained ? m_explained->explanation.ambiguities : std::vector<Ambiguity>())
        readings += ambiguity.readings.size();
    const Annotation annotation =
        m_bench.selection.dataset().annotations.value(m_bench.selection.pairIndex());
    const bool hasNotes = !annotation.note.isEmpty() || !annotation.tags.isEmpty() || annotation.disputed;
    m_tabs->setTabText(Readings,
                       tr("&Readings") + (readings > 0 ? QStringLiteral(" (%1)").arg(readings) : QString()));
    m_tabs->setTabText(Notes, tr("Gold, &notes") + (hasNotes ? " ●" : ""));
}

void ExplorePage::showExplanation(ExplainedPair explained, const Pair& pair) {
    m_whileScoring.stop();
    m_explained = std::make_shared<const ExplainedPair>(std::move(explained));
    m_values->setExplained(m_explained);
    m_wordLink->setVisible(m_explained->metric.family->needs == Needs::WordNet &&
                           hasValue(m_explained->status));
    showTabTitles();
    // The graphs are folded for the room that the reasons leave them.
    m_verdict->layout()->activate();
    layout()->activate();
    m_graphs->setPair(m_explained, std::exchange(m_isSamePair, true));
    if (m_tabs->currentIndex() == Matrix)
        m_matrix->setPair(m_explained);
    for (ArgumentTab* tab : m_argumentTabs)
        tab->setPair(m_explained);
    for (const Side side : bothSides)
        m_editors[side]->showMarks(*m_explained, pair[side], m_style.wordNet.get());
    emit pairShown();
}

void ExplorePage::light(const std::vector<Part>& parts) {
    if (!m_explained)
        return;
    const std::set<Part> lit = withPartners(parts, m_explained->explanation);
    m_graphs->setLit(lit);
    m_metrics->ledger()->setLit(lit);
    // A reason that is pointed at shares parts with the others, and should stand out alone.
    m_verdict->reasons()->setLit(sender() == m_verdict->reasons() ? std::set<Part>() : lit);
    for (ArgumentTab* tab : m_argumentTabs)
        tab->setLit(lit);
    for (const Side side : bothSides)
        m_editors[side]->setLit(lit);
}

} // namespace subsume

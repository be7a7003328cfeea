#include "app/desktop/explore/explore_page.h"

#include "app/desktop/explore/annotation_panel.h"
#include "app/desktop/explore/edit_banner.h"
#include "app/desktop/explore/part_descriptions.h"
#include "app/desktop/explore/score_panel.h"
#include "app/desktop/explore/statement_editors.h"
#include "core/models/store/catalogue.h"
#include "widgets/graph/graph_view.h"
#include "widgets/layouts.h"
#include "widgets/tables/ledger_view.h"
#include "widgets/tables/matrix_view.h"

#include <QFile>
#include <QStackedWidget>
#include <QTabBar>

namespace subsume {

ExplorePage::ExplorePage(Workbench& bench, Exports& exports, QWidget* parent)
    : QSplitter(parent),
      m_scores(bench.scores),
      m_selection(bench.selection),
      m_parsing(bench.parsing),
      m_jobs(bench.jobs),
      m_editors{new StatementEditors(bench.document, bench.selection, bench.parsing, bench.editor,
                                     Side::Premise, this),
                new StatementEditors(bench.document, bench.selection, bench.parsing, bench.editor,
                                     Side::Hypothesis, this)},
      m_graphs(new GraphView),
      m_matrix(new MatrixView),
      m_scorePanel(new ScorePanel(bench.document, bench.scores, bench.selection, bench.jobs)) {
    auto* pictures = new QStackedWidget;
    m_graphs->setObjectName("graphs");
    pictures->addWidget(m_graphs);
    pictures->addWidget(m_matrix);
    auto* tabs = new QTabBar;
    tabs->setObjectName("pictures");
    tabs->setDrawBase(false);
    tabs->addTab(tr("&Graphs"));
    tabs->setTabToolTip(tabs->addTab(tr("Matri&x")),
                        tr("Every part of the hypothesis against every part of the premise"));
    connect(tabs, &QTabBar::currentChanged, pictures, &QStackedWidget::setCurrentIndex);

    auto* centre = new QSplitter(Qt::Vertical);
    centre->setObjectName("exploreRows");
    QWidget* upper =
        columnOf({rowOf({m_editors.premise->sentenceBox(), m_editors.hypothesis->sentenceBox()}),
                  rowOf({tabs, {nullptr, 1}, new EditBanner(bench.document, bench.selection, bench.editor)}),
                  {pictures, 1}});
    upper->layout()->setSpacing(2);
    centre->addWidget(upper);
    centre->addWidget(rowOf({{m_editors.premise->penmanBox(), 1}, {m_editors.hypothesis->penmanBox(), 1}}));
    centre->setSizes({470, 180});
    setObjectName("exploreColumns");
    addWidget(centre);
    addWidget(columnOf({{m_scorePanel, 1},
                        new AnnotationPanel(bench.document, bench.scores, bench.selection, bench.editor)}));
    setStretchFactor(0, 1);
    setSizes({740, 280});
    setChildrenCollapsible(false);

    exports.addFigure("pair", tr("Aligned pair"), m_graphs, [this] {
        if (!m_explained)
            throw InputError(tr("the pair has not been scored yet"));
        return pairFigure(m_explained);
    });
    m_graphs->setDescriber([this](const Part& part) {
        return describePart(*m_explained, part, m_frames ? &*m_frames : nullptr);
    });
    connect(m_graphs, &GraphView::pointedAt, this, &ExplorePage::light);
    connect(m_matrix, &MatrixView::pointedAt, this, &ExplorePage::light);
    connect(m_scorePanel->ledger(), &LedgerView::pointedAt, this, &ExplorePage::light);
    for (const Side side : bothSides)
        connect(m_editors[side], &StatementEditors::pointedAt, this, &ExplorePage::light);
    connect(&bench.selection, &Selection::pairChanged, this, &ExplorePage::refresh);
    connect(&bench.selection, &Selection::columnChanged, this, &ExplorePage::refresh);
    connect(&bench.document, &Document::pairsChanged, this, [this](const QUuid&, const PairList& reworded) {
        if (std::ranges::count(reworded, m_selection.pairIndex()) > 0)
            refresh();
    });
    // Where scoring takes long enough to notice, the last pair's reasons must not pass for this one's.
    m_whileScoring.setSingleShot(true);
    m_whileScoring.setInterval(120);
    m_whileScoring.callOnTimeout(this, [this] {
        const Pair pair = m_selection.shownPair();
        showExplanation(ExplainedPair::pending(pair, m_selection.explainedMetric()), pair);
    });
    // Opening a project cancels every job.
    connect(&bench.document, &Document::replaced, this, [this] {
        if (!m_frames)
            loadFrames();
    });
    refresh();
    loadFrames();
}

void ExplorePage::focusPremise() {
    m_editors.premise->focusSentence();
}

void ExplorePage::loadFrames() {
    m_jobs.start(
        "frames", {},
        [path = findDataDownload("propbank")->mainFile()](const Work&) {
            return QFile::exists(path) ? std::optional(PropBank(path)) : std::nullopt;
        },
        [this](std::optional<PropBank> frames) { m_frames = std::move(frames); });
}

void ExplorePage::refresh() {
    const Pair pair = m_selection.shownPair();
    // Long sentences get more room, and all they need where there are no graphs to show.
    constexpr std::size_t lettersInALine = 45;
    const bool hasGraphs = !pair.premise.penman.empty() || !pair.hypothesis.penman.empty();
    const std::size_t longest = std::max(pair.premise.sentence.size(), pair.hypothesis.sentence.size());
    const auto lines =
        static_cast<int>(std::clamp<std::size_t>(1 + longest / lettersInALine, 2, hasGraphs ? 3 : 8));
    for (const Side side : bothSides)
        m_editors[side]->showStatement(pair[side], m_selection.aspect() == Selection::Aspect::Original,
                                       lines);
    m_whileScoring.start();
    m_jobs.start(
        "explain", {},
        [pair, metric = m_selection.explainedMetric(), scorer = m_scores.scorer(),
         text = m_selection.dataset().corpus](const Work& work) {
            try {
                return scorer->explain(pair, metric, work);
            } catch (const InputError& error) {
                ExplainedPair failed = ExplainedPair::pending(pair, metric);
                failed.explanation.notes << error.problem().toString();
                return failed;
            }
        },
        [this, pair](ExplainedPair explained) { showExplanation(std::move(explained), pair); });
    m_scorePanel->rescore();
}

void ExplorePage::showExplanation(ExplainedPair explained, const Pair& pair) {
    m_whileScoring.stop();
    m_explained = std::make_shared<const ExplainedPair>(std::move(explained));
    m_graphs->setPair(m_explained);
    m_matrix->setPair(m_explained);
    m_scorePanel->showExplanation(m_explained);
    for (const Side side : bothSides)
        m_editors[side]->showMarks(*m_explained, pair[side], m_parsing.wordNet().get());
    emit pairShown();
}

void ExplorePage::light(const std::vector<Part>& parts) {
    if (!m_explained)
        return;
    const std::set<Part> lit = withPartners(parts, m_explained->explanation);
    m_graphs->setLit(lit);
    m_scorePanel->ledger()->setLit(lit);
    for (const Side side : bothSides)
        m_editors[side]->setLit(lit);
}

} // namespace subsume

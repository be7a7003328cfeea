#include "app/desktop/panels/control_bar.h"

#include "app/desktop/dialogs/scaling_dialog.h"
#include "widgets/column_combo.h"
#include "widgets/theme.h"

#include <QLabel>
#include <QLayout>
#include <QSlider>
#include <QTabBar>

namespace subsume {

ControlBar::ControlBar(Document& document, Scoreboard& scores, Selection& selection, QWidget* parent)
    : QToolBar(tr("Controls"), parent),
      m_document(document),
      m_scores(scores),
      m_selection(selection),
      m_pages(new QTabBar),
      m_metric(new ColumnCombo("metric", tr("Metric"))),
      m_swap(new QAction(tr("⇄ S&wap"), this)),
      m_textPart(new ColumnCombo("textPart", tr("The hybrid's text part"))),
      m_slider(new QSlider(Qt::Horizontal)),
      m_graphPart(new ColumnCombo("graphPart", tr("The hybrid's graph part"))),
      m_alpha(new QLabel),
      m_reading(new QComboBox) {
    setObjectName("controls");
    setMovable(false);
    toggleViewAction()->setVisible(false);
    layout()->setSpacing(6);
    m_pages->setObjectName("pages");
    m_pages->setDrawBase(false);
    m_pages->addTab(tr("Explore"));
    m_pages->addTab(tr("Evaluate"));
    m_pages->setTabToolTip(m_pages->addTab(tr("Partial")), tr("The four classes of partial entailment"));
    m_pages->addTab(tr("Teach"));
    m_swap->setCheckable(true);
    m_swap->setShortcut(Qt::CTRL | Qt::Key_R);
    m_swap->setToolTip(tr("Look at this pair the other way round. The data does not change."));
    m_slider->setObjectName("alphaSlider");
    m_slider->setAccessibleName(tr("α"));
    m_slider->setToolTip(tr("The hybrid is α × the right-hand score + (1 − α) × the left-hand score."));
    m_slider->setRange(0, 100);
    m_slider->setMaximumWidth(260);
    m_alpha->setObjectName("alphaValue");
    m_reading->setObjectName("reading");
    m_reading->addItems({tr("same scene"), tr("strict logic")}); // In the order of CoverReading.
    m_reading->setToolTip(theme::plainTooltip(
        tr("Same scene: “a man” in both sentences is one man, so “A man sings” contradicts “A man does not "
           "sing”.\nStrict logic: they may be two men, so it does not.")));

    const auto addLabel = [this](const QString& text, QWidget* buddy) {
        auto* label = new QLabel(text);
        label->setBuddy(buddy);
        label->setIndent(12);
        addWidget(label);
    };
    addWidget(m_pages);
    addLabel(tr("&Metric"), m_metric);
    addWidget(m_metric);
    addAction(m_swap);
    addSeparator();
    addLabel(tr("Hy&brid"), m_slider);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_textPart, m_slider, m_graphPart, m_alpha})
        addWidget(widget);

    addSeparator();
    addLabel(tr("&Cover's reading"), m_reading);
    addWidget(m_reading);

    // Only Explore and Evaluate use these, and only Explore shows a pair to swap.
    connect(m_pages, &QTabBar::currentChanged, this, [this](int page) {
        for (QAction* control : actions().mid(1))
            control->setVisible(page < (control == m_swap ? 1 : 2));
    });
    connect(m_reading, &QComboBox::activated, this, [this](int index) {
        m_document.changeCoverSettings(
            [=](CoverSettings& cover) { cover.reading = static_cast<CoverReading>(index); });
    });
    connect(m_metric, &QComboBox::currentTextChanged, &selection, &Selection::selectColumn);
    connect(m_swap, &QAction::triggered, this, [this](bool on) {
        m_selection.setAspect(on ? Selection::Aspect::Swapped : Selection::Aspect::AsItIs);
    });
    connect(m_slider, &QSlider::valueChanged, this,
            [this](int percent) { m_scores.setAlpha(percent / 100.0); });
    for (const auto& [combo, part] :
         {std::pair(m_textPart, &HybridChoice::text), std::pair(m_graphPart, &HybridChoice::graph)})
        connect(combo, &QComboBox::currentTextChanged, this, [this, chosen = part](const QString& name) {
            HybridChoice hybrid = m_scores.chosenHybrid();
            hybrid.*chosen = name;
            m_scores.setHybrid(hybrid);
            offerScaling(m_document, m_selection, name, this);
        });
    connect(&selection, &Selection::columnChanged, this, &ControlBar::showColumns);
    connect(&scores, &Scoreboard::alphaChanged, this, &ControlBar::showAlpha);
    connect(&selection, &Selection::pairChanged, this,
            [this] { m_swap->setChecked(m_selection.aspect() == Selection::Aspect::Swapped); });
    showColumns();
}

void ControlBar::showColumns() {
    const QUuid dataset = m_selection.dataset().key;
    const QStringList names = m_scores.columnNames(dataset);
    m_metric->setColumns(names, m_selection.columnName());
    m_reading->setCurrentIndex(static_cast<int>(m_document.project().metricSettings.cover.reading));
    const HybridChoice hybrid = m_scores.hybrid();
    // A part may be an import that only another data set has.
    QStringList parts = names.mid(1) << hybrid.text << hybrid.graph;
    parts.removeDuplicates();
    m_textPart->setColumns(parts, hybrid.text);
    m_graphPart->setColumns(parts, hybrid.graph);
    showAlpha();
}

void ControlBar::showAlpha() {
    const double alpha = m_scores.chosenHybrid().alpha;
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(qRound(100 * alpha));
    m_alpha->setText(tr("α = %1").arg(alpha, 0, 'f', 2));
}

} // namespace subsume

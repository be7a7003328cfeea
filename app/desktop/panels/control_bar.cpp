#include "app/desktop/panels/control_bar.h"

#include "app/desktop/dialogs/scaling_dialog.h"
#include "core/metrics/hybrid.h"
#include "widgets/column_chooser.h"
#include "widgets/theme.h"

#include <QFormLayout>
#include <QLabel>
#include <QLayout>
#include <QSlider>
#include <QTabBar>
#include <QToolButton>

namespace subsume {

ControlBar::ControlBar(Document& document, Scoreboard& scores, Selection& selection, QWidget* parent)
    : QToolBar(tr("Controls"), parent),
      m_document(document),
      m_scores(scores),
      m_selection(selection),
      m_pages(new QTabBar),
      m_metric(new ColumnChooser("metric", tr("Metric"))),
      m_swap(new QAction(tr("⇄ S&wap"), this)),
      m_textPart(new ColumnChooser("textPart", tr("The hybrid's text part"))),
      m_slider(new QSlider(Qt::Horizontal)),
      m_graphPart(new ColumnChooser("graphPart", tr("The hybrid's graph part"))),
      m_alpha(new QLabel) {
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
    m_slider->setRange(0, 100);
    m_slider->setMaximumWidth(260);
    m_metric->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    m_alpha->setObjectName("alphaValue");

    auto* label = new QLabel(tr("&Metric"));
    label->setBuddy(m_metric);
    label->setIndent(6);
    auto* parts = new QFrame(this, Qt::Popup);
    parts->setFrameShape(QFrame::StyledPanel);
    auto* form = new QFormLayout(parts);
    form->addRow(tr("At α = 0"), m_textPart);
    form->addRow(tr("At α = 1"), m_graphPart);
    auto* partsButton = new QToolButton;
    partsButton->setObjectName("hybridParts");
    partsButton->setText(tr("Hy&brid…"));
    partsButton->setToolTip(tr("Choose the two scores that the hybrid mixes."));
    partsButton->setFocusPolicy(Qt::StrongFocus);
    connect(partsButton, &QToolButton::clicked, parts, [=] {
        parts->adjustSize();
        parts->move(partsButton->mapToGlobal(partsButton->rect().bottomRight()) - parts->rect().topRight());
        parts->show();
    });
    for (QWidget* widget : std::initializer_list<QWidget*>{m_pages, label, m_metric})
        addWidget(widget);
    addAction(m_swap);
    addSeparator();
    for (QWidget* widget : std::initializer_list<QWidget*>{partsButton, m_slider, m_alpha})
        addWidget(widget);

    // Only Explore and Evaluate use these, and only Explore shows a pair to swap.
    connect(m_pages, &QTabBar::currentChanged, this, [this](int page) {
        for (QAction* control : actions().mid(1))
            control->setVisible(page < (control == m_swap ? 1 : 2));
    });
    connect(m_metric, &ColumnChooser::chosen, &selection, &Selection::selectColumn);
    connect(m_swap, &QAction::triggered, this, [this](bool on) {
        m_selection.setAspect(on ? Selection::Aspect::Swapped : Selection::Aspect::AsItIs);
    });
    connect(m_slider, &QSlider::valueChanged, this,
            [this](int percent) { m_scores.setAlpha(percent / 100.0); });
    for (const auto& [combo, part] :
         {std::pair(m_textPart, &HybridChoice::text), std::pair(m_graphPart, &HybridChoice::graph)})
        connect(combo, &ColumnChooser::chosen, this, [this, chosen = part](const QString& name) {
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
    m_slider->setToolTip(
        theme::plainTooltip(describeHybrid(m_scores.hybrid().graph, m_scores.hybrid().text, alpha)));
    m_alpha->setText(tr("α = %1").arg(alpha, 0, 'f', 2));
}

} // namespace subsume

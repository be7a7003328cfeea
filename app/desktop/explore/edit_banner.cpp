#include "app/desktop/explore/edit_banner.h"

#include "app/desktop/state/pair_editor.h"
#include "core/support/strings.h"
#include "widgets/layouts.h"

#include <QLabel>
#include <QPushButton>

namespace subsume {

EditBanner::EditBanner(const Document& document, Selection& selection, PairEditor& editor, QWidget* parent)
    : QWidget(parent),
      m_selection(selection),
      m_editor(editor),
      m_text(new QLabel),
      m_original(new QPushButton(tr("Show original"))),
      m_revert(new QPushButton(tr("Revert"))),
      m_remove(new QPushButton(tr("Remove pair"))),
      m_share(new QPushButton) {
    m_text->setTextFormat(Qt::PlainText);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_text->setWordWrap(true);
    m_original->setCheckable(true);
    m_original->setObjectName("showOriginal");
    m_revert->setObjectName("revert");
    m_remove->setObjectName("removePair");
    m_share->setObjectName("shareRepair");
    m_share->setToolTip(tr(
        "Give the repaired graph to every pair that has the same sentence, in one step that can be undone."));
    fillWith(this, {m_original, m_revert, m_remove, m_share, {m_text, 1}}, QBoxLayout::LeftToRight);

    connect(m_original, &QPushButton::clicked, this, [this](bool on) {
        m_selection.setAspect(on ? Selection::Aspect::Original : Selection::Aspect::AsItIs);
    });
    connect(m_revert, &QPushButton::clicked, this, [this] { m_editor.revert(); });
    connect(m_remove, &QPushButton::clicked, this, [this] { m_editor.removePair(); });
    connect(m_share, &QPushButton::clicked, this, [this] { m_editor.applyRepairsToAll(); });
    connect(&selection, &Selection::pairChanged, this, &EditBanner::showState);
    connect(&document, &Document::pairsChanged, this, &EditBanner::showState);
    showState();
}

void EditBanner::showState() {
    const bool swapped = m_selection.aspect() == Selection::Aspect::Swapped;
    const bool edited = !swapped && m_selection.dataset().original(m_selection.pairIndex()) != nullptr;
    const std::size_t sharers = edited ? m_editor.sharedRepairs().size() : 0;
    QString text = tr("Pair %1");
    if (swapped || edited)
        text = swapped ? tr("Pair %1, swapped: the gold label does not hold this way round")
                       : tr("Pair %1, edited");
    m_text->setText(text.arg(toQString(m_selection.shownPair().id).right(24)));
    m_original->setChecked(m_selection.aspect() == Selection::Aspect::Original);
    m_original->setVisible(edited);
    m_revert->setVisible(edited);
    m_remove->setVisible(!swapped && m_editor.canRemovePair());
    m_share->setVisible(sharers > 0);
    m_share->setText(tr("Apply to same sentence (%1)").arg(sharers));
}

} // namespace subsume

#include "app/desktop/explore/annotation_panel.h"

#include "app/desktop/state/pair_editor.h"
#include "core/support/strings.h"
#include "widgets/editors/marked_text_edit.h"
#include "widgets/layouts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace subsume {

AnnotationPanel::AnnotationPanel(const Document& document, const Scoreboard& scores,
                                 const Selection& selection, PairEditor& editor, QWidget* parent)
    : QWidget(parent),
      m_selection(selection),
      m_editor(editor),
      m_gold(new QComboBox),
      m_disputed(new QCheckBox(tr("disputed"))),
      m_tags(new QLineEdit),
      m_note(new MarkedTextEdit(MarkedTextEdit::Kind::Note)) {
    for (const std::optional<Label> label : everyLabelOrNone)
        m_gold->addItem(labelName(label));
    m_gold->setObjectName("gold");
    m_gold->setAccessibleName(tr("Gold label"));
    m_disputed->setObjectName("disputed");
    m_disputed->setToolTip(
        tr("You doubt the gold label. Evaluate shows the results with and without such pairs."));
    m_tags->setObjectName("tags");
    m_tags->setPlaceholderText(tr("separated by commas"));
    m_tags->installEventFilter(this);
    m_note->setObjectName("note");

    auto* form = new QFormLayout(this);
    form->setVerticalSpacing(4);
    form->addRow(tr("Gold"), rowOf({{m_gold, 1}, m_disputed}));
    form->addRow(tr("Tags"), m_tags);
    form->addRow(tr("Note"), m_note);

    connect(m_gold, &QComboBox::activated, this,
            [this](int index) { m_editor.setLabel(everyLabelOrNone.at(index)); });
    connect(m_disputed, &QCheckBox::clicked, this,
            [this] { m_editor.toggleDisputed({m_selection.pairIndex()}); });
    connect(m_tags, &QLineEdit::textEdited, this, [this](const QString& text) {
        const QScopedValueRollback typing(m_typingTags, true);
        m_editor.typeTags(text);
    });
    connect(m_note, &MarkedTextEdit::edited, this, [this] { m_editor.typeNote(toQString(m_note->text())); });
    connect(&selection, &Selection::pairChanged, this, &AnnotationPanel::showPair);
    connect(&document, &Document::pairsChanged, this, &AnnotationPanel::showPair);
    connect(&scores, &Scoreboard::columnsChanged, this, &AnnotationPanel::showPair);
    showPair();
}

bool AnnotationPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    return isUndoOverride(*event);
}

void AnnotationPanel::showPair() {
    const Annotation annotation = m_selection.dataset().annotations.value(m_selection.pairIndex());
    m_gold->setCurrentIndex(static_cast<int>(
        std::ranges::find(everyLabelOrNone, m_selection.shownPair().label) - everyLabelOrNone.begin()));
    m_gold->setEnabled(m_selection.aspect() == Selection::Aspect::AsItIs);
    m_disputed->setChecked(annotation.disputed);
    if (!m_typingTags)
        m_tags->setText(annotation.tags.join(", "));
    m_note->showText(annotation.note.toStdString());
}

} // namespace subsume

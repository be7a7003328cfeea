#pragma once

#include "app/desktop/state/document.h"
#include "app/desktop/state/pair_editor.h"
#include "app/desktop/state/scoreboard.h"
#include "app/desktop/state/selection.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace subsume {

class MarkedTextEdit;

/// The open pair's gold label, tags and note.
class AnnotationPanel : public QWidget {
    Q_OBJECT

public:
    explicit AnnotationPanel(const Document& document, const Scoreboard& scores, const Selection& selection,
                             PairEditor& editor, QWidget* parent = nullptr);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showPair();

    const Selection& m_selection;
    PairEditor& m_editor;
    QComboBox* m_gold;
    QCheckBox* m_disputed;
    QLineEdit* m_tags;
    MarkedTextEdit* m_note;
    bool m_typingTags = false;
};

} // namespace subsume

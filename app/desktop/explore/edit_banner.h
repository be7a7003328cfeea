#pragma once

#include "app/desktop/state/document.h"
#include "app/desktop/state/pair_editor.h"
#include "app/desktop/state/selection.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace subsume {

/// Says that the open pair is edited or swapped, and offers what follows from that.
class EditBanner : public QWidget {
    Q_OBJECT

public:
    explicit EditBanner(const Document& document, Selection& selection, PairEditor& editor,
                        QWidget* parent = nullptr);

private:
    void showState();

    Selection& m_selection;
    PairEditor& m_editor;
    QLabel* m_text;
    QPushButton* m_original;
    QPushButton* m_revert;
    QPushButton* m_remove;
    QPushButton* m_share;
};

} // namespace subsume

#pragma once

#include "app/desktop/state/document.h"
#include "app/desktop/state/scoreboard.h"
#include "app/desktop/state/selection.h"

#include <QToolBar>

class QLabel;
class QSlider;
class QTabBar;

namespace subsume {

class ColumnChooser;

/// The page, the metric, swap, and the α slider between the hybrid's two parts.
class ControlBar : public QToolBar {
    Q_OBJECT

public:
    explicit ControlBar(Document& document, Scoreboard& scores, Selection& selection,
                        QWidget* parent = nullptr);

    [[nodiscard]] QTabBar* pages() const { return m_pages; }
    [[nodiscard]] QAction* swapAction() const { return m_swap; }

private:
    void showColumns();
    void showAlpha();

    Document& m_document;
    Scoreboard& m_scores;
    Selection& m_selection;
    QTabBar* m_pages;
    ColumnChooser* m_metric;
    QAction* m_swap;
    ColumnChooser* m_textPart;
    QSlider* m_slider;
    ColumnChooser* m_graphPart;
    QLabel* m_alpha;
};

} // namespace subsume

#pragma once

#include "app/desktop/state/workbench.h"

#include <QMenu>

namespace subsume {

/// Conditions, ready-made lists, samples and saved filters.
class FilterMenu : public QMenu {
    Q_OBJECT

public:
    FilterMenu(Workbench& bench, QWidget* parent);

private:
    void addCondition();
    void listMistakes();
    void listDisagreements();
    void listFlips();
    void drawSample();
    void saveFilter();
    void listSavedFilters();

    Workbench& m_bench;
    QMenu* m_saved;
    QMenu* m_forget;
};

} // namespace subsume

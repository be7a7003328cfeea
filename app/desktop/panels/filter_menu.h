#pragma once

#include "app/desktop/state/document.h"
#include "app/desktop/state/listing.h"
#include "app/desktop/state/scoreboard.h"
#include "app/desktop/state/selection.h"

#include <QMenu>

namespace subsume {

/// Conditions, ready-made lists, samples and saved filters.
class FilterMenu : public QMenu {
    Q_OBJECT

public:
    FilterMenu(Document& document, const Scoreboard& scores, const Selection& selection, Listing& listing,
               QWidget* parent);

private:
    void addCondition();
    void listMistakes();
    void listDisagreements();
    void listFlips();
    void drawSample();
    void saveFilter();
    void listSavedFilters();

    Document& m_document;
    const Scoreboard& m_scores;
    const Selection& m_selection;
    Listing& m_listing;
    QMenu* m_saved;
    QMenu* m_forget;
};

} // namespace subsume

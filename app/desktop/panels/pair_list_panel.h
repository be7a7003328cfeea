#pragma once

#include "app/desktop/state/document.h"
#include "app/desktop/state/listing.h"
#include "app/desktop/state/partial_state.h"
#include "app/desktop/state/scoreboard.h"
#include "app/desktop/state/selection.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace subsume {

class EmptyNotice;
class PairListModel;
class PairListView;

/// The data set, the filter with its chips, and the pairs that pass it.
class PairListPanel : public QWidget {
    Q_OBJECT

public:
    explicit PairListPanel(Document& document, const Scoreboard& scores, Selection& selection,
                           Listing& listing, const PartialState& partialState, QWidget* parent = nullptr);

    /// The selected rows' pairs, or the open pair if no row is selected.
    [[nodiscard]] PairList chosenPairs() const;
    void stepBy(int rows);
    void focusSearch();
    /// The classes of partial entailment, in place of gold labels and scores.
    void setShowsClasses(bool showsClasses);
    /// Whole sentences, for which the window makes room.
    void setWide(bool isWide);

signals:
    void widthChosen(bool isWide);
    void wantsParsing();
    /// Enter or a double click on a row.
    void pairActivated();

private:
    void showDatasets();
    void offerParsing();
    void showFilter();
    void showRows();
    void showContent();
    void showClasses();
    void showCurrent();
    void addChip(const QString& text, const std::function<void()>& remove);

    Document& m_document;
    const Scoreboard& m_scores;
    Selection& m_selection;
    Listing& m_listing;
    const PartialState& m_partialState;
    QComboBox* m_datasets;
    QLineEdit* m_search;
    QWidget* m_chips;
    PairListModel* m_model;
    PairListView* m_view;
    EmptyNotice* m_notice;
    QLabel* m_count;
    QPushButton* m_wide;
    QPushButton* m_parse;
    bool m_showsClasses = false;
    bool m_following = false;
};

} // namespace subsume

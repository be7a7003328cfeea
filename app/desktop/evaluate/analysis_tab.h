#pragma once

#include "app/desktop/state/evaluator.h"
#include "core/evaluation/analyses.h"

#include <QWidget>

class QLabel;

namespace subsume {

class GridView;

/// A table that is worked out in the background, only while it is shown, and whose cells open pairs.
class AnalysisTab : public QWidget {
    Q_OBJECT

public:
    struct Sources {
        const Scoreboard& scores;
        const Selection& selection;
        Listing& listing;
        const Evaluator& evaluator;
        Jobs& jobs;
    };

    AnalysisTab(const Sources& sources, const QString& name, Analyse analyse);

    [[nodiscard]] GridView* table() const { return m_table; }
    /// The part that all tabs share.
    [[nodiscard]] Focus commonFocus() const;
    /// Adds what this tab's own controls say.
    virtual void addChoices(Focus& /*focus*/) const {}

protected:
    /// Whether the table depends on α and the threshold.
    [[nodiscard]] virtual bool followsSliders() const { return true; }
    /// What the user could do about a table with no rows, in place of its title.
    [[nodiscard]] virtual QString adviceIfEmpty() const { return {}; }
    void addControls(QWidget* controls);
    void refresh();
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    [[nodiscard]] const Selection& selection() const { return m_sources.selection; }

private:
    [[nodiscard]] QString lane() const;

    Sources m_sources;
    Analyse m_analyse;
    QLabel* m_title;
    GridView* m_table;
    Analysis m_analysis;
    QUuid m_dataset;
};

} // namespace subsume

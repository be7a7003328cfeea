#pragma once

#include "app/desktop/state/evaluator.h"
#include "core/evaluation/analyses.h"

#include <QWidget>

class QLabel;
class QPushButton;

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

    /// With an `activity`, the work shows its progress in the status bar, where it can be cancelled.
    AnalysisTab(const Sources& sources, const QString& name, Analyse analyse, const QString& activity = {});

    [[nodiscard]] GridView* table() const { return m_table; }
    /// The part that all tabs share.
    [[nodiscard]] Focus commonFocus() const;
    /// Adds what this tab's own controls say.
    virtual void addChoices(Focus& /*focus*/) const {}

signals:
    void analysed();
    void listOpened();

protected:
    /// It runs on another thread. By default it analyses the selected data set.
    [[nodiscard]] virtual std::function<Analysis(const Work&)> task(const Focus& focus) const;
    [[nodiscard]] const Sources& sources() const { return m_sources; }
    [[nodiscard]] const Analysis& analysis() const { return m_analysis; }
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
    void followEvaluation();

    Sources m_sources;
    Analyse m_analyse;
    QString m_activity;
    bool m_isOutdated = false; ///< Newer figures have come while the work was running.
    QPushButton* m_again;
    QLabel* m_title;
    GridView* m_table;
    Analysis m_analysis;
    QUuid m_dataset; ///< Of the table.
    QUuid m_started; ///< Of the work that was started last.
};

} // namespace subsume

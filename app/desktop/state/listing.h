#pragma once

#include "app/desktop/state/selection.h"

#include <QTimer>

namespace subsume {

/// Which pairs are listed, and in what order: those of the opened list, or all, that pass the filter.
class Listing : public QObject {
    Q_OBJECT

public:
    Listing(ViewState& view, Document& document, Scoreboard& scores, Selection& selection, Jobs& jobs,
            QObject* parent = nullptr);

    [[nodiscard]] const PairList& pairs() const { return m_pairs; }
    [[nodiscard]] const Filter& conditions() const { return m_view.conditions; }
    [[nodiscard]] const QString& search() const { return m_view.search; }
    /// The conditions and the search together. A search that starts with "(" is a graph pattern.
    [[nodiscard]] Filter filter() const;
    [[nodiscard]] const std::optional<OpenedList>& opened() const { return m_opened; }
    /// Why the filter cannot be applied, such as a half-typed pattern; else empty.
    [[nodiscard]] const QString& fault() const { return m_fault; }
    [[nodiscard]] bool isSettled() const { return !m_afterChanges.isActive(); }

    void setConditions(Filter conditions);
    void setSearch(const QString& text);
    void open(std::optional<OpenedList> list);
    void clear();
    void sortBy(SortKey key, bool descending);
    [[nodiscard]] SortKey sortKey() const { return m_sortKey; }

signals:
    void filterChanged();
    void pairsChanged();

private:
    void criteriaChanged();
    void refresh();
    /// Reads the graphs ahead, so that the first pattern is as quick as the next.
    void preparePatterns();

    ViewState& m_view;
    Scoreboard& m_scores;
    Selection& m_selection;
    Jobs& m_jobs;
    std::optional<OpenedList> m_opened;
    SortKey m_sortKey = SortKey::Listed;
    bool m_descending = false;
    bool m_selectsFirst = false;
    PairList m_pairs;
    QString m_fault;
    std::shared_ptr<PatternIndex> m_patterns = std::make_shared<PatternIndex>();
    QTimer m_afterChanges;
};

} // namespace subsume

#include "app/desktop/state/listing.h"

namespace subsume {

Listing::Listing(ViewState& view, Document& document, Scoreboard& scores, Selection& selection, Jobs& jobs,
                 QObject* parent)
    : QObject(parent),
      m_view(view),
      m_scores(scores),
      m_selection(selection),
      m_jobs(jobs),
      m_pairs(allPairs(selection.dataset())) {
    // Rows that jumped about under a slider or a pen would be no use, so they wait for a pause.
    m_afterChanges.setSingleShot(true);
    m_afterChanges.setInterval(250);
    m_afterChanges.callOnTimeout(this, &Listing::refresh);
    const auto followScores = [this] {
        if (m_sortKey == SortKey::Score ||
            std::ranges::count(m_view.conditions, Condition::Kind::Score, &Condition::kind) > 0)
            m_afterChanges.start();
    };
    connect(&scores, &Scoreboard::scoresChanged, this, followScores);
    connect(&scores, &Scoreboard::alphaChanged, this, followScores);
    connect(&selection, &Selection::columnChanged, this, followScores);
    connect(&document, &Document::pairsChanged, &m_afterChanges, qOverload<>(&QTimer::start));
    connect(&document, &Document::datasetsChanged, &m_afterChanges, qOverload<>(&QTimer::start));
    connect(&selection, &Selection::datasetChanged, this, [this] {
        m_opened.reset();
        m_selectsFirst = true;
        m_pairs = allPairs(m_selection.dataset());
        emit pairsChanged();
        emit filterChanged();
        refresh();
    });
}

void Listing::preparePatterns() {
    if (m_jobs.isRunning("patterns"))
        return;
    m_jobs.start(
        "patterns", {},
        [patterns = m_patterns, corpus = m_selection.dataset().corpus](const Work& work) {
            patterns->prepare(corpus, work);
            return true;
        },
        [](bool) {});
}

Filter Listing::filter() const {
    Filter all = m_view.conditions;
    if (const QString text = m_view.search.trimmed(); !text.isEmpty())
        all.push_back({text.startsWith(u'(') ? Condition::Kind::Pattern : Condition::Kind::Text, text});
    return all;
}

void Listing::setConditions(Filter conditions) {
    m_view.conditions = std::move(conditions);
    criteriaChanged();
}

void Listing::setSearch(const QString& text) {
    if (std::exchange(m_view.search, text) != text)
        criteriaChanged();
}

void Listing::open(std::optional<OpenedList> list) {
    if (list && !list->dataset.isNull())
        m_selection.selectDataset(list->dataset);
    if (list && list->chosen)
        m_selection.selectPair(*list->chosen);
    m_opened = std::move(list);
    if (m_opened)
        std::tie(m_sortKey, m_descending) = std::pair(SortKey::Listed, false);
    criteriaChanged();
}

void Listing::clear() {
    m_view.conditions.clear();
    m_view.search.clear();
    open(std::nullopt);
}

void Listing::sortBy(SortKey key, bool descending) {
    m_sortKey = key;
    m_descending = descending;
    refresh();
}

void Listing::criteriaChanged() {
    m_selectsFirst = true;
    emit filterChanged();
    refresh();
}

void Listing::refresh() {
    const Dataset& dataset = m_selection.dataset();
    m_jobs.start(
        "list", {},
        [dataset, filter = filter(), columns = m_scores.columns(dataset.key),
         shown = m_selection.columnName(), candidates = m_opened ? m_opened->pairs : allPairs(dataset),
         patterns = m_patterns, key = m_sortKey,
         descending = m_descending](const Work& work) -> std::pair<PairList, QString> {
            try {
                PairList pairs = applyFilter(filter, dataset, columns, candidates, work, patterns.get());
                sortPairs(pairs, key, descending, dataset, columns.at(shown).get());
                return {std::move(pairs), QString()};
            } catch (const InputError& error) {
                return {{}, error.problem().message};
            }
        },
        [this](std::pair<PairList, QString> listed) {
            std::tie(m_pairs, m_fault) = std::move(listed);
            if (std::exchange(m_selectsFirst, false) && !m_pairs.empty() &&
                std::ranges::count(m_pairs, m_selection.pairIndex()) == 0)
                m_selection.selectPair(m_pairs.front());
            preparePatterns();
            emit pairsChanged();
        });
}

} // namespace subsume

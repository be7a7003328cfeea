#include "core/corpus/corpus.h"

#include "core/amr/graph.h"
#include "core/corpus/graph_sentence.h"
#include "core/support/messages.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <mutex>

namespace subsume {

const ExtraColumn* Corpus::findColumn(const QString& columnName) const {
    const auto column = std::ranges::find_if(columns, [&](const ExtraColumn& candidate) {
        return candidate.name.compare(columnName, Qt::CaseInsensitive) == 0;
    });
    return column == columns.end() ? nullptr : &*column;
}

std::optional<int> Corpus::findPair(std::string_view id) const {
    const auto pair = std::ranges::find_if(pairs, [&](const Pair& one) { return sameId(one.id, id); });
    return pair == pairs.end() ? std::nullopt : std::optional<int>(pair - pairs.begin());
}

bool Corpus::isSick() const {
    static const QRegularExpression sick("(^|[^a-z])sick(train|trial|dev|test)?([^a-z]|$)");
    return name.toLower().contains(sick) || findColumn("relatedness_score") != nullptr;
}

namespace {

std::string_view comparableId(std::string_view id) {
    const bool isWholeNumber =
        id.size() > 2 && id.ends_with(".0") && std::ranges::all_of(id.substr(0, id.size() - 2), isAsciiDigit);
    return isWholeNumber ? id.substr(0, id.size() - 2) : id;
}

} // namespace

bool sameId(std::string_view left, std::string_view right) {
    return comparableId(left) == comparableId(right);
}

PairIndex::PairIndex(const Corpus& corpus) {
    m_pairs.reserve(corpus.pairs.size());
    for (int index = 0; const Pair& pair : corpus.pairs)
        if (const auto [entry, isNew] = m_pairs.try_emplace(comparableId(pair.id), index++); !isNew)
            entry->second = ambiguous;
}

int PairIndex::find(std::string_view id) const {
    const auto entry = m_pairs.find(comparableId(id));
    return entry == m_pairs.end() ? unknown : entry->second;
}

Problems checkGraphs(const Corpus& corpus, const Work& work) {
    std::mutex mutex;
    std::map<std::size_t, Problems> found;
    parallelFor(corpus.pairs.size(), work, [&](std::size_t index) {
        for (const Side side : bothSides) {
            const Statement& statement = corpus.pairs[index][side];
            if (statement.penman.empty() && statement.line == 0)
                continue;
            const auto add = [&](Problem problem) {
                problem.pair = static_cast<int>(index);
                const std::scoped_lock lock(mutex);
                found[index].push_back(std::move(problem));
            };
            if (isGraphOutdated(statement))
                add({Severity::Warning,
                     fill(Tr::tr("in pair %1, the graph of %2 was made for another sentence"),
                          corpus.pairs[index].id, inQuotes(statement.sentence)),
                     corpus.name});
            for (const amr::Diagnostic& diagnostic : amr::readGraph(statement.penman).diagnostics)
                add(diagnostic.toProblem(statement.penman, corpus.graphFiles[side],
                                         std::max(1, statement.line), statement.column));
        }
    });

    Problems problems;
    CappedProblems warnings(problems);
    for (auto& [index, ofPair] : found)
        for (Problem& problem : ofPair) {
            if (problem.severity == Severity::Error)
                problems.push_back(std::move(problem));
            else
                warnings.add(std::move(problem));
        }
    return problems;
}

} // namespace subsume

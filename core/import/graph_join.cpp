#include "core/import/graph_join.h"

#include "core/amr/graph_file.h"
#include "core/amr/metadata.h"
#include "core/amr/umr.h"
#include "core/corpus/graph_sentence.h"
#include "core/support/input_file.h"
#include "core/support/messages.h"

#include <algorithm>
#include <numeric>

namespace subsume {
namespace {

void attach(Statement& statement, const amr::Entry& entry) {
    statement = {statement.sentence.empty() ? amr::sentenceOf(entry.comments) : statement.sentence,
                 entry.penman, entry.comments, entry.line, entry.column};
}

/// Finds the position of each pair's graph in one file.
class SideJoin {
public:
    SideJoin(const std::vector<Pair>& pairs, Side side, GraphFile& file)
        : m_pairs(pairs), m_side(side), m_file(file), m_unmatched(file.problems) {}

    std::vector<int> positions() {
        const bool hasSentences =
            std::ranges::any_of(m_file.entries,
                                [](auto& entry) { return !amr::sentenceOf(entry.comments).empty(); }) &&
            std::ranges::any_of(m_pairs, [&](const Pair& pair) { return !pair[m_side].sentence.empty(); });
        return hasSentences ? bySentence() : byPositionAlone();
    }

private:
    std::vector<int> byPositionAlone() {
        std::vector<int> found(m_pairs.size(), -1);
        if (m_file.entries.size() == m_pairs.size())
            std::iota(found.begin(), found.end(), 0);
        else
            m_file.problems.push_back({Severity::Error,
                                       fill(Tr::tr("has %1 graphs for %2 pairs, and no sentences tell which "
                                                   "graph is whose, so none is used"),
                                            m_file.entries.size(), m_pairs.size()),
                                       m_file.path});
        return found;
    }

    [[nodiscard]] bool fits(std::size_t pair, std::size_t position) const {
        return position < m_file.entries.size() &&
               sameSentence(m_pairs[pair][m_side].sentence, m_file.sentence(position));
    }

    /// 1 where the file starts with a graph for the table's header row.
    [[nodiscard]] std::size_t leadingExtras() const {
        std::array<int, 2> fitting{};
        for (std::size_t pair = 0; pair < std::min<std::size_t>(m_pairs.size(), 200); ++pair)
            for (const std::size_t offset : {0, 1})
                fitting.at(offset) += static_cast<int>(fits(pair, pair + offset));
        return fitting[1] > fitting[0] ? 1 : 0;
    }

    int lookUp(std::string_view sentence) {
        if (m_positionOfSentence.empty())
            for (std::size_t position = 0; position < m_file.entries.size(); ++position)
                m_positionOfSentence.try_emplace(sentenceKey(m_file.sentence(position)), position);
        const auto entry = m_positionOfSentence.find(sentenceKey(sentence));
        return entry == m_positionOfSentence.end() ? -1 : entry->second;
    }

    std::vector<int> bySentence() {
        const std::size_t offset = leadingExtras();
        const std::size_t graphs = m_file.entries.size();
        const bool countFits = graphs == m_pairs.size() + offset || graphs == m_pairs.size() + offset + 1;
        std::vector<int> found(m_pairs.size(), -1);
        int moved = 0;
        for (std::size_t pair = 0; pair < m_pairs.size(); ++pair) {
            const std::string_view sentence = m_pairs[pair][m_side].sentence;
            const std::size_t position = pair + offset;
            // With nothing to compare, a graph is trusted only in step with the one before it.
            const bool inStep = countFits && (pair == 0 || found[pair - 1] == static_cast<int>(position) - 1);
            if (fits(pair, position) || (inStep && (sentence.empty() || m_file.sentence(position).empty()))) {
                found[pair] = static_cast<int>(position);
                continue;
            }
            found[pair] = sentence.empty() ? -1 : lookUp(sentence);
            if (found[pair] >= 0)
                ++moved;
            else
                reportUnmatched(pair, position);
        }
        if (moved > 0 || !countFits)
            m_file.problems.push_back(
                {Severity::Warning,
                 fill(Tr::tr("its %1 graphs do not line up with the table's %2 pairs; graphs found by their "
                             "sentence instead of their position: %3"),
                      graphs, m_pairs.size(), moved),
                 m_file.path});
        return found;
    }

    void reportUnmatched(std::size_t pair, std::size_t position) {
        const bool inFile = position < m_file.entries.size();
        QString message = fill(Tr::tr("no graph has the sentence of pair %1, %2"), m_pairs[pair].id,
                               inQuotes(m_pairs[pair][m_side].sentence));
        if (inFile)
            message +=
                fill(Tr::tr("; the graph at its position is for %1"), inQuotes(m_file.sentence(position)));
        m_unmatched.add({Severity::Error, message, m_file.path, inFile ? m_file.entries[position].line : 0, 0,
                         static_cast<int>(pair)});
    }

    const std::vector<Pair>& m_pairs;
    Side m_side;
    GraphFile& m_file;
    CappedProblems m_unmatched;
    std::unordered_map<std::string, int> m_positionOfSentence;
};

void adoptGraphFiles(Corpus& corpus, const BySide<GraphFile>& files, Problems& problems) {
    for (const Side side : bothSides) {
        problems.insert(problems.end(), files[side].problems.begin(), files[side].problems.end());
        corpus.graphFiles[side] = files[side].path;
        corpus.store->adopt(files[side].store);
    }
}

} // namespace

std::string_view GraphFile::sentence(std::size_t position) const {
    return amr::sentenceOf(entries[position].comments);
}

BySide<GraphFile> readGraphFiles(const BySide<QString>& paths, const Work& work) {
    BySide<GraphFile> files;
    parallelFor(bothSides.size(), work.quiet(), [&](std::size_t index) {
        GraphFile& file = files[bothSides.at(index)];
        file.path = paths[bothSides.at(index)];
        const std::string_view text = file.store->adopt(
            amr::withUmrAsPenman(readTextFile(file.path, index == 0 ? work : work.quiet())));
        file.entries = amr::splitGraphs(text, file.path, file.problems, work);
    });
    return files;
}

void joinGraphFiles(Corpus& corpus, BySide<GraphFile> graphs, Problems& problems, const Work& work) {
    BySide<std::vector<int>> positions;
    parallelFor(bothSides.size(), work.quiet(), [&](std::size_t index) {
        const Side side = bothSides.at(index);
        positions[side] = SideJoin(corpus.pairs, side, graphs[side]).positions();
    });
    adoptGraphFiles(corpus, graphs, problems);
    corpus.join = {graphs.premise.entries.size(), positions.premise};
    for (std::size_t pair = 0; pair < corpus.pairs.size(); ++pair) {
        for (const Side side : bothSides)
            if (positions[side][pair] >= 0)
                attach(corpus.pairs[pair][side], graphs[side].entries[positions[side][pair]]);
        if (positions.premise[pair] != positions.hypothesis[pair])
            corpus.join.positions[pair] = -1;
    }
}

Corpus pairGraphFiles(const BySide<GraphFile>& graphs, Problems& problems) {
    Corpus corpus;
    const std::size_t count = graphs.premise.entries.size();
    if (count != graphs.hypothesis.entries.size())
        throw InputError(fill(Tr::tr("has %1 graphs, but %2 has %3, so they cannot be paired by position"),
                              count, graphs.hypothesis.path, graphs.hypothesis.entries.size()),
                         graphs.premise.path);
    if (count == 0)
        throw InputError(Tr::tr("holds no graphs"), graphs.premise.path);
    adoptGraphFiles(corpus, graphs, problems);
    corpus.pairs.resize(count);
    for (std::size_t position = 0; position < count; ++position) {
        corpus.pairs[position].id = corpus.store->copy(std::to_string(position + 1));
        for (const Side side : bothSides)
            attach(corpus.pairs[position][side], graphs[side].entries[position]);
    }
    return corpus;
}

} // namespace subsume

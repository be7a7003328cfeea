#include "core/import/corpus_reader.h"

#include "core/amr/graph_file.h"
#include "core/amr/metadata.h"
#include "core/corpus/score_column.h"
#include "core/import/cells.h"
#include "core/import/corpus_spec.h"
#include "core/import/graph_join.h"
#include "core/support/limits.h"
#include "core/support/messages.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QResource>
#include <future>

namespace subsume {
namespace {

QString graphSuffix(Side side) {
    return ".amr" + toQString(sideKey(side));
}

QString corpusName(const QString& path) {
    static const QRegularExpression endings(R"((\.(gz|txt|tsv|csv|jsonl?|xml|xlsx|amr(premise)?))+$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return QFileInfo(path).fileName().remove(endings);
}

/// A quoted cell may span lines, which moves the cells after it down.
int lineOfCell(const Table& table, std::size_t row, int column) {
    int line = table.lines[row];
    for (int earlier = 0; table.format == TableFormat::Delimited && earlier < column; ++earlier)
        line += static_cast<int>(std::ranges::count(table.columns[earlier][row], '\n'));
    return line;
}

void readSide(const Table& table, const ImportSpec& spec, Side side, Corpus& corpus) {
    const bool isPremise = side == Side::Premise;
    const std::optional<int> sentences = spec[isPremise ? ColumnRole::Premise : ColumnRole::Hypothesis];
    const std::optional<int> graphs =
        spec[isPremise ? ColumnRole::PremiseGraph : ColumnRole::HypothesisGraph];
    if (graphs)
        corpus.graphFiles[side] = table.file;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        Statement& statement = corpus.pairs[row][side];
        if (graphs && !table.columns[*graphs][row].empty()) {
            const amr::Entry entry = amr::splitComments(table.columns[*graphs][row]);
            statement = {amr::sentenceOf(entry.comments), entry.penman, entry.comments,
                         lineOfCell(table, row, *graphs) + entry.line - 1};
        }
        if (const std::string_view cell = sentences ? table.columns[*sentences][row] : "";
            sentences && !cell.empty())
            statement.sentence = cell.starts_with('[') || cell.starts_with('{')
                                     ? corpus.store->copy(sentenceIn(table, *sentences, row))
                                     : cell;
    }
}

void reportHalfPairs(const Table& table, const Corpus& corpus, Problems& problems) {
    CappedProblems capped(problems);
    const auto isBlank = [](const Statement& side) { return side.sentence.empty() && side.penman.empty(); };
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const Pair& pair = corpus.pairs[row];
        if (!table.broken[row] && (isBlank(pair.premise) || isBlank(pair.hypothesis)))
            capped.add({Severity::Error,
                        isBlank(pair.premise) ? Tr::tr("this row has no premise")
                                              : Tr::tr("this row has no hypothesis"),
                        table.file, table.lines[row], 0, static_cast<int>(row)});
    }
}

/// The pair keeps its position and its graphs. `table` is null for sentences from graph files.
void refuseLongSentences(Corpus& corpus, const Table* table, Problems& problems) {
    CappedProblems capped(problems);
    for (int index = 0; index < std::ssize(corpus.pairs); ++index)
        for (const Side side : bothSides)
            if (Statement& statement = corpus.pairs[index][side];
                statement.sentence.size() > limits::sentenceBytes) {
                statement.sentence = statement.comments = {};
                capped.add({Severity::Error, describeStatus(ScoreStatus::LongSentence),
                            table != nullptr ? table->file : corpus.graphFiles[side],
                            table != nullptr ? table->lines[index] : statement.line, 0, index});
            }
}

} // namespace

CorpusSource CorpusSource::around(const QString& path) {
    QString base = path;
    for (const Side side : bothSides)
        if (path.endsWith(graphSuffix(side)))
            base.chop(graphSuffix(side).size());

    CorpusSource source{base == path || QFileInfo::exists(base) ? base : QString()};
    // One graph file without the other is a mistake, which reading the missing one reports.
    if (QFileInfo::exists(base + graphSuffix(Side::Premise)) ||
        QFileInfo::exists(base + graphSuffix(Side::Hypothesis)) || base != path)
        source.graphFiles = {base + graphSuffix(Side::Premise), base + graphSuffix(Side::Hypothesis)};
    return source;
}

Corpus corpusFromTable(Table table, const CorpusSource& source, Problems& problems) {
    const ImportSpec spec = decideCorpus(table, source.choices, !source.graphFiles.premise.isEmpty());
    for (const Question& question : spec.questions) {
        if (question.topic != Question::Topic::GoldColumn || source.needsLabels)
            throw OpenQuestion(question, table.file);
        problems.push_back({Severity::Note, question.text, table.file});
    }
    if (table.rowCount() == 0)
        throw InputError(Tr::tr("has a header but no rows"), table.file);
    problems.insert(problems.end(), table.problems.begin(), table.problems.end());

    Corpus corpus;
    corpus.name = corpusName(table.file);
    corpus.store = table.store;
    corpus.pairs.resize(table.rowCount());
    const std::optional<int> ids = spec[ColumnRole::Id];
    for (std::size_t row = 0; row < table.rowCount(); ++row)
        corpus.pairs[row].id = ids && !table.columns[*ids][row].empty()
                                   ? table.columns[*ids][row]
                                   : corpus.store->copy((ids ? "row " : "") + std::to_string(row + 1));
    for (const Side side : bothSides)
        readSide(table, spec, side, corpus);
    if (spec.makesPairs())
        reportHalfPairs(table, corpus, problems);
    refuseLongSentences(corpus, &table, problems);

    problems.insert(problems.end(), spec.notes.begin(), spec.notes.end());
    corpus.integerLabels = spec.classOrder;
    const Labels labels = readGoldLabels(table, spec, problems);
    for (std::size_t row = 0; row < table.rowCount(); ++row)
        corpus.pairs[row].label = labels[row];
    for (int column = 0; column < table.names.size(); ++column)
        if (!spec.uses(column))
            corpus.columns.push_back({table.names[column], std::make_shared<std::vector<std::string_view>>(
                                                               std::move(table.columns[column]))});
    return corpus;
}

Corpus readCorpus(const CorpusSource& source, Problems& problems, const Work& work) {
    if (source.table.isEmpty()) {
        Corpus corpus = pairGraphFiles(readGraphFiles(source.graphFiles, work), problems);
        corpus.name = corpusName(source.graphFiles.premise);
        refuseLongSentences(corpus, nullptr, problems);
        return corpus;
    }
    if (source.graphFiles.premise.isEmpty())
        return corpusFromTable(readTable(source.table, source.choices.table, work), source, problems);

    std::future<BySide<GraphFile>> graphs =
        std::async(work.threadCount() > 1 ? std::launch::async : std::launch::deferred,
                   [&] { return readGraphFiles(source.graphFiles, work); });
    Corpus corpus =
        corpusFromTable(readTable(source.table, source.choices.table, work.quiet()), source, problems);
    try {
        joinGraphFiles(corpus, graphs.get(), problems, work);
        refuseLongSentences(corpus, nullptr, problems);
    } catch (const InputError& error) {
        problems.push_back(error.problem()); // The sentences are still good for the text metrics.
    }
    return corpus;
}

Corpus builtInCorpus(const QString& resource) {
    Problems problems;
    return corpusFromTable(parseTable(QResource(resource).uncompressedData().toStdString(), resource), {},
                           problems);
}

} // namespace subsume

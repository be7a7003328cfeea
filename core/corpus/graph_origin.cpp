#include "core/corpus/graph_origin.h"

#include "core/amr/metadata.h"
#include "core/support/strings.h"

#include <QFileInfo>

namespace subsume {

GraphOrigin graphOrigin(const Statement& statement, const Statement* read, const QString& file) {
    using enum GraphOrigin::Kind;
    if (trimmed(statement.penman).empty())
        return {};
    if (const auto parser = amr::metadataValue(statement.comments, "parser"))
        return {Parser, toQString(*parser),
                toQString(amr::metadataValue(statement.comments, "repairs").value_or("")),
                !statement.comments.starts_with(amr::metadataLine("snt", statement.sentence)) &&
                    (read == nullptr || *read != statement)};
    if (read != nullptr && read->penman == statement.penman)
        return {File, QFileInfo(file).fileName(), {}, read->sentence != statement.sentence};
    return {User};
}

GraphOrigin graphOrigin(const Dataset& dataset, int pair, Side side) {
    const Corpus& corpus = *dataset.corpus;
    return graphOrigin(dataset.pair(pair)[side],
                       pair < std::ssize(corpus.pairs) ? &corpus.pairs[pair][side] : nullptr,
                       corpus.graphFiles[side]);
}

std::string parserComments(std::string_view sentence, const QString& parser, const QStringList& repairs) {
    return amr::metadataLine("snt", sentence) + amr::metadataLine("parser", parser.toStdString()) +
           (repairs.isEmpty() ? "" : amr::metadataLine("repairs", repairs.join("; ").toStdString()));
}

std::string editedComments(std::string_view comments) {
    return amr::withoutMetadata(comments, {"parser", "repairs", "anchors", "edited"}) +
           amr::metadataLine("edited", "yes");
}

} // namespace subsume

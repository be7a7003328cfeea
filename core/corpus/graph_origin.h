#pragma once

#include "core/corpus/dataset.h"

// A parser's name, repairs and anchors are kept in the comment lines of its graph, so they travel with it
// into projects and PENMAN files.
namespace subsume {

struct GraphOrigin {
    enum class Kind { None, File, Parser, User };

    Kind kind = Kind::None;
    QString name = {}; ///< Of the parser or file.
    QString repairs = {};
    /// The sentence has changed since the graph was parsed or read.
    bool isOutdated = false;
};

/// `read` is the statement as the corpus has it, or null in an added pair.
GraphOrigin graphOrigin(const Statement& statement, const Statement* read, const QString& file);
GraphOrigin graphOrigin(const Dataset& dataset, int pair, Side side);

std::string parserComments(std::string_view sentence, const QString& parser, const QStringList& repairs);
/// The comments of a graph that is no longer the parser's, and may no longer say what its sentence does.
std::string editedComments(std::string_view comments);

} // namespace subsume

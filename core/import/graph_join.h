#pragma once

#include "core/amr/graph_file.h"
#include "core/corpus/corpus.h"

namespace subsume {

struct GraphFile {
    QString path;
    std::vector<amr::Entry> entries;
    Problems problems;
    std::shared_ptr<TextStore> store = std::make_shared<TextStore>();

    [[nodiscard]] std::string_view sentence(std::size_t position) const;
};

BySide<GraphFile> readGraphFiles(const BySide<QString>& paths, const Work& work = {});

/// Gives each pair of a table its graphs from two PENMAN files. Where the files have `::snt` lines
/// a graph only ever goes to a pair with that sentence; without them the counts must be equal.
void joinGraphFiles(Corpus& corpus, BySide<GraphFile> graphs, Problems& problems, const Work& work = {});

/// Makes pairs from two PENMAN files alone, by position.
Corpus pairGraphFiles(const BySide<GraphFile>& graphs, Problems& problems);

} // namespace subsume

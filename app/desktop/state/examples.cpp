#include "app/desktop/state/examples.h"

#include "core/amr/tree.h"
#include "core/import/corpus_reader.h"
#include "core/support/messages.h"

namespace subsume {

Dataset partialExamples() {
    Corpus corpus = builtInCorpus(partialExamplesResource);
    corpus.name = Tr::tr("Partial entailment (model-written)");
    return Dataset::of(std::move(corpus));
}

Project exampleProject() {
    Corpus corpus = builtInCorpus(examplesResource);
    corpus.name = Tr::tr("Examples (model-written)");
    for (Pair& pair : corpus.pairs)
        for (const Side side : bothSides) {
            amr::Diagnostics diagnostics;
            if (const std::optional<amr::Tree> tree = amr::parseTree(pair[side].penman, diagnostics))
                pair[side].penman = corpus.store->copy(amr::writeTree(*tree));
        }
    return {{Dataset::of(std::move(corpus))}};
}

bool isExamples(const Dataset& dataset) {
    return dataset.corpus->graphFiles.premise == examplesResource;
}

bool isUntouchedExamples(const Dataset& dataset) {
    return isExamples(dataset) && !dataset.hasWork();
}

} // namespace subsume

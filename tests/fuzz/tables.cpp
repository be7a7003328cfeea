#include "core/import/corpus_reader.h"
#include "core/import/score_import.h"
#include "core/partial/label_sets.h"
#include "core/partial/terms.h"
#include "tests/fuzz/fuzzing.h"

using namespace subsume;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    fuzzing::readOrRefuse([&] {
        Problems problems;
        static const Corpus corpus =
            corpusFromTable(parseTable("p,h,label\na b,a,entailment\n", "one"), {}, problems);
        importPredictions("m", fuzzing::fileWith(data, size), corpus, problems,
                          {.classOrder = parseLabelOrder(size % 3 == 0   ? ""
                                                         : size % 3 == 1 ? "no,yes"
                                                                         : "e,n,c")
                                             .value_or(LabelOrder())});
    });
    return fuzzing::readOrRefuse([&] {
        Table table = readTable(fuzzing::fileWith(data, size),
                                {size % 8 == 0 ? std::optional(false) : std::nullopt}, {1});
        for (const auto& column : table.columns)
            fuzzing::require(column.size() == table.rowCount());
        Problems problems;
        const Dataset dataset = Dataset::of(corpusFromTable(std::move(table), {}, problems));
        checkGraphs(*dataset.corpus, {1});
        partial::labelSets(dataset, &problems);
        const std::string_view sentence = dataset.pair(0).premise.sentence;
        for (const partial::Term& term : partial::termsOf(sentence))
            fuzzing::require(std::cmp_less_equal(term.span.end(), sentence.size()));
    });
}

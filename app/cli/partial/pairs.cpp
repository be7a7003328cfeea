#include "app/cli/partial/partial_input.h"
#include "core/partial/post_pairs.h"
#include "core/support/messages.h"

namespace subsume::cli {

void runPartialPairs(Command& command) {
    command.addOption("text-column", "COLUMN", Tr::tr("That column of the table, by name or number."));
    command.addOption("topic-column", "COLUMN", Tr::tr("That column of the table, by name or number."));
    command.addOption("fewest-words", "N", Tr::tr("Shorter posts are dropped; 4 by default."));
    command.addOption("cosine", "X", Tr::tr("Pairs above this cosine are kept; 0.30 by default."));
    addThreadsOption(command);
    command.parse(Tr::tr("Makes pairs to label from a table of posts with topics."), "FILE",
                  {"tsv", "csv", "json"});
    if (command.operands().size() != 1)
        throw UsageError{Tr::tr("this command takes one input")};
    partial::PairingOptions options{command.value("text-column"), command.value("topic-column")};
    options.fewestWords = command.integer("fewest-words", options.fewestWords, 1, 1000);
    options.cosine = command.number("cosine", options.cosine, 0, 1);
    Problems problems;
    const Corpus corpus = partial::pairPosts(readTable(command.operands().front()), options, problems,
                                             withProgress(chosenWork(command), Tr::tr("pairing")));
    command.report(problems);
    RowPrinter rows({"id", "premise", "hypothesis", "topic", "cosine"}, command.format());
    for (std::size_t index = 0; index < corpus.pairs.size(); ++index) {
        const Pair& pair = corpus.pairs[index];
        rows.print({{"id", toQString(pair.id)},
                    {"premise", toQString(pair.premise.sentence)},
                    {"hypothesis", toQString(pair.hypothesis.sentence)},
                    {"topic", toQString(corpus.columns[0].at(index))},
                    {"cosine", parseNumber(corpus.columns[1].at(index)).value_or(0)}});
    }
    rows.finish();
}

} // namespace subsume::cli

#include "core/evaluation/doubtful_labels.h"

#include "core/evaluation/answers.h"
#include "core/metrics/cover/certainty.h"
#include "core/support/messages.h"

namespace subsume {

Analysis analyseDoubtfulLabels(const EvaluationInput& input, std::span<const Gold> gold, const Focus& focus,
                               const Work& work) {
    if (!input.columns.contains("CoverP") || !input.columns.at("CoverP")->hasVerdicts())
        return {{Tr::tr("Cover has given no verdicts here yet. It needs pairs with graphs."), {}}};
    PairList suspects;
    std::vector<Pair> pairs;
    for (int index = 0; const std::optional<Label> verdict : input.columns.at("CoverP")->verdicts) {
        if (gold[index] <= Gold::NotEntailed && verdict && verdict != Label::Neutral &&
            !labelsAgree(*verdict, *input.dataset.pair(index).label)) {
            suspects.push_back(index);
            pairs.push_back(input.dataset.pair(index));
        }
        ++index;
    }
    constexpr std::size_t mostRows = 500;
    Grid grid{{}, {Tr::tr("Premise"), Tr::tr("Hypothesis"), Tr::tr("Gold"), Tr::tr("Proved"), Tr::tr("Id")}};
    PairList doubtful;
    for (std::size_t index = 0;
         const std::optional<Label> proved : certainVerdicts(pairs, *focus.scorer, work)) {
        const Pair& pair = pairs[index];
        if (proved) {
            doubtful.push_back(suspects[index]);
            if (grid.rows.size() < mostRows)
                grid.rows.push_back({{toQString(pair.premise.sentence)},
                                     {toQString(pair.hypothesis.sentence)},
                                     {labelName(pair.label)},
                                     {labelName(proved)},
                                     {toQString(pair.id)}});
        }
        ++index;
    }
    grid.title =
        doubtful.empty()
            ? Tr::tr("No proof contradicts a gold label.")
            : fill(Tr::tr("Pairs where a proof with no assumption contradicts the gold label: %1. Either "
                          "the label is wrong, or a sentence or graph was misread."),
                   doubtful.size());
    if (doubtful.size() > mostRows)
        grid.title += u' ' + fill(Tr::tr("The first %1 are shown."), mostRows);
    return {grid,
            [doubtful](int row, int) {
                OpenedList list{Tr::tr("a proof contradicts the gold label"), doubtful};
                list.chosen = doubtful[row];
                return list;
            },
            doubtful};
}

} // namespace subsume

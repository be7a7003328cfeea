#pragma once

#include "core/evaluation/discovery/traits.h"
#include "core/evaluation/evaluation.h"
#include "core/evaluation/grounds.h"
#include "core/evaluation/slices.h"
#include "core/support/memo.h"

// The tables that look closely at one column. `gold` says which pairs count.
namespace subsume {

/// A table whose cells lead to pairs.
struct Analysis {
    Grid grid;
    /// The pairs behind a cell, by row and column; null or nothing where there are none.
    std::function<std::optional<OpenedList>(int row, int column)> pairsAt = {};
    PairList singledOut = {}; ///< The pairs that the table as a whole points to: hard ones, doubtful ones.
};

/// Finding constructions reads every graph, which is too slow to repeat as a threshold is dragged.
using ConstructionsMemo = Memo<std::pair<std::shared_ptr<const Corpus>, QMap<int, Pair>>, std::vector<Slice>>;

using TraitsMemo = Memo<std::tuple<std::shared_ptr<const Corpus>, QMap<int, Pair>, std::vector<WordLink>>,
                        std::shared_ptr<const discovery::TraitTable>>;

/// What the analyses of one data set are about.
struct Focus {
    QString column;
    QStringList others = {}; ///< Drawn, and sliced, beside it.
    MovedThresholds thresholds = {};
    QString baseline = {};
    bool findsDifferences =
        false;                   ///< Findings are where it differs from the baseline, not where it is wrong.
    bool searchesColumns = true; ///< The file's, whose categories may hide what the sentences show.
    QString profiledColumn = {}; ///< One of the files'. Without it, the profile is by data set.
    bool slicesByTag = false;
    QString slicedColumn = {}; ///< One of the file's. Without this or tags, slices are constructions.
    GroundKind grounds = GroundKind::Rule;
    std::shared_ptr<Scorer> scorer = {}; ///< The one that gave Cover's scores.
    std::shared_ptr<ConstructionsMemo> constructions = std::make_shared<ConstructionsMemo>();
    std::shared_ptr<TraitsMemo> traits = std::make_shared<TraitsMemo>();
};

using Analyse = Analysis (*)(const EvaluationInput& input, std::span<const Gold> gold, const Focus& focus,
                             const Work& work);

// Each has no rows where there is nothing to analyse.
/// Size, AUC and error rate for each slice.
Analysis analyseSlices(const EvaluationInput& input, std::span<const Gold> gold, const Focus& focus,
                       const Work& work);
/// Against the baseline: is the AUC really different, and which pairs changed?
Analysis analyseDifference(const EvaluationInput& input, std::span<const Gold> gold, const Focus& focus,
                           const Work& work);
/// The confusion matrix of the column's verdicts.
Analysis analyseClasses(const EvaluationInput& input, std::span<const Gold> gold, const Focus& focus,
                        const Work& work);
/// What Cover's wrong verdicts rest on, whichever column is in focus.
Analysis analyseGrounds(const EvaluationInput& input, std::span<const Gold> gold, const Focus& focus,
                        const Work& work);

} // namespace subsume

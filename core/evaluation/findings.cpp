#include "core/evaluation/findings.h"

#include "core/evaluation/answers.h"
#include "core/support/messages.h"

namespace subsume {
namespace {

using discovery::Group;

Answers answersOf(const EvaluationInput& input, const QString& column, const Focus& focus) {
    return {input.columns.at(column), focus.thresholds};
}

std::vector<discovery::Outcome> outcomesOf(const EvaluationInput& input, std::span<const Gold> gold,
                                           const Focus& focus) {
    const Answers own = answersOf(input, focus.column, focus);
    const Answers others = answersOf(input, focus.findsDifferences ? focus.baseline : focus.column, focus);
    std::vector<discovery::Outcome> outcomes(gold.size(), discovery::Outcome::LeftOut);
    for (int pair = 0; pair < std::ssize(gold); ++pair) {
        const std::optional<Label> wanted =
            focus.findsDifferences ? others.at(pair) : input.dataset.pair(pair).label;
        if (const std::optional<Label> answer = own.at(pair);
            answer && wanted && gold[pair] != Gold::Excluded)
            outcomes[pair] =
                labelsAgree(*answer, *wanted) ? discovery::Outcome::Right : discovery::Outcome::Wrong;
    }
    return outcomes;
}

Cell errorRateIn(const PairList& pairs, const Answers& answers, const Dataset& dataset) {
    int judged = 0;
    int wrong = 0;
    for (const int pair : pairs)
        if (const std::optional<bool> isWrong = answers.isWrong(dataset, pair)) {
            ++judged;
            wrong += *isWrong ? 1 : 0;
        }
    return Cell::percent(judged > 0 ? std::optional(static_cast<double>(wrong) / judged) : std::nullopt);
}

Cell chanceCell(double p) {
    return {p < 0.001 ? QStringLiteral("< 0.001") : QString::number(p, 'f', 3), false,
            Tr::tr("Fisher's exact test, corrected for every description that the search could have tried.")};
}

QString findingsTitle(const EvaluationInput& input, const Focus& focus, bool hasFindings) {
    const QString own = answersOf(input, focus.column, focus).describe();
    if (!focus.findsDifferences)
        return fill(hasFindings ? Tr::tr("Where %1 is wrong most often")
                                : Tr::tr("No group of pairs has more errors of %1 than chance explains."),
                    focus.column) +
               " (" + own + u')';
    return fill(hasFindings ? Tr::tr("Where %1 and %2 differ most often")
                            : Tr::tr("In no group of pairs do %1 and %2 differ more than chance explains."),
                focus.column, focus.baseline) +
           " (" + own + ", " + answersOf(input, focus.baseline, focus).describe() + u')';
}

} // namespace

std::vector<Group> discover(const EvaluationInput& input, std::span<const Gold> gold, const Focus& focus,
                            const Work& work) {
    const Dataset& dataset = input.dataset;
    const std::vector<WordLink>& links = focus.scorer->settings().cover.wordLinks;
    const std::shared_ptr<const discovery::TraitTable> traits =
        focus.traits->get({dataset.corpus, dataset.edits, links}, [&] {
            return std::make_shared<const discovery::TraitTable>(
                discovery::TraitTable::of(dataset, links, work.share(0, 1, 2)));
        });
    // A file's column that holds the scores themselves would explain them, and nothing else.
    QStringList withoutColumns = focus.searchesColumns ? QStringList() : traits->columnNames;
    for (const QString& name : input.names)
        withoutColumns << name << name + "_verdict";
    return searchGroups(*traits, outcomesOf(input, gold, focus), withoutColumns, work.share(1, 1, 2));
}

QString describeFinding(const Group& group, const Focus& focus) {
    return fill(focus.findsDifferences ? Tr::tr("%1: they differ on %2% of %3 pairs, against %4% elsewhere")
                                       : Tr::tr("%1: wrong on %2% of %3 pairs, against %4% elsewhere"),
                group.description, qRound(100 * group.errorRate), group.pairs.size(),
                qRound(100 * group.restErrorRate));
}

Analysis analyseFindings(const EvaluationInput& input, std::span<const Gold> gold, const Focus& focus,
                         const Work& work) {
    if (focus.findsDifferences && !input.columns.contains(focus.baseline))
        return {};
    const std::vector<Group> groups = discover(input, gold, focus, work);
    const std::vector<discovery::Outcome> outcomes = outcomesOf(input, gold, focus);
    const QStringList compared =
        focus.findsDifferences ? QStringList{focus.column, focus.baseline} : QStringList();
    Grid grid{findingsTitle(input, focus, !groups.empty()), {Tr::tr("Finding")}};
    for (const QString& name : compared)
        grid.header << fill(Tr::tr("%1 errors"), name);
    grid.header << QStringLiteral("p");
    std::vector<OpenedList> lists;
    for (const Group& group : groups) {
        std::vector<Cell>& row = grid.rows.emplace_back(std::vector<Cell>{{describeFinding(group, focus)}});
        for (const QString& name : compared)
            row.push_back(errorRateIn(group.pairs, answersOf(input, name, focus), input.dataset));
        row.push_back(chanceCell(group.p));
        std::ranges::stable_partition(lists.emplace_back(OpenedList{group.description, group.pairs}).pairs,
                                      [&](int pair) { return outcomes[pair] == discovery::Outcome::Wrong; });
    }
    return {grid, [lists = std::move(lists)](int row, int) { return lists[row]; }};
}

} // namespace subsume

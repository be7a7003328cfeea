#include "core/evaluation/confusion.h"

#include "core/support/messages.h"

#include <algorithm>

namespace subsume {
namespace {

std::optional<double> shareOf(int part, int whole) {
    return whole > 0 ? std::optional(static_cast<double>(part) / whole) : std::nullopt;
}

} // namespace

Confusion Confusion::at(const Ranking& ranking, double threshold) {
    const auto below = std::ranges::partition_point(ranking.steps(), [&](const Ranking::Step& step) {
        return predictsEntailment(step.score, threshold);
    });
    const Ranking::Step taken = below == ranking.steps().begin() ? Ranking::Step{0, 0, 0} : *(below - 1);
    return {taken.entailed, ranking.entailed() - taken.entailed, taken.notEntailed,
            ranking.notEntailed() - taken.notEntailed};
}

void Confusion::add(bool isGold, bool isPredicted, std::size_t pairs) {
    int& ofGold = isPredicted ? truePositives : falseNegatives;
    int& ofOthers = isPredicted ? falsePositives : trueNegatives;
    (isGold ? ofGold : ofOthers) += static_cast<int>(pairs);
}

std::optional<double> Confusion::errorRate() const {
    return shareOf(falsePositives + falseNegatives, total());
}

std::optional<double> Confusion::precision() const {
    return shareOf(truePositives, truePositives + falsePositives);
}

std::optional<double> Confusion::recall() const {
    return shareOf(truePositives, truePositives + falseNegatives);
}

std::optional<double> Confusion::f1() const {
    return shareOf(2 * truePositives, 2 * truePositives + falsePositives + falseNegatives);
}

Grid Confusion::table() const {
    return {Tr::tr("Confusion matrix"),
            {Tr::tr("Gold"), Tr::tr("Said yes"), Tr::tr("Said no")},
            {{{Tr::tr("entailed")}, Cell::number(truePositives, 0), Cell::number(falseNegatives, 0)},
             {{Tr::tr("not entailed")}, Cell::number(falsePositives, 0), Cell::number(trueNegatives, 0)}}};
}

ClassConfusion::ClassConfusion(Labels gold, Labels predicted) {
    const bool twoClasses = std::ranges::count(gold, std::optional(Label::NonEntailment)) > 0 ||
                            std::ranges::count(predicted, std::optional(Label::NonEntailment)) > 0;
    m_classes = twoClasses ? std::vector{Label::Entailment, Label::NonEntailment}
                           : std::vector{Label::Entailment, Label::Neutral, Label::Contradiction};
    const auto indexOf = [&](Label label) {
        return std::min(static_cast<std::size_t>(label), m_classes.size() - 1);
    };
    for (std::size_t pair = 0; pair < std::min(gold.size(), predicted.size()); ++pair)
        if (gold[pair] && predicted[pair])
            m_pairs.at(indexOf(*gold[pair])).at(indexOf(*predicted[pair])).push_back(static_cast<int>(pair));
}

ClassConfusion ClassConfusion::of(const ScoreColumn& column, const Dataset& dataset,
                                  std::span<const Gold> scope) {
    std::vector<std::optional<Label>> gold(scope.size());
    for (std::size_t pair = 0; pair < gold.size(); ++pair)
        if (scope[pair] != Gold::Excluded && column.at(pair))
            gold[pair] = dataset.pair(static_cast<int>(pair)).label;
    return {gold, column.verdicts};
}

const std::vector<int>& ClassConfusion::pairsIn(std::size_t gold, std::size_t predicted) const {
    return m_pairs.at(gold).at(predicted);
}

Confusion ClassConfusion::ofClass(std::size_t index) const {
    Confusion counts;
    for (std::size_t gold = 0; gold < m_classes.size(); ++gold)
        for (std::size_t predicted = 0; predicted < m_classes.size(); ++predicted)
            counts.add(gold == index, predicted == index, pairsIn(gold, predicted).size());
    return counts;
}

std::optional<double> ClassConfusion::accuracy() const {
    int right = 0;
    for (std::size_t index = 0; index < m_classes.size(); ++index)
        right += ofClass(index).truePositives;
    return shareOf(right, ofClass(0).total());
}

Grid ClassConfusion::table(const QString& name) const {
    Grid grid{fill(Tr::tr("Gold in rows, the verdicts of %1 in columns; accuracy %2"), name,
                   Cell::percent(accuracy()).text),
              {Tr::tr("Gold")}};
    for (std::size_t gold = 0; gold < m_classes.size(); ++gold) {
        grid.header << labelName(m_classes[gold]);
        std::vector<Cell>& row = grid.rows.emplace_back(1, Cell{labelName(m_classes[gold])});
        for (std::size_t predicted = 0; predicted < m_classes.size(); ++predicted)
            row.push_back(Cell::number(pairsIn(gold, predicted).size(), 0));
        const Confusion counts = ofClass(gold);
        row.insert(row.end(), {Cell::percent(counts.precision()), Cell::percent(counts.recall()),
                               Cell::percent(counts.f1())});
    }
    grid.header << Tr::tr("Precision") << Tr::tr("Recall") << Tr::tr("F1");
    return grid;
}

} // namespace subsume

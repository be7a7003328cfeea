#include "core/partial/class_matrix.h"

#include "core/support/messages.h"

#include <algorithm>

namespace subsume::partial {
namespace {

std::optional<double> beyondChance(double observed, double expected) {
    return expected < 1 ? std::optional((observed - expected) / (1 - expected)) : std::nullopt;
}

double chanceOfBoth(const Confusion& one) {
    const double total = one.total();
    return (one.truePositives + one.falseNegatives) / total * (one.truePositives + one.falsePositives) /
           total;
}

} // namespace

ClassMatrix::ClassMatrix(const Classes& rows, const Classes& columns) {
    for (int pair = 0; pair < std::ssize(rows); ++pair)
        if (const auto row = rows[pair], column = columns[pair]; row && column) {
            m_pairs[static_cast<std::size_t>(*row)][static_cast<std::size_t>(*column)].push_back(pair);
            ++m_total;
        }
}

const PairList& ClassMatrix::pairsIn(PartialClass row, PartialClass column) const {
    return m_pairs[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)];
}

PairList ClassMatrix::disagreements() const {
    PairList pairs;
    for (const PartialClass row : allPartialClasses)
        for (const PartialClass column : allPartialClasses)
            if (row != column)
                std::ranges::copy(pairsIn(row, column), std::back_inserter(pairs));
    std::ranges::sort(pairs);
    return pairs;
}

std::vector<PartialClass> ClassMatrix::classes() const {
    std::vector<PartialClass> occurring;
    std::ranges::copy_if(allPartialClasses, std::back_inserter(occurring),
                         [this](PartialClass one) { return ofClass(one).trueNegatives < m_total; });
    return occurring;
}

Confusion ClassMatrix::ofClass(PartialClass partialClass) const {
    Confusion counts;
    for (const PartialClass row : allPartialClasses)
        for (const PartialClass column : allPartialClasses)
            counts.add(row == partialClass, column == partialClass, pairsIn(row, column).size());
    return counts;
}

std::optional<double> ClassMatrix::macroF() const {
    double sum = 0;
    for (const PartialClass one : classes())
        sum += ofClass(one).f1().value_or(0);
    return m_total == 0 ? std::nullopt : std::optional(sum / static_cast<double>(classes().size()));
}

std::optional<double> ClassMatrix::kappa() const {
    if (m_total == 0)
        return std::nullopt;
    double expected = 0;
    for (const PartialClass one : allPartialClasses)
        expected += chanceOfBoth(ofClass(one));
    return beyondChance(1 - static_cast<double>(disagreements().size()) / m_total, expected);
}

std::optional<double> ClassMatrix::kappaOf(PartialClass partialClass) const {
    if (m_total == 0)
        return std::nullopt;
    const Confusion one = ofClass(partialClass);
    const Confusion rest{one.trueNegatives, one.falsePositives, one.falseNegatives, one.truePositives};
    return beyondChance(static_cast<double>(one.truePositives + one.trueNegatives) / m_total,
                        chanceOfBoth(one) + chanceOfBoth(rest));
}

Grid ClassMatrix::countTable(const QString& title, const QString& corner) const {
    Grid grid{title, {corner}};
    for (const PartialClass row : allPartialClasses) {
        grid.header << partialClassKey(row);
        std::vector<Cell>& cells = grid.rows.emplace_back();
        cells.push_back({partialClassKey(row), false, describePartialClass(row)});
        for (const PartialClass column : allPartialClasses)
            cells.push_back(Cell::number(pairsIn(row, column).size(), 0));
    }
    return grid;
}

Grid ClassMatrix::scoreTable(const QString& name) const {
    Grid grid =
        countTable(fill(Tr::tr("%1: macro F %2 on %3 pairs"), name, Cell::percent(macroF()).text, m_total),
                   Tr::tr("Gold ↓ predicted →"));
    grid.header << Tr::tr("Precision") << Tr::tr("Recall") << "F";
    for (const PartialClass one : allPartialClasses)
        for (const auto share : {&Confusion::precision, &Confusion::recall, &Confusion::f1})
            grid.rows[static_cast<std::size_t>(one)].push_back(Cell::percent((ofClass(one).*share)()));
    return grid;
}

Grid ClassMatrix::agreementTable(const QString& rowName, const QString& columnName) const {
    Grid grid = countTable(
        fill(Tr::tr("Cohen's κ is %1 on the %2 pairs that both labelled; they differ on %3"),
             kappa() ? Cell::number(kappa(), 3).text : Tr::tr("undefined"), m_total, disagreements().size()),
        rowName + " ↓ " + columnName + " →");
    grid.header << "κ";
    for (const PartialClass one : allPartialClasses)
        grid.rows[static_cast<std::size_t>(one)].push_back(Cell::number(kappaOf(one), 3));
    return grid;
}

} // namespace subsume::partial

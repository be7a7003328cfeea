#include "core/evaluation/report.h"

#include <algorithm>
#include <set>

namespace subsume {
namespace {

template <typename Figure>
std::optional<double> meanOverDatasets(const Report& report, const QString& column, Average average,
                                       Figure figure) {
    if (!report.hasOneDefinition(column))
        return std::nullopt;
    double sum = 0;
    int count = 0;
    for (const DatasetResult& dataset : report.datasets) {
        if (average == Average::Nli && dataset.isSick)
            continue;
        const ColumnResult* result = dataset.find(column);
        const std::optional<double> value = result != nullptr ? figure(*result) : std::nullopt;
        if (!value)
            return std::nullopt;
        sum += *value;
        ++count;
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

} // namespace

const ColumnResult* DatasetResult::find(const QString& column) const {
    const auto found = std::ranges::find(columns, column, &ColumnResult::name);
    return found == columns.end() ? nullptr : &*found;
}

Report Report::narrowed() const {
    Report report{datasets, {}};
    for (const SubsetResult& subset : subsets) {
        report.datasets[subset.dataset] = subset.result;
        report.datasets[subset.dataset].name = datasets[subset.dataset].name;
    }
    return report;
}

QStringList Report::columnNames() const {
    QStringList names;
    for (const DatasetResult& dataset : datasets)
        for (const ColumnResult& column : dataset.columns)
            names << column.name;
    names.removeDuplicates();
    return names;
}

bool Report::hasOneDefinition(const QString& column) const {
    std::set<QString> definitions;
    for (const DatasetResult& dataset : datasets)
        if (const ColumnResult* result = dataset.find(column); result != nullptr && result->evaluated > 0)
            definitions.insert(result->definition);
    return definitions.size() <= 1;
}

std::optional<double> Report::meanAuc(const QString& column, Average average) const {
    return meanOverDatasets(*this, column, average, [](const ColumnResult& result) { return result.auc; });
}

std::optional<double> Report::meanPrecision(const QString& column, Average average,
                                            std::optional<std::size_t> level) const {
    return meanOverDatasets(*this, column, average, [&](const ColumnResult& result) -> std::optional<double> {
        const auto levels = level ? std::span(result.precision).subspan(*level, 1)
                                  : std::span<const std::optional<TopPrecision>>(result.precision);
        double sum = 0;
        for (const std::optional<TopPrecision>& top : levels) {
            if (!top)
                return std::nullopt;
            sum += top->expected;
        }
        return sum / static_cast<double>(levels.size());
    });
}

std::optional<double> Report::aucChange(const SubsetResult& subset, const QString& column) const {
    const ColumnResult* part = subset.result.find(column);
    const ColumnResult* whole = datasets[subset.dataset].find(column);
    if (part == nullptr || whole == nullptr || !part->auc || !whole->auc)
        return std::nullopt;
    return *part->auc - *whole->auc;
}

} // namespace subsume

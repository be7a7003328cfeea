#include "core/evaluation/report_tables.h"

#include "core/support/json.h"
#include "core/support/messages.h"

#include <QJsonArray>

namespace subsume {
namespace {

constexpr std::array averages{Average::All, Average::Nli};

QString averageName(Average average) {
    return average == Average::All ? "AVGall" : "AVGnli";
}

QString rangeText(const Interval& range) {
    return Cell::percent(range.low).text + u'–' + Cell::percent(range.high).text;
}

Cell aucCell(const ColumnResult* result) {
    Cell cell = Cell::percent(result != nullptr ? result->auc : std::nullopt);
    if (result != nullptr && result->aucInterval)
        cell.note = fill(Tr::tr("95% interval: %1"), rangeText(*result->aucInterval));
    if (result != nullptr && result->auc && result->unscored > 0)
        cell.note += u'\n' + fill(Tr::tr("Only %1 of %2 pairs have this score."), result->evaluated,
                                  result->evaluated + result->unscored);
    if (result != nullptr && !result->auc)
        cell.note = Tr::tr("The AUC needs scores for both entailed and non-entailed pairs.");
    return cell;
}

/// Where the data sets define a column differently, each of its figures says which it is for.
Cell withDefinition(Cell cell, const Report& report, const ColumnResult* result) {
    if (result != nullptr && !cell.text.isEmpty() && !report.hasOneDefinition(result->name))
        return {cell.text + " [" + result->definition + u']', false, cell.note};
    return cell;
}

Cell intervalCell(const ColumnResult* result) {
    return result != nullptr && result->aucInterval ? Cell{rangeText(*result->aucInterval)}
                                                    : Cell::percent({});
}

Cell precisionCell(const std::optional<TopPrecision>& top, bool withRange) {
    if (!top) {
        Cell cell = Cell::percent({});
        cell.note = Tr::tr("Too few labelled pairs: this share of them is less than one pair.");
        return cell;
    }
    Cell cell = Cell::percent(top->expected);
    cell.note = fill(Tr::tr("The top %1 pairs, down to a score of %2."), top->taken,
                     QString::number(top->cutOff, 'f', 3));
    if (top->range.low < top->range.high) {
        cell.note += u' ' + fill(Tr::tr("%1 pairs tie there; by their order the figure could be %2."),
                                 top->tied, rangeText(top->range));
        if (withRange)
            cell.text += " (" + rangeText(top->range) + u')';
    }
    return cell;
}

QJsonValue jsonInterval(const std::optional<Interval>& interval) {
    return interval ? QJsonValue(QJsonArray{interval->low, interval->high}) : QJsonValue();
}

QJsonValue classesJson(const std::optional<ClassConfusion>& confusion) {
    if (!confusion)
        return {};
    QJsonObject f1;
    for (std::size_t index = 0; index < confusion->classes().size(); ++index)
        f1[toQString(labelKey(confusion->classes()[index]))] = numberOrNull(confusion->ofClass(index).f1());
    return QJsonObject{{"accuracy", numberOrNull(confusion->accuracy())}, {"f1", f1}};
}

QJsonObject columnJson(const ColumnResult& result) {
    QJsonObject precision;
    QJsonObject ranges;
    for (std::size_t level = 0; level < precisionPercents.size(); ++level) {
        const std::optional<TopPrecision>& top = result.precision.at(level);
        const QString key = QString::number(precisionPercents.at(level));
        precision[key] = top ? QJsonValue(top->expected) : QJsonValue();
        ranges[key] = top ? jsonInterval(top->range) : QJsonValue();
    }
    return {{"auc", numberOrNull(result.auc)}, {"auc_interval", jsonInterval(result.aucInterval)},
            {"precision_at", precision},       {"precision_range", ranges},
            {"evaluated", result.evaluated},   {"unscored", result.unscored},
            {"provenance", result.provenance}, {"verdicts", classesJson(result.classes)}};
}

template <typename AddTo>
QJsonObject datasetJson(const DatasetResult& dataset, AddTo addToColumn) {
    QJsonObject metrics;
    for (const ColumnResult& result : dataset.columns) {
        QJsonObject column = columnJson(result);
        addToColumn(column, result.name);
        metrics[result.name] = column;
    }
    return {{"name", dataset.name},
            {"pairs", dataset.pairs},
            {"entailed", dataset.entailed},
            {"unlabelled", dataset.unlabelled},
            {"metrics", metrics}};
}

} // namespace

Grid aucTable(const Report& report) {
    const bool single = report.datasets.size() == 1;
    Grid grid{Tr::tr("AUC × 100"), {Tr::tr("Metric")}};
    for (const DatasetResult& dataset : report.datasets) {
        grid.header << dataset.name << Tr::tr("95% interval");
    }
    if (!single)
        grid.header << averageName(Average::All) << averageName(Average::Nli);
    for (const QString& name : report.columnNames()) {
        std::vector<Cell>& row = grid.rows.emplace_back(1, Cell{name});
        for (const DatasetResult& dataset : report.datasets) {
            row.push_back(withDefinition(aucCell(dataset.find(name)), report, dataset.find(name)));
            row.push_back(intervalCell(dataset.find(name)));
        }
        if (!single)
            for (const Average average : averages)
                row.push_back(Cell::percent(report.meanAuc(name, average)));
    }
    return grid;
}

Grid precisionTable(const Report& report, bool withRanges) {
    const bool single = report.datasets.size() == 1;
    Grid grid{
        single ? fill(Tr::tr("Precision × 100 among the top p% of pairs of %1"), report.datasets.front().name)
               : Tr::tr("Precision × 100 among the top p% of pairs, mean over the data sets"),
        {Tr::tr("Metric")}};
    for (const int percent : precisionPercents)
        grid.header << QString::number(percent) + u'%';
    grid.header << (single ? QStringList{Tr::tr("Mean")}
                           : QStringList{averageName(Average::All), averageName(Average::Nli)});
    for (const QString& name : report.columnNames()) {
        std::vector<Cell>& row = grid.rows.emplace_back(1, Cell{name});
        for (std::size_t level = 0; level < precisionPercents.size(); ++level)
            row.push_back(
                single ? precisionCell(report.datasets.front().find(name)->precision.at(level), withRanges)
                       : Cell::percent(report.meanPrecision(name, Average::All, level)));
        for (const Average average : std::span(averages).first(single ? 1 : 2))
            row.push_back(Cell::percent(report.meanPrecision(name, average)));
    }
    return grid;
}

Grid subsetTable(const Report& report, const SubsetResult& subset) {
    Grid grid{fill(Tr::tr("AUC × 100 on %1 (%2 pairs), against all of %3"), subset.result.name,
                   subset.result.pairs, report.datasets[subset.dataset].name),
              {Tr::tr("Metric"), Tr::tr("AUC"), Tr::tr("95% interval"), Tr::tr("Change")}};
    for (const ColumnResult& result : subset.result.columns)
        grid.rows.push_back({Cell{result.name}, aucCell(&result), intervalCell(&result),
                             Cell::percentChange(report.aucChange(subset, result.name))});
    return grid;
}

QStringList reportNotes(const Report& report) {
    QStringList notes;
    for (const DatasetResult& dataset : report.datasets) {
        notes << fill(Tr::tr("%1: %2 pairs, %3 entailed, %4 unlabelled and left out."), dataset.name,
                      dataset.pairs, dataset.entailed, dataset.unlabelled);
        if (dataset.edited > 0)
            notes << fill(Tr::tr("%1: pairs edited or added: %2."), dataset.name, dataset.edited);
        std::map<int, QStringList> byUnscored;
        for (const ColumnResult& result : dataset.columns)
            if (result.unscored > 0)
                byUnscored[result.unscored] << result.name;
        for (const auto& [count, names] : byUnscored)
            notes << fill(Tr::tr("%1: %2 labelled pairs have no score, and are left out, for %3."),
                          dataset.name, count, names.join(", "));
    }
    if (report.datasets.size() > 1)
        notes << Tr::tr("AVGall is the mean over all data sets, and AVGnli the mean without SICK.");
    for (const QString& name : report.columnNames())
        if (!report.hasOneDefinition(name))
            notes << fill(Tr::tr("%1 is defined differently in these data sets, so it has no mean."), name);
    std::vector<std::pair<QString, QStringList>> byProvenance;
    for (const DatasetResult& dataset : report.datasets)
        for (const ColumnResult& result : dataset.columns) {
            auto group =
                std::ranges::find(byProvenance, result.provenance, &std::pair<QString, QStringList>::first);
            if (group == byProvenance.end())
                group = byProvenance.insert(group, {result.provenance, {}});
            if (!group->second.contains(result.name))
                group->second << result.name;
        }
    for (const auto& [provenance, names] : byProvenance)
        if (!provenance.isEmpty())
            notes << names.join(", ") + ": " + provenance + u'.';
    return notes;
}

QJsonObject reportJson(const Report& report) {
    QJsonArray datasets;
    for (std::size_t index = 0; index < report.datasets.size(); ++index) {
        QJsonObject dataset = datasetJson(report.datasets[index], [](QJsonObject&, const QString&) {});
        for (const SubsetResult& subset : report.subsets)
            if (subset.dataset == index)
                dataset["subset"] = datasetJson(subset.result, [&](QJsonObject& column, const QString& name) {
                    column["auc_change"] = numberOrNull(report.aucChange(subset, name));
                });
        datasets << dataset;
    }
    QJsonObject means;
    for (const Average average : averages) {
        QJsonObject columns;
        for (const QString& name : report.columnNames())
            columns[name] = QJsonObject{{"auc", numberOrNull(report.meanAuc(name, average))},
                                        {"precision", numberOrNull(report.meanPrecision(name, average))}};
        means[averageName(average)] = columns;
    }
    return {{"datasets", datasets}, {"averages", means}};
}

} // namespace subsume

#include "core/project/pair_export.h"

#include "core/amr/graph.h"
#include "core/amr/metadata.h"
#include "core/corpus/graph_sentence.h"
#include "core/support/grid.h"
#include "core/support/strings.h"

#include <QIODevice>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>

#include <set>

namespace subsume {
namespace {

using Fields = std::vector<std::pair<QString, QJsonValue>>;

/// A graph of another sentence says so, and is then still in doubt when the file is read.
QString graphCell(const Statement& statement) {
    const std::string comment =
        isGraphOutdated(statement) ? amr::metadataLine("snt", amr::sentenceOf(statement.comments)) : "";
    return toQString(comment) + toQString(statement.penman);
}

Fields fieldsOf(const Dataset& dataset, int index, const ColumnSet& columns, const QStringList& withVerdicts,
                const std::set<QString>& people) {
    const Pair& pair = dataset.pair(index);
    const Annotation annotation = dataset.annotations.value(index);
    Fields fields{{"id", toQString(pair.id)},
                  {"premise", toQString(pair.premise.sentence)},
                  {"hypothesis", toQString(pair.hypothesis.sentence)},
                  {"premise_amr", graphCell(pair.premise)},
                  {"hypothesis_amr", graphCell(pair.hypothesis)},
                  {"gold_label", labelToJson(pair.label)},
                  {"tags", QJsonArray::fromStringList(annotation.tags)},
                  {"note", annotation.note},
                  {"disputed", annotation.disputed},
                  {"edited", dataset.edits.contains(index)}};
    // A corpus that was exported before has columns with these names already.
    const auto add = [&](QString name, const QJsonValue& value) {
        while (std::ranges::count(fields, name, &Fields::value_type::first) > 0)
            name += u'_';
        fields.emplace_back(name, value);
    };
    for (const auto& [name, column] : columns)
        add(name, column->at(index) ? QJsonValue(column->values[index]) : QJsonValue());
    for (const QString& name : withVerdicts)
        add(name + "_verdict", labelToJson(columns.at(name)->verdicts[index]));
    for (const ExtraColumn& column : dataset.corpus->columns)
        if (!people.contains(column.name))
            add(column.name, toQString(column.at(index)));
    for (const QString& person : people) {
        const ExtraColumn* earlier = dataset.corpus->findColumn(person);
        add(person, annotation.classes.contains(person) ? partialClassKey(annotation.classes[person])
                    : earlier != nullptr && earlier->name == person ? toQString(earlier->at(index))
                                                                    : QString());
    }
    return fields;
}

Cell cellOf(const QJsonValue& value) {
    if (value.isDouble())
        return {QString::number(value.toDouble(), 'g', QLocale::FloatingPointShortest), true};
    return {value.isArray() ? value.toVariant().toStringList().join(", ") : value.toVariant().toString()};
}

QString metadataLine(const QString& key, const QString& value) {
    return toQString(amr::metadataLine(key.toStdString(), value.toStdString()));
}

QString penmanEntries(const Pair& pair, const Fields& fields) {
    constexpr int firstFieldOfPair = 5;
    QString out;
    for (const Side side : bothSides) {
        out += metadataLine("id", toQString(pair.id) + u'.' + toQString(sideKey(side))) +
               metadataLine("snt", toQString(pair[side].sentence));
        for (const char* key :
             {"tok", "parser", "repairs", "anchors", "checksum", "syntax", "corrections", "edited"})
            if (const auto value = amr::metadataValue(pair[side].comments, key))
                out += metadataLine(key, toQString(*value));
        for (const auto& [name, value] : std::span(fields).subspan(firstFieldOfPair))
            if (const QString text = cellOf(value).text;
                side == Side::Hypothesis && !text.isEmpty() && value != false)
                out += metadataLine(name, text);
        // An unreadable graph is kept as a comment, where it cannot swallow its neighbours.
        QString graph = toQString(trimmed(pair[side].penman));
        if (!amr::readGraph(pair[side].penman).graph)
            graph = (graph.isEmpty() ? graph : metadataLine("unreadable", graph)) + "()";
        out += graph + "\n\n";
    }
    return out;
}

} // namespace

void exportPairs(QIODevice& out, PairFormat format, const Dataset& dataset, const PairList& pairs,
                 const ColumnSet& columns, const Work& work) {
    QStringList withVerdicts;
    for (const auto& [name, column] : columns)
        if (column->hasVerdicts())
            withVerdicts << name;
    std::set<QString> people;
    for (const Annotation& annotation : dataset.annotations)
        people.insert(annotation.classes.keyBegin(), annotation.classes.keyEnd());
    const auto writeCells = [&](const Fields& fields, auto cellFor) {
        std::vector<Cell> cells;
        std::ranges::transform(fields, std::back_inserter(cells), cellFor);
        out.write(delimitedLine(cells, u',').toUtf8());
    };
    if (format == PairFormat::Csv) {
        out.write("\ufeff"); // Without it, Excel does not read the file as UTF-8.
        writeCells(fieldsOf(dataset, 0, columns, withVerdicts, people),
                   [](const auto& field) { return Cell{field.first}; });
    }
    for (std::size_t done = 0; const int index : pairs) {
        work.throwIfStopped();
        work.report(done++, pairs.size());
        const Fields fields = fieldsOf(dataset, index, columns, withVerdicts, people);
        if (format == PairFormat::Csv) {
            writeCells(fields, [](const auto& field) { return cellOf(field.second); });
        } else if (format == PairFormat::Penman) {
            out.write(penmanEntries(dataset.pair(index), fields).toUtf8());
        } else {
            QJsonObject object;
            for (const auto& [name, value] : fields)
                object.insert(name, value);
            out.write(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
        }
    }
}

} // namespace subsume

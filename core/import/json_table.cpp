// JSON lines, an array, or an object of columns. Nested keys become columns with dotted names.

#include "core/import/column_roles.h"
#include "core/import/table_formats.h"
#include "core/support/limits.h"
#include "core/support/messages.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace subsume {
namespace {

QByteArray cellText(const QJsonValue& value) {
    if (value.isString())
        return value.toString().toUtf8();
    if (value.isArray())
        return QJsonDocument(value.toArray()).toJson(QJsonDocument::Compact);
    if (value.isObject())
        return QJsonDocument(value.toObject()).toJson(QJsonDocument::Compact);
    return value.toVariant().toString().toUtf8();
}

QString below(const QString& path, const QString& key) {
    return path.isEmpty() ? key : path + u'.' + key;
}

/// Two lists side by side, the first of which names the items of the second: zero-shot output, and XNLI.
QJsonObject withNamedItems(QJsonObject object) {
    for (const auto& [namesKey, itemsKey, prefix] :
         {std::tuple(u"labels", u"scores", "score"), std::tuple(u"language", u"translation", "")}) {
        if (!object.contains(itemsKey))
            continue;
        const QJsonArray names = object.value(namesKey).toArray();
        const QJsonArray items = object.value(itemsKey).toArray();
        if (names.isEmpty() || names.size() != items.size() || !names.first().isString())
            continue;
        object.remove(namesKey);
        object.remove(itemsKey);
        for (qsizetype index = 0; index < names.size(); ++index)
            object.insert(below(prefix, names[index].toString()), items[index]);
    }
    return object;
}

bool isScoredLabel(const QJsonValue& value) {
    return value[u"label"].isString() && value[u"score"].isDouble() && value.toObject().size() == 2;
}

bool isNested(QJsonValueConstRef value) {
    const QJsonValue::Type type = value.type();
    return type == QJsonValue::Array || type == QJsonValue::Object;
}

class RowWriter {
public:
    static void add(Table& table, const QJsonValue& row, int line) {
        table.addRow(line);
        RowWriter writer(table);
        if (const QJsonObject object = row.toObject();
            !object.isEmpty() && std::none_of(object.begin(), object.end(), isNested))
            for (auto entry = object.begin(); entry != object.end(); ++entry)
                writer.set(entry.key(), entry.value());
        else
            writer.write({}, row, false);
        for (const auto& [name, values] : writer.m_gathered)
            writer.set(name, values.size() == 1 ? values.first() : values);
    }

private:
    explicit RowWriter(Table& table) : m_table(table) {}

    void set(const QString& name, const QJsonValue& value) {
        const QByteArray text = cellText(value);
        m_table.setCell(name.isEmpty() ? QStringLiteral("1") : name,
                        std::string_view(text.data(), text.size()));
    }

    /// Below a list of objects, all values with one path make one cell.
    void write(const QString& path, const QJsonValue& value, bool isInList) {
        if (!path.isEmpty() && !value.isArray() && !value.isObject() && !isInList)
            return set(path, value);
        // An object that is keyed by words or ids would make a column of each.
        constexpr qsizetype mostKeys = 50;
        const bool hasRoom = m_table.columns.size() + m_gathered.size() < limits::tableColumns / 2;
        const QJsonArray items = value.toArray();
        if (value.isObject() && (path.isEmpty() || (hasRoom && value.toObject().size() <= mostKeys))) {
            const QJsonObject object = withNamedItems(value.toObject());
            for (auto entry = object.begin(); entry != object.end(); ++entry)
                write(below(path, entry.key()), entry.value(), isInList);
        } else if (items.size() == 1 && items.first().isArray()) {
            write(path, items.first(), isInList);
        } else if (items.size() > 1 && std::all_of(items.begin(), items.end(), isScoredLabel)) {
            for (const QJsonValue item : items)
                write(below(below(path, "score"), item[u"label"].toString()), item[u"score"], isInList);
        } else if (value.isArray() && (isInList || (hasRoom && items.at(0).isObject()))) {
            for (const QJsonValue item : items)
                write(path, item, true);
        } else if (isInList) {
            m_gathered[path].append(value);
        } else {
            set(path, value);
        }
    }

    Table& m_table;
    std::map<QString, QJsonArray> m_gathered;
};

/// Python's json module writes NaN and Infinity, which JSON lacks. Spaces keep an error's place.
QByteArray withoutPythonNumbers(std::string_view text) {
    QByteArray json(text.data(), std::ssize(text));
    bool isInString = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"')
            isInString = !isInString;
        else if (isInString)
            at += text[at] == '\\' ? 1 : 0;
        else
            for (const std::string_view word : {"NaN", "Infinity", "-Infinity"})
                if (text.substr(at).starts_with(word)) {
                    std::ranges::copy(QByteArray("\"\"").leftJustified(std::ssize(word)), json.begin() + at);
                    at += word.size() - 1;
                }
    }
    return json;
}

QJsonDocument parseJson(std::string_view text, QJsonParseError& error) {
    QJsonDocument document =
        QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), std::ssize(text)), &error);
    const bool mayBePython = document.isNull() && (text.find("NaN") != std::string_view::npos ||
                                                   text.find("Infinity") != std::string_view::npos);
    if (mayBePython)
        return QJsonDocument::fromJson(withoutPythonNumbers(text), &error);
    return document;
}

/// pandas' default layout: each column is an object that is keyed by the rows' numbers.
std::optional<QJsonArray> rowsOfNumberedColumns(const QJsonObject& whole) {
    std::map<qlonglong, QJsonObject> numbered;
    for (auto column = whole.begin(); column != whole.end(); ++column) {
        const QJsonObject cells = column->toObject();
        if (cells.isEmpty())
            return std::nullopt;
        for (auto cell = cells.begin(); cell != cells.end(); ++cell) {
            bool isNumber = false;
            numbered[cell.key().toLongLong(&isNumber)].insert(column.key(), cell.value());
            if (!isNumber)
                return std::nullopt;
        }
    }
    QJsonArray rows;
    for (const auto& [number, row] : numbered)
        rows.append(row);
    return rows;
}

/// An object that has a value for each id.
std::optional<QJsonArray> rowsById(const QJsonObject& whole) {
    QStringList ids = whole.keys();
    constexpr qsizetype fewestRows = 4;
    if (ids.size() < fewestRows || std::ranges::any_of(ids, [&](const QString& id) {
            return whole[id].type() != whole.begin()->type() ||
                   std::ranges::none_of(id, [](QChar it) { return it.isDigit(); }) ||
                   isKnownColumnName(id.toStdString());
        }))
        return std::nullopt;
    std::ranges::stable_sort(ids, {}, &QString::size); // 9 before 10.
    QJsonArray rows;
    for (const QString& id : ids) {
        QJsonObject row = whole[id].isObject() ? whole[id].toObject() : QJsonObject{{"output", whole[id]}};
        if (!row.contains("id"))
            row["id"] = id;
        rows.append(row);
    }
    return rows;
}

/// The rows of a file that is one object.
QJsonArray rowsOfObject(const QJsonObject& whole) {
    if (std::optional<QJsonArray> rows = rowsOfNumberedColumns(whole))
        return *rows;
    if (std::optional<QJsonArray> rows = rowsById(whole))
        return *rows;
    QJsonArray rows;
    if (const QJsonArray names = whole["columns"].toArray(); !names.isEmpty() && whole["data"].isArray()) {
        for (const QJsonValue cells : whole["data"].toArray()) {
            QJsonObject row;
            for (qsizetype column = 0; column < std::min(names.size(), cells.toArray().size()); ++column)
                row.insert(QString::fromUtf8(cellText(names[column])), cells[column]);
            rows.append(row);
        }
        return rows;
    }
    for (const char* key : {"data", "rows", "examples"})
        if (whole[key][0].isObject())
            return whole[key].toArray();
    // Lists of one length, as Dataset.to_dict() and Trainer.predict() give them.
    std::map<QString, QJsonArray> lists;
    for (auto column = whole.begin(); column != whole.end(); ++column) {
        if (column->isArray())
            lists[column.key()] = column->toArray();
        if (column->isString() ||
            (column->isArray() && lists[column.key()].size() != lists.begin()->second.size()))
            return {whole};
    }
    if (lists.empty())
        return {whole};
    for (qsizetype index = 0; index < lists.begin()->second.size(); ++index) {
        QJsonObject row;
        for (const auto& [name, list] : lists)
            row.insert(name, list[index]);
        rows.append(row);
    }
    return rows;
}

void readJsonLines(std::string_view text, Table& table, const Work& work) {
    CappedProblems problems(table.problems);
    for (int line = 1; !text.empty(); ++line) {
        work.throwIfStopped();
        const std::string_view row = trimmed(takeLine(text));
        if (row.empty())
            continue;
        if (table.rowCount() == 0 && row.find('{') == std::string_view::npos && !row.starts_with('[')) {
            problems.add(titleNote(row, table, line));
            continue;
        }
        QJsonParseError error{};
        const QJsonDocument document = parseJson(row, error);
        if (!document.isNull()) {
            RowWriter::add(table, document.isObject() ? QJsonValue(document.object()) : document.array(),
                           line);
            continue;
        }
        table.addRow(line, true);
        problems.add({Severity::Error,
                      fill(Tr::tr("this line is not one JSON object: %1"), error.errorString()), table.file,
                      line});
    }
}

} // namespace

void readJsonTable(std::string_view text, Table& table, const Work& work) {
    table.format = TableFormat::Json;
    std::string_view rest = trimmed(text);
    const std::string_view first = trimmed(takeLine(rest));
    QJsonParseError error{};
    // A whole value on the first line, with more below, makes it JSON lines.
    if (!rest.empty() && !parseJson(first, error).isNull())
        return readJsonLines(text, table, work);
    const QJsonDocument whole = parseJson(text, error);
    if (whole.isNull() && (first.starts_with('[') || first == "{"))
        throw InputError(fill(Tr::tr("this is not valid JSON: %1"), error.errorString()), table.file,
                         1 + static_cast<int>(std::ranges::count(text.substr(0, error.offset), '\n')));
    if (whole.isNull())
        return readJsonLines(text, table, work);
    for (const QJsonValue row : whole.isArray() ? whole.array() : rowsOfObject(whole.object())) {
        work.throwIfStopped();
        RowWriter::add(table, row, 0);
    }
}

} // namespace subsume

// JSON lines, or one JSON array, of objects. Their keys are the columns.

#include "core/import/table_formats.h"
#include "core/support/messages.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>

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

void addJsonRow(Table& table, const QJsonObject& object, int line) {
    table.addRow(line);
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const QByteArray text = cellText(entry.value());
        table.setCell(entry.key(), std::string_view(text.data(), text.size()));
    }
}

QJsonDocument parseJson(std::string_view text, QJsonParseError& error) {
    return QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), std::ssize(text)), &error);
}

void readJsonArray(std::string_view text, Table& table) {
    QJsonParseError error{};
    const QJsonArray rows = parseJson(text, error).array();
    if (error.error != QJsonParseError::NoError)
        throw InputError(fill(Tr::tr("this is not valid JSON: %1"), error.errorString()), table.file,
                         1 + static_cast<int>(std::ranges::count(text.substr(0, error.offset), '\n')));
    for (const auto row : rows)
        addJsonRow(table, row.toObject(), 0);
}

} // namespace

void readJsonTable(std::string_view text, Table& table, const Work& work) {
    table.format = TableFormat::Json;
    if (trimmed(text).starts_with('[')) {
        readJsonArray(text, table);
        return;
    }
    CappedProblems problems(table.problems);
    for (int line = 1; !text.empty(); ++line) {
        work.throwIfStopped();
        const std::string_view row = trimmed(takeLine(text));
        if (row.empty())
            continue;
        if (table.rowCount() == 0 && row.find('{') == std::string_view::npos) {
            problems.add(titleNote(row, table, line));
            continue;
        }
        QJsonParseError error{};
        const QJsonDocument document = parseJson(row, error);
        if (document.isObject()) {
            addJsonRow(table, document.object(), line);
            continue;
        }
        table.addRow(line, true);
        problems.add({Severity::Error,
                      document.isNull()
                          ? fill(Tr::tr("this line is not one JSON object: %1"), error.errorString())
                          : Tr::tr("this line is not one JSON object"),
                      table.file, line});
    }
}

} // namespace subsume

// Tells what kind of file a table is in, and hands it to that kind's reader.

#include "core/import/table_formats.h"
#include "core/support/input_file.h"
#include "core/support/messages.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace subsume {
namespace {

/// Empty for a pipe, which can be read only once.
QByteArray firstBytes(const QString& path) {
    if (!QFileInfo(path).isFile())
        return {};
    std::array<char, 256> buffer{};
    const std::span<char> bytes = InputFile(path).read(buffer);
    return {bytes.data(), std::ssize(bytes)};
}

void refuseOtherKinds(const QByteArray& start, const QString& path) {
    if (start.startsWith("PAR1\x15"))
        throw InputError(fill(Tr::tr("is a Parquet file; convert it with: %1"),
                              "python3 -c \"import pandas, sys; pandas.read_parquet(sys.argv[1]).to_json("
                              "sys.argv[1] + '.jsonl', orient='records', lines=True)\" FILE"),
                         path);
    if (start.startsWith("version https://git-lfs."))
        throw InputError(fill(Tr::tr("is only a Git LFS pointer; fetch the file in its repository with: %1"),
                              "git lfs pull"),
                         path);
    if (start.startsWith("\xd0\xcf\x11\xe0"))
        throw InputError(
            Tr::tr("is an old or a locked Excel file; save it as .xlsx without a password, or as CSV"), path);
}

/// That of XML, unless it is one that is read anyway.
QString declaredEncoding(const QByteArray& start) {
    static const QRegularExpression declaration(R"(^\s*<\?xml\s[^>]*encoding\s*=\s*["']([\w.:-]+)["'])");
    const QString name = declaration.match(QString::fromLatin1(start)).captured(1);
    return name.startsWith("utf", Qt::CaseInsensitive) ? QString() : name;
}

Table readAnyTable(const QString& path, const TableOptions& options, bool mayBeList, const Work& work) {
    if (isWorkbook(path))
        return readWorkbook(path, options, work);
    const QByteArray start = firstBytes(path);
    refuseOtherKinds(start, path);
    const QString declared = declaredEncoding(start);
    const QString encoding = declared.isEmpty() ? options.encoding : declared;
    std::string text;
    try {
        text = readTextFile(path, work, encoding);
    } catch (const WrongEncoding& error) {
        throw OpenQuestion({Question::Topic::Encoding, error.problem().message}, path, error.problem().line);
    }
    std::optional<Table> list = mayBeList ? readPlainList(text, path) : std::nullopt;
    Table table = list ? std::move(*list) : parseTable(std::move(text), path, options, work);
    table.encoding = encoding;
    return table;
}

} // namespace

bool isWorkbook(const QString& path) {
    return firstBytes(path).startsWith("PK\3\4");
}

Table parseTable(std::string text, const QString& file, const TableOptions& options, const Work& work) {
    static const QRegularExpression jsonStart(
        R"(^(\[\s*)*\{\s*["}]|^(\[\s*)+(-?[\d.]+([eE][-+]?\d+)?|"[^"\n]*"|NaN)\s*[,\]]\s*([-\d"\[\]N]|$))");
    static const QRegularExpression jsonBelowTitle(R"(^([^\n\t{]*\t*\n)+\{\s*"[^"\n]*"\s*:)");
    static const QRegularExpression xmlStart(R"(^<(\?xml|!|entailment-corpus|fracas-problems|pair\b))");
    Table table;
    table.file = file;
    const QString start = toQString(trimmed(text).substr(0, 256));
    if (start.isEmpty())
        throw InputError(Tr::tr("is empty"), file);
    if (start.contains(jsonStart) || start.contains(jsonBelowTitle))
        readJsonTable(text, table, work);
    else if (start.contains(xmlStart))
        readXmlTable(text, table, work);
    else
        readDelimitedTable(table.store->adopt(std::move(text)), options, table, work);
    return table;
}

Table readTable(const QString& path, const TableOptions& options, const Work& work) {
    return readAnyTable(path, options, false, work);
}

Table readPredictionTable(const QString& path, const TableOptions& options, const Work& work) {
    return readAnyTable(path, options, true, work);
}

} // namespace subsume

// Excel's .xlsx: a zip archive of XML parts (ECMA-376). One sheet is read as delimited text would be.

#include "core/import/column_roles.h"
#include "core/import/table_formats.h"
#include "core/support/limits.h"
#include "core/support/messages.h"

#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <zip.h>

namespace subsume {
namespace {

struct Sheet {
    QString name;
    QString part;
    bool isHidden;
};

class Workbook {
public:
    Workbook(const QString& path, const Work& work)
        : m_path(path),
          m_work(work),
          m_archive(zip_open(QFile::encodeName(path), ZIP_RDONLY, nullptr), zip_discard) {
        if (!m_archive)
            throw damaged();
        if (zip_name_locate(m_archive.get(), "xl/workbook.xml", 0) < 0)
            throw InputError(
                Tr::tr("is a zip archive but no .xlsx workbook; unpack it, or save it as .xlsx or CSV"),
                path);
        QHash<QString, QString> parts;
        QString sharedStrings;
        visit("xl/_rels/workbook.xml.rels", u"Relationship", [&](QXmlStreamReader& xml) {
            const QString target = attribute(xml, u"Target");
            const QString part = target.startsWith(u'/') ? target.mid(1) : "xl/" + target;
            if (attribute(xml, u"Type").endsWith("/sharedStrings"))
                sharedStrings = part;
            else if (attribute(xml, u"Type").endsWith("/worksheet"))
                parts[attribute(xml, u"Id")] = part;
        });
        visit("xl/workbook.xml", u"sheet", [&](QXmlStreamReader& xml) {
            if (const QString part = parts.take(attribute(xml, u"id")); !part.isEmpty())
                m_sheets.push_back(
                    {attribute(xml, u"name"), part, attribute(xml, u"state").endsWith("idden")});
        });
        if (!sharedStrings.isEmpty())
            visit(sharedStrings, u"si",
                  [&](QXmlStreamReader& xml) { m_shared.push_back(m_store.copy(textIn(xml))); });
    }

    [[nodiscard]] const std::vector<Sheet>& sheets() const { return m_sheets; }

    /// With every cell in quotation marks, and each row on the line of its number unless a cell spans lines.
    std::string asCsv(const Sheet& sheet) {
        constexpr int excelRows = 1 << 20;
        std::vector<std::pair<std::string, std::size_t>> rows;
        std::size_t width = 0;
        int lastRow = 0;
        std::vector<int> gaps;
        visit(sheet.part, u"row", [&](QXmlStreamReader& xml) {
            const int number =
                std::clamp(attribute(xml, u"r").toInt(), lastRow + 1, std::max(excelRows, lastRow + 1));
            if (auto row = readRow(xml); row.second > 0) {
                width = std::max(width, row.second);
                rows.push_back(std::move(row));
                gaps.push_back(number - std::exchange(lastRow, number) - 1);
            }
        });
        spend(rows.size() * width);
        std::string text;
        for (std::size_t row = 0; row < rows.size(); ++row)
            text.append(gaps[row], '\n').append(rows[row].first).append(width - rows[row].second, ',') +=
                '\n';
        return text;
    }

private:
    [[nodiscard]] InputError damaged() const {
        return InputError(Tr::tr("the workbook is damaged or cut short"), m_path);
    }

    /// Counts what is unpacked and what is written out: one shared string may fill every cell.
    void spend(std::size_t bytes) {
        m_work.throwIfStopped();
        m_spent += std::min(bytes, limits::workbookBytes + 1);
        if (m_spent > limits::workbookBytes)
            throw InputError(fill(Tr::tr("unpacks to more than the limit of %1 MB; save it as CSV"),
                                  limits::workbookBytes >> 20),
                             m_path);
    }

    QByteArray unpacked(const QString& part) {
        zip_stat_t entry{};
        if (zip_stat(m_archive.get(), part.toUtf8(), ZIP_FL_NOCASE, &entry) != 0)
            throw damaged();
        spend(entry.size);
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
            zip_fopen_index(m_archive.get(), entry.index, 0), zip_fclose);
        QByteArray bytes(static_cast<qsizetype>(entry.size), Qt::Uninitialized);
        // Reading on at the end checks the checksum, and that the stated size was true.
        if (char more = 0; !file || zip_fread(file.get(), bytes.data(), entry.size) != bytes.size() ||
                           zip_fread(file.get(), &more, 1) != 0)
            throw damaged();
        return bytes;
    }

    template <typename Visitor>
    void visit(const QString& part, QStringView element, Visitor visitor) {
        QXmlStreamReader xml(unpacked(part));
        while (!xml.atEnd()) {
            m_work.throwIfStopped();
            if (xml.readNext() == QXmlStreamReader::DTD)
                throw damaged();
            if (xml.isStartElement() && xml.name() == element)
                visitor(xml);
        }
        if (xml.hasError())
            throw damaged();
    }

    /// In any namespace.
    static QString attribute(const QXmlStreamReader& xml, QStringView name) {
        for (const QXmlStreamAttribute& attribute : xml.attributes())
            if (attribute.name() == name)
                return attribute.value().toString();
        return {};
    }

    /// The value or the runs of text in this element, without its formula and phonetic hints.
    static std::string textIn(QXmlStreamReader& xml) {
        static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
        QString text;
        for (int depth = 1; depth > 0 && !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::EndElement)
                --depth;
            else if (xml.isStartElement() && (xml.name() == u"t" || xml.name() == u"v"))
                text += xml.readElementText(QXmlStreamReader::SkipChildElements);
            else if (xml.isStartElement() && xml.name() == u"rPh")
                xml.skipCurrentElement();
            else if (xml.isStartElement())
                ++depth;
        }
        QString plain;
        qsizetype copied = 0;
        if (text.contains(u"_x"))
            for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
                plain += text.mid(copied, match.capturedStart() - copied) +
                         QChar(match.captured(1).toUShort(nullptr, 16));
                copied = match.capturedEnd();
            }
        return plain.append(text.mid(copied)).remove(u'\r').remove(QChar::Null).toStdString();
    }

    /// Its text, and how many cells that has.
    std::pair<std::string, std::size_t> readRow(QXmlStreamReader& xml) {
        std::string line;
        std::size_t written = 0;
        for (std::size_t column = 1; xml.readNextStartElement(); ++column) {
            std::size_t stated = 0;
            for (const QChar letter : attribute(xml, u"r").left(3))
                if (letter >= u'A' && letter <= u'Z')
                    stated = 26 * stated + (letter.unicode() - u'A' + 1);
            column = std::max(column, stated);
            const QString type = attribute(xml, u"t");
            std::string text = textIn(xml);
            if (text.empty())
                continue;
            if (type == u"s") {
                const std::size_t index = toQString(text).toULongLong();
                if (index >= m_shared.size())
                    throw damaged();
                text = m_shared[index];
            } else if (type == u"b") {
                text = text == "0" ? "FALSE" : "TRUE";
            }
            if (column > limits::tableColumns)
                throw InputError(fill(Tr::tr("has more columns than the limit of %1"), limits::tableColumns),
                                 m_path);
            spend(text.size() + column - written);
            line.append(column - std::max<std::size_t>(std::exchange(written, column), 1), ',');
            line += '"' + QByteArray::fromStdString(text).replace('"', "\"\"").toStdString() + '"';
        }
        return {std::move(line), written};
    }

    const QString& m_path;
    const Work& m_work;
    std::unique_ptr<zip_t, void (*)(zip_t*)> m_archive;
    std::size_t m_spent = 0;
    std::vector<Sheet> m_sheets;
    TextStore m_store;
    std::vector<std::string_view> m_shared;
};

} // namespace

QStringList sheetNames(const QString& path) {
    QStringList names;
    const Work work;
    const Workbook workbook(path, work);
    for (const Sheet& sheet : workbook.sheets())
        names << sheet.name;
    return names;
}

Table readWorkbook(const QString& path, const TableOptions& options, const Work& work) {
    Workbook workbook(path, work);
    std::vector<Table> filled;
    QStringList names;
    for (const Sheet& sheet : workbook.sheets()) {
        names << sheet.name;
        if (options.sheet.isEmpty() ? sheet.isHidden
                                    : sheet.name.compare(options.sheet, Qt::CaseInsensitive) != 0)
            continue;
        Table table{.file = path, .format = TableFormat::Workbook, .sheet = sheet.name};
        if (const std::string_view text = table.store->adopt(workbook.asCsv(sheet));
            text.find_first_not_of("\", \t\n") != std::string_view::npos) {
            readDelimitedTable(text, options, table, work);
            filled.push_back(std::move(table));
        }
    }
    if (filled.empty() && (options.sheet.isEmpty() || names.contains(options.sheet, Qt::CaseInsensitive)))
        throw InputError(Tr::tr("is empty"), path);
    const auto isOfPairs = [](const Table& table) { return findColumns(table, {}).makesPairs(); };
    if (filled.size() > 1 && std::ranges::count_if(filled, isOfPairs) == 1)
        return std::move(*std::ranges::find_if(filled, isOfPairs));
    if (filled.size() != 1)
        throw OpenQuestion(
            {Question::Topic::Sheet,
             fill(Tr::tr("cannot tell which sheet to read; its sheets are: %1"), names.join(", "))},
            path);
    return std::move(filled.front());
}

} // namespace subsume

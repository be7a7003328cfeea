#pragma once

#include <QFile>
#include <QMap>

#include <zip.h>

#include <stdexcept>

namespace subsume::testing {

/// An .xlsx of these sheets, each given as the XML of its rows, and of shared strings as their XML.
inline void writeWorkbook(const QString& path, const QMap<QByteArray, QByteArray>& sheets,
                          const QByteArray& shared = {}) {
    QMap<QByteArray, QByteArray> parts{{"xl/sharedStrings.xml", "<sst>" + shared + "</sst>"}};
    QByteArray listed;
    QByteArray related = R"(<Relationship Id="s" Type="x/sharedStrings" Target="sharedStrings.xml"/>)";
    for (auto sheet = sheets.begin(); sheet != sheets.end(); ++sheet) {
        const QByteArray& name = sheet.key();
        listed += "<sheet name='" + name + "' r:id='" + name + "'/>";
        related += "<Relationship Id='" + name + "' Type='x/worksheet' Target='/xl/" + name + ".xml'/>";
        parts["xl/" + name + ".xml"] = "<worksheet><sheetData>" + *sheet + "</sheetData></worksheet>";
    }
    parts["xl/workbook.xml"] = "<workbook xmlns:r='r'><sheets>" + listed + "</sheets></workbook>";
    parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + related + "</Relationships>";
    zip_t* archive = zip_open(QFile::encodeName(path), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (auto part = parts.begin(); archive != nullptr && part != parts.end(); ++part)
        zip_file_add(archive, part.key(), zip_source_buffer(archive, part->constData(), part->size(), 0), 0);
    if (archive == nullptr || zip_close(archive) != 0)
        throw std::runtime_error("the workbook could not be written");
}

} // namespace subsume::testing

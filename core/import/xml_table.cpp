// The XML of the RTE challenges: <pair id="1" entailment="YES"><t>…</t><h>…</h></pair>, and of FraCaS:
// <problem id="1" fracas_answer="yes"><p>…</p><p>…</p><h>…</h></problem>.

#include "core/import/table_formats.h"
#include "core/support/messages.h"

#include <QXmlStreamReader>

namespace subsume {

void readXmlTable(std::string_view text, Table& table, const Work& work) {
    table.format = TableFormat::Xml;
    QXmlStreamReader xml(toQString(text));
    while (!xml.atEnd()) {
        work.throwIfStopped();
        if (xml.readNext() != QXmlStreamReader::StartElement ||
            (xml.name().compare(u"pair", Qt::CaseInsensitive) != 0 && xml.name() != u"problem"))
            continue;
        table.addRow(static_cast<int>(xml.lineNumber()));
        for (const QXmlStreamAttribute& attribute : xml.attributes())
            table.setCell(attribute.name().toString(), attribute.value().toString().toStdString());
        std::map<QString, QStringList> texts;
        while (xml.readNextStartElement()) {
            const QString name = xml.name().toString();
            if (!texts.contains(name))
                table.setCell(name, {});
            texts[name] << xml.readElementText(QXmlStreamReader::IncludeChildElements).simplified();
        }
        for (const auto& [name, parts] : texts)
            table.setCell(name, parts.join(u'\n').toStdString());
    }
    if (xml.hasError())
        table.problems.push_back(
            {Severity::Error, fill(Tr::tr("the XML cannot be read past this point: %1"), xml.errorString()),
             table.file, static_cast<int>(xml.lineNumber()), static_cast<int>(xml.columnNumber())});
    if (table.rowCount() == 0)
        throw InputError(xml.hasError() ? table.problems.back().message
                                        : Tr::tr("this XML has no <pair> or <problem> elements"),
                         table.file, xml.hasError() ? static_cast<int>(xml.lineNumber()) : 0);
}

} // namespace subsume

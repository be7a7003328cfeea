#include "core/import/corpus_reader.h"
#include "tests/fuzz/fuzzing.h"
#include "tests/support/workbook_writer.h"

#include <QTemporaryDir>

using namespace subsume;

// A changed byte would only break the archive's checksum, so the input is packed here: the rows of a sheet,
// and after a bar its shared strings. One that is an archive already is read as it is.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const QTemporaryDir folder;
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const QString path =
        bytes.startsWith("PK") ? fuzzing::fileWith(data, size) : folder.filePath("fuzzed.xlsx");
    if (const QList<QByteArray> parts = bytes.split('|'); !bytes.startsWith("PK"))
        testing::writeWorkbook(path, {{"one", parts.value(0)}, {"two", parts.value(2)}}, parts.value(1));
    return fuzzing::readOrRefuse([&] {
        Table table = readTable(path, {}, {1});
        for (const auto& column : table.columns)
            fuzzing::require(column.size() == table.rowCount());
        Problems problems;
        corpusFromTable(std::move(table), {}, problems);
    });
}

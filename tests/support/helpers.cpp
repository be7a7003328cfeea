#include "tests/support/helpers.h"

#include <QDir>
#include <QProcess>

namespace subsume::testing {

QString sourcePath(const QString& relative) {
    return QDir(SUBSUME_SOURCE_DIR).filePath(relative);
}

bool isPrivate(const QString& path) {
    constexpr int groupAndOthers = 0x77;
    return QFile::exists(path) && (QFile::permissions(path).toInt() & groupAndOthers) == 0;
}

QString corpusPath(const QString& relative) {
    return QDir(qEnvironmentVariable("SUBSUME_TEST_DATA", sourcePath("../shared"))).filePath(relative);
}

bool haveCorpora() {
    return QFile::exists(corpusPath("data/sick"));
}

amr::Graph graphOf(std::string_view penman) {
    amr::Reading reading = amr::readGraph(penman);
    if (!reading.graph)
        throw InputError(reading.diagnostics.back().message, toQString(penman));
    return std::move(*reading.graph);
}

Corpus corpusAt(const QString& path) {
    Problems problems;
    Corpus corpus = readCorpus(CorpusSource::around(path), problems);
    if (hasErrors(problems))
        throw InputError(allMessages(problems));
    return corpus;
}

QByteArray fileContent(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(file.errorString(), path);
    return file.readAll();
}

void addCaseRows(const QString& kind) {
    QTest::addColumn<QJsonObject>("given");
    for (const QByteArray& line : fileContent(sourcePath("tests/fixtures/cases.jsonl")).split('\n'))
        if (const QJsonObject given = QJsonDocument::fromJson(line).object();
            given["kind"] == kind || given["id"] == kind)
            QTest::newRow(qPrintable(given["id"].toString())) << given;
}

QString allMessages(const Problems& problems) {
    QStringList lines;
    for (const Problem& problem : problems)
        lines << problem.toString();
    return lines.join(u'\n');
}

QString Folder::write(const QString& name, const QByteArray& content) {
    QFile file(filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        throw InputError(file.errorString(), file.fileName());
    return file.fileName();
}

QString cliPath() {
    return SUBSUME_CLI;
}

CliRun runCli(const QStringList& arguments) {
    QProcess process;
    process.start(cliPath(), arguments);
    process.waitForFinished(-1);
    const bool exited =
        process.error() == QProcess::UnknownError && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace subsume::testing

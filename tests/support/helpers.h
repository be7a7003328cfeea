#pragma once

#include "core/amr/graph.h"
#include "core/import/corpus_reader.h"
#include "core/support/strings.h"
#include "tests/support/runner.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

namespace subsume::testing {

/// A path in the source tree, such as "tests/fixtures/cases.jsonl".
QString sourcePath(const QString& relative);

/// Whether nobody but its owner may do anything with a file or folder.
bool isPrivate(const QString& path);

/// A path under $SUBSUME_TEST_DATA, such as "data/sick/sick.dev.txt".
QString corpusPath(const QString& relative);
bool haveCorpora();

/// The value of an optional that the test needs; an empty one fails the test.
template <typename Value>
Value required(std::optional<Value> value) {
    if (!value)
        throw std::runtime_error("a required value is missing");
    return std::move(*value);
}

amr::Graph graphOf(std::string_view penman);
/// A table with the graph files beside it. Any error in them fails the test.
Corpus corpusAt(const QString& path);
/// The cases of one kind in tests/fixtures/cases.jsonl, as rows with one column, "given".
void addCaseRows(const QString& kind);
QByteArray fileContent(const QString& path);

/// The message of the InputError that `action` throws, or an empty string.
template <typename Action>
QString refusalOf(Action action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.problem().toString();
    }
    return {};
}

QString allMessages(const Problems& problems);

/// A temporary folder for a test's own files.
class Folder : public QTemporaryDir {
public:
    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& content);
};

struct CliRun {
    int status;
    QString out;
    QString error;

    [[nodiscard]] QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
};

QString cliPath();
CliRun runCli(const QStringList& arguments);

} // namespace subsume::testing

/// Skips a test that needs the public corpora where they are absent, except in CI, where it fails.
#define REQUIRE_CORPORA()                                                                                    \
    if (!subsume::testing::haveCorpora()) {                                                                  \
        QVERIFY2(qgetenv("CI") != "true", "SUBSUME_TEST_DATA does not hold the public corpora");             \
        QSKIP("SUBSUME_TEST_DATA does not hold the public corpora");                                         \
    }

#define VERIFY_NEAR(actual, expected, tolerance)                                                             \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                 \
             qPrintable(QStringLiteral("%1, not %2").arg(actual, 0, 'g', 12).arg(expected, 0, 'g', 12)))

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))

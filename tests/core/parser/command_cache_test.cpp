#include "core/models/parser/parser.h"
#include "tests/support/test_models.h"

#include <QDateTime>

using namespace subsume;
using namespace subsume::testing;

class CommandCacheTest : public QObject {
    Q_OBJECT

private slots:
    void replacedWeightsAreParsedWithAgain_data() {
        QTest::addColumn<QString>("prefix");
        QTest::newRow("folder") << "";
        QTest::newRow("option") << "--model=";
    }

    void replacedWeightsAreParsedWithAgain() {
        QFETCH(const QString, prefix);
        Folder folder;
        // It answers with the word in its weights, and notes each start.
        const QString script =
            folder.write("parser", "echo >>\"$0.starts\"\nword=$(<\"${1#*=}/part/w\")\nwhile read -r _; do "
                                   "echo \"(o / $word)\"; done\n");
        const QString model = folder.filePath("model");
        const auto parsed = [&] {
            const std::array<std::string_view, 1> sentence{"A sentence."};
            return toQString(
                Parser::make({{}, {"bash", script, prefix + model}})->parse(sentence).at(0).penman);
        };
        writeFiles(model, {{"part/w", "old"}});
        QCOMPARE(parsed(), "(o / old)");
        QCOMPARE(parsed(), "(o / old)");
        QCOMPARE(fileContent(script + ".starts"), "\n");

        // Of the same size and date, as a copy from an archive may be.
        const QDateTime date = QFileInfo(model + "/part/w").lastModified();
        QFile weights(writeFiles(model, {{"part/w", "new"}}) + "/part/w");
        QVERIFY(weights.open(QIODevice::ReadOnly) && weights.setFileTime(date, QFile::FileModificationTime));
        QCOMPARE(parsed(), "(o / new)");
    }
};

SUBSUME_TEST(CommandCacheTest)
#include "command_cache_test.moc"

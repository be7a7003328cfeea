#include "core/import/corpus_reader.h"
#include "tests/support/helpers.h"
#include "tests/support/workbook_writer.h"

using namespace subsume;
using namespace subsume::testing;

class CorpusLayoutsTest : public QObject {
    Q_OBJECT

    /// Each pair as "premise/hypothesis/label", or else the refusal.
    static QString readingOf(const QString& path, const ImportChoices& choices = {}) {
        QStringList pairs;
        Problems problems;
        const QString refusal = refusalOf([&] {
            const Corpus corpus = readCorpus({path, {}, choices, true}, problems);
            for (const Pair& pair : corpus.pairs)
                pairs << toQString(pair.premise.sentence) + u'/' + toQString(pair.hypothesis.sentence) +
                             u'/' + (pair.label ? toQString(labelKey(*pair.label).substr(0, 3)) : "-");
        });
        return refusal.isEmpty() && !hasErrors(problems) ? pairs.join(u' ') : refusal + allMessages(problems);
    }

    static QByteArray textRow(const QByteArray& cells) {
        QByteArray row = "<row>";
        for (const QByteArray& cell : cells.split(','))
            row += "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
        return row + "</row>";
    }

private slots:
    void asPeopleKeepThem_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* name, const char* content, const char* expected) {
            QTest::newRow(name) << QByteArray(content).replace('\'', '"') << expected;
        };
        add("Label Studio",
            "[{'data': {'premise': 'a', 'hypothesis': 'b'}, 'annotations': [{'result': [{'value': "
            "{'choices': ['Neutral']}}]},"
            "{'result': [{'value': {'choices': ['Entailment']}}]}, {'result': [{'value': {'choices': "
            "['Neutral']}}]}]},\n"
            "{'data': {'premise': 'c', 'hypothesis': 'd'}, 'annotations': []}]",
            "a/b/neu c/d/-");
        add("a tied vote", "{'text': 'a', 'hypothesis': 'b', 'label': ['neutral', 'entailment']}", "a/b/-");
        add("Prodigy",
            "{'premise': 'a', 'hypothesis': 'b', 'label': 'ENTAILMENT', 'answer': 'reject'}\n"
            "{'premise': 'c', 'hypothesis': 'd', 'label': 'NEUTRAL', 'answer': 'reject'}\n"
            "{'premise': 'e', 'hypothesis': 'f', 'label': 'ENTAILMENT', 'answer': 'ignore'}",
            "a/b/non c/d/- e/f/-");
        add("Prodigy's choices",
            "{'premise': 'a', 'hypothesis': 'b', 'accept': ['CONTRADICTION'], 'answer': 'accept', "
            "'_view_id': 'choice'}",
            "a/b/con");
        add("pandas counts past 9", "{'premise': {'10': 'c', '9': 'a'}, 'hypothesis': {'10': 'd', '9': 'b'}}",
            "a/b/- c/d/-");
        add("pandas, split", "{\n'columns': ['premise', 'hypothesis'], 'index': [0],\n'data': [['a', 'b']]}",
            "a/b/-");
        add("lists of columns", "{'premise': ['a', 'c'], 'hypothesis': ['b', 'd'], 'label': ['e', 'c']}",
            "a/b/ent c/d/con");
        add("NaN", "{'premise': 'NaN \\' NaN', 'x': -Infinity, 'hypothesis': 'b', 'label': NaN}",
            "NaN \" NaN/b/-");
        add("several premises", "{'premises': ['A.', 'B.'], 'hypothesis': 'b'}", "A. B./b/-");
        add("counted votes",
            "{'premise': 'a', 'hypothesis': 'b', 'label': {'entailment': 1, 'neutral': 7, 'contradiction': "
            "2}}",
            "a/b/neu");
        add("a distribution", "{'premise': 'a', 'hypothesis': 'b', 'label': [0.1, 0.2, 0.7]}",
            "which class each number");
        add("no and unknown", "p,h,label\na,b,NO\nc,d,UNKNOWN", "a/b/con c/d/neu");
        add("no alone", "p,h,label\na,b,NO\nc,d,YES", "a/b/non c/d/ent");
        add("FraCaS",
            "<fracas-problems><problem fracas_answer='no'><p>A.</p><p>B.</p><h>C.</h></problem>"
            "<problem fracas_answer='undef'><p>a</p><h>b</h></problem></fracas-problems>",
            "A.\nB./C./con a/b/-");
        add("declared encoding",
            "<?xml version='1.0' encoding='windows-1252'?><c><pair><t>\x80</t><h>\xe9</h></pair></c>",
            "€/é/-");
        add("no header", "It is.\tIt was.\t2\nWe go.\tWe run.\t0", "It is./It was./con We go./We run./ent");
        add("label_text", "{'text1': 'a', 'text2': 'b', 'label': 1, 'label_text': 'entailment'}", "a/b/ent");
        add("objects in cells", "premise\thypothesis\n{'en': 'a'}\tb\n", "holds objects");
        add("two languages", "{'premise': {'de': 'a', 'en': 'b'}, 'hypothesis': 'c'}",
            "premise.de, premise.en");
        add("a model's labels", "p,h,bert_label\na,b,e", "whether the gold labels are in: bert_label");
        add("old Excel", "\xd0\xcf\x11\xe0", "save it as .xlsx");
    }

    void asPeopleKeepThem() {
        QFETCH(const QByteArray, content);
        QFETCH(const QString, expected);
        const QString read = readingOf(m_folder.write("pairs", content));
        if (expected.contains(u'/'))
            QCOMPARE(read, expected);
        else
            VERIFY_CONTAINS(read, expected);
    }

    void huggingFacesOneMeansWhatItsDatasetSays() {
        const QByteArray row = R"({"sentence1": "a", "sentence2": "b", "label": 1, "idx": 0})";
        VERIFY_CONTAINS(readingOf(m_folder.write("sorted.jsonl", row)), "whether 0 or 1 means entailment");
        VERIFY_CONTAINS(readingOf(m_folder.write("rte_and_mrpc.jsonl", row)),
                        "whether 0 or 1 means entailment");
        QCOMPARE(readingOf(m_folder.write("glue_MRPC-dev.jsonl", row)), "a/b/ent");
        QCOMPARE(readingOf(m_folder.write("cb.jsonl", row)), "a/b/con");
        QVERIFY(QDir(m_folder.path()).mkpath("rte/data"));
        QCOMPARE(readingOf(m_folder.write("rte/data/dev.jsonl", row)), "a/b/non");
        m_folder.write("rte/data/dataset_info.json",
                       R"({"features": {"label": {"names": ["not_equivalent", "equivalent"]}}})");
        QCOMPARE(readingOf(m_folder.filePath("rte/data/dev.jsonl")), "a/b/ent");
    }

    void aWorkbookIsReadAsExcelShowsIt() {
        const QString path = m_folder.filePath("book.xlsx");
        const QByteArray pairs =
            textRow("My pairs") + textRow("premise,,hypothesis,label") +
            "<row r='9'><c r='A9' t='s'><v>0</v></c><c r='C9' t='str'><f>X()</f><v>b;c</v></c>"
            "<c t='b'><v>1</v></c><c r='XFD9'/></row>";
        const QByteArray shared =
            "<si><r><t>a, </t></r><r><t>\"b\"_x000A_c</t></r><rPh><t>hint</t></rPh></si>";
        writeWorkbook(path, {{"About", textRow("Made in May")}, {"Empty", ""}, {"Pairs", pairs}}, shared);
        QCOMPARE(readingOf(path), "a, \"b\"\nc/b;c/ent");
        writeWorkbook(path, {{"Dev", pairs}, {"Test", textRow("p,h") + textRow("x,y")}}, shared);
        VERIFY_CONTAINS(readingOf(path), "its sheets are: Dev, Test");
        QCOMPARE(readingOf(path, {.table = {.sheet = "test"}}), "x/y/-");
    }

    void aWorkbookHasLimits() {
        const QString path = m_folder.filePath("large.xlsx");
        writeWorkbook(path, {{"one", "<row><c r='ZZZ1'><v>1</v></c></row>"}});
        VERIFY_CONTAINS(readingOf(path), "more columns than the limit");
        writeWorkbook(path, {{"one", "<row><c t='s'><v>3</v></c></row>"}});
        VERIFY_CONTAINS(readingOf(path), "damaged");
        // The size that the central directory states for its last part.
        writeWorkbook(path, {{"one", textRow("p,h")}});
        QByteArray bytes = fileContent(path);
        VERIFY_CONTAINS(readingOf(m_folder.write("cut.xlsx", bytes.chopped(30))), "damaged");
        bytes[bytes.lastIndexOf("PK\1\2") + 27] = 0x70;
        VERIFY_CONTAINS(readingOf(m_folder.write("bomb.xlsx", bytes)), "unpacks to more than the limit");
    }

    void choicesSurviveAsJson() {
        const ImportChoices choices{
            {false, "Big5", "Dev"}, {{ColumnRole::Label, ""}, {ColumnRole::Prediction, "mine"}},
            QStringList{"a", "b"},  {Label::NonEntailment, Label::Entailment},
            Join::RowFromOne,       Numbers::Logits};
        QVERIFY(ImportChoices::fromJson(choices.toJson()) == choices);
        QVERIFY(ImportChoices::fromJson(ImportChoices().toJson()) == ImportChoices());
    }

private:
    Folder m_folder;
};

SUBSUME_TEST(CorpusLayoutsTest)
#include "corpus_layouts_test.moc"

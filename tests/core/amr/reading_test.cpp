#include "core/amr/graph_file.h"
#include "core/amr/metadata.h"
#include "core/amr/tree.h"
#include "core/support/input_file.h"
#include "core/support/limits.h"
#include "tests/support/helpers.h"
#include "tests/support/random_graph.h"

#include <QJsonArray>

using namespace subsume;
using namespace subsume::testing;

class PenmanReadingTest : public QObject {
    Q_OBJECT

    static std::string rewritten(std::string_view penman) {
        amr::Diagnostics diagnostics;
        return amr::writeTree(required(amr::parseTree(penman, diagnostics)));
    }

    static amr::Cause causeOf(const std::string& penman) {
        const amr::Reading reading = amr::readGraph(penman);
        return reading.diagnostics.at(reading.diagnostics.size() - 1).cause;
    }

private slots:
    void publishedCases_data() { addCaseRows("penman-read"); }

    void publishedCases() {
        QFETCH(const QJsonObject, given);
        const std::string text = readTextFile(m_folder.write("case.amr", given["text"].toString().toUtf8()));
        Problems stray;
        QJsonArray triples;
        QJsonArray metadata;
        QStringList labels;
        QJsonObject error;
        for (const amr::Entry& entry : amr::splitGraphs(text, {}, stray)) {
            const amr::Reading reading = amr::readGraph(entry.penman);
            triples << (reading.graph ? QJsonValue(reading.graph->tripleCount()) : QJsonValue());
            QJsonObject keys;
            for (const auto& [key, value] : amr::readMetadata(entry.comments))
                keys[toQString(key)] = toQString(value);
            metadata << keys;
            if (reading.graph) {
                for (const amr::Node& node : reading.graph->nodes)
                    labels << toQString(node.label);
                continue;
            }
            const std::map<amr::Cause, QString> causes{
                {amr::Cause::VariableRedefined, "variable-redefined"},
                {amr::Cause::UnclosedParenthesis, "unclosed-parenthesis"},
                {amr::Cause::ExtraClosingParenthesis, "extra-closing-parenthesis"},
                {amr::Cause::UnexpectedToken, "unexpected-token"}};
            const amr::Diagnostic& fault = reading.diagnostics.back();
            error = {{"line", fault.toProblem(entry.penman, {}, entry.line).line},
                     {"cause", causes.at(fault.cause)}};
        }
        QCOMPARE(allMessages(stray), "");
        QCOMPARE(error, given["error"].toObject());
        QCOMPARE(triples, given[error.isEmpty() ? "triples" : "triples_if_bad_graph_skipped"].toArray());
        if (given.contains("metadata"))
            QCOMPARE(metadata, given["metadata"].toArray());
        for (const QString& label : given["has_labels"].toVariant().toStringList())
            QVERIFY2(labels.contains(label), qPrintable(label));
    }

    void aFaultHasItsLineAndColumnInCharacters() {
        const std::string text = "(c / café\n   :mod (é / très chaud))";
        const Problem problem = amr::readGraph(text).diagnostics.back().toProblem(text, "f.amr", 10);
        QVERIFY2(problem.toString().startsWith("f.amr:11:19: "), qPrintable(problem.toString()));
    }

    void eachFaultIsNamed() {
        QCOMPARE(causeOf("(a / apple :mod)"), amr::Cause::MissingValue);
        QCOMPARE(causeOf("(n / name :op1 \"Rex)"), amr::Cause::UnclosedString);
        QCOMPARE(causeOf("(s / see-01 :ARG0 b2)"), amr::Cause::UndefinedVariable);
        QCOMPARE(causeOf("(s / see-01 :ARG0 (b))"), amr::Cause::MissingConcept);
    }

    void aSentenceWithoutItsGraphKeepsItsPosition() {
        Problems stray;
        const auto entries = amr::splitGraphs(
            "# ::snt One.\n(o / one)\n\n# ::snt Two.\n\n# ::snt Three.\n(t / three)\n", {}, stray);
        QCOMPARE(entries.size(), 3U);
        QVERIFY(!amr::readGraph(entries[1].penman).graph);
        QCOMPARE(amr::sentenceOf(entries[2].comments), "Three.");
    }

    void aCaptionBetweenCommentsKeepsTheirLine() {
        Problems problems;
        const std::vector<amr::Entry> entries =
            amr::splitGraphs("\n# note\nA title\n# ::snt Lost.", "f", problems);
        QCOMPARE(entries.size(), 1);
        QCOMPARE(entries.front().line, 2);
    }

    void noBreakSpacesSeparateMetadata() {
        QCOMPARE(amr::sentenceOf("#\u00a0::id\u00a01\u00a0::snt\u00a0Pasted text.\n"), "Pasted text.");
    }

    void writingKeepsOrderInversionsAndMarkers() {
        QCOMPARE(rewritten("(b/Boy~e.1 :ARG0-of(p/play-01):name \"A b\")"),
                 "(b / Boy~e.1\n    :ARG0-of (p / play-01)\n    :name \"A b\")");
    }

    void randomGraphsSurviveWriting() {
        StableRandom random(1);
        for (int round = 0; round < 300; ++round) {
            const std::string penman = randomPenman(random, 1 + round % 12);
            QCOMPARE(graphOf(rewritten(penman)).triples(), graphOf(penman).triples());
        }
    }

    void realGraphsSurviveWriting() {
        REQUIRE_CORPORA()
        for (const auto& [name, count] : {std::pair("little-prince", 1562U), std::pair("bio-dev", 500U)}) {
            const std::string text = readTextFile(corpusPath(QStringLiteral("data/amr/%1.amr").arg(name)));
            Problems stray;
            const std::vector<amr::Entry> entries = amr::splitGraphs(text, {}, stray);
            QCOMPARE(entries.size(), count);
            for (const amr::Entry& entry : entries)
                QCOMPARE(graphOf(rewritten(entry.penman)).triples(), graphOf(entry.penman).triples());
        }
    }

    void aLoneHashIsNotRewrittenAsAComment() {
        for (const char* text : {"(s / #:mod (b / big))", "(n / name :op1 #:op2 1)", "(n / name :op1 #)"})
            QCOMPARE(graphOf(rewritten(text)).triples(), graphOf(text).triples());
    }

    void damagedTextGivesAGraphOrACause() {
        StableRandom random(2);
        for (int round = 0; round < 2000; ++round) {
            std::string text = randomPenman(random, 4);
            text[random.next() % text.size()] = std::string_view("()\":/~# \n\\\xc3").at(random.next() % 11);
            const amr::Reading reading = amr::readGraph(text);
            QVERIFY2(reading.graph || reading.diagnostics.back().isError(), text.c_str());
            if (reading.graph)
                QCOMPARE(graphOf(rewritten(text)).triples(), reading.graph->triples());
        }
    }

    void plainAndUnusualGraphsAreSplitAlike() {
        StableRandom random(7);
        const auto positionsIn = [](const std::string& text) {
            Problems stray;
            std::vector<std::tuple<int, std::size_t>> positions;
            for (const amr::Entry& entry : amr::splitGraphs(text, {}, stray))
                positions.emplace_back(entry.line, entry.penman.size());
            return positions;
        };
        for (int round = 0; round < 3000; ++round) {
            std::string body = randomPenman(random, 4) + "\n\n" + randomPenman(random, 2);
            for (int fault = 0; fault < 2; ++fault)
                body[random.next() % body.size()] = std::string_view("()\"# \n\\").at(random.next() % 7);
            // A letter outside ASCII keeps the first graph off the fast path; both are two bytes.
            QVERIFY2(positionsIn("(a / ee :op " + body + ')') == positionsIn("(a / é :op " + body + ')'),
                     body.c_str());
        }
    }

    void limitsHoldExactly() {
        const auto nested = [](int depth) {
            std::string text;
            for (int level = 0; level < depth; ++level)
                text += (level > 0 ? " :mod (n" : "(n") + std::to_string(level) + " / box";
            return text + std::string(depth, ')');
        };
        const auto wide = [](int nodes) {
            std::string text = "(a / and";
            for (int node = 1; node < nodes; ++node)
                text += " :op (n" + std::to_string(node) + " / box)";
            return text + ')';
        };
        QVERIFY(amr::readGraph(nested(limits::graphNesting)).graph);
        QCOMPARE(causeOf(nested(limits::graphNesting + 1)), amr::Cause::OverLimit);
        QCOMPARE(causeOf(nested(100'000)), amr::Cause::OverLimit);
        QVERIFY(amr::readGraph(wide(limits::graphNodes)).graph);
        QCOMPARE(causeOf(wide(limits::graphNodes + 1)), amr::Cause::OverLimit);

        const QString path = m_folder.write("long.amr", "(a / a)\n" + QByteArray(limits::lineBytes + 1, 'x'));
        VERIFY_CONTAINS(refusalOf([&] { readTextFile(path); }), "long.amr:2");
    }

private:
    Folder m_folder;
};

SUBSUME_TEST(PenmanReadingTest)
#include "reading_test.moc"

#include "core/support/random.h"
#include "tests/core/cover/cover_support.h"

#include <map>

using namespace subsume;
using namespace subsume::testing;

namespace {

enum class Respelling { Rename, Reorder, Reify };

/// Writes a graph again in a way that must not change what it means.
class Respeller {
public:
    Respeller(std::string_view penman, Respelling how, std::uint64_t seed)
        : m_graph(graphOf(penman)), m_how(how), m_random(seed), m_isWritten(m_graph.nodes.size()) {}

    std::string text() { return node(0); }

private:
    std::string node(int index) {
        const amr::Node& written = m_graph.nodes[index];
        if (written.isConstant())
            return std::string(m_graph.written(written));
        std::string text =
            m_how == Respelling::Rename ? "zz" + std::to_string(9999 - index) : written.variable;
        if (m_isWritten[index])
            return text;
        m_isWritten[index] = true;
        if (written.kind == amr::NodeKind::Instance)
            text += " / " + std::string(m_graph.written(written));
        std::vector<amr::Edge> branches;
        for (const amr::Edge& edge : m_graph.edges)
            if (edge.parent() == index) {
                const std::size_t place =
                    m_how == Respelling::Reorder ? m_random.next() % (branches.size() + 1) : branches.size();
                branches.insert(branches.begin() + static_cast<std::ptrdiff_t>(place), edge);
            }
        for (const amr::Edge& edge : branches)
            text += ' ' + branch(edge);
        return '(' + text + ')';
    }

    std::string branch(const amr::Edge& edge) {
        static const std::map<std::string, std::string> frames{{"location", "be-located-at-91"},
                                                               {"time", "be-temporally-at-91"},
                                                               {"source", "be-from-91"},
                                                               {"manner", "have-manner-91"},
                                                               {"mod", "have-mod-91"},
                                                               {"part", "have-part-91"},
                                                               {"polarity", "have-polarity-91"},
                                                               {"quant", "have-quant-91"},
                                                               {"name", "have-name-91"},
                                                               {"purpose", "have-purpose-91"},
                                                               {"condition", "have-condition-91"}};
        const auto frame = frames.find(edge.role);
        if (m_how != Respelling::Reify || frame == frames.end() || m_random.next() % 3 == 0)
            return std::string(m_graph.written(edge)) + ' ' + node(edge.child());
        const std::string head = "(reified" + std::to_string(++m_reified) + " / " + frame->second;
        return (edge.inverted ? ":ARG2-of " + head + " :ARG1 " : ":ARG1-of " + head + " :ARG2 ") +
               node(edge.child()) + ')';
    }

    amr::Graph m_graph;
    Respelling m_how;
    StableRandom m_random;
    std::vector<bool> m_isWritten;
    int m_reified = 0;
};

/// `count` nodes, each the only branch of the one before, from a pattern in which %1 is the number.
std::string nestedGraph(const QString& pattern, int count, const QString& innermost) {
    QString text;
    for (int index = 0; index < count; ++index)
        text += QString(pattern).replace("%1", QString::number(index));
    return (text + innermost + QString(count, u')')).toStdString();
}

std::string wideGraph(const QString& connective, const QString& operand, int count) {
    QString text = "(root / " + connective;
    for (int index = 1; index <= count; ++index)
        text += QString(" :op%1 " + operand).replace("%1", QString::number(index));
    return (text + u')').toStdString();
}

} // namespace

class CoverPropertyTest : public QObject {
    Q_OBJECT

    Scorer m_scorer;

    static void addCorpora() {
        QTest::addColumn<QString>("table");
        QTest::addColumn<int>("step");
        QTest::newRow("minimal pairs") << sourcePath("tests/fixtures/cover/minimal-pairs.tsv") << 1;
        if (!haveCorpora())
            return;
        QTest::newRow("SICK") << corpusPath("data/sick/sick.dev.txt") << 1;
        QTest::newRow("MRPC") << corpusPath("data/mrpc/mrpc.test.txt") << 16;
    }

    static Corpus sampledCorpus() {
        QFETCH(const QString, table);
        QFETCH(const int, step);
        Problems problems;
        Corpus corpus = readCorpus(CorpusSource::around(table), problems, {});
        int index = 0;
        std::erase_if(corpus.pairs, [&](const Pair& pair) {
            return index++ % step != 0 || !amr::readGraph(pair.premise.penman).graph ||
                   !amr::readGraph(pair.hypothesis.penman).graph;
        });
        return corpus;
    }

private slots:
    void ledgerAddsUpToTheScore_data() { addCorpora(); }
    void ledgerAddsUpToTheScore() {
        const Corpus corpus = sampledCorpus();
        const std::array metrics{coverMetric("CoverP"), coverMetric("CoverR"), coverMetric("CoverS")};
        const ScoredPairs scored = m_scorer.score(corpus.pairs, metrics);
        QVERIFY(corpus.pairs.size() > 100);
        for (std::size_t index = 0; index < corpus.pairs.size(); ++index)
            for (std::size_t metric = 0; metric < metrics.size(); ++metric) {
                const ExplainedPair explained = m_scorer.explain(corpus.pairs[index], metrics[metric]);
                double earned = 0;
                double worth = 0;
                for (const LedgerRow& row : explained.explanation.ledger) {
                    earned += row.earned;
                    worth += row.worth;
                    QVERIFY2(!row.text.contains(u'%') && !row.text.contains("  "), qPrintable(row.text));
                    for (const Part& part : row.parts)
                        QVERIFY(!explained.textOf(part).isEmpty());
                }
                VERIFY_NEAR(earned, required(scored.columns[metric].at(index)), 1e-9);
                VERIFY_NEAR(earned, explained.explanation.score, 1e-9);
                VERIFY_NEAR(worth, 1.0, 1e-9);
            }
    }

    void spellingChangesNothing_data() { addCorpora(); }
    void spellingChangesNothing() {
        const Corpus corpus = sampledCorpus();
        std::uint64_t seed = 0;
        QStringList changed;
        for (const Pair& pair : corpus.pairs) {
            const Explanation expected = m_scorer.explain(pair, coverMetric("CoverS")).explanation;
            for (const Respelling how : {Respelling::Rename, Respelling::Reorder, Respelling::Reify}) {
                const std::string premise = Respeller(pair.premise.penman, how, ++seed).text();
                const std::string hypothesis = Respeller(pair.hypothesis.penman, how, ++seed).text();
                const Pair respelled =
                    pairOf(premise, hypothesis, pair.premise.sentence, pair.hypothesis.sentence);
                const Explanation actual = m_scorer.explain(respelled, coverMetric("CoverS")).explanation;
                if (actual.score != expected.score || actual.verdict != expected.verdict)
                    changed << QStringList{toQString(pair.premise.sentence), toQString(premise),
                                           toQString(hypothesis)}
                                   .join(u'\n');
            }
        }
        if (isKnownFailure()) {
            QVERIFY2(changed.size() <= 1, qPrintable(changed.join(u'\n')));
            QEXPECT_FAIL("", "two edges between the same nodes", Continue);
        }
        QVERIFY2(changed.isEmpty(), qPrintable(changed.join(u'\n')));
    }

    void aStatementCoversItself_data() { addCorpora(); }
    void aStatementCoversItself() {
        const Corpus corpus = sampledCorpus();
        QStringList uncovered;
        for (const Pair& pair : corpus.pairs)
            if (const Explanation own =
                    m_scorer.explain({{pair.premise, pair.premise}}, coverMetric()).explanation;
                own.score != 1 || own.verdict != Label::Entailment)
                uncovered << toQString(pair.premise.penman).simplified();
        QVERIFY2(uncovered.isEmpty(),
                 qPrintable(QString::number(uncovered.size()) + ' ' + uncovered.join(u'\n')));
    }

    void everyBioGraphEntailsItself() {
        REQUIRE_CORPORA()
        const QByteArray file = fileContent(corpusPath("data/amr/bio-dev.amr"));
        const QRegularExpression entry(R"(^# ::snt (.*)\n(?:#.*\n)*(\((?:.+\n?)+))",
                                       QRegularExpression::MultilineOption);
        int count = 0;
        for (const QRegularExpressionMatch& match : entry.globalMatch(QString::fromUtf8(file))) {
            const std::string sentence = match.captured(1).toStdString();
            const std::string graph = match.captured(2).toStdString();
            const Explanation own =
                m_scorer.explain(pairOf(graph, graph, sentence, sentence), coverMetric()).explanation;
            QVERIFY2(own.verdict == Label::Entailment && own.score == 1, sentence.c_str());
            ++count;
        }
        QCOMPARE(count, 500);
    }

    void anyTangleOfConstructionsEndsWithAnAnswer() {
        const QStringList concepts =
            QString("and or dog person say-01 possible-01 cause-01 have-degree-91 include-91 before "
                    "more-than all "
                    "have-rel-role-91 be-located-at-91 red-02 he date-entity name near-02 instead-of-91 "
                    "contrast-01")
                .split(u' ');
        const QStringList roles = QString("ARG0 ARG1 ARG2 ARG3 ARG1-of ARG0-of op1 op2 mod domain poss "
                                          "part-of quant condition time name polarity")
                                      .split(u' ');
        StableRandom random(7);
        const auto pick = [&](const QStringList& from) {
            return from[static_cast<qsizetype>(random.next() % from.size())];
        };
        const std::function<QString(int&)> node = [&](int& made) {
            QString text = "(v" + QString::number(made++) + " / " + pick(concepts);
            for (std::uint64_t branches = made < 9 ? random.next() % 4 : 0; branches > 0; --branches) {
                text += " :" + pick(roles) + u' ';
                const std::uint64_t kind = random.next() % 8;
                text += kind == 0   ? "-"
                        : kind == 1 ? "2"
                        : kind < 4  ? u'v' + QString::number(random.next() % made)
                                    : node(made);
            }
            return text + u')';
        };
        for (int round = 0; round < 1500; ++round) {
            int made = 0;
            const std::string premise = node(made).toStdString();
            const std::string hypothesis = node(made = 0).toStdString();
            QVERIFY2(m_scorer.explain(pairOf(premise, hypothesis), coverMetric()).explanation.verdict,
                     premise.c_str());
            QVERIFY2(m_scorer.explain(pairOf(premise, premise), coverMetric()).explanation.verdict ==
                         Label::Entailment,
                     premise.c_str());
        }
    }

    void verdictsAreTheSameOnAnyNumberOfThreads() {
        const auto scored = [](const char* threads) {
            return runCli({"score", sourcePath("tests/fixtures/cover/minimal-pairs.tsv"), "--metric",
                           "CoverP", "--format", "json", "--threads", threads})
                .out;
        };
        QCOMPARE(scored("1"), scored("4"));
    }

    void hardGraphsEndWithAnAnswer_data() {
        QTest::addColumn<QByteArray>("penman");
        const auto add = [](const char* name, const std::string& penman) {
            QTest::newRow(name) << QByteArray::fromStdString(penman);
        };
        add("one concept", wideGraph("and", "(s%1 / see-01 :ARG0 (a%1 / dog) :ARG1 (b%1 / dog))", 150));
        add("denials", wideGraph("and", "(s%1 / see-01 :polarity - :ARG0 (a%1 / dog))", 150));
        add("choices", wideGraph("and", "(o%1 / or :op1 (a%1 / rain-01) :op2 (b%1 / snow-01))", 100));
        add("rules",
            wideGraph("and", "(s%1 / see-01 :ARG0 (a%1 / dog :mod (e%1 / every)) :ARG1 (b%1 / dog))", 100));
        add("deep negation", nestedGraph("(w%1 / want-01 :polarity - :ARG1 ", 150, "(r / rain-01)"));
        add("deep conditions", nestedGraph("(w%1 / rain-01 :condition ", 150, "(r / snow-01)"));
        add("dates within dates", nestedGraph("(w%1 / want-01 :time (a%1 / and :op1 (d%1 / date-entity :year "
                                              "1990) :op2 (e%1 / date-entity :year 1991)) :ARG1 ",
                                              60, "(r / rain-01)"));
        add("date that is its own clause",
            "(w / rain-01 :time (a / and :op1 (d / date-entity :year 1990) :op2 w))");
        add("predicate that is its own time", "(d / dog :domain (p / person) :condition d)");
        add("cycle", nestedGraph("(b%1 / box :location ", 150, "b0"));
    }

    void hardGraphsEndWithAnAnswer() {
        QFETCH(const QByteArray, penman);
        const std::string premise = penman.toStdString();
        const std::string hypothesis = "(all / and :op1 (sung / sing-01) :op2 " + premise + ')';
        const ExplainedPair explained = m_scorer.explain(pairOf(premise, hypothesis), coverMetric());
        QVERIFY(explained.explanation.verdict != Label::Entailment);
        QVERIFY(explained.explanation.score >= 0 && explained.explanation.score < 1);
        QVERIFY(!explained.explanation.ledger.empty());
    }
};

SUBSUME_TEST(CoverPropertyTest)
#include "property_test.moc"

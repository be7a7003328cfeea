#pragma once

#include "core/metrics/scorer.h"
#include "core/models/parser/corpus_parsing.h"
#include "tests/support/helpers.h"

#include <QRegularExpression>

namespace subsume::testing {

inline Pair pairOf(std::string_view premiseGraph, std::string_view hypothesisGraph,
                   std::string_view premise = {}, std::string_view hypothesis = {}) {
    return {{{premise, premiseGraph}, {hypothesis, hypothesisGraph}}};
}

inline MetricId coverMetric(const char* name = "CoverP") {
    return required(findMetric(name));
}

inline Explanation explainCover(const Pair& pair, const CoverSettings& settings = {}) {
    return Scorer({.cover = settings}).explain(pair, coverMetric()).explanation;
}

inline QString verdictOf(const Explanation& explanation) {
    return toQString(labelKey(required(explanation.verdict)));
}

inline QString ledgerText(const Explanation& explanation) {
    QStringList rows;
    for (const LedgerRow& row : explanation.ledger)
        rows << row.shownSign() + u' ' + row.text;
    return rows.join(u'\n');
}

/// Two typed texts with the graphs of the built-in parser.
inline Pair parsedPair(std::string_view premise, std::string_view hypothesis) {
    static const std::shared_ptr<const Parser> parser = Parser::make({});
    static TextStore store;
    const std::array texts{premise, hypothesis};
    const std::vector<Parse> parses = parser->parse(texts);
    return {{parsedStatement(store.copy(premise), parses[0], parser->name(), store),
             parsedStatement(store.copy(hypothesis), parses[1], parser->name(), store)}};
}

/// "Ann sang. ⇒ Someone sang.", with ⇏ for no entailment and ⊥ for a contradiction.
inline Pair pairOfExample(const QString& example) {
    const QRegularExpressionMatch parts = QRegularExpression("^(.+) ([⇒⇏⊥]) (.+)$").match(example);
    Pair pair = parsedPair(parts.captured(1).toStdString(), parts.captured(3).toStdString());
    pair.label = parts.captured(2) == u'⇒'   ? Label::Entailment
                 : parts.captured(2) == u'⊥' ? Label::Contradiction
                                             : Label::NonEntailment;
    return pair;
}

inline bool isRight(std::optional<Label> verdict, std::optional<Label> label) {
    return label == Label::NonEntailment ? verdict != Label::Entailment : verdict == label;
}

/// Whether tests/fixtures/cover/known-failures.tsv lists the running test's row.
inline bool isKnownFailure() {
    static const QByteArray listed = fileContent(sourcePath("tests/fixtures/cover/known-failures.tsv"));
    return listed.contains('\n' + QByteArray(QTest::currentTestFunction()) + '\t' + QTest::currentDataTag() +
                           '\t');
}

/// No known failure may be a false entailment.
inline void verifyVerdict(Scorer& scorer, const Pair& pair) {
    const Explanation explanation = scorer.explain(pair, coverMetric()).explanation;
    const QString account = toQString(pair.premise.sentence) + " | " + toQString(pair.hypothesis.sentence) +
                            ": " + verdictOf(explanation);
    if (isKnownFailure() && explanation.verdict != Label::Entailment)
        QEXPECT_FAIL("", "a known failure", Continue);
    QVERIFY2(isRight(explanation.verdict, pair.label), qPrintable(account));
}

inline Corpus coverFixture(const QString& name) {
    return corpusAt(sourcePath("tests/fixtures/cover/" + name));
}

} // namespace subsume::testing

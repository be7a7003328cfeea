#include "core/metrics/cover/cover.h"

#include "core/lexicon/vector_source.h"
#include "core/logic/printing.h"
#include "core/metrics/cover/cover_rules.h"
#include "core/metrics/cover/ledger.h"
#include "core/metrics/cover/weights.h"
#include "core/metrics/cover/word_matrix.h"
#include "core/metrics/cover/wording.h"
#include "core/support/messages.h"
#include "core/support/problem.h"

#include <QJsonArray>

namespace subsume {

/// One pair, read once and judged in either direction on demand.
class CoverMetric::Comparison {
public:
    /// A counter-model costs time and changes no score.
    Comparison(const CoverMetric& metric, const MetricInput& input, bool wantsCounterModel)
        : m_metric(metric),
          m_premise(meaningOf(input, Side::Premise)),
          m_hypothesis(meaningOf(input, Side::Hypothesis)),
          m_wantsCounterModel(wantsCounterModel) {}

    const cover::Judgement& judgementOf(Side sought) {
        if (!m_judgements[sought])
            m_judgements[sought].emplace(meanings(), sought, *m_metric.m_lexicon, m_metric.m_rules,
                                         m_wantsCounterModel && sought == Side::Hypothesis);
        return *m_judgements[sought];
    }

    double scoreOf(Side sought) { return cover::Tally(judgementOf(sought)).score(cover::fittedWeights()); }

    /// Calls `visit` with each side that has another order of scopes, and the judgement under it.
    template <typename Visit>
    void visitOtherReadings(const Visit& visit) {
        constexpr int mostReadings = 2;
        for (const Side side : bothSides)
            for (int clause = 0;
                 clause < std::min(judgementOf(Side::Hypothesis).forms[side].ambiguousClauses, mostReadings);
                 ++clause) {
                BySide<int> swapped{-1, -1};
                swapped[side] = clause;
                visit(side, cover::Judgement(meanings(), Side::Hypothesis, *m_metric.m_lexicon,
                                             m_metric.m_rules, false, swapped));
            }
    }

    QStringList unsure() {
        const cover::Judgement& judgement = judgementOf(Side::Hypothesis);
        QStringList reasons = cover::describeLostWords(judgement);
        for (const logic::Doubt doubt : judgement.doubts())
            reasons << cover::describeDoubt(doubt);
        visitOtherReadings([&](Side, const cover::Judgement& other) {
            if (other.decision.verdict != judgement.decision.verdict)
                reasons << cover::describeDoubt(logic::Doubt::OtherScope);
        });
        reasons.removeDuplicates();
        return reasons;
    }

    /// A counter-model of forms that leave something out is none of the sentences.
    logic::Basis basis() {
        const cover::Judgement& judgement = judgementOf(Side::Hypothesis);
        const bool isOpaque = std::ranges::any_of(judgement.doubts(), [](logic::Doubt it) {
            return it == logic::Doubt::Opaque || it == logic::Doubt::TooLarge;
        });
        return isOpaque && judgement.decision.basis == logic::Basis::CounterModel ? logic::Basis::Undecided
                                                                                  : judgement.decision.basis;
    }

    QJsonObject details(const QStringList& whyUnsure) {
        const cover::Judgement& judgement = judgementOf(Side::Hypothesis);
        QJsonObject grounds = cover::groundsOfVerdict(judgement);
        QJsonArray assumptions;
        for (const logic::Rule rule : judgement.decision.rules.assumptions().members())
            assumptions << keyOf(rule);
        grounds["basis"] = toQString(keyOf(basis()));
        grounds["assumptions"] = assumptions;
        grounds["unsure"] = QJsonArray::fromStringList(whyUnsure);
        return {{"verdict", toQString(labelKey(judgement.decision.verdict))}, {"cover", grounds}};
    }

    void addBasis(Explanation& explanation) {
        const cover::Judgement& judgement = judgementOf(Side::Hypothesis);
        explanation.basis = cover::basisName(basis());
        for (const QString& assumption : cover::describeAssumptions(judgement))
            explanation.grounds << fill(Tr::tr("Assumed: %1"), assumption);
        const QStringList gaps = cover::describeGaps(judgement);
        if (!gaps.isEmpty())
            explanation.grounds << fill(Tr::tr("The premise would have to add: %1."), gaps.join("; "));
        explanation.details["missing"] = QJsonArray::fromStringList(gaps);
        explanation.details["logic"] =
            QJsonObject{{"premise", logic::folText(judgement.forms.premise)},
                        {"hypothesis", logic::folText(judgement.forms.hypothesis)}};
        explanation.details["counter_model"] = QJsonValue();
        if (basis() == logic::Basis::CounterModel)
            explanation.details["counter_model"] = QJsonArray::fromStringList(
                logic::describeModel(judgement.decision.theory, *judgement.decision.counterModel));
    }

private:
    [[nodiscard]] logic::Meaning meaningOf(const MetricInput& input, Side side) const {
        return {*input.graphs[side], input.sentences[side], input.comments[side], *m_metric.m_lexicon};
    }
    [[nodiscard]] BySide<const logic::Meaning*> meanings() const { return {&m_premise, &m_hypothesis}; }

    const CoverMetric& m_metric;
    logic::Meaning m_premise;
    logic::Meaning m_hypothesis;
    bool m_wantsCounterModel;
    BySide<std::optional<cover::Judgement>> m_judgements;
};

CoverMetric::CoverMetric(std::shared_ptr<const WordNet> wordNet, std::shared_ptr<const VectorSource> vectors,
                         CoverSettings settings)
    : m_settings(std::move(settings)), m_rules(cover::rulesWithout(m_settings.disabledRules)) {
    if (m_settings.reading == CoverReading::Strict)
        m_rules.remove(logic::Rule::SameScene);
    if (vectors && m_rules.has(logic::Rule::Vectors))
        m_vectorsName = vectors->description();
    m_lexicon = std::make_unique<logic::Lexicon>(std::move(wordNet), std::make_shared<logic::English>(),
                                                 std::move(vectors), m_settings.wordLinks, m_rules);
}

CoverMetric::~CoverMetric() = default;

QString CoverMetric::provenance() const {
    QStringList parts{m_settings.reading == CoverReading::Strict ? Tr::tr("strict reading")
                                                                 : Tr::tr("same-scene reading"),
                      Tr::tr("WordNet"), Tr::tr("weights fitted on SICK train")};
    if (!m_vectorsName.isEmpty())
        parts << m_vectorsName;
    QStringList disabled;
    for (const std::string& key : m_settings.disabledRules)
        disabled << toQString(key);
    if (!disabled.isEmpty())
        parts << fill(Tr::tr("rules off: %1"), disabled.join(", "));
    if (!m_settings.wordLinks.empty())
        parts << fill(Tr::tr("your own word links: %1"), m_settings.wordLinks.size());
    if (const int rows = m_lexicon->english().userRows(); rows > 0)
        parts << fill(Tr::tr("your own rows of English: %1"), rows);
    return parts.join("; ");
}

Scores CoverMetric::score(const MetricInput& input, const ScoreRequest& request) const {
    Comparison comparison(*this, input, request.details);
    Scores scores;
    for (const Direction direction : {Direction::P, Direction::R})
        if (request.directions[direction] || request.directions[Direction::S]) {
            const Side sought = judgedSide(direction);
            scores.values[direction] = comparison.scoreOf(sought);
            if (std::ranges::count(comparison.judgementOf(sought).doubts(), logic::Doubt::TooLarge) > 0)
                scores.status = ScoreStatus::NotProven;
        }
    const double sum = scores.values[Direction::P] + scores.values[Direction::R];
    scores.values[Direction::S] =
        sum > 0 ? 2 * scores.values[Direction::P] * scores.values[Direction::R] / sum : 0;
    if (request.directions[Direction::P])
        scores.verdict = comparison.judgementOf(Side::Hypothesis).decision.verdict;
    if (request.details)
        scores.details = comparison.details(comparison.unsure());
    return scores;
}

Explanation CoverMetric::explain(const MetricInput& input, Direction direction) const {
    Comparison comparison(*this, input, true);
    Explanation explanation;
    for (const Side sought : {Side::Hypothesis, Side::Premise}) {
        if (direction != Direction::S && sought != judgedSide(direction))
            continue;
        // A harmonic mean is each score weighted by the other's share of their sum.
        double share = 1;
        if (direction == Direction::S) {
            const double sum = comparison.scoreOf(Side::Premise) + comparison.scoreOf(Side::Hypothesis);
            share = sum > 0 ? comparison.scoreOf(opposite(sought)) / sum : 0.5;
        }
        cover::writeLedger(comparison.judgementOf(sought), share, *m_lexicon, explanation);
        explanation.score += share * comparison.scoreOf(sought);
    }
    const cover::Judgement& judgement = comparison.judgementOf(Side::Hypothesis);
    cover::markScopes(judgement, explanation);
    explanation.matrix = cover::wordMatrix(judgement.forms, *m_lexicon);
    explanation.verdict = judgement.decision.verdict;
    explanation.unsure = comparison.unsure();
    explanation.details = comparison.details(explanation.unsure);
    comparison.addBasis(explanation);
    return explanation;
}

cover::Tally CoverMetric::tally(const MetricInput& input) const {
    return cover::Tally(Comparison(*this, input, false).judgementOf(Side::Hypothesis));
}

QString CoverMetric::logicOf(const MetricInput& input, LogicFormat format) const {
    Comparison comparison(*this, input, false);
    const cover::Judgement& judgement = comparison.judgementOf(Side::Hypothesis);
    if (format == LogicFormat::SmtLib) {
        if (judgement.decision.theory.assertions.empty())
            throw InputError(Tr::tr("this pair counts too many sets to be written as one problem"));
        return toQString(logic::smtLibOf(judgement.decision.theory, judgement.decision.query));
    }
    const auto shown = [&](const QString& heading, const logic::Form& form) {
        return format == LogicFormat::Latex
                   ? "% " + heading + "\n\\[" + logic::latexDrs(form) + "\\]\n"
                   : heading + ":\n" +
                         (format == LogicFormat::Drs ? logic::drsText(form) : logic::folText(form)) + u'\n';
    };
    const BySide<QString> headings{Tr::tr("Premise"), Tr::tr("Hypothesis")};
    QString text = shown(headings.premise, judgement.forms.premise) +
                   shown(headings.hypothesis, judgement.forms.hypothesis);
    comparison.visitOtherReadings([&](Side side, const cover::Judgement& other) {
        text += shown(fill(Tr::tr("%1, in another order of scopes (%2)"), headings[side],
                           labelName(other.decision.verdict)),
                      other.forms[side]);
    });
    return text;
}

} // namespace subsume

#include "core/metrics/cover/cover.h"

#include "core/lexicon/vector_source.h"
#include "core/logic/printing.h"
#include "core/metrics/cover/counter_example.h"
#include "core/metrics/cover/cover_rules.h"
#include "core/metrics/cover/ledger.h"
#include "core/metrics/cover/readings.h"
#include "core/metrics/cover/reasons.h"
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
        : m_input(input),
          m_refused(refusalsOf(input)),
          m_lexicon(metric.lexiconWithout(m_refused)),
          m_premise(meaningOf(Side::Premise)),
          m_hypothesis(meaningOf(Side::Hypothesis)),
          m_wantsCounterModel(wantsCounterModel) {}

    [[nodiscard]] const logic::Lexicon& lexicon() const { return m_lexicon; }

    const cover::Judgement& judgementOf(Side sought) {
        if (!m_judgements[sought])
            m_judgements[sought].emplace(meanings(), sought, m_lexicon, m_lexicon.rules(),
                                         m_wantsCounterModel && sought == Side::Hypothesis);
        return *m_judgements[sought];
    }

    double scoreOf(Side sought) { return cover::Tally(judgementOf(sought)).score(cover::fittedWeights()); }

    /// Each with the verdict of every reading. `visit` is shown the judgement of each but the current one.
    std::vector<Ambiguity>
    ambiguities(const std::function<void(const Ambiguity&, const cover::Judgement&)>& visit = {}) {
        const cover::Judgement& own = judgementOf(Side::Hypothesis);
        std::vector<Ambiguity> all;
        for (const Side side : bothSides)
            for (Ambiguity& ambiguity : cover::ambiguitiesOf(side, meanings()[side]->corrections(),
                                                             {m_input, meanings(), own.forms})) {
                for (int index = 0; Ambiguity::Reading & reading : ambiguity.readings) {
                    const Corrections chosen =
                        cover::withReading(meanings()[side]->corrections(), ambiguity, reading.choice);
                    BySide<const Corrections*> choices;
                    choices[side] = &chosen;
                    const cover::Judgement other(meanings(), Side::Hypothesis, m_lexicon, m_lexicon.rules(),
                                                 m_wantsCounterModel, choices);
                    reading.verdict = other.decision.verdict;
                    reading.basis = cover::basisName(basisOf(other));
                    if (index++ != ambiguity.current && visit)
                        visit(ambiguity, other);
                }
                all.push_back(std::move(ambiguity));
            }
        return all;
    }

    QStringList unsure(std::span<const Ambiguity> ambiguous) {
        const cover::Judgement& judgement = judgementOf(Side::Hypothesis);
        QStringList reasons = cover::describeLostWords(judgement);
        for (const logic::Doubt doubt : judgement.doubts())
            reasons << cover::describeDoubt(doubt);
        for (const Ambiguity& ambiguity : ambiguous)
            if (ambiguity.isOpen())
                reasons << cover::describeDoubt(ambiguity.kind == Ambiguity::Kind::Scope
                                                    ? logic::Doubt::OtherScope
                                                    : logic::Doubt::OtherAntecedent);
        reasons.removeDuplicates();
        return reasons;
    }

    /// A counter-model of forms that leave something out is none of the sentences.
    static logic::Basis basisOf(const cover::Judgement& judgement) {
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
        grounds["basis"] = toQString(keyOf(basisOf(judgement)));
        grounds["assumptions"] = assumptions;
        grounds["unsure"] = QJsonArray::fromStringList(whyUnsure);
        return {{"verdict", toQString(labelKey(judgement.decision.verdict))}, {"cover", grounds}};
    }

    void addArgument(Explanation& explanation) {
        const cover::Judgement& judgement = judgementOf(Side::Hypothesis);
        const cover::Quoter quoter(m_input, meanings(), judgement.forms);
        const logic::Basis basis = basisOf(judgement);
        const bool isNeutral = judgement.decision.verdict == Label::Neutral;
        explanation.basis = cover::basisName(basis);
        explanation.isUndecided = basis == logic::Basis::Undecided;
        explanation.reasons = isNeutral ? cover::reasonsOfFailure(judgement, quoter, basis)
                                        : cover::reasonsOfProof(judgement, quoter, m_lexicon);
        explanation.assumptions = cover::assumptionsOf(judgement, quoter);
        for (const std::string& key : m_refused)
            explanation.assumptions.push_back(
                {toQString(key), findCoverRule(toQString(key))->description(), true});
        explanation.forms.emplace();
        for (const Side side : bothSides) {
            (*explanation.forms)[side] = {logic::shownBoxes(judgement.forms[side]),
                                          logic::shownFormula(judgement.forms[side])};
            for (const Word& word : quoter.words(side))
                explanation.words[side].push_back(word.span);
        }
        explanation.details["missing"] = QJsonArray::fromStringList(cover::describeGaps(judgement));
        explanation.details["logic"] =
            QJsonObject{{"premise", logic::folText(judgement.forms.premise)},
                        {"hypothesis", logic::folText(judgement.forms.hypothesis)}};
        explanation.details["counter_model"] = QJsonValue();
        if (const std::optional<logic::Model>& model = judgement.decision.counterModel;
            model && basis == logic::Basis::CounterModel) {
            explanation.details["counter_model"] =
                QJsonArray::fromStringList(logic::describeModel(judgement.decision.theory, *model));
            explanation.counterExample = cover::counterExampleOf(judgement.decision.theory, *model, quoter);
        }
    }

private:
    static std::set<std::string> refusalsOf(const MetricInput& input) {
        std::set<std::string> refused;
        for (const Side side : bothSides)
            refused.merge(Corrections::of(input.comments[side], input.sentences[side]).refused);
        std::erase_if(refused,
                      [](const std::string& key) { return findCoverRule(toQString(key)) == nullptr; });
        return refused;
    }

    [[nodiscard]] logic::Meaning meaningOf(Side side) const {
        return {*m_input.graphs[side], m_input.sentences[side], m_input.comments[side], m_lexicon};
    }
    [[nodiscard]] BySide<const logic::Meaning*> meanings() const { return {&m_premise, &m_hypothesis}; }

    const MetricInput& m_input;
    std::set<std::string> m_refused;
    const logic::Lexicon& m_lexicon;
    logic::Meaning m_premise;
    logic::Meaning m_hypothesis;
    bool m_wantsCounterModel;
    BySide<std::optional<cover::Judgement>> m_judgements;
};

CoverMetric::CoverMetric(std::shared_ptr<const WordNet> wordNet, std::shared_ptr<const VectorSource> vectors,
                         CoverSettings settings)
    : m_settings(std::move(settings)),
      m_wordNet(std::move(wordNet)),
      m_vectors(std::move(vectors)),
      m_english(std::make_shared<logic::English>()),
      m_rules(cover::rulesWithout(m_settings.disabledRules)) {
    if (m_settings.reading == CoverReading::Strict)
        m_rules.remove(logic::Rule::SameScene);
    m_lexicon =
        std::make_unique<logic::Lexicon>(m_wordNet, m_english, m_vectors, m_settings.wordLinks, m_rules);
}

const logic::Lexicon& CoverMetric::lexiconWithout(const std::set<std::string>& refused) const {
    if (refused.empty())
        return *m_lexicon;
    const logic::RuleSet allowed = cover::rulesWithout(refused);
    logic::RuleSet rules = m_rules;
    for (const logic::Rule rule : m_rules.members())
        if (!allowed.has(rule))
            rules.remove(rule);
    const std::scoped_lock lock(m_mutex);
    std::unique_ptr<const logic::Lexicon>& lexicon = m_stricterLexicons[rules.members()];
    if (!lexicon)
        lexicon =
            std::make_unique<logic::Lexicon>(m_wordNet, m_english, m_vectors, m_settings.wordLinks, rules);
    return *lexicon;
}

CoverMetric::~CoverMetric() = default;

QString CoverMetric::provenance() const {
    QStringList parts{m_settings.reading == CoverReading::Strict ? Tr::tr("strict reading")
                                                                 : Tr::tr("same-scene reading"),
                      Tr::tr("WordNet"), Tr::tr("weights fitted on SICK train")};
    if (m_vectors && m_rules.has(logic::Rule::Vectors))
        parts << m_vectors->description();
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
        scores.details = comparison.details(comparison.unsure(comparison.ambiguities()));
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
        cover::writeLedger(comparison.judgementOf(sought), share, comparison.lexicon(), explanation);
        explanation.score += share * comparison.scoreOf(sought);
    }
    const cover::Judgement& judgement = comparison.judgementOf(Side::Hypothesis);
    cover::markScopes(judgement, explanation);
    explanation.matrix = cover::wordMatrix(judgement.forms, comparison.lexicon());
    explanation.verdict = judgement.decision.verdict;
    explanation.ambiguities = comparison.ambiguities();
    explanation.unsure = comparison.unsure(explanation.ambiguities);
    explanation.details = comparison.details(explanation.unsure);
    comparison.addArgument(explanation);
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
                   ? "% " + heading + "\n\\[" + logic::latexDrs(logic::shownBoxes(form)) + "\\]\n"
                   : heading + ":\n" +
                         (format == LogicFormat::Drs ? logic::drsText(logic::shownBoxes(form))
                                                     : logic::folText(form)) +
                         u'\n';
    };
    const BySide<QString> headings{Tr::tr("Premise"), Tr::tr("Hypothesis")};
    QString text = shown(headings.premise, judgement.forms.premise) +
                   shown(headings.hypothesis, judgement.forms.hypothesis);
    comparison.ambiguities([&](const Ambiguity& ambiguity, const cover::Judgement& other) {
        text += shown(fill(ambiguity.kind == Ambiguity::Kind::Scope
                               ? Tr::tr("%1, in another order of scopes (%2)")
                               : Tr::tr("%1, with another antecedent (%2)"),
                           headings[ambiguity.side], labelName(other.decision.verdict)),
                      other.forms[ambiguity.side]);
    });
    return text;
}

} // namespace subsume

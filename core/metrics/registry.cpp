#include "core/metrics/registry.h"

#include "core/metrics/bert_score.h"
#include "core/metrics/cover/cover.h"
#include "core/metrics/nli.h"
#include "core/metrics/node_mover.h"
#include "core/metrics/smatch/smatch.h"
#include "core/metrics/token_overlap.h"
#include "core/support/messages.h"

namespace subsume {
namespace {

using Made = std::unique_ptr<Metric>;

} // namespace

const std::vector<MetricFamily>& metricFamilies() {
    static const std::vector<MetricFamily> families{
        {"Tok", Domain::Text, QT_TRANSLATE_NOOP("Tr", "Shared words"),
         QT_TRANSLATE_NOOP("Tr", "Counts the words that the two sentences share."),
         [](MetricResources&, const Work&) -> Made { return std::make_unique<TokMetric>(); }},
        {"GTok", Domain::Graph, QT_TRANSLATE_NOOP("Tr", "Shared concepts"),
         QT_TRANSLATE_NOOP("Tr",
                           "Counts the concepts and roles that the two graphs share, wherever they stand."),
         [](MetricResources&, const Work&) -> Made { return std::make_unique<GTokMetric>(); }},
        {"Smatch", Domain::Graph, QT_TRANSLATE_NOOP("Tr", "Shared facts"),
         QT_TRANSLATE_NOOP(
             "Tr", "Pairs off the nodes in the best way and counts the facts that then match exactly."),
         [](MetricResources& with, const Work&) -> Made {
             return std::make_unique<SmatchMetric>(with.settings().root, with.settings().smatchBudget);
         }},
        {"NMover", Domain::Graph, QT_TRANSLATE_NOOP("Tr", "Similar concepts"),
         QT_TRANSLATE_NOOP("Tr", "Moves each node to the one closest in meaning, ignoring the roles."),
         [](MetricResources& with, const Work& work) -> Made {
             return std::make_unique<NodeMoverMetric>(with.vectors(work), 0);
         },
         Needs::Vectors},
        {"WWLK", Domain::Graph, QT_TRANSLATE_NOOP("Tr", "Similar structure"),
         QT_TRANSLATE_NOOP("Tr", "Moves each node to the one closest in meaning and in its neighbours."),
         [](MetricResources& with, const Work& work) -> Made {
             return std::make_unique<NodeMoverMetric>(with.vectors(work), with.settings().wwlkSteps);
         },
         Needs::Vectors},
        {"Cover", Domain::Graph, QT_TRANSLATE_NOOP("Tr", "Proof"),
         QT_TRANSLATE_NOOP(
             "Tr", "Tries to prove each part by logic and WordNet, and gives a verdict with reasons."),
         [](MetricResources& with, const Work& work) -> Made {
             return std::make_unique<CoverMetric>(with.wordNet(), with.namedVectors(work),
                                                  with.settings().cover);
         },
         // It gives up to a half to pairs that it does not call entailed.
         Needs::WordNet, true, 0.9},
        {"BertSco", Domain::Text, QT_TRANSLATE_NOOP("Tr", "Similar words"),
         QT_TRANSLATE_NOOP("Tr", "Matches each word to the one that a language model finds most alike."),
         [](MetricResources& with, const Work&) -> Made {
             return std::make_unique<BertScoreMetric>(with.encoder());
         },
         Needs::Encoder},
        {"NLI", Domain::Text, QT_TRANSLATE_NOOP("Tr", "Trained classifier"),
         QT_TRANSLATE_NOOP("Tr",
                           "A trained classifier's probability that the premise entails the hypothesis."),
         [](MetricResources& with, const Work&) -> Made {
             return std::make_unique<NliMetric>(with.classifierFiles());
         },
         Needs::Classifier, false},
    };
    return families;
}

QString MetricId::name() const {
    if (!family->hasDirections)
        return family->name;
    return family->name + QStringView(u"PRS")[static_cast<int>(direction)];
}

QString MetricId::summary() const {
    if (!family->hasDirections)
        return Tr::tr(family->summary);
    return Tr::tr(family->summary) + u' ' + directionQuestion(direction);
}

QString MetricFamily::title() const {
    return Tr::tr(untranslatedTitle);
}

QString directionTitle(Direction direction) {
    return ByDirection<QString>{
        {Tr::tr("forwards (P)"), Tr::tr("backwards (R)"), Tr::tr("both ways (S)")}}[direction];
}

QString directionQuestion(Direction direction) {
    return ByDirection<QString>{{Tr::tr("P: how much of the hypothesis is in the premise."),
                                 Tr::tr("R: how much of the premise is in the hypothesis."),
                                 Tr::tr("S: how alike the two are, whichever comes first.")}}[direction];
}

std::vector<MetricId> allMetrics() {
    std::vector<MetricId> metrics;
    for (const MetricFamily& family : metricFamilies())
        for (const Direction direction : allDirections)
            if (family.hasDirections || direction == Direction::P)
                metrics.push_back({&family, direction});
    return metrics;
}

std::optional<MetricId> findMetric(const QString& name) {
    if (name.trimmed().compare(u"trainBERT", Qt::CaseInsensitive) == 0)
        return findMetric("NLI");
    for (const MetricId& metric : allMetrics())
        if (metric.name().compare(name.trimmed(), Qt::CaseInsensitive) == 0)
            return metric;
    return std::nullopt;
}

} // namespace subsume

#pragma once

#include "core/metrics/metric.h"
#include "core/metrics/resources.h"

#include <memory>

namespace subsume {

enum class Domain { Text, Graph };

/// One line of the registry: a metric under its name, before any resource is loaded.
struct MetricFamily {
    QString name; ///< "Smatch", to which a direction adds P, R or S.
    Domain domain;
    const char* untranslatedTitle;
    const char* summary; ///< One plain sentence, untranslated.
    std::unique_ptr<Metric> (*make)(MetricResources&, const Work&);
    Needs needs = Needs::Nothing;
    bool hasDirections = true; ///< If not, it has only P, and its name gets no letter.
    double threshold = 0.5;    ///< The score from which it calls a pair entailed, until the user moves that.

    /// Its name in plain words: "Shared facts".
    [[nodiscard]] QString title() const;
    /// Whether it cannot run without a model. Vectors may be none.
    [[nodiscard]] bool needsModel() const { return needs == Needs::Encoder || needs == Needs::Classifier; }
};

/// A family in one direction, such as SmatchP.
struct MetricId {
    const MetricFamily* family = nullptr;
    Direction direction = Direction::P;

    [[nodiscard]] QString name() const;
    /// What it measures, for a tooltip or --help.
    [[nodiscard]] QString summary() const;
    bool operator==(const MetricId&) const = default;
};

QString directionTitle(Direction direction);
QString directionQuestion(Direction direction);

const std::vector<MetricFamily>& metricFamilies();
std::vector<MetricId> allMetrics();
/// By the paper's name, in any letter case.
std::optional<MetricId> findMetric(const QString& name);

} // namespace subsume

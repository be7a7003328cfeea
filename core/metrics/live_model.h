#pragma once

#include "core/corpus/pair.h"
#include "core/corpus/score_column.h"
#include "core/support/line_program.h"

#include <span>

namespace subsume {

/// The user's own model. Like the parser's command, it belongs to the user and is never stored in a project.
struct ModelChoice {
    QStringList command = {}; ///< A program and its arguments; empty if there is no model.
    QString name = QStringLiteral("model");
    int seconds = 120;

    static constexpr int mostSeconds = 86'400;

    bool operator==(const ModelChoice&) const = default;
};

struct Prediction {
    double score; ///< Of entailment.
    std::optional<Label> label = {};
};

/// One line of a model's output, as docs/analysis.md describes it. Nothing for a greeting or a log message.
/// Throws InputError for a line that looks like a prediction and is none.
std::optional<Prediction> readPrediction(std::string_view line);

/// A program that reads a JSON pair a line, and answers each with a prediction. Nothing is cached on disk, as
/// a model under study changes behind the same command.
class LiveModel {
public:
    explicit LiveModel(const ModelChoice& choice)
        : m_choice(choice), m_program(choice.command, choice.seconds) {}

    [[nodiscard]] const ModelChoice& choice() const { return m_choice; }
    /// Throws InputError if the program fails, or does not answer in time.
    [[nodiscard]] ScoreColumn score(std::span<const Pair> pairs, const Work& work = {}) const;

private:
    [[nodiscard]] Prediction predict(const Pair& pair, const Work& work) const;

    ModelChoice m_choice;
    LineProgram m_program;
};

/// Whether a metric or the hybrid has the name, in any letter case.
bool isMetricName(const QString& name);

} // namespace subsume

#pragma once

#include "core/evaluation/alpha_sweep.h"
#include "core/lessons/lesson.h"
#include "core/models/parser/parser.h"
#include "core/partial/analyser.h"

namespace subsume::lessons {

/// What works a step out. It may be shared between threads.
struct Tools {
    std::shared_ptr<Scorer> scorer;
    std::shared_ptr<partial::Analyser> analyser;
    std::shared_ptr<const Parser> parser;
    /// The labelled pairs behind the ROC curve and the hybrid.
    std::shared_ptr<const Corpus> examples;
    /// For irregular word forms. It may be null.
    std::shared_ptr<const WordNet> wordNet;

    /// With the usual settings, so that a lesson is the same on every computer.
    static Tools usual(std::shared_ptr<const Parser> parser, std::shared_ptr<const Corpus> examples,
                       std::shared_ptr<const WordNet> wordNet);
};

/// What a class has made of a step.
struct Attempt {
    BySide<std::string> sentences;
    double slider = 0.5; ///< The threshold, or α.

    static Attempt untouched(const Step& step);
    /// With the step's own solution put in.
    static Attempt solving(const Step& step);
    bool operator==(const Attempt&) const = default;
};

/// A step with everything computed for one attempt.
struct WorkedStep {
    Step step;
    Attempt attempt;
    std::shared_ptr<const ExplainedPair> explained = {}; ///< By the step's metric; null for text alone.
    std::optional<Label> verdict = {};                   ///< Cover's.
    std::optional<PartialClass> partialClass = {};
    BySide<partial::Portions> portions = {};
    Ranking ranking = {};
    std::vector<AlphaPoint> sweep = {};
    QMap<QString, double> figures = {}; ///< By figureKey().
    QStringList faults = {};            ///< Why a graph or figure is missing.
    BySide<std::string> anchors = {};   ///< Of the graphs that were parsed.
    bool isCertain = false; ///< The verdict has a proof or a counter-model, with no assumption or doubt.

    static WorkedStep of(const Step& step, const Attempt& attempt, const Tools& tools, const Work& work = {});

    [[nodiscard]] bool isEdited() const { return attempt.sentences != step.sentences; }
    /// The text with each figure in braces replaced by its value.
    [[nodiscard]] QString filled(const QString& text) const;
    [[nodiscard]] QString ownAnswer() const;
    /// The teacher's, if there is one and the pair is unedited; else the product's own.
    [[nodiscard]] QString answer() const;
    [[nodiscard]] bool teacherDisagrees() const;
};

/// Each step as it is written.
std::vector<WorkedStep> workOut(const Lesson& lesson, const Tools& tools, const Work& work = {});

} // namespace subsume::lessons

#pragma once

#include "core/lessons/worked_step.h"

namespace subsume::lessons {

/// What is on show at one press of the clicker.
struct Stage {
    enum class Kind { Text, Question, Graphs, Link, Answer };

    Kind kind = Kind::Text;
    /// The explanation so far; null while the graphs are hidden.
    std::shared_ptr<const ExplainedPair> explained = {};
    std::vector<Part> parts = {}; ///< Those of the newest link.
    QString headline = {};
    QString detail = {};                         ///< HTML.
    QString aside = {};                          ///< Subsume's own answer, where the teacher gives another.
    int shown = std::numeric_limits<int>::max(); ///< How many readings, or statements of a counter-example.
};

/// The step's own or, if that has nothing to show for this pair, the graphs.
Display shownDisplay(const WorkedStep& worked);

/// The question, the bare meanings, one reason at a time, and the answer. A task or a plot has only the last.
/// Reasons that speak against the teacher's answer are left out.
std::vector<Stage> stagesOf(const WorkedStep& worked);

/// The graphs with nothing of their alignment.
std::shared_ptr<const ExplainedPair> bareGraphs(const ExplainedPair& whole);

} // namespace subsume::lessons

#pragma once

#include "core/lessons/worked_step.h"

namespace subsume::lessons {

/// What is on show at one press of the clicker.
struct Stage {
    enum class Kind { Question, Graphs, Link, Answer };

    Kind kind;
    /// The explanation so far; null while the graphs are hidden.
    std::shared_ptr<const ExplainedPair> explained = {};
    std::vector<Part> parts = {}; ///< Those of the newest link.
    QString headline = {};
    QString detail = {};
};

/// The question, the bare graphs, one link at a time, and the answer. A task or a plot has only the last.
std::vector<Stage> stagesOf(const WorkedStep& worked);

/// The graphs with nothing of their alignment.
std::shared_ptr<const ExplainedPair> bareGraphs(const ExplainedPair& whole);

} // namespace subsume::lessons

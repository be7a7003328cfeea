#pragma once

#include "widgets/figures.h"
#include "widgets/graph/shown_graph.h"

/// One pair as a figure or as LaTeX, for a paper or a handout. Those that draw throw InputError if Graphviz
/// fails.
namespace subsume {

struct PairFigureOptions {
    bool showsVerdict = true;
    bool showsSentences = true;
    bool showsGraphs = true;
    bool showsReasons = false;
    bool showsBoxes = false;
    bool showsCounterExample = false;
    bool isGrey = false;
    double width = 0; ///< In centimetres; 0 is its size on the screen.
    GraphStyle style = {};
};

Figure pairFigure(const std::shared_ptr<const ExplainedPair>& explained,
                  const PairFigureOptions& options = {});
/// The graphs alone, with a ring around the `lit` parts.
Figure graphsFigure(const std::shared_ptr<const ExplainedPair>& explained, const std::set<Part>& lit,
                    const GraphStyle& style);

/// A whole document for pdflatex, with the drawings in TikZ.
QString pairLatex(const std::shared_ptr<const ExplainedPair>& explained, const PairFigureOptions& options);
// These two need no package.
/// The premises and the hypothesis as a numbered example.
QString exampleLatex(const ExplainedPair& explained);
/// Empty if the metric has no logical forms.
QString boxesLatex(const ExplainedPair& explained);

} // namespace subsume

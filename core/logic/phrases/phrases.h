#pragma once

#include "core/annotation/anchors.h"
#include "core/annotation/corrections.h"
#include "core/logic/phrases/phrase.h"
#include "core/logic/words/lexicon.h"

namespace subsume::logic {

struct PlainGraph;

/// For a graph that came with tagged words. The words' heads give the structure, since the parser gets those
/// right more often than the graph's edges; the graph gives names and dates.
Text phrasesFromSyntax(const amr::Graph& graph, const AnchoredText& text, std::string_view sentence,
                       const Lexicon& lexicon);

/// For any other graph. Its edges give the structure, and the words round each node what AMR drops.
Text phrasesFromGraph(const PlainGraph& plain, const AnchoredText& text, const Lexicon& lexicon);

/// Gives phrases the determiners and tenses that the user chose for their nodes.
void applyCorrections(Text& text, const amr::Graph& graph, const Corrections& corrections,
                      const Lexicon& lexicon);
/// For phrases from syntax: the graph's negations that no word says, as the user added them.
void addUnspokenNegations(Text& text, const amr::Graph& graph, const Anchors& anchors);

/// These four bring constructions that mean the same to one shape, and run in this order.
void normaliseNouns(Text& text, const Lexicon& lexicon);
void separateContrasts(Text& text);
void fillEllipses(Text& text, const Lexicon& lexicon);
void normaliseClauses(Text& text, const Lexicon& lexicon);

/// A step of normaliseNouns.
void readAppearance(Phrase& noun, Text& text, const Lexicon& lexicon);

} // namespace subsume::logic

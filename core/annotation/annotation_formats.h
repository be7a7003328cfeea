#pragma once

#include "core/annotation/anchors.h"

#include <QJsonObject>

// Words are numbered from 1, a root's head is 0, and offsets count code points.
namespace subsume {

/// The keys "words", "anchors" and "grammar". With no graph, the last two are empty.
QJsonObject annotationJson(const amr::Graph* graph, const AnchoredText& annotated, std::string_view text);

/// One CoNLL-U block for each sentence, whose ids begin with `id`.
std::string conllu(WordRange words, std::string_view text, std::string_view id);

} // namespace subsume

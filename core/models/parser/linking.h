#pragma once

#include "core/models/parser/labelling.h"

namespace subsume::parser {

/// Joins the nodes into a tree, gives each edge its role, and adds the re-entrancies.
Draft linkNodes(Draft draft, const TaggedSentence& sentence, const Model& model);

} // namespace subsume::parser

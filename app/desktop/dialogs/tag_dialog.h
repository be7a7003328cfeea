#pragma once

#include "app/desktop/state/document.h"
#include "app/desktop/state/pair_editor.h"

namespace subsume {

/// Asks for a tag, and gives it to the pairs or takes it from them.
void askForTag(const Document& document, PairEditor& editor, const PairList& pairs, bool on, QWidget* parent);

} // namespace subsume

#pragma once

#include "app/desktop/state/document.h"
#include "core/metrics/scorer.h"

class QWidget;

namespace subsume {

/// "wug is a kind of bird".
QString describeWordLink(const WordLink& link);

/// Shows how two words of the pair are linked, and lets the user reject the link or make one.
/// It starts from the words of `ledgerRow`, which may be -1.
void askForWordLink(Document& document, const ExplainedPair& pair, int ledgerRow, QWidget* parent);

} // namespace subsume

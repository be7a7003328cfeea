#pragma once

#include "app/desktop/evaluate/analysis_tab.h"

namespace subsume {

class Workbench;

/// What the hypotheses alone give away, and the hard subset of the pairs where they do not.
class ArtefactsTab : public AnalysisTab {
    Q_OBJECT

public:
    ArtefactsTab(const Sources& sources, Workbench& bench);

protected:
    [[nodiscard]] bool followsSliders() const override { return false; }
};

} // namespace subsume

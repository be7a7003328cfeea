#pragma once

#include "app/desktop/state/selection.h"
#include "widgets/column_chooser.h"

namespace subsume {

/// Chooses a column other than the selected one.
class BaselineChooser : public ColumnChooser {
    Q_OBJECT

public:
    BaselineChooser(const QString& name, const Scoreboard& scores, const Selection& selection);

signals:
    void changed();

private:
    QString m_wanted = "TokP";
};

} // namespace subsume

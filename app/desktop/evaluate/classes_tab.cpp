#include "app/desktop/evaluate/classes_tab.h"

namespace subsume {

QString ClassesTab::adviceIfEmpty() const {
    return tr("%1 gives scores but no verdicts. Choose CoverP or NLI, or import labels or three "
              "probabilities under Data > Import predictions.")
        .arg(selection().columnName());
}

} // namespace subsume

#pragma once

#include "app/desktop/registry/exports.h"
#include "app/desktop/state/document.h"
#include "app/desktop/state/listing.h"
#include "app/desktop/state/selection.h"

#include <QWidget>

namespace subsume {

class LabelCombo;
class MatrixPanel;

/// Cohen's kappa between two people, overall and by class.
class AgreementTab : public QWidget {
    Q_OBJECT

public:
    explicit AgreementTab(const Document& document, const Selection& selection, Listing& listing,
                          QWidget* parent = nullptr);

    void offerExports(Exports& exports) const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    LabelCombo* m_first;
    LabelCombo* m_second;
    MatrixPanel* m_matrix;
};

} // namespace subsume

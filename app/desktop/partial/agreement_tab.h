#pragma once

#include <QWidget>

namespace subsume {

class LabelCombo;
class MatrixPanel;
class Workbench;

/// Cohen's kappa between two people, overall and by class.
class AgreementTab : public QWidget {
    Q_OBJECT

public:
    explicit AgreementTab(Workbench& bench, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    LabelCombo* m_first;
    LabelCombo* m_second;
    MatrixPanel* m_matrix;
};

} // namespace subsume

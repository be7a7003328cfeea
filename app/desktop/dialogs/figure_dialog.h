#pragma once

#include "widgets/pair_export.h"

#include <QDialog>

class QCheckBox;
class QDoubleSpinBox;
class QLabel;

namespace subsume {

/// Composes the figure of one pair for a paper, and saves or copies it.
class FigureDialog : public QDialog {
    Q_OBJECT

public:
    FigureDialog(std::shared_ptr<const ExplainedPair> explained, PairFigureOptions options, QWidget* parent);

    [[nodiscard]] const PairFigureOptions& options() const { return m_options; }

signals:
    /// With the options as they are now.
    void wantsToSave();

private:
    QCheckBox* addChoice(const char* name, const QString& text, bool& option, bool isOffered = true);
    QWidget* addCopyButton(const char* name, const QString& text, const std::function<void()>& copy);
    void showPreview();

    std::shared_ptr<const ExplainedPair> m_explained;
    PairFigureOptions m_options;
    QLabel* m_preview;
    QLabel* m_remark;
};

} // namespace subsume

#pragma once

#include "app/desktop/dialogs/form_dialog.h"
#include "core/metrics/settings.h"

namespace subsume {

/// The settings that change scores.
class SettingsDialog : public FormDialog {
    Q_OBJECT

public:
    SettingsDialog(MetricSettings settings, QWidget* parent);

    [[nodiscard]] MetricSettings settings() const;

private:
    MetricSettings m_settings;
    QComboBox* m_root;
    QComboBox* m_vectors;
    QDoubleSpinBox* m_steps = nullptr;
    QComboBox* m_encoder;
    QComboBox* m_classifier;
};

} // namespace subsume

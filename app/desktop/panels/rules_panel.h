#pragma once

#include "app/desktop/state/workbench.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace subsume {

/// Cover's rules, to be switched off one by one, and the user's own word links.
class RulesPanel : public QWidget {
    Q_OBJECT

public:
    explicit RulesPanel(Workbench& bench, QWidget* parent = nullptr);

private:
    void showSettings();
    void showRule();
    void showEffect();

    Workbench& m_bench;
    QLabel* m_effect;
    QListWidget* m_rules;
    QLabel* m_description;
    QPushButton* m_allOn;
    QListWidget* m_links;
    QPushButton* m_removeLink;
};

} // namespace subsume

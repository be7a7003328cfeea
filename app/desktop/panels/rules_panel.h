#pragma once

#include "app/desktop/state/document.h"
#include "app/desktop/state/evaluator.h"
#include "app/desktop/state/scoreboard.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;

namespace subsume {

/// Cover's rules, to be switched off one by one, and the user's own word links.
class RulesPanel : public QWidget {
    Q_OBJECT

public:
    explicit RulesPanel(Document& document, const Scoreboard& scores, const Evaluator& evaluator,
                        QWidget* parent = nullptr);

private:
    void showSettings();
    void showRule();
    void showEffect();

    Document& m_document;
    const Scoreboard& m_scores;
    const Evaluator& m_evaluator;
    QComboBox* m_reading;
    QLabel* m_effect;
    QListWidget* m_rules;
    QLabel* m_description;
    QPushButton* m_allOn;
    QListWidget* m_links;
    QPushButton* m_removeLink;
};

} // namespace subsume

#pragma once

#include "app/desktop/state/workbench.h"
#include "app/desktop/teach/editor/lesson_document.h"
#include "app/desktop/teach/lesson_player.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace subsume {

class GridView;
class StepForm;
class StepList;

/// The steps, the fields of one, its slide, and what the check finds as the teacher types.
class LessonEditor : public QWidget {
    Q_OBJECT

public:
    explicit LessonEditor(Workbench& bench);

    [[nodiscard]] LessonDocument& document() { return *m_document; }
    // Both report a failure, and return false for it.
    bool open(const QString& path);
    bool begin(const lessons::LessonDraft& draft);

    [[nodiscard]] int stepIndex() const;
    void selectStep(int step);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What the check found, by the text of the step.
    using Findings = QHash<QString, QStringList>;

    QWidget* makeTopRow();
    QWidget* makePreview();
    bool attempt(const std::function<void()>& action);
    void edit(const QString& key, const QString& value);
    void showStep();
    void check();
    void showFindings();
    void offerVariations();

    Jobs& m_jobs;
    Notices& m_notices;
    LessonDocument* m_document;
    LessonPlayer* m_preview;
    StepList* m_steps;
    StepForm* m_form;
    QLineEdit* m_title;
    QLabel* m_saved;
    QLabel* m_checkTitle;
    GridView* m_findingsTable;
    QPushButton* m_vary;
    Findings m_findings;
    int m_shownStep = -1;
};

} // namespace subsume

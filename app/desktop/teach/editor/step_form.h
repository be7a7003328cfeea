#pragma once

#include "core/lessons/lesson_draft.h"

#include <QScrollArea>

class QFormLayout;

namespace subsume {

/// The fields of one step. It emits what the user types, and leaves undo to the document.
class StepForm : public QScrollArea {
    Q_OBJECT

public:
    StepForm();

    void showStep(const lessons::DraftStep& step);

signals:
    /// The empty key is the step's title.
    void edited(const QString& key, const QString& value);

private:
    void addLine(const QString& key, const QString& label, const QString& hint);
    void addLines(const QString& key, const QString& label, const QString& hint, int lines);
    void addChoice(const QString& key, const QString& label,
                   const QList<std::pair<QString, QString>>& choices);
    void add(const QString& key, const QString& label, QWidget* field,
             std::function<void(const QString&)> show);

    QFormLayout* m_form;
    QMap<QString, std::pair<QWidget*, std::function<void(const QString&)>>> m_fields;
};

} // namespace subsume

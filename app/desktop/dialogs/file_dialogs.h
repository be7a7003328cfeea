#pragma once

#include <QStringList>

class QWidget;

// Both start in the folder used last, and return an empty path if the user backs out.
namespace subsume {

QString askForInputFile(QWidget* parent, const QString& title, const QString& filters = {});

/// Adds the chosen type's suffix if it is missing. Each filter names one suffix, as in "PDF (*.pdf)".
QString askForOutputFile(QWidget* parent, const QString& title, const QString& suggestedName,
                         const QStringList& filters);

} // namespace subsume

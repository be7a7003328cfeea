#pragma once

#include <QStringList>

class QWidget;

// Each starts in the folder used last, and returns an empty path if the user backs out.
namespace subsume {

QString askForInputFile(QWidget* parent, const QString& title, const QString& filters = {});
QString askForFolder(QWidget* parent, const QString& title);

/// Adds the chosen type's suffix if it is missing. Each filter names one suffix, as in "PDF (*.pdf)".
QString askForOutputFile(QWidget* parent, const QString& title, const QString& suggestedName,
                         const QStringList& filters);

} // namespace subsume

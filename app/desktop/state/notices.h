#pragma once

#include "core/support/problem.h"

#include <QObject>
#include <QUuid>

namespace subsume {

/// What the window has to tell the user, on its way to the list of problems or the status bar.
class Notices : public QObject {
    Q_OBJECT

public:
    /// `dataset` is the one whose pairs they refer to.
    void report(const Problems& problems, const QUuid& dataset = {});
    /// The same, but a lone note only passes through the status bar.
    void inform(const Problems& problems, const QUuid& dataset);

signals:
    void problemsFound(const subsume::Problems& problems, const QUuid& dataset);
    /// A passing remark for the status bar.
    void remarked(const QString& text);
};

} // namespace subsume

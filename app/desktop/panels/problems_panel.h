#pragma once

#include "app/desktop/state/document.h"
#include "app/desktop/state/notices.h"
#include "app/desktop/state/selection.h"

#include <QDockWidget>

class QListWidget;

namespace subsume {

/// Problems with their file and line. They stay until dismissed, and lead to their pair.
class ProblemsPanel : public QDockWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(const Document& document, Selection& selection, const Notices& notices,
                           QWidget* parent = nullptr);

signals:
    void jumpedToPair();

private:
    void add(const Problems& problems, const QUuid& dataset);
    void showCount();

    QListWidget* m_list;
};

} // namespace subsume

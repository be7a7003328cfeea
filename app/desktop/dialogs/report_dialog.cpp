#include "app/desktop/dialogs/report_dialog.h"

#include "app/desktop/dialogs/form_dialog.h"
#include "app/desktop/state/user_settings.h"
#include "core/support/messages.h"

#include <QCheckBox>

namespace subsume {

std::optional<std::set<ReportSection>> askForReportSections(QWidget* parent) {
    const QStringList& keys = reportSectionKeys();
    const QStringList before = UserSettings().value("report/leftOut").toStringList();
    FormDialog dialog(Tr::tr("What the report holds"), parent);
    dialog.setMinimumWidth(340);
    std::vector<QCheckBox*> boxes;
    for (const QString& key : keys) {
        auto* box = new QCheckBox(reportSectionName(static_cast<ReportSection>(boxes.size())));
        box->setObjectName(key);
        box->setChecked(!before.contains(key));
        dialog.form().addRow(boxes.emplace_back(box));
    }
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    std::set<ReportSection> leftOut;
    QStringList remembered;
    for (qsizetype section = 0; section < keys.size(); ++section)
        if (!boxes[section]->isChecked()) {
            leftOut.insert(static_cast<ReportSection>(section));
            remembered << keys[section];
        }
    UserSettings().setValue("report/leftOut", remembered);
    return leftOut;
}

} // namespace subsume

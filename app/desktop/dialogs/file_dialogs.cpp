#include "app/desktop/dialogs/file_dialogs.h"

#include "app/desktop/state/user_settings.h"

#include <QFileDialog>

namespace subsume {
namespace {

constexpr auto folderKey = "lastFolder";

} // namespace

QString askForInputFile(QWidget* parent, const QString& title, const QString& filters) {
    QString path =
        QFileDialog::getOpenFileName(parent, title, UserSettings().value(folderKey).toString(), filters);
    if (!path.isEmpty())
        UserSettings().setValue(folderKey, QFileInfo(path).path());
    return path;
}

QString askForOutputFile(QWidget* parent, const QString& title, const QString& suggestedName,
                         const QStringList& filters) {
    QFileDialog dialog(parent, title, UserSettings().value(folderKey).toString());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto useSuffixOf = [&](const QString& filter) {
        dialog.setDefaultSuffix(filter.section("*.", 1).chopped(1));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, useSuffixOf);
    useSuffixOf(filters.front());
    dialog.selectFile(QString(suggestedName).replace(u'.', u'-').replace(u'/', u'-'));
    if (dialog.exec() != QDialog::Accepted)
        return {};
    UserSettings().setValue(folderKey, dialog.directory().path());
    return dialog.selectedFiles().value(0);
}

} // namespace subsume

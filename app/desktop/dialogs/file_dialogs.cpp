#include "app/desktop/dialogs/file_dialogs.h"

#include "app/desktop/state/user_settings.h"
#include "core/support/messages.h"

#include <QFileDialog>
#include <QMessageBox>

namespace subsume {
namespace {

constexpr auto folderKey = "lastFolder";

bool mayReplace(QWidget* parent, const QString& title, const QString& path) {
    QMessageBox question(QMessageBox::Warning, title,
                         Tr::tr("%1 exists already. Replace it?").arg(QFileInfo(path).fileName()),
                         QMessageBox::Yes | QMessageBox::No, parent);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::No);
    return question.exec() == QMessageBox::Yes;
}

} // namespace

QString askForInputFile(QWidget* parent, const QString& title, const QString& filters) {
    QString path =
        QFileDialog::getOpenFileName(parent, title, UserSettings().value(folderKey).toString(), filters);
    if (!path.isEmpty())
        UserSettings().setValue(folderKey, QFileInfo(path).path());
    return path;
}

QString askForFolder(QWidget* parent, const QString& title) {
    return QFileDialog::getExistingDirectory(parent, title, UserSettings().value(folderKey).toString());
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
    QString path = dialog.selectedFiles().value(0);
    // The dialog takes the end of "snli.v2" for a suffix, and so neither adds one nor looks for that file.
    const QString suffix = u'.' + dialog.defaultSuffix();
    if (filters.size() > 1 || path.endsWith(suffix))
        return path;
    path += suffix;
    return !QFile::exists(path) || mayReplace(parent, title, path) ? path : QString();
}

} // namespace subsume

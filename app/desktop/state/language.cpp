#include "app/desktop/state/language.h"

#include "app/desktop/state/user_settings.h"
#include "core/support/installation.h"
#include "core/support/problem.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace subsume {

QStringList interfaceLanguages() {
    return {"en", "bn", "de"};
}

QString chosenLanguage() {
    const QString chosen = UserSettings().value("language").toString();
    return interfaceLanguages().contains(chosen) ? chosen : QString();
}

void chooseLanguage(const QString& language) {
    UserSettings().setValue("language", language);
}

QString interfaceLanguage() {
    for (const QString& wish : QStringList(chosenLanguage()) + QLocale::system().uiLanguages())
        if (QString language = wish.section(u'-', 0, 0); interfaceLanguages().contains(language))
            return language;
    return "en";
}

void applyLanguage() {
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QString language = interfaceLanguage();
    if (language == "en")
        return;
    const auto install = [application](const QString& file) {
        auto* translator = new QTranslator(application);
        return translator->load(file) && QCoreApplication::installTranslator(translator);
    };
    // Where Qt has none, ours holds the texts of qt_texts.h.
    install(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language);
    if (const QString file = installedPath("share/subsume/translations/subsume_" + language + ".qm");
        !install(file))
        throw InputError("this translation is missing or damaged, so Subsume speaks English", file);
}

} // namespace subsume

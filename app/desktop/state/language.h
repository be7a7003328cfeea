#pragma once

#include <QStringList>

namespace subsume {

/// "en", "bn" and "de".
QStringList interfaceLanguages();
/// The user's choice; empty follows the system's locale.
QString chosenLanguage();
void chooseLanguage(const QString& language);
/// The language in use.
QString interfaceLanguage();

/// Translates whatever is made from now on. Throws InputError if the translation's file is missing.
void applyLanguage();

} // namespace subsume

#pragma once

#include <QtGlobal>

#include <array>

namespace subsume {

/// What users see of Qt's own dialogs and menus. Qt has no Bengali, so these join our translations.
inline constexpr std::array qtTexts{
    QT_TRANSLATE_NOOP("Qt", "OK"),
    QT_TRANSLATE_NOOP("Qt", "Cancel"),
    QT_TRANSLATE_NOOP("Qt", "Close"),
    QT_TRANSLATE_NOOP("Qt", "Save"),
    QT_TRANSLATE_NOOP("Qt", "Open"),
    QT_TRANSLATE_NOOP("Qt", "Discard"),
    QT_TRANSLATE_NOOP("Qt", "&Yes"),
    QT_TRANSLATE_NOOP("Qt", "&No"),
    QT_TRANSLATE_NOOP("Qt", "Restore Defaults"),
    QT_TRANSLATE_NOOP("Qt", "&Open"),
    QT_TRANSLATE_NOOP("Qt", "&Save"),
    QT_TRANSLATE_NOOP("Qt", "&Choose"),
    QT_TRANSLATE_NOOP("Qt", "Look in:"),
    QT_TRANSLATE_NOOP("Qt", "File &name:"),
    QT_TRANSLATE_NOOP("Qt", "Files of type:"),
    QT_TRANSLATE_NOOP("Qt", "Directory:"),
    QT_TRANSLATE_NOOP("Qt", "All Files (*)"),
    QT_TRANSLATE_NOOP("Qt", "Computer"),
    QT_TRANSLATE_NOOP("Qt", "Name"),
    QT_TRANSLATE_NOOP("Qt", "Size"),
    QT_TRANSLATE_NOOP("Qt", "Type"),
    QT_TRANSLATE_NOOP("Qt", "Date Modified"),
    QT_TRANSLATE_NOOP("Qt", "%1 already exists.\nDo you want to replace it?"),
    QT_TRANSLATE_NOOP("Qt", "&Undo"),
    QT_TRANSLATE_NOOP("Qt", "&Redo"),
    QT_TRANSLATE_NOOP("Qt", "Cu&t"),
    QT_TRANSLATE_NOOP("Qt", "&Copy"),
    QT_TRANSLATE_NOOP("Qt", "&Paste"),
    QT_TRANSLATE_NOOP("Qt", "Delete"),
    QT_TRANSLATE_NOOP("Qt", "Select All"),
};

} // namespace subsume

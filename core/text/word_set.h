#pragma once

#include "core/support/strings.h"

#include <QStringList>

#include <unordered_set>

namespace subsume {

using WordSet = std::unordered_set<std::string, StringHash, std::equal_to<>>;

/// The words of a list that spaces separate, in Unicode's normal form C.
inline WordSet wordSetOf(const char* list) {
    WordSet words;
    for (const QString& word : QString(list).normalized(QString::NormalizationForm_C).split(u' '))
        words.insert(word.toStdString());
    return words;
}

} // namespace subsume

#pragma once

#include <QMap>
#include <QStringList>

#include <string_view>
#include <vector>

namespace subsume::lessons {

/// A step's lines, sorted by key but not yet understood. It may be unfinished.
struct DraftStep {
    QString title = {};
    /// By key in lower case. "premise" has a line for each premise, and "text" also the lines with no key.
    QMap<QString, QString> values = {};
    QMap<QString, int> lines = {}; ///< Where each key stands in the file; the empty key is the heading's.

    bool operator==(const DraftStep& other) const { return title == other.title && values == other.values; }
};

/// A lesson as it is typed, in a text editor or in the window. docs/teaching.md has the format.
struct LessonDraft {
    static constexpr int formatVersion = 2;
    static constexpr std::size_t mostBytes = 1 << 20;
    static constexpr std::size_t mostSteps = 200;

    QString title = {};
    std::vector<DraftStep> steps = {};

    /// What a line of its file may begin with, in the order in which they are written.
    static const QStringList& keys();
    /// Both throw an InputError with the line and the cause.
    static LessonDraft parse(std::string_view text, const QString& file);
    static LessonDraft read(const QString& path);

    [[nodiscard]] QString toText() const;
    bool operator==(const LessonDraft&) const = default;
};

} // namespace subsume::lessons

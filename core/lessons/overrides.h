#pragma once

#include <QJsonObject>

#include <optional>

namespace subsume::lessons {

/// The marks that the teacher has given. They are kept in the teacher's data folder, since a file among the
/// answers could have come from a student. Each holds for one answer of one student, wherever its file lies.
class Overrides {
public:
    static constexpr int formatVersion = 1;

    static QString path();
    /// Throws InputError if the file is there and cannot be read.
    static Overrides load();
    void save() const;

    /// Whether the answer is right.
    [[nodiscard]] std::optional<bool> find(const QString& question, const QString& student,
                                           const QString& answer) const;
    void set(const QString& question, const QString& student, const QString& answer,
             std::optional<bool> isRight);

private:
    QJsonObject m_marks;
};

} // namespace subsume::lessons

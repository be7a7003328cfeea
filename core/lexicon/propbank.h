#pragma once

#include <QHash>
#include <QString>

#include <string_view>

namespace subsume {

/// The frames of PropBank with what each numbered role means.
class PropBank {
public:
    /// Reads lines such as "chase-01  ARG0: follower  ARG1: thing followed". Throws InputError.
    explicit PropBank(const QString& path);

    /// All roles of a frame, one a line; empty for an unknown frame.
    [[nodiscard]] QString describeFrame(std::string_view frame) const;
    /// The meaning of a role such as "arg0"; empty if the frame has no such role.
    [[nodiscard]] QString describeRole(std::string_view frame, std::string_view role) const;

private:
    QHash<QString, QString> m_frames;
};

} // namespace subsume

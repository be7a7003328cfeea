#pragma once

#include "core/support/problem.h"

#include <QLockFile>

#include <chrono>

namespace subsume {

/// The project can be read, but not written where it is.
class UnwritableProject : public InputError {
public:
    using InputError::InputError;
};

/// The file beside a project that keeps other windows out. On this computer it holds while its process
/// runs. Another computer cannot see that process, so there it holds while it is renewed.
class ProjectLock {
public:
    static constexpr std::chrono::minutes lifetime{10};

    /// Throws InputError if another window has the project, and UnwritableProject if no lock can be made.
    explicit ProjectLock(const QString& project);

    /// To be called well within every `lifetime`.
    void renew() const;
    static bool isHeld(const QString& project);

private:
    QLockFile m_file;
};

/// Where a path leads after all symbolic links, even if no file is there yet.
QString resolvedPath(const QString& path);

} // namespace subsume

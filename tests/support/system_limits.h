#pragma once

#include <QtGlobal>

#include <sys/resource.h>

#include <functional>
#include <optional>

namespace subsume::testing {

/// Until the end of the scope, no file of this process grows past a size, as on a full disk.
class FullDisk {
public:
    explicit FullDisk(qint64 mostBytes = 0);
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit m_usual{};
};

/// Until the end of the scope, permissions bind this process even if it is root's.
class OrdinaryUser {
public:
    OrdinaryUser();
    ~OrdinaryUser();
    Q_DISABLE_COPY_MOVE(OrdinaryUser)

private:
    bool m_wasRoot;
};

/// How far `action` raises this process's memory at its peak. Nothing under a sanitizer, whose own use
/// would swamp the figure.
std::optional<int> megabytesTakenBy(const std::function<void()>& action);

} // namespace subsume::testing

#define VERIFY_MEGABYTES(taken, most)                                                                        \
    if (!(taken))                                                                                            \
        QSKIP("Memory cannot be measured under a sanitizer");                                                \
    QVERIFY2(*(taken) <= (most), qPrintable(QString::number(*(taken)) + " MB"))

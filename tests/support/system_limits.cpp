#include "tests/support/system_limits.h"

#include "tests/support/helpers.h"

#include <malloc.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

namespace subsume::testing {
namespace {

int statusMegabytes(const QString& key) {
    const QString status = fileContent("/proc/self/status");
    return status.section(key + u':', 1).section("kB", 0, 0).trimmed().toInt() / 1024;
}

} // namespace

FullDisk::FullDisk(qint64 mostBytes) {
    getrlimit(RLIMIT_FSIZE, &m_usual);
    const rlimit tight{static_cast<rlim_t>(mostBytes), m_usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
}

FullDisk::~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &m_usual);
}

OrdinaryUser::OrdinaryUser() : m_wasRoot(geteuid() == 0) {
    constexpr uid_t nobody = 65534;
    if (m_wasRoot && setresuid(nobody, nobody, 0) != 0)
        throw std::runtime_error("root cannot become another user");
}

OrdinaryUser::~OrdinaryUser() {
    if (m_wasRoot && setresuid(0, 0, 0) != 0)
        std::abort();
}

std::optional<int> megabytesTakenBy(const std::function<void()>& action) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    constexpr bool isSanitized = true;
#else
    constexpr bool isSanitized = false;
#endif
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << '5'; // Sets the peak to the present size.
    const int before = statusMegabytes("VmRSS");
    action();
    return isSanitized ? std::nullopt : std::optional(statusMegabytes("VmHWM") - before);
}

} // namespace subsume::testing

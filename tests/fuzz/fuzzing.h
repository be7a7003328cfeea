#pragma once

#include "core/support/problem.h"

#include <QTemporaryFile>

#include <cstdint>
#include <cstdlib>
#include <string_view>

namespace subsume::fuzzing {

/// A fuzzer's input as a file, since that is how the readers get theirs.
inline QString fileWith(const std::uint8_t* data, std::size_t size) {
    static QTemporaryFile file;
    file.open();
    file.resize(0);
    file.write(reinterpret_cast<const char*>(data), static_cast<qint64>(size));
    file.close();
    return file.fileName();
}

/// A refusal is the one way in which a reader may fail.
template <typename Read>
int readOrRefuse(Read read) {
    try {
        read();
    } catch (const InputError& error) {
        if (error.problem().message.isEmpty())
            std::abort();
    }
    return 0;
}

inline void require(bool holds) {
    if (!holds)
        std::abort();
}

} // namespace subsume::fuzzing

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

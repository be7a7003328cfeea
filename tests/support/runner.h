#pragma once

#include <QObject>

#include <memory>

namespace subsume::testing {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTestClass(TestFactory make) noexcept;

/// Runs every registered class, or only the one that the first argument names. The other arguments
/// go to QtTest. The user's settings, models and caches are replaced by an empty temporary folder.
int runTestClasses();

} // namespace subsume::testing

#define SUBSUME_TEST(Class)                                                                                  \
    const bool registered##Class = subsume::testing::registerTestClass(                                      \
        []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

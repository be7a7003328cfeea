#include "tests/support/runner.h"

#include <QCoreApplication>
#include <QTemporaryDir>
#include <QTest>

#include <vector>

namespace subsume::testing {
namespace {

std::vector<TestFactory>& testFactories() {
    static std::vector<TestFactory> factories;
    return factories;
}

} // namespace

bool registerTestClass(TestFactory make) noexcept {
    testFactories().push_back(make);
    return true;
}

int runTestClasses() {
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qputenv(variable, home.filePath(variable).toUtf8());
    QCoreApplication::setApplicationName("subsume");

    QStringList arguments = QCoreApplication::arguments();
    const QString only = arguments.value(1).endsWith("Test") ? arguments.takeAt(1) : QString();
    int failures = 0;
    int classesRun = 0;
    for (const TestFactory make : testFactories()) {
        const std::unique_ptr<QObject> test = make();
        if (!only.isEmpty() && only != test->metaObject()->className())
            continue;
        failures += QTest::qExec(test.get(), arguments);
        ++classesRun;
    }
    return failures == 0 && classesRun > 0 ? 0 : 1;
}

} // namespace subsume::testing

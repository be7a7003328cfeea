#include "tests/support/runner.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    return subsume::testing::runTestClasses();
}

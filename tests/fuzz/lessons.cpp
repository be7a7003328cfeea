#include "core/lessons/lesson.h"
#include "tests/fuzz/fuzzing.h"

using namespace subsume;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return fuzzing::readOrRefuse([&] {
        const lessons::Lesson lesson = lessons::Lesson::read(fuzzing::fileWith(data, size));
        // Whatever was read can be saved and read again.
        try {
            fuzzing::require(lessons::Lesson::parse(lesson.toText().toStdString(), "again").steps.size() ==
                             lesson.steps.size());
        } catch (const InputError&) {
            std::abort();
        }
    });
}

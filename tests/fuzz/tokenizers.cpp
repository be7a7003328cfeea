#include "core/models/tokenizer/tokenizer.h"
#include "tests/fuzz/fuzzing.h"

using namespace subsume;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return fuzzing::readOrRefuse([&] {
        const Tokenizer tokenizer(fuzzing::fileWith(data, size), 16);
        for (const std::string_view sentence : {"A dog's  [MASK] <mask> barks!", "Łódź 漢 য় 👍🏽 ﬁ", " "}) {
            for (const Token& token : tokenizer.encode(sentence).tokens)
                fuzzing::require(token.source.offset >= 0 &&
                                 std::cmp_less_equal(token.source.end(), sentence.size()));
            (void)tokenizer.encodePair(sentence, "no dog");
        }
    });
}

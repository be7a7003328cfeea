#include "core/amr/graph.h"
#include "core/amr/graph_file.h"
#include "core/amr/metadata.h"
#include "core/amr/tree.h"
#include "core/amr/umr.h"
#include "core/support/input_file.h"
#include "tests/fuzz/fuzzing.h"

using namespace subsume;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return fuzzing::readOrRefuse([&] {
        const std::string text = amr::withUmrAsPenman(readTextFile(fuzzing::fileWith(data, size)));
        Problems problems;
        for (const amr::Entry& entry : amr::splitGraphs(text, "input", problems)) {
            amr::readMetadata(entry.comments);
            amr::Reading reading = amr::readGraph(entry.penman);
            for (const amr::Diagnostic& diagnostic : reading.diagnostics)
                problems.push_back(diagnostic.toProblem(entry.penman));
            if (!reading.graph)
                continue;
            const amr::Reading again =
                amr::readGraph(amr::writeTree(*amr::parseTree(entry.penman, reading.diagnostics)));
            fuzzing::require(again.graph && again.graph->triples() == reading.graph->triples());
        }
    });
}

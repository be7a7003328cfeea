#include "core/models/parser/decoder.h"

#include "core/models/model_files.h"
#include "core/support/messages.h"

#include <algorithm>
#include <numeric>

namespace subsume {
namespace {

/// "past_keys_0" for "source_keys_0" or "present_keys_0".
std::string pastName(const std::string& name) {
    return "past" + name.substr(name.find('_'));
}

} // namespace

SequenceDecoder::SequenceDecoder(const QString& folder, const QJsonObject& config,
                                 std::vector<bool> mayComeFirst)
    : m_folder(folder),
      m_encoder(folder + "/encoder.onnx"),
      m_decoder(folder + "/decoder.onnx"),
      m_mayComeFirst(std::move(mayComeFirst)),
      m_startId(config["decoder_start_token_id"].toInt()),
      m_endId(config["eos_token_id"].toInt()) {}

Tensors SequenceDecoder::firstStep(std::span<const std::vector<std::int64_t>> sources,
                                   const std::stop_token& stop) const {
    std::vector<std::int64_t> ids;
    for (const std::vector<std::int64_t>& source : sources)
        ids.insert(ids.end(), source.begin(), source.end());
    Tensors state{
        {"source_ids", Tensor::ofIntegers({std::ssize(sources), std::ssize(sources.front())}, ids)}};
    for (const auto& [name, tensor] : m_encoder.run(state, m_encoder.outputs(), stop)) {
        state[name] = tensor;
        if (name.starts_with("source_") && tensor.shape.size() == 4)
            state[pastName(name)] = {{tensor.shape[0], tensor.shape[1], 0, tensor.shape[3]}};
    }
    return state;
}

int SequenceDecoder::likeliest(std::span<const float> probabilities, bool isFirst) const {
    if (!isFirst)
        return static_cast<int>(std::ranges::max_element(probabilities) - probabilities.begin());
    int best = 0;
    float highest = -1;
    for (int id = 0; id < std::ssize(probabilities); ++id)
        if (m_mayComeFirst[id] && probabilities[id] > highest) {
            best = id;
            highest = probabilities[id];
        }
    return best;
}

std::vector<SequenceDecoder::Written>
SequenceDecoder::decode(std::span<const std::vector<std::int64_t>> sources,
                        const std::stop_token& stop) const {
    const std::size_t mostTokens = 4 * sources.front().size() + 16;
    const std::size_t vocabularySize = m_mayComeFirst.size();
    Tensors state = firstStep(sources, stop);
    std::vector<Written> written(sources.size());
    std::vector<std::size_t> active(sources.size());
    std::iota(active.begin(), active.end(), 0);
    std::vector<std::int64_t> previous(sources.size(), m_startId);
    while (!active.empty()) {
        state["previous_ids"] = Tensor::ofIntegers({std::ssize(active), 1}, previous);
        Tensors outputs = m_decoder.run(state, m_decoder.outputs(), stop);
        for (const auto& [name, tensor] : outputs)
            if (name.starts_with("present_"))
                state[pastName(name)] = tensor;
        const Tensor& probabilities = outputs["probabilities"];
        if (probabilities.shape != std::vector{std::ssize(active), std::ssize(m_mayComeFirst)})
            throw damagedModel(Tr::tr("its output has another size or type"), m_folder);

        std::vector<std::size_t> goingRows;
        previous.clear();
        for (std::size_t row = 0; row < active.size(); ++row) {
            const auto ofRow = probabilities.floats().subspan(row * vocabularySize, vocabularySize);
            Written& result = written[active[row]];
            const int id = likeliest(ofRow, result.ids.empty());
            result.isCutOff = id != m_endId && result.ids.size() == mostTokens;
            if (id == m_endId || result.isCutOff)
                continue;
            result.ids.push_back(id);
            previous.push_back(id);
            active[goingRows.size()] = active[row];
            goingRows.push_back(row);
        }
        if (goingRows.size() < active.size())
            for (auto& [name, tensor] : state)
                tensor = tensor.withRows(goingRows);
        active.resize(goingRows.size());
    }
    return written;
}

} // namespace subsume

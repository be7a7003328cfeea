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

SequenceDecoder::SequenceDecoder(const QString& folder, const QJsonObject& config, std::size_t vocabularySize)
    : m_folder(folder),
      m_encoder(folder + "/encoder.onnx"),
      m_decoder(folder + "/decoder.onnx"),
      m_vocabularySize(vocabularySize),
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

std::vector<SequenceDecoder::Written>
SequenceDecoder::decode(std::span<const std::vector<std::int64_t>> sources,
                        const std::stop_token& stop) const {
    const std::size_t mostTokens = 4 * sources.front().size() + 16;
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
        if (probabilities.shape !=
            std::vector{std::ssize(active), static_cast<std::int64_t>(m_vocabularySize)})
            throw damagedModel(Tr::tr("its output has another size or type"), m_folder);

        std::vector<std::size_t> goingRows;
        previous.clear();
        for (std::size_t row = 0; row < active.size(); ++row) {
            const auto ofRow = probabilities.floats().subspan(row * m_vocabularySize, m_vocabularySize);
            const auto id = static_cast<int>(std::ranges::max_element(ofRow) - ofRow.begin());
            Written& result = written[active[row]];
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

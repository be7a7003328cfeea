#include "core/models/runtime/network.h"

#include "core/support/messages.h"

#include <algorithm>
#include <cmath>

namespace subsume {

ModelNetwork::ModelNetwork(ModelFiles model) : m_model(std::move(model)), m_session(m_model.network) {
    for (const std::string& name : m_session.inputs())
        if (name != "input_ids" && name != "attention_mask" && name != "token_type_ids")
            throw wrongKind(fill(Tr::tr("it needs the input %1"), inQuotes(name)));
    QStringList outputs;
    for (const std::string& name : m_session.outputs())
        outputs << toQString(name);
    const QStringList wanted = m_model.kind == ModelKind::Encoder
                                   ? QStringList{"last_hidden_state", "token_embeddings"}
                                   : QStringList{"logits"};
    const auto output = std::ranges::find_first_of(outputs, wanted);
    if (output == outputs.end())
        throw wrongKind(fill(Tr::tr("it gives %1, not %2"), outputs.join(", "), wanted.front()));
    m_output = output->toStdString();
}

InputError ModelNetwork::wrongKind(const QString& sign) const {
    return InputError(fill(Tr::tr("is not the %1 that config.json describes: %2. scripts/export-model "
                                  "makes one from the checkpoint"),
                           modelKindName(m_model.kind), sign),
                      m_model.network);
}

std::vector<ModelNetwork::Output> ModelNetwork::run(Batch batch, const std::stop_token& stop) const {
    Tensors inputs;
    for (const std::string& name : m_session.inputs()) {
        const auto field = name == "input_ids" ? &Token::id : &Token::segment;
        const bool isMask = name == "attention_mask";
        std::vector<std::int64_t> cells;
        for (const TokenSequence* sequence : batch)
            for (const Token& token : sequence->tokens)
                cells.push_back(isMask ? 1 : token.*field);
        inputs[name] =
            Tensor::ofIntegers({std::ssize(batch), std::ssize(batch.front()->tokens)}, std::move(cells));
    }
    return split(m_session.run(inputs, {m_output}, stop).at(m_output), batch);
}

std::vector<ModelNetwork::Output> ModelNetwork::split(const Tensor& tensor, Batch batch) const {
    std::vector<std::int64_t> shape{std::ssize(batch), m_model.classNames.size()};
    if (m_model.kind == ModelKind::Encoder)
        shape = {std::ssize(batch), std::ssize(batch.front()->tokens), m_model.dimensions};
    if (tensor.shape != shape)
        throw wrongKind(Tr::tr("its output has another size or type"));
    const std::span<const float> values = tensor.floats();
    if (!std::ranges::all_of(values, [](float value) { return std::isfinite(value); }))
        throw damagedModel(Tr::tr("gives values that are not numbers"), m_model.network);
    std::vector<Output> outputs;
    const auto size = std::ssize(values) / std::ssize(batch);
    for (auto first = values.begin(); outputs.size() < batch.size(); first += size)
        outputs.emplace_back(first, first + size);
    return outputs;
}

} // namespace subsume

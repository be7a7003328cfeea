#include "core/models/network.h"

#include "core/support/messages.h"

#ifdef SUBSUME_ONNXRUNTIME_LIBRARY

#include <QFile>
#include <QLibrary>

#define ORT_API_MANUAL_INIT
#include <onnxruntime_cxx_api.h>

#include <algorithm>
#include <cmath>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

namespace subsume {
namespace {

/// Microsoft's later builds report their use over the network unless this is set. It is set before
/// main(), since changing the environment is not safe once threads run.
void disableRuntimeTelemetry() {
    qputenv("ORT_DISABLE_TELEMETRY", "1");
}
Q_CONSTRUCTOR_FUNCTION(disableRuntimeTelemetry)

/// The library is opened on first use, so that runs without a model do not wait for it.
Ort::Env* startRuntime() {
#ifdef __SANITIZE_ADDRESS__
    const __lsan::ScopedDisabler notOurLeak; // Its processor detection loses 32 bytes, once.
#endif
    QLibrary library(QStringLiteral(SUBSUME_ONNXRUNTIME_LIBRARY));
    if (!QFile::exists(library.fileName()))
        library.setFileNameAndVersion("onnxruntime", 1); // An installed program finds it on the library path.
    const auto apiBase = reinterpret_cast<decltype(&OrtGetApiBase)>(library.resolve("OrtGetApiBase"));
    const OrtApi* api = apiBase == nullptr ? nullptr : apiBase()->GetApi(ORT_API_VERSION);
    if (api == nullptr)
        throw InputError(
            fill(Tr::tr("ONNX Runtime 1.%1 or later cannot be loaded (%2). scripts/run installs it"),
                 ORT_API_VERSION, library.errorString()),
            SUBSUME_ONNXRUNTIME_LIBRARY);
    Ort::InitApi(api);
    return new Ort::Env(ORT_LOGGING_LEVEL_FATAL, "subsume");
}

class OnnxNetwork final : public ModelNetwork {
public:
    OnnxNetwork(ModelFiles model, const Ort::Env& runtime) : m_model(std::move(model)) {
        Ort::SessionOptions options;
        // Each batch gets one core: nothing waits on a shared pool, and sums keep their order.
        options.SetIntraOpNumThreads(1);
        options.DisableMemPattern();
        m_session = Ort::Session(runtime, QFile::encodeName(m_model.network).constData(), options);

        const Ort::AllocatorWithDefaultOptions allocator;
        for (std::size_t index = 0; index < m_session.GetInputCount(); ++index) {
            const std::string& name =
                m_inputs.emplace_back(m_session.GetInputNameAllocated(index, allocator).get());
            if (name != "input_ids" && name != "attention_mask" && name != "token_type_ids")
                throw wrongKind(fill(Tr::tr("it needs the input %1"), inQuotes(name)));
        }
        QStringList outputs;
        for (std::size_t index = 0; index < m_session.GetOutputCount(); ++index)
            outputs << QString::fromUtf8(m_session.GetOutputNameAllocated(index, allocator).get());
        const QStringList wanted =
            isEncoder() ? QStringList{"last_hidden_state", "token_embeddings"} : QStringList{"logits"};
        const auto output = std::ranges::find_first_of(outputs, wanted);
        if (output == outputs.end())
            throw wrongKind(fill(Tr::tr("it gives %1, not %2"), outputs.join(", "), wanted.front()));
        m_output = output->toStdString();
    }

    [[nodiscard]] std::vector<Output> run(Batch batch, const std::stop_token& stop) const override {
        try {
            return split(outputFor(batch, stop), batch);
        } catch (const Ort::Exception& error) {
            if (stop.stop_requested())
                throw Cancelled();
            throw damagedModel(fill(Tr::tr("cannot be run: %1"), error.what()), m_model.network);
        }
    }

private:
    [[nodiscard]] bool isEncoder() const { return m_model.kind == ModelKind::Encoder; }

    [[nodiscard]] InputError wrongKind(const QString& sign) const {
        return InputError(fill(Tr::tr("is not the %1 that config.json describes: %2. scripts/export-model "
                                      "makes one from the checkpoint"),
                               modelKindName(m_model.kind), sign),
                          m_model.network);
    }

    [[nodiscard]] Ort::Value outputFor(Batch batch, const std::stop_token& stop) const {
        const std::array<std::int64_t, 2> shape{std::ssize(batch), std::ssize(batch.front()->tokens)};
        const Ort::AllocatorWithDefaultOptions allocator;
        std::vector<const char*> names;
        std::vector<Ort::Value> tensors;
        for (const std::string& name : m_inputs) {
            names.push_back(name.c_str());
            tensors.push_back(Ort::Value::CreateTensor<std::int64_t>(allocator, shape.data(), shape.size()));
            auto* cell = tensors.back().GetTensorMutableData<std::int64_t>();
            const auto field = name == "input_ids" ? &Token::id : &Token::segment;
            const bool isMask = name == "attention_mask";
            for (const TokenSequence* sequence : batch)
                for (const Token& token : sequence->tokens)
                    *cell++ = isMask ? 1 : token.*field;
        }
        Ort::RunOptions options;
        const std::stop_callback interrupt(stop, [&] { options.SetTerminate(); });
        const char* output = m_output.c_str();
        return std::move(
            m_session.Run(options, names.data(), tensors.data(), names.size(), &output, 1).front());
    }

    [[nodiscard]] std::vector<Output> split(const Ort::Value& tensor, Batch batch) const {
        std::vector<std::int64_t> shape{std::ssize(batch), m_model.classNames.size()};
        if (isEncoder())
            shape = {std::ssize(batch), std::ssize(batch.front()->tokens), m_model.dimensions};
        const auto layout = tensor.GetTensorTypeAndShapeInfo();
        if (layout.GetShape() != shape || layout.GetElementType() != ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT)
            throw wrongKind(Tr::tr("its output has another size or type"));
        const std::span values(tensor.GetTensorData<float>(), layout.GetElementCount());
        if (!std::ranges::all_of(values, [](float value) { return std::isfinite(value); }))
            throw damagedModel(Tr::tr("gives values that are not numbers"), m_model.network);
        std::vector<Output> outputs;
        const auto size = std::ssize(values) / std::ssize(batch);
        for (auto first = values.begin(); outputs.size() < batch.size(); first += size)
            outputs.emplace_back(first, first + size);
        return outputs;
    }

    ModelFiles m_model;
    mutable Ort::Session m_session{nullptr}; // Run is thread-safe but not const.
    std::vector<std::string> m_inputs;
    std::string m_output;
};

} // namespace

QString missingRuntime() {
    return {};
}

std::unique_ptr<ModelNetwork> ModelNetwork::load(const ModelFiles& model) {
    // Never destroyed: the library's own static objects may go first at exit.
    static const Ort::Env* const runtime = startRuntime();
    try {
        return std::make_unique<OnnxNetwork>(model, *runtime);
    } catch (const Ort::Exception& error) {
        throw damagedModel(fill(Tr::tr("is damaged, cut short or too new for ONNX Runtime (%1)"),
                                QString::fromUtf8(error.what()).section("failed:", -1).simplified()),
                           model.network);
    }
}

} // namespace subsume

#else

namespace subsume {

QString missingRuntime() {
    return Tr::tr("this build has no ONNX Runtime, which runs the models. Run scripts/run while online, or "
                  "install it and build again");
}

std::unique_ptr<ModelNetwork> ModelNetwork::load(const ModelFiles& /*model*/) {
    throw InputError(missingRuntime());
}

} // namespace subsume

#endif

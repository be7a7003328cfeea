#include "core/models/runtime/runtime.h"

#include "core/models/runtime/model_files.h"
#include "core/support/messages.h"

#ifdef SUBSUME_ONNXRUNTIME

#include "core/support/installation.h"

#include <QFile>
#include <QLibrary>

#define ORT_API_MANUAL_INIT
#include <onnxruntime_cxx_api.h>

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
    const QString path = installedPath("lib/subsume/libonnxruntime.so.1");
    QLibrary library(path);
    const auto apiBase = reinterpret_cast<decltype(&OrtGetApiBase)>(library.resolve("OrtGetApiBase"));
    const OrtApi* api = apiBase == nullptr ? nullptr : apiBase()->GetApi(ORT_API_VERSION);
    if (api == nullptr)
        throw InputError(
            fill(Tr::tr("ONNX Runtime 1.%1 or later cannot be loaded (%2). scripts/run installs it"),
                 ORT_API_VERSION, library.errorString()),
            path);
    Ort::InitApi(api);
    return new Ort::Env(ORT_LOGGING_LEVEL_FATAL, "subsume");
}

Ort::Value borrowedValue(const Tensor& tensor) {
    // A tensor with no values still needs an address.
    static float nothing = 0;
    return Ort::Value::CreateTensor(Ort::MemoryInfo::CreateCpu(OrtDeviceAllocator, OrtMemTypeDefault),
                                    tensor.values ? const_cast<void*>(tensor.values.get()) : &nothing,
                                    tensor.size() * (tensor.isFloat ? sizeof(float) : sizeof(std::int64_t)),
                                    tensor.shape.data(), tensor.shape.size(),
                                    tensor.isFloat ? ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT
                                                   : ONNX_TENSOR_ELEMENT_DATA_TYPE_INT64);
}

} // namespace

struct OnnxSession::Loaded {
    Ort::Session session;
};

QString missingRuntime() {
    return {};
}

OnnxSession::OnnxSession(const QString& file) : m_file(file) {
    // Never destroyed: the library's own static objects may go first at exit.
    static const Ort::Env* const runtime = startRuntime();
    try {
        Ort::SessionOptions options;
        // Each batch gets one core: nothing waits on a shared pool, and sums keep their order.
        options.SetIntraOpNumThreads(1);
        options.DisableMemPattern();
        m_loaded = std::make_shared<Loaded>(Loaded{{*runtime, QFile::encodeName(file).constData(), options}});
        const Ort::Session& session = m_loaded->session;
        const Ort::AllocatorWithDefaultOptions allocator;
        for (std::size_t index = 0; index < session.GetInputCount(); ++index)
            m_inputs.emplace_back(session.GetInputNameAllocated(index, allocator).get());
        for (std::size_t index = 0; index < session.GetOutputCount(); ++index)
            m_outputs.emplace_back(session.GetOutputNameAllocated(index, allocator).get());
    } catch (const Ort::Exception& error) {
        throw damagedModel(fill(Tr::tr("is damaged, cut short or too new for ONNX Runtime (%1)"),
                                QString::fromUtf8(error.what()).section("failed:", -1).simplified()),
                           file);
    }
}

Tensors OnnxSession::run(const Tensors& given, const std::vector<std::string>& wanted,
                         const std::stop_token& stop) const {
    try {
        std::vector<const char*> inputNames;
        std::vector<Ort::Value> values;
        for (const std::string& name : m_inputs)
            if (const auto input = given.find(name); input != given.end()) {
                inputNames.push_back(name.c_str());
                values.push_back(borrowedValue(input->second));
            }
        std::vector<const char*> outputNames;
        outputNames.reserve(wanted.size());
        for (const std::string& name : wanted)
            outputNames.push_back(name.c_str());

        Ort::RunOptions options;
        const std::stop_callback interrupt(stop, [&] { options.SetTerminate(); });
        values = m_loaded->session.Run(options, inputNames.data(), values.data(), values.size(),
                                       outputNames.data(), outputNames.size());
        Tensors results;
        for (std::size_t index = 0; index < wanted.size(); ++index) {
            const auto kept = std::make_shared<Ort::Value>(std::move(values[index]));
            const auto layout = kept->GetTensorTypeAndShapeInfo();
            if (layout.GetElementType() != ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT)
                throw damagedModel(Tr::tr("its output has another size or type"), m_file);
            results[wanted[index]] = {layout.GetShape(), true, {kept, kept->GetTensorRawData()}};
        }
        return results;
    } catch (const Ort::Exception& error) {
        if (stop.stop_requested())
            throw Cancelled();
        throw damagedModel(fill(Tr::tr("cannot be run: %1"), error.what()), m_file);
    }
}

} // namespace subsume

#else

namespace subsume {

QString missingRuntime() {
    return Tr::tr("this build has no ONNX Runtime, which runs the models. Run scripts/run while online, or "
                  "install it and build again");
}

OnnxSession::OnnxSession(const QString& /*file*/) {
    throw InputError(missingRuntime());
}

Tensors OnnxSession::run(const Tensors& /*given*/, const std::vector<std::string>& /*wanted*/,
                         const std::stop_token& /*stop*/) const {
    throw InputError(missingRuntime());
}

} // namespace subsume

#endif

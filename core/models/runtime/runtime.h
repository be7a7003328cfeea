#pragma once

#include "core/support/work.h"

#include <QString>

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

// All that Subsume uses of ONNX Runtime.
namespace subsume {

/// Why no model can be run, with the remedy; empty if this build has ONNX Runtime.
QString missingRuntime();

/// Floats or 64-bit integers, in row-major order. Copies share their values.
struct Tensor {
    std::vector<std::int64_t> shape;
    bool isFloat = true;
    std::shared_ptr<const void> values = {};

    static Tensor ofIntegers(std::vector<std::int64_t> shape, std::vector<std::int64_t> integers);

    [[nodiscard]] std::size_t size() const;
    /// Empty unless it holds floats.
    [[nodiscard]] std::span<const float> floats() const;
};

using Tensors = std::map<std::string, Tensor>;

/// An ONNX file, loaded. It may be run from several threads at once. Failures are InputErrors.
class OnnxSession {
public:
    explicit OnnxSession(const QString& file);

    [[nodiscard]] const std::vector<std::string>& inputs() const { return m_inputs; }
    [[nodiscard]] const std::vector<std::string>& outputs() const { return m_outputs; }
    /// Runs on the calling thread, taking from `given` what it needs. Throws Cancelled soon after `stop`.
    [[nodiscard]] Tensors run(const Tensors& given, const std::vector<std::string>& wanted,
                              const std::stop_token& stop) const;

private:
    struct Loaded;

    QString m_file;
    std::shared_ptr<Loaded> m_loaded;
    std::vector<std::string> m_inputs;
    std::vector<std::string> m_outputs;
};

} // namespace subsume

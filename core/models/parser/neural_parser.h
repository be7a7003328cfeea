#pragma once

#include "core/models/parser/parser.h"

#include <mutex>

namespace subsume {

namespace parser {
class Model;
}

/// A model from scripts/train-parser, run in this process. docs/parser.md is the built-in one's card.
class NeuralParser final : public Parser {
public:
    /// An empty folder is the built-in model's.
    explicit NeuralParser(const QString& folder);
    ~NeuralParser() override;
    Q_DISABLE_COPY_MOVE(NeuralParser)

private:
    [[nodiscard]] std::string prepared(std::string_view text) const override;
    [[nodiscard]] std::vector<QByteArray> write(std::span<const std::string> texts,
                                                const Work& work) const override;
    [[nodiscard]] Parse read(std::string_view output, std::string_view text) const override;
    const parser::Model& loaded(const Work& work) const;

    QString m_folder;
    mutable std::timed_mutex m_mutex;
    mutable std::unique_ptr<const parser::Model> m_model;
};

} // namespace subsume

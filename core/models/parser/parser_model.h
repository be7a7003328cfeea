#pragma once

#include "core/models/parser/sentence_input.h"
#include "core/models/runtime/runtime.h"
#include "core/support/strings.h"

namespace subsume::parser {

/// A network's output for one sentence: a row of scores for each word or node, or for each pair of them.
class Scores {
public:
    explicit Scores(Tensor tensor) : m_tensor(std::move(tensor)) {}

    [[nodiscard]] std::span<const float> row(int index) const;
    [[nodiscard]] std::span<const float> row(int child, int head) const;
    [[nodiscard]] const Tensor& tensor() const { return m_tensor; }

private:
    Tensor m_tensor;
};

int bestOf(std::span<const float> scores);
/// The probability of one answer.
double chanceOf(std::span<const float> scores, int answer);

/// What the networks' outputs stand for: a model's inventory.json.
struct Inventory {
    using Places = std::unordered_map<std::string, std::int64_t, StringHash, std::equal_to<>>;

    Places labels;
    Places rules;
    std::vector<std::vector<std::string>> companions;
    std::vector<std::string> roles;
    std::vector<std::string> tags;
    std::vector<std::string> features;
    std::vector<std::string> relations;
    std::vector<std::pair<std::size_t, std::size_t>> taggings; ///< The tags and features that go together.

    explicit Inventory(const QString& file);
    /// Unlisted concepts share one number, and unlisted constants another.
    [[nodiscard]] std::int64_t numberOfLabel(std::string_view label) const;
};

struct WordScores {
    Scores vectors;
    Scores tags;
    Scores features;
    Scores heads; ///< A word's score as its own head is its score as the root.
    Scores relations;
    Scores labels; ///< Of its candidates.
};

struct EdgeScores {
    Scores parents; ///< A node's score as its own parent is its score as the top.
    Scores joined;  ///< The logit of there being an edge at all.
    Scores roles;
};

/// A node as the network is told of it.
struct NodeInput {
    int word;
    std::string_view label;
    bool isCompanion;
};

/// A folder from scripts/train-parser, loaded. It may be run from several threads at once.
class Model {
public:
    /// Throws InputError.
    explicit Model(const QString& folder);

    /// The paths of a model's files. Throws InputError if one is missing, or the model is of another kind.
    static QStringList filesIn(const QString& folder);

    [[nodiscard]] WordScores scoreWords(const SentenceInput& input, const std::stop_token& stop) const;
    /// `labels` has each word's chosen one.
    [[nodiscard]] Scores scoreCompanions(const WordScores& words,
                                         std::span<const std::string_view> labels) const;
    [[nodiscard]] EdgeScores scoreEdges(const WordScores& words, std::span<const NodeInput> nodes) const;

    const Tokenizer tokenizer;
    const Lexicon lexicon;
    const Inventory inventory;

private:
    /// Throws unless the output has this shape, since rows are then read with no further check.
    [[nodiscard]] Scores take(Tensors& outputs, const std::string& name,
                              const std::vector<std::size_t>& shape) const;

    QString m_folder;
    OnnxSession m_words;
    OnnxSession m_companions;
    OnnxSession m_edges;
};

} // namespace subsume::parser

#pragma once

#include "core/lexicon/vector_source.h"
#include "core/support/strings.h"

#include <deque>
#include <unordered_map>
#include <vector>

namespace subsume {

class InputFile;

/// Word vectors from a GloVe, word2vec (text or binary) or fastText .vec file, gzipped or not.
class VectorFile final : public VectorSource {
public:
    /// Throws InputError, with the line, for a file that is none of these.
    explicit VectorFile(const QString& path, const Work& work = {});

    [[nodiscard]] QString description() const override;
    [[nodiscard]] int dimensions() const override { return m_dimensions; }
    [[nodiscard]] float typicalLength() const override;
    bool lookUp(std::string_view word, std::span<float> vector) const override;

private:
    std::size_t readText(InputFile& file, int firstLine, const Work& work);
    std::size_t readBinary(InputFile& file, std::size_t count, const Work& work);
    void add(std::string_view word, std::span<const float> vector);

    QString m_path;
    int m_dimensions = 0;
    double m_lengthSum = 0;
    std::unordered_map<std::string, std::size_t, StringHash, std::equal_to<>> m_offsets;
    std::deque<float> m_values; // Gigabytes for some files: a vector would double that as it grows.
};

} // namespace subsume

#include "core/lexicon/vector_file.h"

#include "core/support/input_file.h"
#include "core/support/limits.h"
#include "core/support/messages.h"
#include "core/support/problem.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QtEndian>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

namespace subsume {
namespace {

constexpr std::size_t wordsBetweenReports = 4096;

/// Anything larger would overflow a float once it is squared and summed.
bool isVectorValue(float value) {
    return std::abs(value) <= 1e12F;
}

/// Takes up to `most` numbers off the end of `line`, leaving the word. Reading from the end allows
/// for the few GloVe words that hold spaces.
std::vector<float> takeTrailingNumbers(std::string_view& line, std::size_t most) {
    std::vector<float> numbers;
    numbers.reserve(most);
    while (numbers.size() < most) {
        const auto gap = std::find_if(line.rbegin(), line.rend(), isAsciiSpace);
        float value = 0;
        const char* end = line.data() + line.size();
        const auto [stop, error] = std::from_chars(end - (gap - line.rbegin()), end, value);
        if (gap == line.rend() || error != std::errc() || stop != end || !isVectorValue(value))
            break;
        numbers.push_back(value);
        line.remove_suffix(std::find_if_not(gap, line.rend(), isAsciiSpace) - line.rbegin());
    }
    std::ranges::reverse(numbers);
    return numbers;
}

std::string_view withoutLineEnd(std::string_view line) {
    while (!line.empty() && isAsciiSpace(line.back()))
        line.remove_suffix(1);
    return line.starts_with("\ufeff") ? line.substr(3) : line;
}

struct VectorLayout {
    std::optional<std::size_t> declaredWords; ///< word2vec and fastText start with "words dimensions".
    int dimensions = 0;
    bool binary = false;
};

VectorLayout findVectorLayout(const QString& path) {
    static const QRegularExpression headerPattern(R"(^(\d{1,9})\s+(\d{1,9})$)");
    InputFile file(path);
    std::string first;
    while (file.readUntil('\n', first) && trimmed(first).empty()) {
    }
    const QRegularExpressionMatch header = headerPattern.match(toQString(trimmed(first).substr(0, 40)));
    if (!header.hasMatch()) {
        std::string_view line = withoutLineEnd(first);
        return {std::nullopt,
                static_cast<int>(takeTrailingNumbers(line, limits::vectorDimensions + 1).size())};
    }

    VectorLayout layout{header.captured(1).toULongLong(), header.captured(2).toInt()};
    std::vector<char> buffer(std::size_t{32} * limits::vectorDimensions);
    const std::span<char> bytes = file.read(buffer);
    std::string_view rest(bytes.data(), bytes.size());
    const bool hasBinaryBytes =
        rest.find('\0') != std::string_view::npos ||
        !QByteArrayView(bytes.data(), rest.size() < buffer.size() ? std::ssize(rest) : 4096).isValidUtf8();
    std::string_view second = withoutLineEnd(rest.substr(0, rest.find_first_of("\r\n")));
    const std::size_t wanted = std::min(layout.dimensions, limits::vectorDimensions);
    layout.binary = hasBinaryBytes && takeTrailingNumbers(second, wanted).size() != wanted;
    return layout;
}

} // namespace

VectorFile::VectorFile(const QString& path, const Work& work) : m_path(path) {
    const VectorLayout layout = findVectorLayout(path);
    m_dimensions = layout.dimensions;
    if (m_dimensions == 0)
        throw InputError(
            Tr::tr("this is not a GloVe, word2vec or fastText .vec file: expected a word and its "
                   "numbers, with decimal points"),
            path, 1);
    if (m_dimensions > limits::vectorDimensions)
        throw InputError(
            fill(Tr::tr("vectors have more dimensions than the limit of %1"), limits::vectorDimensions), path,
            1);

    InputFile file(path);
    int line = 1;
    if (layout.declaredWords)
        for (std::string header; trimmed(header).empty() && file.readUntil('\n', header);)
            ++line;
    const std::size_t words =
        layout.binary ? readBinary(file, layout.declaredWords.value_or(0), work) : readText(file, line, work);
    if (words < layout.declaredWords.value_or(1) || words == 0)
        throw InputError(fill(Tr::tr("is cut short: it announces %1 words but holds %2"),
                              layout.declaredWords.value_or(1), words),
                         path);
}

std::size_t VectorFile::readText(InputFile& file, int firstLine, const Work& work) {
    std::size_t words = 0;
    std::string text;
    for (int line = firstLine; file.readUntil('\n', text); ++line) {
        std::string_view word = withoutLineEnd(text);
        if (word.empty())
            continue;
        const std::vector<float> vector = takeTrailingNumbers(word, m_dimensions);
        std::string_view rest = word;
        const bool tooMany = takeTrailingNumbers(rest, 1).size() == 1 && words < 10;
        if (std::ssize(vector) != m_dimensions || tooMany)
            throw InputError(fill(Tr::tr("expected a word and %1 numbers"), m_dimensions), m_path, line);
        add(word, vector);
        if (++words % wordsBetweenReports == 0) {
            work.throwIfStopped();
            work.report(file.position(), file.size());
        }
    }
    return words;
}

std::size_t VectorFile::readBinary(InputFile& file, std::size_t count, const Work& work) {
    std::vector<char> bytes(sizeof(float) * m_dimensions);
    std::vector<float> vector(m_dimensions);
    std::size_t words = 0;
    for (std::string word;
         words < count && file.readUntil(' ', word) && file.read(bytes).size() == bytes.size();) {
        qFromLittleEndian<float>(bytes.data(), m_dimensions, vector.data());
        if (!std::ranges::all_of(vector, isVectorValue))
            throw InputError(fill(Tr::tr("the vector of word %1 is not made of numbers"), words + 1), m_path);
        add(trimmed(word), vector);
        if (++words % wordsBetweenReports == 0) {
            work.throwIfStopped();
            work.report(words, count);
        }
    }
    return words;
}

void VectorFile::add(std::string_view word, std::span<const float> vector) {
    // Labels are lower case. "Paris" stands in for "paris" unless the file has that spelling too.
    std::string key = lowerCase(word);
    const bool isOwnSpelling = key == word;
    const auto [entry, isNew] = m_offsets.try_emplace(std::move(key), m_values.size());
    if (isNew) {
        m_values.insert(m_values.end(), vector.begin(), vector.end());
        m_lengthSum += std::sqrt(std::inner_product(vector.begin(), vector.end(), vector.begin(), 0.0));
    } else if (isOwnSpelling) {
        std::ranges::copy(vector, m_values.begin() + static_cast<std::ptrdiff_t>(entry->second));
    }
}

QString VectorFile::description() const {
    return fill(Tr::tr("vectors from %1"), QFileInfo(m_path).fileName());
}

float VectorFile::typicalLength() const {
    return static_cast<float>(m_lengthSum / static_cast<double>(m_offsets.size()));
}

bool VectorFile::lookUp(std::string_view word, std::span<float> vector) const {
    const auto entry = m_offsets.find(word);
    if (entry == m_offsets.end())
        return false;
    std::copy_n(m_values.begin() + static_cast<std::ptrdiff_t>(entry->second), m_dimensions, vector.begin());
    return true;
}

} // namespace subsume

#include "core/models/tokenizer/steps.h"

#include "core/support/messages.h"

#include <QtEndian>

#include <unicode/brkiter.h>

#include <memory>
#include <optional>

namespace subsume::tokenizer {
namespace {

/// The size of a darts-clone trie, the trie, and the zero-terminated replacements that it points to.
class ReplacementTable {
public:
    explicit ReplacementTable(const QByteArray& table) {
        constexpr qsizetype unitBytes = sizeof(quint32);
        if (table.size() < 2 * unitBytes)
            throw Unsupported{Tr::tr("its table of character replacements is cut short")};
        const qsizetype trieBytes = qFromLittleEndian<quint32>(table.data());
        if (trieBytes < unitBytes || trieBytes > table.size() - unitBytes)
            throw Unsupported{Tr::tr("its table of character replacements is cut short")};
        m_units.resize(trieBytes / unitBytes);
        qFromLittleEndian<quint32>(table.data() + unitBytes, std::ssize(m_units), m_units.data());
        m_replacements = table.mid(unitBytes + trieBytes);
    }

    /// The replacement for the shortest key that `text` starts with.
    [[nodiscard]] std::optional<QString> find(std::string_view text) const {
        constexpr quint32 valueFlag = 1U << 31;
        constexpr quint32 hasLeaf = 1U << 8;
        quint32 node = childOffset(unit(0));
        for (const unsigned char byte : text) {
            node ^= byte;
            const quint32 child = unit(node);
            if (byte == 0 || (child & (valueFlag | 0xff)) != byte)
                break;
            node ^= childOffset(child);
            if (const qsizetype start = unit(node) & ~valueFlag;
                (child & hasLeaf) != 0 && start < m_replacements.size())
                return QString::fromUtf8(m_replacements.constData() + start);
        }
        return std::nullopt;
    }

private:
    static quint32 childOffset(quint32 packed) { return (packed >> 10) << ((packed & (1U << 9)) >> 6); }
    [[nodiscard]] quint32 unit(quint32 index) const { return index < m_units.size() ? m_units[index] : 0; }

    std::vector<quint32> m_units;
    QByteArray m_replacements;
};

/// Unicode's own clusters. QTextBoundaryFinder tailors them for Indic scripts.
std::vector<CharacterView> graphemesOf(CharacterView text) {
    UErrorCode status = U_ZERO_ERROR;
    thread_local const std::unique_ptr<icu::BreakIterator> boundaries(
        icu::BreakIterator::createCharacterInstance(icu::Locale::getRoot(), status));
    const icu::UnicodeString units = icu::UnicodeString::fromUTF8(utf8Of(text));
    boundaries->setText(units);
    std::vector<CharacterView> graphemes;
    for (int start = 0, end = 0; (end = boundaries->next()) != icu::BreakIterator::DONE; start = end) {
        graphemes.push_back(text.first(units.countChar32(start, end - start)));
        text = text.subspan(graphemes.back().size());
    }
    return graphemes;
}

} // namespace

// libsentencepiece would take the longest key at each position, which gives other ids for some marks.
Normaliser makePrecompiledNormaliser(const QByteArray& table) {
    return [replacements = ReplacementTable(table)](CharacterView text) {
        Characters result;
        const auto replace = [&](CharacterView part) {
            constexpr std::size_t longestLookedUp = 5;
            const std::string bytes = utf8Of(part);
            const auto replacement =
                bytes.size() <= longestLookedUp ? replacements.find(bytes) : std::nullopt;
            if (replacement)
                appendText(result, *replacement, sourceOf(part));
            return replacement.has_value();
        };
        for (const CharacterView grapheme : graphemesOf(text))
            if (grapheme.size() == 1 || !replace(grapheme))
                for (const Character& character : grapheme)
                    if (!replace({&character, 1}))
                        result.push_back(character);
        return result;
    };
}

} // namespace subsume::tokenizer

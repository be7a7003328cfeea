#include "core/metrics/cover/word_matrix.h"

#include "core/support/messages.h"

namespace subsume::cover {
namespace {

/// A sign, and how strongly its cell is shaded.
std::pair<const char*, float> cellOfKinship(Kinship kinship) {
    switch (kinship) {
    case Kinship::Same:
    case Kinship::Synonym:
    case Kinship::Derived:
        return {"≡", 1};
    case Kinship::Specific:
        return {"⊑", 1};
    case Kinship::General:
        return {"⊒", 0.5};
    case Kinship::Opposite:
        return {"¬", 0.25};
    case Kinship::RareSense:
    case Kinship::Sibling:
    case Kinship::Similar:
        return {"≈", 0.25};
    case Kinship::Unrelated:
        break;
    }
    return {"", 0};
}

} // namespace

std::optional<PartMatrix> wordMatrix(const BySide<Meaning>& meanings, const Lexicon& lexicon) {
    constexpr std::size_t mostCells = 10'000;
    PartMatrix matrix{
        Tr::tr("The premise's word is the same (≡), more specific (⊑), more general (⊒), opposite (¬) "
               "or only related (≈)")};
    BySide<std::vector<const Word*>> words;
    for (const Side side : bothSides)
        for (const Term& term : meanings[side].terms)
            if (!term.isRemoved && term.word != nullptr && !term.origin.nodes.empty()) {
                matrix.parts[side].push_back({side, PartKind::Node, term.origin.nodes.front()});
                words[side].push_back(term.word);
            }
    if (words.premise.size() * words.hypothesis.size() > mostCells)
        return std::nullopt;
    for (const Word* sought : words.hypothesis)
        for (const Word* given : words.premise) {
            const auto [sign, shade] = cellOfKinship(lexicon.relate(*given, *sought));
            matrix.signs << QString::fromUtf8(sign);
            matrix.values.push_back(shade);
        }
    return matrix;
}

} // namespace subsume::cover

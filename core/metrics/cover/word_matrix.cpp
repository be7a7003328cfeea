#include "core/metrics/cover/word_matrix.h"

#include "core/support/messages.h"

#include <algorithm>

namespace subsume::cover {
namespace {

/// A sign, and how strongly its cell is shaded.
std::pair<const char*, float> cellOf(logic::LexicalRelation relation) {
    using enum logic::LexicalRelation;
    switch (relation) {
    case Same:
    case Synonym:
    case Derived:
        return {"≡", 1};
    case Specific:
        return {"⊑", 1};
    case General:
        return {"⊒", 0.5};
    case Opposite:
        return {"⊥", 0.25};
    case RareSense:
    case Sibling:
    case Similar:
        return {"≈", 0.25};
    case Unrelated:
        break;
    }
    return {"", 0};
}

} // namespace

std::optional<PartMatrix> wordMatrix(const BySide<logic::Form>& forms, const logic::Lexicon& lexicon) {
    constexpr std::size_t mostCells = 10'000;
    PartMatrix matrix{
        Tr::tr("The premise's word is the same (≡), more specific (⊑), more general (⊒), opposite (⊥) "
               "or only related (≈)")};
    BySide<std::vector<const logic::Lemma*>> words;
    for (const Side side : bothSides)
        for (const logic::Box& box : forms[side].boxes)
            for (const logic::Condition& condition : box.conditions) {
                const auto* word = condition.as<logic::Predicate>();
                if (word == nullptr || word->lexeme.wordClass > logic::WordClass::Name ||
                    condition.origin.nodes.empty())
                    continue;
                if (const Part part{side, PartKind::Node, condition.origin.nodes.front()};
                    std::ranges::count(matrix.parts[side], part) == 0) {
                    matrix.parts[side].push_back(part);
                    words[side].push_back(word->lexeme.lemma);
                }
            }
    if (words.premise.size() * words.hypothesis.size() > mostCells)
        return std::nullopt;
    for (const logic::Lemma* sought : words.hypothesis)
        for (const logic::Lemma* given : words.premise) {
            const auto [sign, shade] = cellOf(lexicon.relate(*given, *sought));
            matrix.signs << QString::fromUtf8(sign);
            matrix.values.push_back(shade);
        }
    return matrix;
}

} // namespace subsume::cover

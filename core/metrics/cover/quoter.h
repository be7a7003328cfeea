#pragma once

#include "core/metrics/argument.h"
#include "core/metrics/cover/judgement.h"
#include "core/metrics/metric.h"

namespace subsume::cover {

/// Names the parts of two forms by the words that the user typed. Without a sentence, or once a graph has
/// been edited away from it, they are named by their concepts.
class Quoter {
public:
    Quoter(const MetricInput& input, const BySide<const logic::Meaning*>& meanings,
           const BySide<logic::Form>& forms);

    [[nodiscard]] const logic::Form& form(Side side) const { return m_forms[side]; }
    [[nodiscard]] const amr::Graph& graph(Side side) const { return *m_input.graphs[side]; }
    [[nodiscard]] const Words& words(Side side) const { return m_meanings[side]->words(); }
    /// Whether the side's form says what its sentence does.
    [[nodiscard]] bool isQuotable(Side side) const { return m_isQuotable[side]; }

    // These have no quotation marks.
    /// From the first word of an origin to its last; empty if it has none.
    [[nodiscard]] QString stretch(Side side, const logic::Origin& origin) const;
    [[nodiscard]] QString concepts(Side side, const logic::Origin& origin) const;
    /// The word of a predicate: "playing".
    [[nodiscard]] QString word(const Claim& predicate) const;
    /// With its determiner: "every dog".
    [[nodiscard]] QString phrase(const Claim& predicate) const;
    [[nodiscard]] QString phrase(Side side, logic::Referent referent) const;
    /// As it stands within a longer sentence: with no full stop, and with a capital only for a name.
    [[nodiscard]] QString clause(Side side, int firstWord, int endWord) const;

    /// The first predicate that describes a referent, or that has a word. It may be empty.
    [[nodiscard]] Claim claimAbout(Side side, logic::Referent referent) const;
    [[nodiscard]] Claim claimWith(const logic::Lexeme& word, Side preferred) const;
    /// That of a condition and of all within its boxes.
    [[nodiscard]] logic::Origin wholeOrigin(Side side, const logic::Condition& condition) const;

private:
    const MetricInput& m_input;
    BySide<const logic::Meaning*> m_meanings;
    const BySide<logic::Form>& m_forms;
    BySide<bool> m_isQuotable;
};

/// In quotation marks, and cut in the middle if it is long.
QString quoted(const QString& words);
/// With a capital and a full stop.
QString asSentence(QString text);
/// “a”, “b” and “c”.
QString listed(const QStringList& items);
/// For sorting claims into the order of their words.
int placeOf(const Claim& claim);
void addClaim(std::vector<Part>& parts, const Claim& claim);

} // namespace subsume::cover

#pragma once

#include "core/metrics/argument.h"
#include "core/support/span.h"

#include <QJsonObject>
#include <QStringList>

#include <optional>
#include <vector>

namespace subsume {

/// A hypothesis part and its partner in the premise.
struct Link {
    Part hypothesis;
    Part premise;
    bool exact = true;
    QString caption = {}; ///< What to write on an inexact link: its cost, similarity or relation.
    double mass = 1;      ///< The share of its node that flows along this link.
    int row = -1;         ///< The ledger row that explains it, if one does.
};

enum class Support : std::uint8_t { Full, Partial, None };

/// The sign of a row whose parts the other side opposes. ¬ is kept for negation.
inline constexpr QStringView opposedSign = u"⊥";

struct LedgerRow {
    Support support;
    QString text;
    double earned = 0; ///< What the row adds to the score.
    double worth = 0;  ///< What it would add if fully supported.
    std::vector<Part> parts = {};
    QString sign = {};          ///< Empty takes the usual sign of its support: ≡, ≈ or ✗.
    QString detail = {};        ///< More for whoever asks: a word link's WordNet path and glosses.
    QString rule = {};          ///< The key of the rule behind the row, if any.
    BySide<QString> words = {}; ///< A word link's words, as the user would name them; else empty.

    [[nodiscard]] QString shownSign() const;
};

/// How alike every hypothesis part (rows) is to every premise part (columns).
struct PartMatrix {
    QString caption;
    bool isCost = false; ///< Whether smaller means more alike.
    BySide<std::vector<Part>> parts = {};
    std::vector<float> values = {};
    QStringList signs = {}; ///< If not empty, they are shown instead of the values, which only shade.

    [[nodiscard]] float at(std::size_t row, std::size_t column) const {
        return values[row * parts.premise.size() + column];
    }
};

/// A score with its reasons. Every view and export draws this one type, whatever the metric.
struct Explanation {
    double score = 0;
    std::vector<Link> links = {};
    std::vector<LedgerRow> ledger = {};   ///< The earned amounts add up to the score.
    BySide<std::vector<Span>> words = {}; ///< The tokens that parts refer to, in the sentences.
    std::optional<PartMatrix> matrix = {};
    QStringList notes = {};
    QJsonObject details = {};          ///< Further keys for JSON output.
    std::vector<Part> negated = {};    ///< The nodes in the scope of a negation.
    std::vector<Part> downward = {};   ///< The nodes at which general and specific trade places.
    std::optional<Label> verdict = {}; ///< From premise to hypothesis, whatever the direction.
    QString basis = {};                ///< What kind of ground the verdict has, in a word or two.
    bool isUndecided = false;          ///< The verdict is neutral only for want of a proof.
    QStringList unsure = {};           ///< Why the verdict may be wrong.
    std::vector<Reason> reasons = {};
    std::vector<Assumption> assumptions = {};
    std::vector<Ambiguity> ambiguities = {};
    std::optional<CounterExample> counterExample = {};
    std::optional<BySide<ShownForm>> forms = {};
};

} // namespace subsume

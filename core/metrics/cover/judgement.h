#pragma once

#include "core/logic/proof/decision.h"
#include "core/logic/semantics/meaning.h"
#include "core/metrics/cover/alignment.h"

namespace subsume::cover {

/// Whether one side follows from the other, with the grounds. Its findings point into its forms.
class Judgement {
public:
    /// `choices`, where not null, stand in for a side's own choices of reading.
    Judgement(const BySide<const logic::Meaning*>& meanings, Side sought, const logic::Lexicon& lexicon,
              RuleSet rules, bool wantsCounterModel, const BySide<const Corrections*>& choices = {});
    Q_DISABLE_COPY_MOVE(Judgement)
    ~Judgement() = default;

    Side sought;
    BySide<logic::Form> forms;
    std::vector<logic::Coreference> links;
    logic::Decision decision;
    std::vector<Finding> findings;

    /// Why the verdict may be wrong, each once.
    [[nodiscard]] std::vector<logic::Doubt> doubts() const;

private:
    void reconcile();
};

} // namespace subsume::cover

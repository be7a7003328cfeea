#include "core/evaluation/decision_rule.h"

#include "core/evaluation/confusion.h"
#include "core/support/messages.h"

namespace subsume {

bool DecisionRule::predictsEntailment(int pair) const {
    if (usesVerdicts && column->verdicts[pair])
        return column->verdicts[pair] == Label::Entailment;
    return subsume::predictsEntailment(column->values[pair], threshold);
}

QString DecisionRule::describe() const {
    return usesVerdicts ? fill(Tr::tr("%1 by its verdicts"), column->name)
                        : fill(Tr::tr("%1 from %2"), column->name, QString::number(threshold, 'f', 3));
}

} // namespace subsume

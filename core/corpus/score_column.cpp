#include "core/corpus/score_column.h"

#include "core/support/limits.h"
#include "core/support/messages.h"

namespace subsume {

QString describeStatus(ScoreStatus status) {
    switch (status) {
    case ScoreStatus::Exact:
        break;
    case ScoreStatus::NotProven:
        return Tr::tr("not proven: the search ran out of budget, so this is a lower bound");
    case ScoreStatus::Truncated:
        return Tr::tr("the text is too long for the model, which read only its start");
    case ScoreStatus::Outdated:
        return Tr::tr("a sentence has changed since its graph was made, and the score is the graph's");
    case ScoreStatus::Pending:
        return Tr::tr("not scored yet");
    case ScoreStatus::NoSentence:
        return Tr::tr("a sentence is missing");
    case ScoreStatus::LongSentence:
        return fill(Tr::tr("a sentence is longer than the limit of %1 bytes"), limits::sentenceBytes);
    case ScoreStatus::NoGraph:
        return Tr::tr("a graph is missing");
    case ScoreStatus::BadGraph:
        return Tr::tr("a graph cannot be read");
    case ScoreStatus::EmptyGraph:
        return Tr::tr("a graph is empty");
    case ScoreStatus::NotImported:
        return Tr::tr("the imported scores have none for this pair");
    case ScoreStatus::Stale:
        return Tr::tr("stale: the pair was edited after its score was imported");
    }
    return {};
}

} // namespace subsume

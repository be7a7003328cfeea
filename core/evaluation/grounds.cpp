#include "core/evaluation/grounds.h"

#include "core/metrics/cover/cover_rules.h"
#include "core/support/messages.h"

#include <QJsonArray>

namespace subsume {
namespace {

QStringList namesOfGrounds(const QJsonValue& grounds, GroundKind kind) {
    QStringList names;
    if (kind == GroundKind::Rule) {
        for (const auto key : grounds["rules"].toArray())
            names << findCoverRule(key.toString())->name();
        return names.isEmpty() ? QStringList{Tr::tr("(no rule: words match, or have no partner)")} : names;
    }
    for (const auto entry : grounds["words"].toArray()) {
        const QStringList words = entry.toVariant().toStringList();
        names << (words.contains(QString()) ? fill(Tr::tr("%1 has no partner"), words.join(""))
                                            : words.join(QStringLiteral(" → ")));
    }
    return names;
}

} // namespace

std::vector<Ground> groundsOfErrors(const Dataset& dataset, std::span<const Gold> scope, Scorer& scorer,
                                    GroundKind kind, const Work& work) {
    constexpr std::size_t blockSize = 8192; // Details take far more room than scores.
    const MetricId cover = *findMetric("CoverP");
    std::map<QString, Ground> byName;
    for (int next = 0; next < std::ssize(scope);) {
        PairList indices;
        std::vector<Pair> pairs;
        for (; next < std::ssize(scope) && pairs.size() < blockSize; ++next)
            if (scope[next] == Gold::Entailed || scope[next] == Gold::NotEntailed) {
                indices.push_back(next);
                pairs.push_back(dataset.pair(next));
            }
        const ScoredPairs scored = scorer.score(pairs, std::span(&cover, 1), work.quiet(), true);
        for (std::size_t row = 0; row < pairs.size(); ++row) {
            const std::optional<Label> verdict = scored.columns.front().verdicts[row];
            if (!verdict)
                continue;
            const bool isRight = pairs[row].label && verdictFits(verdict, *pairs[row].label);
            for (const QString& name : namesOfGrounds(scored.details[row].value("cover"), kind)) {
                Ground& ground = byName.try_emplace(name, Ground{name}).first->second;
                (isRight ? ground.right : ground.wrong).push_back(indices[row]);
            }
        }
        work.report(next, scope.size());
    }
    std::vector<Ground> grounds;
    for (auto& [name, ground] : byName)
        if (!ground.wrong.empty())
            grounds.push_back(std::move(ground));
    std::ranges::stable_sort(grounds, std::greater(),
                             [](const Ground& ground) { return ground.wrong.size(); });
    return grounds;
}

} // namespace subsume

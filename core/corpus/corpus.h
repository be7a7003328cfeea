#pragma once

#include "core/corpus/pair.h"
#include "core/support/problem.h"
#include "core/support/text_store.h"
#include "core/support/work.h"

#include <memory>
#include <unordered_map>
#include <vector>

namespace subsume {

/// A column of the user's file that plays no part of its own, such as genre or relatedness.
struct ExtraColumn {
    QString name;
    std::shared_ptr<const std::vector<std::string_view>> cells;

    /// Empty for a pair that was added after the file was read.
    [[nodiscard]] std::string_view at(std::size_t pair) const {
        return pair < cells->size() ? (*cells)[pair] : std::string_view();
    }
};

/// How the pairs sit in their graph files, which may hold more graphs than there are pairs.
struct GraphJoin {
    std::size_t graphCount = 0;
    std::vector<int> positions = {}; ///< For each pair, or -1.
};

/// Copies share their text.
struct Corpus {
    QString name;
    std::vector<Pair> pairs;
    std::vector<ExtraColumn> columns;
    BySide<QString> graphFiles;
    GraphJoin join;
    LabelOrder integerLabels; ///< The order used, if the file's labels were integers.
    std::shared_ptr<TextStore> store = std::make_shared<TextStore>();

    [[nodiscard]] const ExtraColumn* findColumn(const QString& columnName) const;
    [[nodiscard]] std::optional<int> findPair(std::string_view id) const;
    /// The paper's AVGnli leaves SICK out.
    [[nodiscard]] bool isSick() const;
};

/// 12.0 is 12, as pandas writes it once its column has a gap.
bool sameId(std::string_view left, std::string_view right);

/// Finds pairs by id, for joining other files to a corpus.
class PairIndex {
public:
    static constexpr int unknown = -1;
    static constexpr int ambiguous = -2;

    explicit PairIndex(const Corpus& corpus);
    /// The pair's index, `unknown`, or `ambiguous` when several pairs have the id.
    [[nodiscard]] int find(std::string_view id) const;

private:
    std::unordered_map<std::string_view, int> m_pairs;
};

/// Reads every graph and reports what is wrong with each, in the order of the pairs.
Problems checkGraphs(const Corpus& corpus, const Work& work = {});

} // namespace subsume

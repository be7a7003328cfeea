#pragma once

#include "core/amr/graph.h"
#include "core/corpus/pair.h"

#include <vector>

namespace subsume::smatch {

enum class RootTriple {
    Concept,  ///< Matches where the roots are mapped to each other and have the same concept.
    Variable, ///< Matches where the roots are mapped to each other, as in smatch.py.
    None,
};

/// For each row, its column or -1. No column is used twice.
using Mapping = std::vector<int>;

/// Smatch as an optimisation: rows are the hypothesis's variables and columns the premise's, and a
/// *cell* maps one to the other. A cell gains the triples that need only it (concept, attributes,
/// loops, root). Two relations with one role make an *edge match*, which needs two cells.
struct AlignmentProblem {
    /// One of the two ends of an edge match.
    struct End {
        int match;
        int otherCell;
    };

    /// The ends at one cell with one role and direction: `rows` hypothesis edges by `columns`
    /// premise edges, stored row by row. Each edge can be matched only once, which is what makes
    /// both the search's bound and the integer program tight.
    struct Bundle {
        int cell;
        int firstEnd;
        int rows;
        int columns;
        bool atSource;
    };

    AlignmentProblem(const amr::Graph& premise, const amr::Graph& hypothesis, RootTriple root);

    [[nodiscard]] int rowCount() const { return variables.hypothesis; }
    [[nodiscard]] int columnCount() const { return variables.premise; }
    [[nodiscard]] int cellAt(int row, int column) const { return row * columnCount() + column; }
    /// The number of triples that the mapping matches.
    [[nodiscard]] int count(const Mapping& mapping) const;

    BySide<int> variables; ///< Row or column i is node i of its graph.
    BySide<int> triples;
    std::vector<int> gains; ///< By cell.
    std::vector<Bundle> bundles;
    std::vector<End> ends;
    int matchCount = 0;

private:
    struct Relation {
        int source;
        int target;
    };
    struct RoleRelations {
        std::string_view role;
        BySide<std::vector<Relation>> relations;
    };

    void addRole(const RoleRelations& group);

    std::vector<RoleRelations> m_roles;
};

struct Alignment {
    Mapping mapping;
    int matched = 0;
    int upperBound = 0; ///< No mapping matches more.

    [[nodiscard]] bool proven() const { return matched >= upperBound; }
};

bool rootTripleMatches(const amr::Graph& premise, const amr::Graph& hypothesis, RootTriple root);

} // namespace subsume::smatch

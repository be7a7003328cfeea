#pragma once

#include "core/import/table.h"

#include <array>
#include <map>
#include <optional>

namespace subsume {

enum class ColumnRole { Id, Premise, Hypothesis, PremiseGraph, HypothesisGraph, Label };

inline constexpr std::array allColumnRoles{
    ColumnRole::Id,           ColumnRole::Premise,         ColumnRole::Hypothesis,
    ColumnRole::PremiseGraph, ColumnRole::HypothesisGraph, ColumnRole::Label};

/// Column names or numbers that the user chose. An empty name means that no column has the role.
using ColumnChoices = std::map<ColumnRole, QString>;

/// Which column of a table plays which role.
class ColumnRoles {
public:
    /// Takes the user's choices, and finds the other roles by the names that corpora use.
    explicit ColumnRoles(const Table& table, const ColumnChoices& choices = {});

    [[nodiscard]] std::optional<int> operator[](ColumnRole role) const;
    [[nodiscard]] bool uses(int column) const;
    /// Whether both sides have a sentence or a graph.
    [[nodiscard]] bool makePairs() const;

private:
    std::map<ColumnRole, int> m_columns;
};

bool isKnownColumnName(std::string_view name);
bool isIdColumnName(std::string_view name);

/// A column name as compared: "Sentence_A" and "sentence a" are both "sentencea".
std::string plainColumnName(std::string_view name);

} // namespace subsume

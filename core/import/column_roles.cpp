#include "core/import/column_roles.h"

#include "core/amr/graph_file.h"
#include "core/corpus/partial_class.h"
#include "core/support/messages.h"

#include <QRegularExpression>

#include <algorithm>

namespace subsume {
namespace {

/// In order of preference: SNLI has both gold_label and label1, and GLUE both pairID and index.
const std::vector<std::string_view>& namesOf(ColumnRole role) {
    static const std::map<ColumnRole, std::vector<std::string_view>> names{
        {ColumnRole::Id, {"pairid", "id", "uid", "guid", "idx", "index"}},
        {ColumnRole::Premise,
         {"premise", "premises", "sentence1", "sentencea", "1string", "premisetext", "premisesentence",
          "text1", "texta", "sent1", "s1", "question1", "context", "text", "t", "p"}},
        {ColumnRole::Hypothesis,
         {"hypothesis", "hypotheses", "sentence2", "sentenceb", "2string", "hypothesistext",
          "hypothesissentence", "text2", "textb", "sent2", "s2", "question2", "h"}},
        {ColumnRole::PremiseGraph, {"premiseamr", "amrpremise", "premisegraph", "premisepenman", "amr1"}},
        {ColumnRole::HypothesisGraph,
         {"hypothesisamr", "amrhypothesis", "hypothesisgraph", "hypothesispenman", "amr2"}},
        {ColumnRole::Label,
         {"goldlabel", "gold", "entailmentjudgment", "entailmentjudgement", "entailmentlabel", "label",
          "labels", "entailment", "quality", "isduplicate", "value"}},
    };
    return names.at(role);
}

bool holdsPenman(const std::vector<std::string_view>& cells) {
    static const QRegularExpression nodeOpening(R"(^\(\s*[^\s()/]+\s*/)");
    int sampled = 0;
    int graphs = 0;
    for (auto cell = cells.begin(); cell != cells.end() && sampled < 20; ++cell) {
        if (cell->empty())
            continue;
        ++sampled;
        graphs +=
            static_cast<int>(toQString(amr::splitComments(*cell).penman.substr(0, 80)).contains(nodeOpening));
    }
    return 2 * graphs > sampled;
}

} // namespace

std::string plainColumnName(std::string_view name) {
    std::string plain = lowerCase(trimmed(name));
    std::erase_if(plain,
                  [](char c) { return std::string_view(" _-.#:*\"\n").find(c) != std::string_view::npos; });
    return plain;
}

bool isIdColumnName(std::string_view name) {
    return std::ranges::count(namesOf(ColumnRole::Id), plainColumnName(name.substr(0, 64))) > 0;
}

bool isKnownColumnName(std::string_view name) {
    const std::string plain = plainColumnName(name.substr(0, 64));
    return std::ranges::any_of(allColumnRoles,
                               [&](ColumnRole role) { return std::ranges::count(namesOf(role), plain) > 0; });
}

ColumnRoles::ColumnRoles(const Table& table, const ColumnChoices& choices) {
    for (const auto& [role, name] : choices)
        if (!name.isEmpty())
            m_columns[role] = table.requireColumn(name);

    std::vector<std::string> plainNames;
    for (const QString& name : table.names)
        plainNames.push_back(plainColumnName(name.toStdString()));
    const auto assign = [&](ColumnRole role, std::string_view name) {
        const auto column = static_cast<int>(std::ranges::find(plainNames, name) - plainNames.begin());
        if (!choices.contains(role) && column < std::ssize(plainNames) && !uses(column))
            m_columns.try_emplace(role, column);
    };
    for (const ColumnRole role : allColumnRoles)
        for (const std::string_view name : namesOf(role))
            assign(role, name);
    // GLUE's QNLI asks whether the sentence answers the question.
    if (std::ranges::count(plainNames, "question") > 0 && std::ranges::count(plainNames, "sentence") > 0) {
        assign(ColumnRole::Premise, "sentence");
        assign(ColumnRole::Hypothesis, "question");
    }

    // Those are no entailment labels, and stay a column of their own.
    if (m_columns.contains(ColumnRole::Label) &&
        holdsPartialClasses(table.columns[m_columns[ColumnRole::Label]]))
        m_columns.erase(ColumnRole::Label);

    for (const auto& [sentence, graph] : {std::pair(ColumnRole::Premise, ColumnRole::PremiseGraph),
                                          std::pair(ColumnRole::Hypothesis, ColumnRole::HypothesisGraph)})
        if (m_columns.contains(sentence) && !m_columns.contains(graph) &&
            holdsPenman(table.columns[m_columns[sentence]])) {
            m_columns[graph] = m_columns[sentence];
            m_columns.erase(sentence);
        }
}

std::optional<int> ColumnRoles::operator[](ColumnRole role) const {
    const auto entry = m_columns.find(role);
    return entry == m_columns.end() ? std::nullopt : std::optional(entry->second);
}

bool ColumnRoles::uses(int column) const {
    return std::ranges::any_of(m_columns, [&](const auto& entry) { return entry.second == column; });
}

bool ColumnRoles::makePairs() const {
    return (m_columns.contains(ColumnRole::Premise) || m_columns.contains(ColumnRole::PremiseGraph)) &&
           (m_columns.contains(ColumnRole::Hypothesis) || m_columns.contains(ColumnRole::HypothesisGraph));
}

} // namespace subsume

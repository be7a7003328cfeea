#include "core/import/column_roles.h"

#include "core/amr/graph_file.h"
#include "core/corpus/partial_class.h"
#include "core/import/cells.h"
#include "core/import/presets.h"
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
          "hypothesissentence", "text2", "textb", "sent2", "s2", "question2", "h", "statement"}},
        {ColumnRole::PremiseGraph, {"premiseamr", "amrpremise", "premisegraph", "premisepenman", "amr1"}},
        {ColumnRole::HypothesisGraph,
         {"hypothesisamr", "amrhypothesis", "hypothesisgraph", "hypothesispenman", "amr2"}},
        {ColumnRole::Label,
         {"goldlabel", "gold", "entailmentjudgment", "entailmentjudgement", "entailmentlabel", "label",
          "labels", "entailment", "quality", "isduplicate", "value", "majoritylabel"}},
        {ColumnRole::Prediction, {}},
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

/// As Prodigy writes them.
bool holdsAnswers(const Cells& cells) {
    return std::ranges::all_of(cells,
                               [](std::string_view cell) {
                                   return cell == "accept" || cell == "reject" || cell == "ignore" ||
                                          cell.empty();
                               }) &&
           std::ranges::count(cells, "") < std::ssize(cells);
}

/// The only column whose dotted path ends in the role's most usual name.
std::optional<int> nestedColumn(const Table& table, ColumnRole role) {
    for (const std::string_view name : namesOf(role)) {
        const std::vector<int> found = columnsWhere(table, [&](int column) {
            const QString& path = table.names[column];
            return path.contains(u'.') && plainColumnName(path.section(u'.', -1).toStdString()) == name &&
                   (role != ColumnRole::Label ||
                    nameMatches(path.section(u'.', 0, -2), "^(data|example|row|meta|gold)$"));
        });
        if (!found.empty())
            return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
    }
    return std::nullopt;
}

/// Two columns of sentences, in their order, with one of labels.
std::map<ColumnRole, int> rolesByContent(const Table& table) {
    const std::vector<int> texts =
        columnsWhere(table, [&](int column) { return holdsSentences(table.columns[column]); });
    if (texts.size() != 2 || table.findColumn("sentence1"))
        return {};
    std::vector<int> labels =
        columnsWhere(table, [&](int column) { return mostlyLabels(table.columns[column]); });
    if (labels.empty())
        labels = columnsWhere(table, [&](int column) { return holdsClassNumbers(table.columns[column]); });
    std::map<ColumnRole, int> roles{{ColumnRole::Premise, texts[0]}, {ColumnRole::Hypothesis, texts[1]}};
    if (labels.size() == 1)
        roles[ColumnRole::Label] = labels.front();
    return roles;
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

bool nameMatches(const QString& name, const QString& pattern) {
    return toQString(plainColumnName(name.toStdString())).contains(QRegularExpression(pattern));
}

QString listColumns(const Table& table, const std::vector<int>& columns) {
    QStringList names;
    for (const int column : columns)
        names << table.names[column];
    return names.mid(0, 30).join(", ").left(500);
}

QString listColumns(const Table& table) {
    return listColumns(table, columnsWhere(table, [](int) { return true; }));
}

ImportSpec findColumns(const Table& table, const ColumnChoices& choices) {
    ImportSpec spec;
    for (const auto& [role, name] : choices)
        if (!name.isEmpty())
            spec.columns[role] = table.requireColumn(name);
    const auto assign = [&](ColumnRole role, std::optional<int> column) {
        if (column && !choices.contains(role) && !spec.uses(*column))
            spec.columns.try_emplace(role, *column);
    };

    const Preset* preset = findPreset(table);
    const auto assignPreset = [&](ColumnRole role, int place) {
        if (preset != nullptr && !preset->roles.empty())
            assign(role, table.findColumn(toQString(preset->roles).section(u' ', place, place)));
    };
    spec.preset = preset != nullptr ? toQString(preset->name) : QString();
    assignPreset(ColumnRole::Label, 2);
    if (const std::optional<int> answers = table.findColumn("answer");
        answers && holdsAnswers(table.columns[*answers]))
        spec.answerColumn = answers;

    std::vector<std::string> plainNames;
    for (const QString& name : table.names)
        plainNames.push_back(plainColumnName(name.toStdString()));
    for (const ColumnRole role : allColumnRoles)
        for (const std::string_view name : namesOf(role))
            if (const auto found = std::ranges::find(plainNames, name); found != plainNames.end())
                assign(role, static_cast<int>(found - plainNames.begin()));
    assignPreset(ColumnRole::Premise, 0);
    assignPreset(ColumnRole::Hypothesis, 1);
    for (const ColumnRole role : {ColumnRole::Premise, ColumnRole::Hypothesis, ColumnRole::Label})
        if (!spec[role])
            assign(role, nestedColumn(table, role));
    if (!table.hasHeader)
        for (const auto& [role, column] : rolesByContent(table))
            assign(role, column);

    // Those are no entailment labels, and stay a column of their own.
    if (const std::optional<int> labels = spec[ColumnRole::Label];
        labels && holdsPartialClasses(table.columns[*labels]))
        spec.columns.erase(ColumnRole::Label);

    for (const auto& [sentence, graph] : {std::pair(ColumnRole::Premise, ColumnRole::PremiseGraph),
                                          std::pair(ColumnRole::Hypothesis, ColumnRole::HypothesisGraph)})
        if (const std::optional<int> column = spec[sentence];
            column && !spec[graph] && holdsPenman(table.columns[*column])) {
            spec.columns[graph] = *column;
            spec.columns.erase(sentence);
        }
    return spec;
}

} // namespace subsume

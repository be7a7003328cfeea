#include "core/partial/label_sets.h"

#include "core/import/column_roles.h"
#include "core/support/messages.h"

#include <algorithm>

namespace subsume::partial {
namespace {

LabelSet readLabelSet(const Dataset& dataset, const ExtraColumn& column, Problems& problems) {
    LabelSet set{column.name, Classes(dataset.size())};
    CappedProblems capped(problems);
    for (int pair = 0; pair < dataset.size(); ++pair) {
        set.classes[pair] = partialClassFrom(column.at(pair));
        if (!set.classes[pair] && !meansUnlabelled(column.at(pair)))
            capped.add(
                {Severity::Error,
                 fill(Tr::tr("pair %1: %2 in the column %3 is none of PTE-I to PTE-IV, and is left out"),
                      dataset.pair(pair).id, inQuotes(column.at(pair)), column.name),
                 dataset.name(), 0, 0, pair});
    }
    return set;
}

std::optional<LabelSet> derivedLabelSet(const Dataset& dataset) {
    const ExtraColumn* forward = dataset.corpus->findColumn("entailment_AB");
    const ExtraColumn* backward = dataset.corpus->findColumn("entailment_BA");
    LabelSet set{"gold", Classes(dataset.size())};
    if (forward != nullptr && backward != nullptr) {
        set.remark = Tr::tr("classes come from entailment in both directions; PTE-III stands for III and IV");
        for (int pair = 0; pair < dataset.size(); ++pair)
            if (!forward->at(pair).empty())
                set.classes[pair] =
                    allPartialClasses[2 -
                                      static_cast<int>(containsIgnoringCase(forward->at(pair), "entails")) -
                                      static_cast<int>(containsIgnoringCase(backward->at(pair), "entails"))];
        return set;
    }
    if (dataset.corpus->integerLabels != LabelOrder{Label::NonEntailment, Label::Entailment})
        return std::nullopt;
    set.remark = Tr::tr("the label 1 is read as a paraphrase, PTE-I; PTE-III stands for all the rest");
    for (int pair = 0; pair < dataset.size(); ++pair)
        if (const std::optional<Label> label = dataset.pair(pair).label)
            set.classes[pair] = label == Label::Entailment ? PartialClass::BothWays : PartialClass::Shared;
    return set;
}

} // namespace

std::size_t LabelSet::count() const {
    return classes.size() - std::count(classes.begin(), classes.end(), std::nullopt);
}

std::vector<LabelSet> labelSets(const Dataset& dataset, Problems* problems) {
    Problems unheard;
    std::vector<LabelSet> sets;
    for (const ExtraColumn& column : dataset.corpus->columns)
        if (holdsPartialClasses(*column.cells) && !isIdColumnName(column.name.toStdString()))
            sets.push_back(readLabelSet(dataset, column, problems != nullptr ? *problems : unheard));
    if (std::optional<LabelSet> derived = sets.empty() ? derivedLabelSet(dataset) : std::nullopt)
        sets.push_back(std::move(*derived));
    for (auto annotation = dataset.annotations.begin(); annotation != dataset.annotations.end(); ++annotation)
        for (auto label = annotation->classes.begin(); label != annotation->classes.end(); ++label) {
            auto set = std::ranges::find(sets, label.key(), &LabelSet::name);
            if (set == sets.end())
                set = sets.insert(set, {label.key(), Classes(dataset.size())});
            set->classes[annotation.key()] = *label;
        }
    return sets;
}

QMap<QString, PartialClass> labelsOfPair(const Dataset& dataset, int pair) {
    QMap<QString, PartialClass> labels;
    for (const ExtraColumn& column : dataset.corpus->columns)
        if (const auto read = partialClassFrom(column.at(pair)); read && holdsPartialClasses(*column.cells))
            labels[column.name] = *read;
    labels.insert(dataset.annotations.value(pair).classes);
    return labels;
}

LabelSet labelSetNamed(const Dataset& dataset, const QString& name, Problems& problems) {
    const ExtraColumn* column = dataset.corpus->findColumn(name);
    std::vector<LabelSet> sets = labelSets(dataset);
    const auto named = std::ranges::find_if(
        sets, [&](const LabelSet& set) { return set.name.compare(name, Qt::CaseInsensitive) == 0; });
    if (named != sets.end()) {
        // The set has the labels given in the window too, so the column is read only for its faults.
        if (column != nullptr && holdsPartialClasses(*column->cells))
            readLabelSet(dataset, *column, problems);
        return std::move(*named);
    }
    if (column != nullptr)
        return readLabelSet(dataset, *column, problems);
    QStringList names;
    for (const LabelSet& set : sets)
        names << set.name;
    throw InputError(
        fill(Tr::tr("has no labels called %1; it has: %2"), inQuotes(name.toStdString()), names.join(", ")),
        dataset.name());
}

LabelSet agreedLabels(std::span<const LabelSet> sets) {
    if (sets.size() == 1)
        return sets.front();
    LabelSet agreed{Tr::tr("all who agree"), Classes(sets.front().classes.size()),
                    Tr::tr("pairs on which the labels differ are left out")};
    for (std::size_t pair = 0; pair < agreed.classes.size(); ++pair)
        for (const LabelSet& set : sets) {
            const std::optional<PartialClass> own = set.classes[pair];
            if (own && std::exchange(agreed.classes[pair], own).value_or(*own) != own) {
                agreed.classes[pair].reset();
                break;
            }
        }
    return agreed;
}

} // namespace subsume::partial

#include "core/import/class_order.h"

#include "core/import/cells.h"
#include "core/import/column_roles.h"
#include "core/import/distributions.h"
#include "core/support/messages.h"

namespace subsume {
namespace {

using ClassNumbers = std::vector<std::optional<std::size_t>>;

/// The layouts for which docs/formats.md states an order.
bool hasUsualOrder(const Table& table, int column, bool isScored, std::size_t classes) {
    const QString name =
        table.hasHeader && !table.names[column].contains(u'.') ? table.names[column] : QString();
    if (isScored)
        return classes == 3 && nameMatches(name, "^((p|probs?|probability|logits?|scores?|label|class)+0|"
                                                 "probs|probabilities|logits|scores|predictions)$");
    return mostlyNumbers(table.columns[column]) &&
           (classes == 2 || nameMatches(name, predictionNames) || nameMatches(name, "^labels?$"));
}

/// By more than a weak model's luck.
bool anotherFitsBetter(const ClassNumbers& numbers, const LabelOrder& order, const Labels& gold) {
    const auto hitsWith = [&](const LabelOrder& tried) {
        Labels labels(numbers.size());
        for (std::size_t row = 0; row < numbers.size(); ++row)
            if (const std::size_t number = numbers[row].value_or(tried.size()); number < tried.size())
                labels[row] = tried[number];
        return agreementOf(gold, labels);
    };
    const auto [compared, hits] = hitsWith(order);
    const int toBeat = hits + std::max(3, compared / 10);
    return std::ranges::any_of(possibleOrders(), [&](const LabelOrder& other) {
        return other.size() == order.size() && hitsWith(other).second >= toBeat;
    });
}

} // namespace

void decideClassOrder(const Table& table, const LabelOrder& chosen, const GoldOfRows& gold,
                      ImportSpec& spec) {
    const int labels = spec[ColumnRole::Prediction].value_or(-1);
    const Distribution scores{spec.scoreColumns};
    const std::size_t scored = scores.columns.empty() ? 0 : scores.classCount(table);
    const std::size_t classes = scored > 0    ? (spec.scoreClasses.empty() ? scored : 0)
                                : labels >= 0 ? numberedClasses(table, labels)
                                              : 0;
    spec.needsOrder = classes > 0;
    if (!spec.needsOrder)
        return;
    const auto adopt = [&](const LabelOrder& order, const QString& source) {
        if (order.size() != classes && (scored > 0 || order.size() < classes))
            return false;
        spec.classOrder = order;
        spec.orderSource = source;
        return true;
    };
    const auto note = [&](const QString& message, Severity severity = Severity::Note) {
        spec.notes.push_back({severity, message, table.file});
    };
    const auto ask = [&](const QString& text) {
        spec.questions.push_back({Question::Topic::ClassOrder, text});
    };
    if (!chosen.empty()) {
        if (!adopt(chosen, Tr::tr("as you chose")))
            ask(fill(Tr::tr("the file has %1 classes, but the order names %2"), classes, chosen.size()));
        return;
    }

    const ClassNumbers numbers = scored > 0 ? scores.winners(table) : classNumbersIn(table, labels);
    if (Problems unheard; scored > 0 && labels >= 0 &&
                          adopt(orderThatFits(numbers, readLabelColumn(table, labels, {}, unheard), classes)
                                    .value_or(LabelOrder()),
                                fill(Tr::tr("as the column %1 shows"), table.names[labels])))
        return;
    const LabelOrder usual = usualOrder(classes);
    if (std::ranges::any_of(
            gold.orders, [&](const LabelOrder& it) { return adopt(it, Tr::tr("as in the gold labels")); })) {
        note(fill(Tr::tr("the classes are numbered as the gold labels are: %1"),
                  describeLabelOrder(spec.classOrder)));
        if (anotherFitsBetter(numbers, spec.classOrder, gold.labels))
            note(Tr::tr("another order of the classes fits the gold labels much better"), Severity::Warning);
    } else if (hasUsualOrder(table, scored > 0 ? scores.columns.front() : labels, scored > 0, classes) &&
               !anotherFitsBetter(numbers, usual, gold.labels) && adopt(usual, Tr::tr("assumed"))) {
        note(fill(Tr::tr("the classes are not named, and this order is assumed: %1"),
                  describeLabelOrder(usual)));
    } else {
        ask(Tr::tr("its classes are numbered, and nothing tells in which order"));
    }
}

} // namespace subsume

// Numbers, bounds and units become ranges of values in a base unit.

#include "core/metrics/cover/meaning/rewrites.h"
#include "core/support/strings.h"

#include <algorithm>
#include <cmath>

namespace subsume::cover {
namespace {

struct Unit {
    std::string_view names;
    std::string_view base;
    double factor;
};

constexpr auto knownUnits = std::to_array<Unit>({
    {"millimeter millimetre", "meter", 0.001},
    {"centimeter centimetre", "meter", 0.01},
    {"meter metre", "meter", 1},
    {"kilometer kilometre", "meter", 1000},
    {"inch", "meter", 0.0254},
    {"foot", "meter", 0.3048},
    {"yard", "meter", 0.9144},
    {"mile", "meter", 1609.344},
    {"milligram", "gram", 0.001},
    {"gram", "gram", 1},
    {"kilogram kilo", "gram", 1000},
    {"tonne ton", "gram", 1e6},
    {"ounce", "gram", 28.349523125},
    {"pound", "gram", 453.59237},
    {"milliliter millilitre", "liter", 0.001},
    {"liter litre", "liter", 1},
    {"gallon", "liter", 3.785411784},
    {"second", "second", 1},
    {"minute", "second", 60},
    {"hour", "second", 3600},
    {"day", "second", 86400},
    {"week", "second", 604800},
    {"month", "second", 2629800},
    {"year", "second", 31557600},
    {"decade", "second", 315576000},
    {"century", "second", 3155760000},
});

/// How far a strict bound lies from its number, and how far "about" reaches, as shares of it.
constexpr double strictMargin = 1e-6;
constexpr double roughMargin = 0.1;

constexpr std::string_view boundWords =
    "more-than over above at-least less-than fewer-than under below at-most up-to about around approximately "
    "roughly almost nearly exactly exact between multiple";

std::optional<double> valueOf(const Term& term) {
    if (term.isConstant)
        return term.text.find(',') == std::string::npos ? parseNumber(term.text) : std::nullopt;
    if (term.text == "dozen")
        return 12;
    return term.text == "half" ? std::optional(0.5) : std::nullopt;
}

Amount bounded(std::string_view bound, Amount amount) {
    const double value = amount.low;
    const bool isCount = amount.unit.empty() && value == std::floor(value);
    const double step = isCount ? 1 : strictMargin * std::max(1.0, std::abs(value));
    const double margin = roughMargin * std::abs(value);
    const auto range = [&](double low, double high) { return Amount{low, high, amount.unit}; };
    if (among(bound, "more-than over above"))
        return range(value + step, Amount::unbounded);
    if (bound == "at-least")
        return range(value, Amount::unbounded);
    if (among(bound, "less-than fewer-than under below"))
        return range(-Amount::unbounded, value - step);
    if (among(bound, "at-most up-to"))
        return range(-Amount::unbounded, value);
    if (among(bound, "almost nearly"))
        return range(value - std::max(margin, step), value - step);
    if (among(bound, "about around approximately roughly"))
        return range(value - margin, value + margin);
    return amount;
}

bool isMeasure(const Term& term) {
    return term.text.ends_with("-quantity") || term.text == "percentage-entity";
}

void convertToBaseUnit(Draft& draft, int measure) {
    Term& term = draft.terms[measure];
    const int relation = std::max(draft.find(measure, "unit"), draft.find(measure, "scale"));
    term.amount->unit = relation < 0 ? term.text : draft.terms[draft.relations[relation].target].text;
    const auto unit =
        std::ranges::find_if(knownUnits, [&](const Unit& it) { return among(term.amount->unit, it.names); });
    if (unit != knownUnits.end() && term.text != "monetary-quantity")
        term.amount = Amount{term.amount->low * unit->factor, term.amount->high * unit->factor,
                             std::string(unit->base)};
    if (relation >= 0)
        draft.absorb(measure, relation, Rule::Numbers);
}

void applyBound(Draft& draft, int bound) {
    const int value = draft.targetOf(bound, "op1");
    if (value < 0 || value == bound || !draft.terms[value].amount)
        return;
    Term& term = draft.terms[value];
    std::string word = draft.terms[bound].text;
    if (draft.terms[bound].isNegated && among(word, "more-than less-than fewer-than"))
        word = word == "more-than" ? "at-most" : "at-least";
    term.amount = bounded(word, *term.amount);
    term.isRigid = word.starts_with("exact");
    if (const int upper = draft.find(bound, "op2"); upper >= 0)
        if (const std::optional<Amount> end = draft.terms[draft.relations[upper].target].amount) {
            term.amount->high = end->high;
            draft.absorb(value, upper, Rule::Numbers);
        }
    draft.replace(bound, value, Rule::Numbers);
}

void takeValue(Draft& draft, int owner) {
    const int relation = std::max(draft.find(owner, "quant"), draft.find(owner, "value"));
    if (relation < 0 || !draft.terms[draft.relations[relation].target].isBareValue())
        return;
    const Term& value = draft.terms[draft.relations[relation].target];
    draft.terms[owner].amount = value.amount;
    draft.terms[owner].isRigid = value.isRigid;
    draft.absorb(owner, relation, Rule::Numbers);
    if (const int exactly = draft.find(owner, "mod");
        exactly >= 0 && draft.terms[draft.relations[exactly].target].text.starts_with("exact")) {
        draft.terms[owner].isRigid = true;
        draft.absorb(owner, exactly, Rule::Numbers);
    }
    if (isMeasure(draft.terms[owner]))
        convertToBaseUnit(draft, owner);
}

/// "Before 2000" is a range of years.
void boundYear(Draft& draft, int preposition) {
    const int date = draft.targetOf(preposition, "op1");
    const int year = date < 0 ? -1 : draft.targetOf(date, "year");
    if (year < 0 || !draft.terms[year].amount || draft.branchesFrom(date).size() != 1)
        return;
    std::optional<Amount>& amount = draft.terms[year].amount;
    amount = bounded(draft.terms[preposition].text == "before" ? "less-than" : "more-than", *amount);
    draft.replace(preposition, date, Rule::Numbers);
}

} // namespace

void readAmounts(Draft& draft) {
    bool hasNumbers = false;
    for (Term& term : draft.terms)
        if (const std::optional<double> value = term.isRemoved ? std::nullopt : valueOf(term)) {
            term.amount = Amount{*value, *value};
            term.text = "number";
            term.origin.rules.add(Rule::Numbers);
            hasNumbers = true;
        }
    if (!hasNumbers)
        return;
    // "Half an hour" must not take the step of a count, so a bound waits for its unit.
    for (const Relation& relation : draft.relations)
        if (!relation.isRemoved && isMeasure(draft.terms[relation.source]) &&
            among(relation.role, "quant value"))
            if (const int value = draft.targetOf(relation.target, "op1");
                value >= 0 && draft.terms[value].amount)
                draft.terms[value].amount->unit = draft.terms[relation.source].text;
    // Children follow their parents, so going backwards reads the innermost first.
    for (int index = draft.termCount() - 1; index > 0; --index) {
        if (draft.terms[index].isRemoved)
            continue;
        if (among(draft.terms[index].text, boundWords))
            applyBound(draft, index);
        else if (among(draft.terms[index].text, "before after"))
            boundYear(draft, index);
        else
            takeValue(draft, index);
    }
}

} // namespace subsume::cover

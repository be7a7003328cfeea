#include "core/logic/semantics/composer.h"
#include "core/text/word_list.h"

#include <QDate>

namespace subsume::logic {
namespace {

/// So that 1.1 km and 1100 m are one value.
double rounded(double value) {
    constexpr int digits = 12;
    return QString::number(value, 'g', digits).toDouble();
}

Monotonicity monotonicityOf(Bound bound) {
    return bound == Bound::Exactly                              ? Monotonicity::Neither
           : bound == Bound::AtMost || bound == Bound::LessThan ? Monotonicity::Downward
                                                                : Monotonicity::Upward;
}

/// The first day of a date and the day after its last, if it has a year.
std::optional<std::pair<double, double>> daysOf(const Date& date) {
    const QDate first(date.year, std::max(date.month, 1), std::max(date.day, 1));
    if (date.year == 0 || !first.isValid() || (date.day != 0 && date.month == 0))
        return std::nullopt;
    const QDate next = date.day != 0     ? first.addDays(1)
                       : date.month != 0 ? first.addMonths(1)
                                         : first.addYears(1);
    return std::pair(static_cast<double>(first.toJulianDay()), static_cast<double>(next.toJulianDay()));
}

} // namespace

void Composer::bound(const std::string& scale, Referent referent, Bound how, double value, BoxId box,
                     const Origin& origin) {
    constexpr double slack = 0.15;
    const double margin = how == Bound::About ? slack * std::abs(value) : 0;
    if (how != Bound::AtMost && how != Bound::LessThan)
        m_builder.add(box, Order{scale, {{}, value - margin}, {referent}, how == Bound::MoreThan}, origin);
    if (how != Bound::AtLeast && how != Bound::MoreThan)
        m_builder.add(box, Order{scale, {referent}, {{}, value + margin}, how == Bound::LessThan}, origin);
}

Set Composer::set(BoxId box, Monotonicity inRestrictor, Monotonicity inScope, const Scope& restrictor,
                  const Scope& scope) {
    const BoxId first = m_builder.open(BoxKind::Restrictor, box, inRestrictor);
    const Set made{m_builder.introduce(first), first, m_builder.open(BoxKind::Scope, first, inScope)};
    restrictor(made.variable, made.restrictor);
    scope(made.variable, made.scope);
    return made;
}

void Composer::count(Quantity quantity, BoxId box, const Origin& origin, const Scope& restrictor,
                     const Scope& scope) {
    if (quantity.bound == Bound::About) {
        constexpr double slack = 0.1;
        count({Bound::AtLeast, quantity.value * (1 - slack), quantity.isShare}, box, origin, restrictor,
              scope);
        return count({Bound::AtMost, quantity.value * (1 + slack), quantity.isShare}, box, origin, restrictor,
                     scope);
    }
    if (quantity.bound == Bound::Bare) {
        if (m_reading.isGiven && box == BoxId::Top)
            count({Bound::AtMost, quantity.value, quantity.isShare}, m_builder.aside(box, Rule::ExactNumbers),
                  {}, restrictor, scope);
        quantity.bound = Bound::AtLeast;
    }
    const Monotonicity inScope = monotonicityOf(quantity.bound);
    m_builder.add(
        box,
        Quantifier{set(box, quantity.isShare ? Monotonicity::Neither : inScope, inScope, restrictor, scope),
                   quantity},
        origin);
}

void Composer::groupSize(Referent group, const Phrase& noun, BoxId box) {
    const std::optional<Quantity> quantity =
        noun.determiner.word == "both" ? Quantity{Bound::Bare, 2} : noun.determiner.quantity;
    const auto mark = [&](std::string_view marker, BoxId home) {
        m_builder.add(home, Predicate{group, lexeme(marker, WordClass::Marker)}, noun.origin);
    };
    if (quantity && (quantity->isShare || !uses(Rule::Numbers)))
        return opaque(noun, spellingOf({.lemma = "of them", .determiner = noun.determiner}), group, box);
    if (quantity) {
        if (quantity->value > 1)
            bound(std::string(numberScale), group,
                  quantity->bound == Bound::Bare ? Bound::AtLeast : quantity->bound, quantity->value, box,
                  noun.origin);
        const BoxId aside = m_builder.aside(box);
        if (quantity->bound == Bound::Bare)
            bound(std::string(numberScale), group, Bound::AtMost, quantity->value, aside, noun.origin);
        if (quantity->value > 1)
            mark(quantity->value > 2 ? "several" : "plural", aside);
    } else if (noun.isPlural && noun.written != noun.lemma) {
        // "No dogs" rules out one dog too, and all the men have noses if each has one.
        const Box& home = m_builder.form()[box];
        const bool isClaimed = home.kind == BoxKind::Plain && home.monotonicity == Monotonicity::Upward &&
                               noun.determiner.word != "any";
        mark(noun.determiner.word == "some" ? "some" : "plural", isClaimed ? box : m_builder.aside(box));
        if (m_reading.countsSets && box == BoxId::Top)
            bound(std::string(numberScale), group, Bound::AtLeast, 2, m_builder.aside(box), {});
    }
}

bool Composer::measure(const Phrase& noun, const Dependent& place, BoxId box, const Scope& scope) {
    const English::Row* unit =
        noun.category == Category::Noun ? m_english.find(English::Units, noun.lemma) : nullptr;
    const bool isOne = among(noun.determiner.word, "a an") &&
                       (place.marker == "for" ||
                        (m_clause != nullptr && among(m_clause->head.lemma, "last take weigh cost")));
    if (unit == nullptr || (!noun.determiner.quantity && !isOne) ||
        (!noun.determiner.word.empty() && !isOne) || !uses(Rule::Numbers))
        return false;
    const Quantity quantity = noun.determiner.quantity.value_or(Quantity{Bound::Bare, 1});
    const std::string& dimension = unit->cells[0];
    const double value = rounded(quantity.value * parseNumber(unit->cells[1]).value_or(1));
    const Referent amount = m_builder.introduce(box, {.isDefinite = true});
    const Lexeme word = lexeme(dimension, WordClass::Marker);
    m_builder.add(box, Predicate{amount, word}, noun.origin);
    // Whoever swam for three hours swam for one.
    const bool isLasting = ((place.marker == "for" && dimension == "duration") || dimension == "times") &&
                           quantity.bound == Bound::Bare;
    if (noun.determiner.floor)
        bound(dimension, amount, Bound::AtLeast, rounded(*noun.determiner.floor * value / quantity.value),
              box, noun.origin);
    bound(dimension, amount, isLasting ? Bound::AtLeast : quantity.bound, value, box, noun.origin);
    if (isLasting)
        bound(dimension, amount, Bound::AtMost, value, m_builder.aside(box, Rule::ExactNumbers), noun.origin);
    m_bound[noun.id] = amount;
    for (const Dependent& dependent : noun.dependents)
        describeBy(dependent, amount, noun, {}, box);
    scope(amount, box);
    return true;
}

void Composer::dated(Referent referent, const Phrase& date, std::string_view marker, BoxId box) {
    constexpr double minutesInDay = 1440;
    const Date& own = date.date;
    const std::string time(timeScale);
    const std::optional<std::pair<double, double>> days = daysOf(own);
    const bool isWithin = marker.empty() || among(marker, "in on at during of");
    if (!isWithin && among(marker, "before after") && (days.has_value() != own.minutes.has_value()) &&
        own.names.empty()) {
        const bool isBefore = marker == "before";
        const double edge = !days ? *own.minutes : isBefore ? days->first : days->second;
        return bound(days ? time : "clock", referent,
                     isBefore ? Bound::LessThan
                     : days   ? Bound::AtLeast
                              : Bound::MoreThan,
                     edge, box, date.origin);
    }
    if (!isWithin || (!days && own.month == 0 && own.day == 0 && !own.minutes && own.names.empty()) ||
        !uses(Rule::Numbers))
        return opaque(date, std::string(marker) + ' ' + spellingOf(date), referent, box);
    if (days) {
        bound(time, referent, Bound::AtLeast, days->first, box, date.origin);
        bound(time, referent, Bound::LessThan, days->second, box, date.origin);
    }
    for (const auto& [scale, value] :
         {std::pair("month", own.month), std::pair("day", own.day), std::pair("year", days ? 0 : own.year)})
        if (value != 0)
            bound(scale, referent, Bound::Exactly, value, box, date.origin);
    if (own.minutes)
        bound("clock", referent, Bound::Exactly, *own.minutes, box, date.origin);
    if (own.minutes && !days && own.day == 0 && std::ranges::all_of(own.names, [](const std::string& it) {
            return among(it, "morning afternoon evening today");
        }))
        bound(time, referent, Bound::Exactly, *own.minutes / minutesInDay,
              m_builder.aside(box, Rule::SameOccasion), date.origin);
    for (const std::string& word : own.names)
        m_builder.add(box, Predicate{referent, lexeme(word, WordClass::Marker)}, date.origin);
    for (const Dependent& dependent : date.dependents)
        if (adverbKind(dependent) != "empty")
            opaque(*dependent.phrase, spellingOf(date), referent, box);
}

bool Composer::compare(Clause& own, BoxId box) {
    const Phrase& head = own.head;
    const Dependent* standard = head.find(Function::Standard);
    std::optional<Referent> subject = participant(own, Function::Subject);
    if (head.category != Category::Adjective || head.comparison == Comparison::None ||
        head.comparison >= Comparison::Most || standard == nullptr || !standard->phrase->isNominal() ||
        !subject || !uses(Rule::Comparatives))
        return false;
    const English::Row* row = m_english.find(English::Scales, head.lemma);
    std::string scale = row != nullptr ? row->cells[1] : head.lemma;
    if (own.setting.noun != nullptr) {
        scale += " as " + own.setting.noun->lemma;
    } else if (m_builder.form()[*subject].isEventuality && own.outer != nullptr) {
        subject = participant(*own.outer, Function::Subject);
        scale += " in " + own.outer->head.lemma;
        // If Ann arrived later than Bo, Bo arrived.
        if (const Phrase& verb = own.outer->head;
            verb.category == Category::Verb && verb.find(Function::Object) == nullptr &&
            verb.find(Function::Complement) == nullptr && standard->phrase->nameType == "person") {
            Lexeme word = lexeme(verb.lemma, WordClass::Verb, own.outer->setting.tense);
            word.isProgressive = verb.isProgressive;
            const BoxId aside = m_builder.aside(box);
            m_builder.add(aside, Role{state(aside, word, verb.origin),
                                      *m_bound[standard->phrase->id],
                                      {word, Function::Subject}});
        }
    }
    if (!subject)
        return false;
    Degree lower{m_bound[standard->phrase->id], head.factor};
    Degree higher{subject};
    if ((row != nullptr && row->cells[0] == "low") != (head.comparison == Comparison::Less))
        std::swap(lower, higher);
    m_builder.add(box, Order{scale, lower, higher, head.comparison != Comparison::Equal}, head.origin);
    if (head.comparison == Comparison::Equal)
        m_builder.add(m_builder.aside(box, Rule::ExactNumbers), Order{scale, higher, lower}, head.origin);
    if (head.factor != 1)
        m_builder.add(m_builder.aside(box), Order{scale, {{}, 0}, {lower.of}, true});
    // "Much taller" says more than "taller".
    for (const Dependent& dependent : head.dependents)
        if (dependent.function == Function::Oblique ||
            (!takesScope(head, dependent) && adverbKind(dependent) != "empty"))
            m_builder.add(box,
                          Role{*higher.of,
                               *lower.of,
                               {.head = {},
                                .preposition = scale + ' ' + dependent.marker + spellingOf(*dependent.phrase),
                                .qualifiesComparison = true}},
                          dependent.phrase->origin);
    return true;
}

bool Composer::compareAmounts(const Phrase& head, BoxId box, const Setting& setting) {
    const auto countedIn = [&](const Phrase& phrase) -> const Phrase* {
        for (const Dependent& dependent : phrase.dependents)
            if (isParticipant(dependent.function) &&
                among(m_english.kind(English::Determiners, dependent.phrase->determiner.word), "more fewer"))
                return dependent.phrase;
        return nullptr;
    };
    const Dependent* standard = head.find(Function::Standard);
    const Phrase* noun = standard == nullptr || standard->phrase->isNominal() ? nullptr : countedIn(head);
    const Phrase* otherNoun = noun == nullptr ? nullptr : countedIn(*standard->phrase);
    const auto isQuantified = [](const Dependent& it) {
        return it.function == Function::Modifier ||
               among(it.phrase->determiner.word, "every each all no most");
    };
    if (otherNoun == nullptr || m_substitutes.contains(noun) ||
        std::ranges::any_of(head.dependents, isQuantified) || !uses(Rule::Comparatives))
        return false;
    Phrase bare = head;
    std::erase_if(bare.dependents, [](const Dependent& it) { return it.function == Function::Standard; });
    const auto setOf = [&](const Phrase& counted, const Phrase& phrase) {
        return set(
            box, Monotonicity::Neither, Monotonicity::Neither,
            [&](Referent referent, BoxId inner) { describe(referent, counted, inner); },
            [&](Referent referent, BoxId inner) {
                m_substitutes[&counted] = referent;
                clause(phrase, inner, setting);
                m_substitutes.erase(&counted);
            });
    };
    Outnumbers comparison{setOf(*noun, bare), setOf(*otherNoun, *standard->phrase)};
    if (m_english.kind(English::Determiners, noun->determiner.word) == "fewer")
        std::swap(comparison.larger, comparison.smaller);
    m_builder.add(box, comparison, noun->origin);
    return true;
}

} // namespace subsume::logic

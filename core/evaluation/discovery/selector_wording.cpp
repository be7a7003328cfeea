#include "core/amr/plain_words.h"
#include "core/evaluation/discovery/constructions.h"
#include "core/evaluation/discovery/selectors.h"
#include "core/support/messages.h"

#include <bit>

namespace subsume::discovery {
namespace {

/// In the order of Construction.
constexpr auto constructionNames = std::to_array<const char*>({
    "", // "Is passive" is worded apart.
    QT_TRANSLATE_NOOP("Tr", "a negation"),
    QT_TRANSLATE_NOOP("Tr", "“not” or “never”"),
    QT_TRANSLATE_NOOP("Tr", "a negative quantifier"),
    QT_TRANSLATE_NOOP("Tr", "a quantifier"),
    QT_TRANSLATE_NOOP("Tr", "a universal quantifier"),
    QT_TRANSLATE_NOOP("Tr", "a number"),
    QT_TRANSLATE_NOOP("Tr", "a plural noun"),
    QT_TRANSLATE_NOOP("Tr", "a plural subject"),
    QT_TRANSLATE_NOOP("Tr", "a verb in the past"),
    QT_TRANSLATE_NOOP("Tr", "a verb in the future"),
    QT_TRANSLATE_NOOP("Tr", "a verb in the progressive"),
    QT_TRANSLATE_NOOP("Tr", "a verb in the perfect"),
    QT_TRANSLATE_NOOP("Tr", "a modal verb"),
    QT_TRANSLATE_NOOP("Tr", "an embedded clause"),
    QT_TRANSLATE_NOOP("Tr", "a relative clause"),
    QT_TRANSLATE_NOOP("Tr", "a conjunction with “and”"),
    QT_TRANSLATE_NOOP("Tr", "a disjunction"),
    QT_TRANSLATE_NOOP("Tr", "“there is” or “there are”"),
    QT_TRANSLATE_NOOP("Tr", "a comparison"),
    QT_TRANSLATE_NOOP("Tr", "a conditional"),
    QT_TRANSLATE_NOOP("Tr", "a question"),
    QT_TRANSLATE_NOOP("Tr", "a name"),
    QT_TRANSLATE_NOOP("Tr", "a pronoun"),
    QT_TRANSLATE_NOOP("Tr", "a preposition"),
    QT_TRANSLATE_NOOP("Tr", "an adjective"),
    QT_TRANSLATE_NOOP("Tr", "an adverb"),
    QT_TRANSLATE_NOOP("Tr", "a colour word"),
    QT_TRANSLATE_NOOP("Tr", "a word for an animal"),
    QT_TRANSLATE_NOOP("Tr", "a word for food"),
    QT_TRANSLATE_NOOP("Tr", "a word for a place"),
    QT_TRANSLATE_NOOP("Tr", "a verb of motion"),
});
static_assert(constructionNames.size() == Constructions().size());

/// In the order of Change.
constexpr auto changeNames = std::to_array<const char*>({
    QT_TRANSLATE_NOOP("Tr", "the premise's words in another order"),
    QT_TRANSLATE_NOOP("Tr", "just a stretch of the premise"),
    QT_TRANSLATE_NOOP("Tr", "just some of the premise's words"),
    QT_TRANSLATE_NOOP("Tr", "all of the premise's words and more"),
    QT_TRANSLATE_NOOP("Tr", "just one word replaced"),
    QT_TRANSLATE_NOOP("Tr", "another subject"),
    QT_TRANSLATE_NOOP("Tr", "a verb's arguments swapped"),
    QT_TRANSLATE_NOOP("Tr", "a more general word"),
    QT_TRANSLATE_NOOP("Tr", "a more specific word"),
    QT_TRANSLATE_NOOP("Tr", "a synonym of a word of the premise"),
    QT_TRANSLATE_NOOP("Tr", "the opposite of a word of the premise"),
    QT_TRANSLATE_NOOP("Tr", "a sister term of a word of the premise"),
});

/// In the order of Measure. Each takes a range.
constexpr auto measurePhrases = std::to_array<const char*>({
    QT_TRANSLATE_NOOP("Tr", "premise has %1 words"),
    QT_TRANSLATE_NOOP("Tr", "hypothesis has %1 words"),
    QT_TRANSLATE_NOOP("Tr", "the two sides have %1 words"),
    QT_TRANSLATE_NOOP("Tr", "hypothesis is longer by %1 word(s)"),
    QT_TRANSLATE_NOOP("Tr", "hypothesis is shorter by %1 word(s)"),
    QT_TRANSLATE_NOOP("Tr", "%1% of the hypothesis's words are in the premise"),
    QT_TRANSLATE_NOOP("Tr", "the two sides share %1% of their words"),
    QT_TRANSLATE_NOOP("Tr", "%1 of the hypothesis's words are not in the premise"),
    QT_TRANSLATE_NOOP("Tr", "%1 of the premise's words are not in the hypothesis"),
});

QString thingOf(const Trait& trait) {
    const std::string_view text = trait.text;
    const auto role = [&] { return amr::plainRole(text.substr(0, text.find(' '))); };
    const auto node = [&] { return amr::plainConcept(text.substr(text.find(' ') + 1)); };
    switch (trait.kind) {
    case Trait::Kind::Construction:
        return Tr::tr(constructionNames.at(trait.number));
    case Trait::Kind::Change:
        return Tr::tr(changeNames.at(trait.number));
    case Trait::Kind::Word:
        return fill(Tr::tr("the word %1"), inQuotes(text));
    case Trait::Kind::Lemma:
        return fill(Tr::tr("a form of %1"), inQuotes(text));
    case Trait::Kind::FirstWord:
        return fill(Tr::tr("%1 as its first word"), inQuotes(text));
    case Trait::Kind::Subject:
        return fill(Tr::tr("%1 as its subject"), inQuotes(text));
    case Trait::Kind::Concept:
        return fill(Tr::tr("“%1” in its graph"), amr::plainConcept(text));
    case Trait::Kind::Role:
        return fill(Tr::tr("the role “%1” in its graph"), role());
    case Trait::Kind::RoleValue:
        return fill(Tr::tr("“%1” in the role “%2”"), node(), role());
    case Trait::Kind::ConceptRole:
        return fill(Tr::tr("“%1” with the role “%2”"), node(), role());
    default:
        return Tr::tr("one thing in two roles");
    }
}

QString predicateOf(const Trait& trait, bool isNegated) {
    if (trait.kind == Trait::Kind::Construction && trait.number == static_cast<int>(Construction::Passive))
        return isNegated ? Tr::tr("is not passive") : Tr::tr("is passive");
    return fill(isNegated ? Tr::tr("lacks %1") : Tr::tr("has %1"), thingOf(trait));
}

QString describeSides(const Selector& selector, const Trait& trait) {
    // By the cells, from 1.
    constexpr std::array subjects{
        QT_TRANSLATE_NOOP("Tr", "only the premise %1"), QT_TRANSLATE_NOOP("Tr", "only the hypothesis %1"),
        QT_TRANSLATE_NOOP("Tr", "just one side %1"),    QT_TRANSLATE_NOOP("Tr", "each side %1"),
        QT_TRANSLATE_NOOP("Tr", "premise %1"),          QT_TRANSLATE_NOOP("Tr", "hypothesis %1"),
        QT_TRANSLATE_NOOP("Tr", "either side %1")};
    if (selector.isNegated && selector.cells == subjects.size())
        return fill(Tr::tr("neither side %1"), predicateOf(trait, false));
    return fill(Tr::tr(subjects.at(selector.cells - 1)), predicateOf(trait, selector.isNegated));
}

QString rangeOf(const Selector& selector, const Trait& trait) {
    const int first = std::countr_zero(selector.cells);
    const auto last = static_cast<int>(std::bit_width(selector.cells)) - 1;
    const QString low = QString::number(trait.ranges[first].first, 'g', 9);
    const QString high = QString::number(trait.ranges[last].second, 'g', 9);
    return low == high                     ? low
           : first == 0                    ? fill(Tr::tr("at most %1"), high)
           : last + 1 == trait.cellCount() ? fill(Tr::tr("at least %1"), low)
                                           : fill(Tr::tr("%1 to %2"), low, high);
}

QString describeSelector(const Selector& selector, const TraitTable& table) {
    const Trait& trait = table.traits[selector.trait];
    const QString equation = selector.isNegated ? Tr::tr("%1 is not %2") : Tr::tr("%1 is %2");
    const auto column = [&] { return fill(Tr::tr("column “%1”"), table.columnNames[trait.number]); };
    switch (trait.kind) {
    case Trait::Kind::Change:
        return fill(Tr::tr("hypothesis %1"), predicateOf(trait, selector.isNegated));
    case Trait::Kind::Gold:
        return fill(equation, Tr::tr("gold label"), labelName(static_cast<Label>(trait.number)));
    case Trait::Kind::ColumnValue:
        return fill(equation, column(), inQuotes(trait.text));
    case Trait::Kind::ColumnNumber:
        return fill(equation, column(), rangeOf(selector, trait));
    case Trait::Kind::Measure:
        return fill(Tr::tr(measurePhrases.at(trait.number)), rangeOf(selector, trait));
    default:
        return describeSides(selector, trait);
    }
}

} // namespace

QString describeSelectors(std::span<const Selector> selectors, const TraitTable& table) {
    QString text;
    for (const Selector& selector : selectors)
        text = text.isEmpty() ? describeSelector(selector, table)
                              : fill(Tr::tr("%1, and %2"), text, describeSelector(selector, table));
    return text.left(1).toUpper() + text.mid(1);
}

} // namespace subsume::discovery

#include "core/logic/words/support.h"
#include "core/text/word_list.h"

namespace subsume::logic {
namespace {

constexpr Match sameRole{Fit::Same};

Match looseRole(const Lexicon& lexicon) {
    return lexicon.rules().has(Rule::LooseRoles) ? Match{Fit::Loose, Rule::LooseRoles} : Match{};
}

bool isNumbered(const RoleName& role) {
    return role.label.starts_with("arg");
}

/// The function that the subject of an adjective has with a verb: what is broken was the object of "break".
Function functionWithVerb(const Lexeme& quality, const Lexeme& verb) {
    const bool isPassive =
        !quality.text().ends_with("ing") && (quality.lemma->participleOf == verb.text() || verb.hasObject);
    return isPassive && verb.hasObject ? Function::Object : Function::Subject;
}

Match compareFunctions(const Lexicon& lexicon, const RoleName& given, const RoleName& sought) {
    const bool isVerb = given.head.wordClass == WordClass::Verb;
    if (isVerb != (sought.head.wordClass == WordClass::Verb)) {
        const RoleName& ofVerb = isVerb ? given : sought;
        const RoleName& ofQuality = isVerb ? sought : given;
        const Function fitting = ofQuality.function == Function::Subject
                                     ? functionWithVerb(ofQuality.head, ofVerb.head)
                                     : Function::Subject;
        return ofVerb.function == fitting &&
                       (ofQuality.function == Function::Subject || ofQuality.preposition == "by")
                   ? sameRole
                   : Match{};
    }
    const bool isOneVerb = isVerb && given.head.text() == sought.head.text();
    if (isOneVerb && isNumbered(given) && isNumbered(sought) && !(given.isSpoken && sought.isSpoken))
        return given.label == sought.label ? sameRole : Match{};
    if (isVerb && given.head.hasObject && !sought.head.hasObject && sought.function == Function::Subject &&
        lexicon.english().is(sought.head.text(), "alternating"))
        return given.function == Function::Object ? sameRole : Match{};
    if (given.function == sought.function)
        return sameRole;
    // "Climbs up a wall" and "climbs a wall".
    const RoleName& oblique = given.function == Function::Oblique ? given : sought;
    const RoleName& other = given.function == Function::Oblique ? sought : given;
    if (!isVerb || oblique.function != Function::Oblique || other.function != Function::Object ||
        oblique.head.hasObject)
        return {};
    const bool isOptional =
        lexicon.english().relates(English::Words, oblique.head.text(), "governs", prepositionOf(oblique));
    // No preposition sets the "phone" of "makes a phone call" apart from an object.
    const bool isUnmarked =
        oblique.preposition.empty() && among(oblique.label, "manner medium mod") && !other.label.empty();
    return isOptional || isUnmarked || (isNumbered(oblique) && oblique.label == other.label)
               ? looseRole(lexicon)
               : Match{};
}

/// "Ann is Bo's mother and Cy's sister" does not make her Bo's sister.
bool belongsToOtherNoun(const Lexicon& lexicon, const RoleName& given, const RoleName& sought) {
    const auto isPerson = [](const Lexeme& it) {
        return it.lemma != nullptr && it.lemma->topic == Topic::Person;
    };
    return isPerson(given.head) && isPerson(sought.head) &&
           !supports(lexicon.relate(*given.head.lemma, *sought.head.lemma));
}

Match compareRolesOfThings(const Lexicon& lexicon, const RoleName& given, const RoleName& sought) {
    if (!tensesFit(lexicon, given.head, sought.head))
        return {};
    const auto isBelonging = [](const RoleName& it) {
        return it.function == Function::Possessor || it.preposition == "of";
    };
    if (isBelonging(given) && isBelonging(sought))
        return belongsToOtherNoun(lexicon, given, sought) ? Match{}
               : given.function == sought.function        ? sameRole
                                                          : looseRole(lexicon);
    return given.function == Function::Oblique && sought.function == Function::Oblique
               ? comparePrepositions(lexicon, given, sought)
               : Match{};
}

} // namespace

std::string_view prepositionOf(const RoleName& role) {
    if (!role.preposition.empty())
        return role.preposition;
    const std::string& label = role.label;
    return label == "source"                              ? "from"
           : label == "destination"                       ? "to"
           : among(label, "accompanier instrument")       ? "with"
           : among(label, "beneficiary purpose duration") ? "for"
           : label == "topic"                             ? "about"
                                                          : "";
}

Match comparePrepositions(const Lexicon& lexicon, const RoleName& given, const RoleName& sought) {
    const English& english = lexicon.english();
    const std::string_view one = prepositionOf(given);
    const std::string_view other = prepositionOf(sought);
    const auto isPlace = [&](const RoleName& it) {
        return it.preposition.empty()
                   ? it.label == "location"
                   : english.find(English::Prepositions, it.preposition, "place") != nullptr;
    };
    if (one == other)
        return !one.empty() || given.label == sought.label ? sameRole
               : isNumbered(given) != isNumbered(sought) ||
                       (among(given.label, "manner medium mod") && among(sought.label, "manner medium mod"))
                   ? looseRole(lexicon)
                   : Match{};
    if (one.empty() || other.empty()) {
        const RoleName& bare = one.empty() ? given : sought;
        const RoleName& marked = one.empty() ? sought : given;
        // AMR leaves out "in", "on" and "at", so a bare role may be any of them.
        const bool fits =
            bare.label.empty() && marked.label.empty() ? among(prepositionOf(marked), "in on at for during")
            : bare.label == marked.label ? isNumbered(bare) || bare.label != "location" || isPlace(marked)
            : among(bare.label, "manner medium")
                ? prepositionOf(marked) == "with" && marked.label != "accompanier" && !marked.label.empty()
                : (isNumbered(bare) || isPlace(bare)) && isPlace(marked);
        return fits ? looseRole(lexicon) : Match{};
    }
    if (!lexicon.rules().has(Rule::Prepositions))
        return {};
    const auto lists = [&](std::string_view first, std::string_view relation, std::string_view second) {
        return english.relates(English::Prepositions, first, relation, second);
    };
    if (lists(one, "same", other) || lists(one, "implies", other))
        return {Fit::Synonym, Rule::Prepositions};
    if (sought.filler != nullptr && among(sought.filler->text, "outdoors indoors") &&
        english.find(English::Prepositions, one, "setting") != nullptr)
        return {Fit::Synonym, Rule::Prepositions};
    if (lists(one, "opposite", other) || lists(other, "opposite", one))
        return {Fit::Opposite, Rule::Prepositions};
    // In and on a box differ, but in and on a field do not.
    const bool isRegion = given.filler != nullptr && lexicon.isRegion(*given.filler);
    return lists(one, "loose", other) || (isRegion && isPlace(given) && among(other, "in on at")) ||
                   (isRegion && other == "through" && one == "in" && given.head.lemma != nullptr &&
                    given.head.lemma->topic == Topic::Motion)
               ? looseRole(lexicon)
               : Match{};
}

Match compareRoles(const Lexicon& lexicon, const RoleName& given, const RoleName& sought) {
    if (!lexicon.rules().has(Rule::Roles))
        return {Fit::Same, Rule::None};
    if (!given.isOfEventuality() && !sought.isOfEventuality())
        return compareRolesOfThings(lexicon, given, sought);
    Match match;
    if (given.function == Function::Oblique && sought.function == Function::Oblique)
        match = comparePrepositions(lexicon, given, sought);
    else if (given.isOfEventuality() && sought.isOfEventuality())
        match = compareFunctions(lexicon, given, sought);
    if (match.fit == Fit::None || given.head.lemma == nullptr || sought.head.lemma == nullptr)
        return {};
    // The heads are judged on their own, but the role must not be that of a converse.
    const bool isOneHead = given.head.lemma == sought.head.lemma ||
                           compareWords(lexicon, given.head, sought.head).fit < Fit::None;
    return isOneHead ? match : Match{};
}

} // namespace subsume::logic

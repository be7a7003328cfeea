#include "core/logic/words/support.h"
#include "core/text/word_list.h"

#include <algorithm>

namespace subsume::logic {
namespace {

Match matchOf(LexicalRelation relation) {
    switch (relation) {
    case LexicalRelation::Same:
        return {Fit::Same};
    case LexicalRelation::Synonym:
        return {Fit::Synonym, Rule::Synonyms};
    case LexicalRelation::Specific:
        return {Fit::Specific, Rule::Hypernyms};
    case LexicalRelation::Derived:
        return {Fit::Derived, Rule::DerivedForms};
    case LexicalRelation::General:
        return {Fit::General, Rule::Hypernyms};
    case LexicalRelation::Opposite:
        return {Fit::Opposite, Rule::Antonyms};
    case LexicalRelation::RareSense:
        return {Fit::RareSense, Rule::LikelySenses};
    case LexicalRelation::Sibling:
        return {Fit::Sibling, Rule::Hypernyms};
    case LexicalRelation::Similar:
        return {Fit::Similar, Rule::Vectors};
    case LexicalRelation::Unrelated:
        break;
    }
    return {};
}

Match assuming(const Lexicon& lexicon, Rule rule) {
    return lexicon.rules().has(rule) ? Match{Fit::Loose, rule} : Match{};
}

bool isPersonalPronoun(const Lexeme& word) {
    return word.wordClass == WordClass::Marker && among(word.text(), "he she i you we they");
}

Match compareWithMarker(const Lexicon& lexicon, const Lexeme& given, const Lexeme& sought) {
    if (sought.standard == lostWord && given.standard != lostWord)
        return given.text() == sought.text() ||
                       supports(lexicon.relate(*given.lemma, lexicon.word(sought.text(), Usage::Any)))
                   ? assuming(lexicon, Rule::Attachment)
                   : Match{};
    if (given.wordClass == WordClass::Marker) {
        if (given.text() == sought.text())
            return {Fit::Same};
        const bool isMany =
            given.text() == "all" && sought.text() == "many" && given.standard == sought.standard;
        if (isMany || lexicon.english().relates(English::Words, given.text(), "implies", sought.text()))
            return {Fit::Specific, Rule::Quantifiers};
        if (among(given.text(), "plural some several many") && among(sought.text(), "plural some"))
            return {Fit::Same};
        return given.text() == "plural" && sought.text() == "they" ? assuming(lexicon, Rule::Pronouns)
                                                                   : Match{};
    }
    if (sought.text() == "some")
        return given.wordClass == WordClass::Noun && given.isDomain ? assuming(lexicon, Rule::Plurals)
                                                                    : Match{};
    if (!among(sought.text(), "he she"))
        return {};
    const bool fits = given.wordClass == WordClass::Noun &&
                      lexicon.english().is(given.text(), sought.text() == "he" ? "male" : "female");
    return fits ? assuming(lexicon, Rule::Pronouns) : Match{};
}

Match compareWithNoun(const Lexicon& lexicon, const Lexeme& given, const Lexeme& sought) {
    if (given.describesEventuality()) {
        const bool isEvent = given.wordClass == WordClass::Verb && sought.lemma->namesEvent();
        const LexicalRelation relation =
            isEvent ? lexicon.relate(*given.lemma, *sought.lemma) : LexicalRelation::Unrelated;
        return supports(relation) ? Match{Fit::Derived, Rule::DerivedForms} : Match{};
    }
    if (sought.text() == "thing")
        return given.wordClass == WordClass::Marker && !isPersonalPronoun(given) && given.text() != "it"
                   ? Match{}
                   : Match{given.text() == "thing" ? Fit::Same : Fit::Specific};
    switch (given.wordClass) {
    case WordClass::Marker:
        if (among(given.text(), "plural some") && sought.text() == "group" &&
            lexicon.rules().has(Rule::Collectives))
            return {Fit::Derived, Rule::Collectives};
        return isPersonalPronoun(given) && sought.text() == "person" ? assuming(lexicon, Rule::Pronouns)
                                                                     : Match{};
    case WordClass::Guess:
        return sought.isDomain && (supports(lexicon.relate(*given.lemma, *sought.lemma)) ||
                                   (sought.text() == "place" && lexicon.isRegion(*given.lemma)))
                   ? assuming(lexicon, Rule::NameTypes)
                   : Match{};
    case WordClass::Name:
        if (given.text() == sought.text())
            return {Fit::Same};
        return firstShared(given.lemma->classes, sought.lemma->likely) ? assuming(lexicon, Rule::NameTypes)
                                                                       : Match{};
    case WordClass::Noun:
        break;
    default:
        return {};
    }
    const Match match = matchOf(lexicon.relate(*given.lemma, *sought.lemma));
    if (match.fit == Fit::Specific && among(sought.text(), "outdoors indoors"))
        return assuming(lexicon, Rule::Settings);
    if (!match.holds() && match.fit != Fit::Opposite && lexicon.rules().has(Rule::RareSenses) &&
        lexicon.rules().has(Rule::Hypernyms) && lexicon.mayBeKindOf(*given.lemma, *sought.lemma))
        return {Fit::Loose, Rule::RareSenses};
    const std::vector<std::string>& defining = given.lemma->definition.words;
    if (!match.holds() && match.fit != Fit::Opposite && !defining.empty() &&
        defining.back() == sought.text() && !lexicon.userLink(*given.lemma, *sought.lemma) &&
        lexicon.rules().has(Rule::Definitions) && std::ranges::none_of(defining, [&](const std::string& it) {
            return lexicon.english().is(it, "non-subsective");
        }))
        return {Fit::Loose, Rule::Definitions};
    return match.fit == Fit::Derived ? Match{} : match;
}

Match compareEventualities(const Lexicon& lexicon, const Lexeme& given, const Lexeme& sought) {
    if (!given.describesEventuality()) {
        const bool isEvent = given.wordClass == WordClass::Noun && given.lemma->namesEvent() &&
                             sought.wordClass == WordClass::Verb;
        return isEvent && supports(lexicon.relate(*given.lemma, *sought.lemma))
                   ? Match{Fit::Derived, Rule::DerivedForms}
                   : Match{};
    }
    const bool isVerb = given.wordClass == WordClass::Verb;
    if (isVerb != (sought.wordClass == WordClass::Verb)) {
        const Lemma& quality = isVerb ? *sought.lemma : *given.lemma;
        const Lemma& verb = isVerb ? *given.lemma : *sought.lemma;
        if (quality.participleOf == verb.text || quality.text == verb.text)
            return {Fit::Same};
        const bool isFeeling = firstShared(given.lemma->feelings, sought.lemma->feelings) != nullptr ||
                               firstShared(given.lemma->broaderFeelings, sought.lemma->feelings) != nullptr;
        return isFeeling && lexicon.rules().has(Rule::DerivedForms) ? Match{Fit::Derived, Rule::DerivedForms}
                                                                    : Match{};
    }
    const Match match = matchOf(lexicon.relate(*given.lemma, *sought.lemma));
    // Whoever runs a company need not run.
    if (isVerb && match.holds() && given.hasObject != sought.hasObject &&
        (match.fit == Fit::Same ? lexicon.english().is(given.text(), "shifting")
                                : match.fit == Fit::Synonym && given.hasObject))
        return {Fit::RareSense, Rule::LikelySenses};
    return match;
}

/// A small elephant is no small animal, though a small girl is a small child.
bool standardsFit(const Lexicon& lexicon, const Lexeme& given, const Lexeme& sought) {
    if (given.standard == sought.standard || sought.wordClass == WordClass::Marker)
        return true;
    if (given.standard.ends_with("…") || sought.standard.ends_with("…"))
        return false;
    const English& english = lexicon.english();
    if (given.standard.empty() || sought.standard.empty())
        return english.is(given.text(), "relative") || english.is(sought.text(), "relative");
    if (!english.is(given.text(), "relative") && !english.is(given.text(), "skill"))
        return false;
    const Lemma& narrow = lexicon.word(given.standard, Usage::Noun);
    const Lemma& wide = lexicon.word(sought.standard, Usage::Noun);
    const LexicalRelation relation = lexicon.relate(narrow, wide);
    return relation <= LexicalRelation::Synonym ||
           (supports(relation) && narrow.broader.size() <= wide.broader.size() + 3 &&
            !among(wide.text, "animal person"));
}

} // namespace

bool tensesFit(const Lexicon& lexicon, const Lexeme& given, const Lexeme& sought) {
    return given.tense == sought.tense || (given.tense == Tense::Earlier && sought.tense == Tense::Past) ||
           given.tense == Tense::None || sought.tense == Tense::None || !lexicon.rules().has(Rule::Tense);
}

Match compareWords(const Lexicon& lexicon, const Lexeme& given, const Lexeme& sought) {
    Match match;
    if (sought.wordClass == WordClass::Marker)
        match = compareWithMarker(lexicon, given, sought);
    else if (sought.wordClass == WordClass::Noun)
        match = compareWithNoun(lexicon, given, sought);
    else if (sought.describesEventuality())
        match = compareEventualities(lexicon, given, sought);
    else if (given.wordClass == sought.wordClass && given.text() == sought.text())
        match = {Fit::Same};
    const bool areAlike = given.wordClass == sought.wordClass && given.wordClass <= WordClass::Compound &&
                          given.hasObject == sought.hasObject;
    if (!match.holds() && areAlike && lexicon.rules().has(Rule::NearSynonyms) &&
        lexicon.areNearSynonyms(*given.lemma, *sought.lemma))
        match = {Fit::Loose, Rule::NearSynonyms};
    if (!match.holds() && match.fit != Fit::Opposite)
        return match;
    if (!tensesFit(lexicon, given, sought))
        return {Fit::OtherTense, Rule::Tense};
    if (!standardsFit(lexicon, given, sought))
        return {Fit::OtherStandard, Rule::NonIntersective};
    // Whoever was building a house may never have built one. A caption's present leaves that open.
    if (match.holds() && given.isProgressive && given.hasEnd && !sought.isProgressive &&
        sought.wordClass == WordClass::Verb && (sought.hasEnd || !given.hasObject) &&
        lexicon.rules().has(Rule::Tense))
        return given.tense == Tense::Past || given.tense == Tense::Future ||
                       !lexicon.rules().has(Rule::Ongoing)
                   ? Match{Fit::OtherTense, Rule::Tense}
                   : Match{Fit::Loose, Rule::Ongoing};
    return match;
}

bool excludesSleep(const Lexicon& lexicon, const Lexeme& awake, const Lexeme& asleep) {
    const auto isNow = [](const Lexeme& it) {
        return it.wordClass == WordClass::Verb && (it.tense == Tense::Present || it.tense == Tense::None);
    };
    const English& english = lexicon.english();
    return isNow(awake) && isNow(asleep) && (awake.isProgressive || asleep.isProgressive) &&
           english.is(asleep.text(), "sleep") && !english.is(awake.text(), "sleep") &&
           !english.is(awake.text(), "restful") && awake.lemma->topic != Topic::Emotion &&
           awake.lemma->topic != Topic::Cognition && awake.lemma->topic != Topic::State;
}

bool areAlternatives(const Lexicon& lexicon, const Lexeme& one, const Lexeme& other) {
    if (one.wordClass != other.wordClass || one.wordClass == WordClass::Verb ||
        one.wordClass == WordClass::Guess || one.wordClass == WordClass::Opaque || one.text() == other.text())
        return false;
    // Species lie deep in WordNet's tree, unlike "pet" or "predator".
    constexpr std::size_t depthOfSpecies = 10;
    const auto isSpecies = [](const Lexeme& it) {
        return it.wordClass == WordClass::Noun && it.tense != Tense::None &&
               it.lemma->topic == Topic::Animal && it.lemma->broader.size() >= depthOfSpecies;
    };
    const auto listsOther = [&](const English::Row* row) {
        return row->cells.front() == "alternatives" && std::ranges::count(row->words, other.text()) > 0;
    };
    const bool arePlaces =
        one.wordClass == WordClass::Name && !one.lemma->classes.empty() && !other.lemma->classes.empty() &&
        (firstShared(one.lemma->parents, other.lemma->parents) != nullptr ||
         (lexicon.isKindOf(*one.lemma, "country") && lexicon.isKindOf(*other.lemma, "country"))) &&
        firstShared(one.lemma->wholes, other.lemma->senses) == nullptr &&
        firstShared(other.lemma->wholes, one.lemma->senses) == nullptr;
    const bool areOfOneKind =
        (one.wordClass == WordClass::Adjective &&
         ((one.lemma->isColour && other.lemma->isColour) ||
          (one.lemma->isOrdinal && other.lemma->isOrdinal) ||
          (one.lemma->isNationality && other.lemma->isNationality))) ||
        Lexicon::shareExclusiveKind(*one.lemma, *other.lemma) || arePlaces ||
        (isSpecies(one) && isSpecies(other) &&
         firstShared(one.lemma->parents, other.lemma->parents) == nullptr) ||
        std::ranges::any_of(lexicon.english().rows(English::Classes, one.text()), listsOther);
    return areOfOneKind && lexicon.relate(*one.lemma, *other.lemma) >= LexicalRelation::RareSense &&
           !lexicon.userLink(*one.lemma, *other.lemma);
}

} // namespace subsume::logic

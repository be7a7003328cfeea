#include "core/metrics/cover/proof/support.h"
#include "core/metrics/cover/words/converses.h"

#include <algorithm>
#include <cmath>

namespace subsume::cover {
namespace {

struct WordSupport {
    Outcome outcome;
    Rule rule = Rule::None;
};

std::optional<WordSupport> supportOfKinship(Kinship kinship) {
    switch (kinship) {
    case Kinship::Same:
        return WordSupport{Outcome::Same};
    case Kinship::Synonym:
        return WordSupport{Outcome::Synonym, Rule::Synonyms};
    case Kinship::Specific:
        return WordSupport{Outcome::Specific, Rule::Hypernyms};
    case Kinship::Derived:
        return WordSupport{Outcome::Derived, Rule::DerivedForms};
    case Kinship::General:
        return WordSupport{Outcome::General, Rule::Hypernyms};
    case Kinship::Opposite:
        return WordSupport{Outcome::Opposite, Rule::Antonyms};
    case Kinship::RareSense:
        return WordSupport{Outcome::RareSense, Rule::LikelySenses};
    case Kinship::Sibling:
        return WordSupport{Outcome::Sibling, Rule::Hypernyms};
    case Kinship::Similar:
        return WordSupport{Outcome::Similar, Rule::Vectors};
    case Kinship::Unrelated:
        break;
    }
    return std::nullopt;
}

std::optional<WordSupport> compareNames(const Lexicon& lexicon, const Term& given, const Term& sought) {
    if (given.name == sought.name)
        return WordSupport{Outcome::Same, Rule::Names};
    if (given.name.starts_with(sought.name + ' ') || given.name.ends_with(' ' + sought.name))
        return WordSupport{Outcome::Synonym, Rule::Names};
    // Whatever is in Paris is in France.
    if (sought.isPlace && !given.name.empty() && lexicon.rules().has(Rule::Transitivity) &&
        firstShared(lexicon.word(given.name, Usage::Thing).wholes,
                    lexicon.word(sought.name, Usage::Thing).senses))
        return WordSupport{Outcome::Specific, Rule::Transitivity};
    return std::nullopt;
}

/// Whoever is on a beach is outdoors, and whoever is in a kitchen indoors. WordNet does not say so.
bool liesInSetting(const Lexicon& lexicon, const Term& given, const Term& sought) {
    const auto isKindOf = [&](std::initializer_list<std::string_view> places) {
        return given.isPlace && given.name.empty() &&
               std::ranges::any_of(places, [&](std::string_view place) {
                   return supports(lexicon.relate(*given.word, lexicon.word(place, Usage::Thing)));
               });
    };
    constexpr std::string_view open = "outside outdoors outdoor";
    constexpr std::string_view roofed = "inside indoors indoor";
    if (among(sought.text, open))
        return among(given.text, open) ||
               isKindOf({"beach",  "shore",    "street", "road",       "sidewalk", "trail", "park",
                         "field",  "garden",   "yard",   "playground", "grass",    "snow",  "forest",
                         "desert", "mountain", "hill",   "lake",       "river",    "sea"});
    return among(sought.text, roofed) &&
           (given.text.starts_with("indoor") || isKindOf({"room", "shop", "restaurant", "office"}));
}

bool isInDefinition(const Lexicon& lexicon, const Definition& definition, const Term& sought) {
    if (sought.isPlace && std::ranges::count(definition.contents, sought.text) > 0)
        return true;
    return std::ranges::any_of(definition.words, [&](const std::string& word) {
        return word == sought.text ||
               (sought.word->isAdjective && word != definition.words.back() &&
                supports(lexicon.relate(lexicon.word(word, Usage::Modifier), *sought.word)));
    });
}

std::optional<WordSupport> compareWords(const Lexicon& lexicon, RuleSet rules, const Term& given,
                                        const Term& sought) {
    if (!sought.name.empty())
        return compareNames(lexicon, given, sought);
    // That Max is a person is a parser's guess. It may serve for "someone", but proves no noun.
    if (given.isUnspoken && !given.name.empty() && !sought.isAnything() && !sought.isPronoun &&
        !sought.isUnspoken)
        return std::nullopt;
    if (const std::optional<Kinship> link = lexicon.userLink(*given.word, *sought.word)) {
        const std::optional<WordSupport> support = supportOfKinship(*link);
        return support ? std::optional(WordSupport{support->outcome}) : std::nullopt;
    }
    if (given.text == sought.text)
        return WordSupport{Outcome::Same};
    if (sought.isAnything())
        return given.isModifier ? std::nullopt
                                : std::optional(WordSupport{Outcome::Specific, Rule::Quantifiers});
    if (given.isBareValue() || sought.isBareValue())
        return std::nullopt;
    if (among(given.text, "always usual usually often") && sought.text == "sometimes" &&
        rules.has(Rule::Quantifiers))
        return WordSupport{Outcome::Specific, Rule::Quantifiers};
    if (given.isFrame && sought.isFrame) {
        if (rules.has(Rule::Converses) && areConverseFrames(given.text, sought.text))
            return WordSupport{Outcome::Converse, Rule::Converses};
        if (rules.has(Rule::Modality) &&
            ((given.text == "obligate" && sought.text == "permit") ||
             (among(given.text, "know realize") && among(sought.text, "believe think"))))
            return WordSupport{Outcome::Specific, Rule::Modality};
    }
    const Kinship kinship = lexicon.relate(*given.word, *sought.word);
    if (!supports(kinship) && rules.has(Rule::Transitivity) && liesInSetting(lexicon, given, sought))
        return WordSupport{Outcome::Specific, Rule::Transitivity};
    if (!supports(kinship) && kinship != Kinship::Opposite && rules.has(Rule::Definitions) &&
        given.name.empty() && isInDefinition(lexicon, given.word->definition, sought))
        return WordSupport{Outcome::Defined, Rule::Definitions};
    return supportOfKinship(kinship);
}

/// What keeps a word that fits from giving support.
std::optional<WordSupport> obstacleTo(const Term& given, const Term& sought, Outcome outcome) {
    const bool isAboutBearer = sought.isAnything() || !sought.name.empty() || sought.text == "person";
    if (given.isHedged && !sought.isHedged && !isAboutBearer)
        return WordSupport{Outcome::NotAsserted, Rule::NonIntersective};
    if (given.isNaming && !sought.isNaming)
        return WordSupport{Outcome::NotAsserted, Rule::AgentNouns};
    if (sought.isRigid && sought.name.empty() &&
        (outcome > Outcome::Synonym || given.modifiers > sought.modifiers ||
         (sought.amount && !given.isRigid)))
        return WordSupport{Outcome::NotInferred, Rule::Monotonicity};
    return std::nullopt;
}

Outcome compareRanges(const Amount& known, const Amount& sought) {
    if (known.unit != sought.unit)
        return Outcome::OtherValue;
    const auto isBelow = [](double one, double other) {
        constexpr double roundingError = 1e-9;
        return one < other && (std::isinf(one) || other - one > roundingError * std::abs(one));
    };
    if (!isBelow(known.low, sought.low) && !isBelow(sought.high, known.high))
        return Outcome::Value;
    const bool isDisjoint = isBelow(known.high, sought.low) || isBelow(sought.high, known.low);
    return isDisjoint && !known.isVague && !sought.isVague ? Outcome::ClashingValue : Outcome::OtherValue;
}

/// `isNarrower` if `given` is only some of what is sought: every poodle need not be many dogs.
Outcome compareAmounts(const Term& given, const Amount& sought, bool isNarrower) {
    if (!given.amount) {
        const bool isOne = sought.unit.empty() && sought.low == 1 && !given.isBareValue();
        const bool isMany = (given.quantifier == Quantifier::Every || given.quantifier == Quantifier::Most) &&
                            (!isNarrower || sought.low <= 2);
        const bool isSeveral = given.isPlural && sought.low <= 2;
        return isOne || (sought.isVague && (isMany || isSeveral)) ? Outcome::Value : Outcome::OtherValue;
    }
    return compareRanges(*given.amount, sought);
}

/// "Ann and Bo" are two people.
bool addsUpTo(const Lexicon& lexicon, const World& world, const Term& given, const Term& sought) {
    double count = 0;
    for (const Entity& entity : world.entities)
        for (const auto& [term, source] : entity.descriptions)
            if (given.group > 0 && term->group == given.group && term->side == given.side &&
                term->isEntity() && supports(lexicon.relate(*term->word, *sought.word)))
                count += term->amount ? term->amount->low : 1;
    return count > 1 && compareRanges({count, count}, *sought.amount) == Outcome::Value;
}

/// A horse that is young is a foal.
bool meetsDefinition(const Lexicon& lexicon, const World& world, const Term& sought, const Term& given,
                     int entity) {
    const Definition& definition = sought.word->definition;
    const auto isOr = [&](const Term& term, const std::string& word, Usage usage) {
        return !term.isHedged && supports(lexicon.relate(*term.word, lexicon.word(word, usage)));
    };
    if (!definition.isWhole || definition.words.empty() || !sought.isEntity() ||
        !isOr(given, definition.words.back(), Usage::Thing))
        return false;
    return std::all_of(definition.words.begin(), definition.words.end() - 1, [&](const std::string& quality) {
        return std::ranges::any_of(world.entities[entity].facts, [&](int index) {
            const Fact& fact = world.facts[index];
            return among(fact.relation->role, "mod arg1") &&
                   isOr(fact.from == entity ? *fact.toTerm : *fact.fromTerm, quality, Usage::Modifier);
        });
    });
}

/// Whoever dances is a dancer.
std::optional<Finding> supportByDeed(const World& world, const Term& sought, int entity) {
    if (sought.word->topic != Topic::Person || !sought.name.empty() || !world.rules.has(Rule::AgentNouns))
        return std::nullopt;
    for (const int index : world.entities[entity].facts)
        if (const Fact& fact = world.facts[index];
            fact.to == entity && fact.relation->role == "arg0" && !fact.fromTerm->isHedged &&
            std::ranges::count(fact.fromTerm->word->agentNouns, sought.text) > 0)
            return Finding{.outcome = Outcome::Derived,
                           .rule = Rule::AgentNouns,
                           .sought = &sought,
                           .given = fact.fromTerm,
                           .source = fact.source};
    return std::nullopt;
}

} // namespace

std::optional<Candidate> judgeTerm(const Lexicon& lexicon, const World& world, const Term& sought,
                                   int entity) {
    std::optional<Finding> best;
    const Term* counted = nullptr;
    for (const auto& [given, source] : world.entities[entity].descriptions) {
        if (counted == nullptr || given->amount)
            counted = given;
        if (source.epoch < world.firstVisibleEvent && (sought.isFrame || sought.isPredicate))
            continue;
        std::optional<WordSupport> support = compareWords(lexicon, world.rules, *given, sought);
        if (!support)
            continue;
        if (support->outcome == Outcome::General && support->rule != Rule::None &&
            world.rules.has(Rule::Definitions) && meetsDefinition(lexicon, world, sought, *given, entity))
            support = {Outcome::Defined, Rule::Definitions};
        if (isAccepted(support->outcome))
            support = obstacleTo(*given, sought, support->outcome).value_or(*support);
        if (!best || support->outcome <= best->outcome)
            best = {.outcome = support->outcome,
                    .rule = support->rule,
                    .sought = &sought,
                    .given = given,
                    .source = source};
    }
    if (!best || !isAccepted(best->outcome))
        if (const std::optional<Finding> deed = supportByDeed(world, sought, entity))
            best = deed;
    if (!best)
        return std::nullopt;
    Candidate candidate{entity, *best};
    if (sought.amount) {
        const Term* given = best->given->amount || counted == nullptr ? best->given : counted;
        const bool isNarrower = best->outcome == Outcome::Specific || given->modifiers > sought.modifiers;
        Finding value{.outcome = compareAmounts(*given, *sought.amount, isNarrower),
                      .rule = Rule::Numbers,
                      .sought = &sought,
                      .given = given,
                      .source = best->source};
        // Three black cats leave room for five animals.
        if (value.outcome == Outcome::ClashingValue && sought.amount->unit.empty() &&
            given->amount->high < sought.amount->low && isNarrower)
            value.outcome = Outcome::OtherValue;
        if (value.outcome == Outcome::ClashingValue && best->outcome == Outcome::NotInferred)
            candidate.word.outcome = Outcome::Same;
        if (value.outcome != Outcome::Value && addsUpTo(lexicon, world, *given, sought)) {
            value.outcome = Outcome::Value;
            value.rule = Rule::Coordination;
        }
        if (sought.isBareValue())
            candidate.word = value;
        else
            candidate.value = value;
    }
    return candidate;
}

Finding missingTerm(const Term& sought) {
    if (sought.isEvent())
        return {Outcome::MissingEvent, Rule::None, &sought};
    return {sought.isEntity() ? Outcome::MissingThing : Outcome::MissingModifier, Rule::None, &sought};
}

} // namespace subsume::cover

#include "core/metrics/cover/coreference.h"

#include "core/text/word_list.h"

#include <algorithm>

namespace subsume::cover {
namespace {

using namespace logic;

/// Whether the role says which one is meant, as an adjective before a noun does.
bool describes(const Role& role, Referent referent) {
    const Lexeme& head = role.name.head;
    if (role.name.isOfEventuality())
        return role.to == referent && head.wordClass != WordClass::Verb && head.tense == Tense::None;
    return role.from == referent && head.lemma != nullptr;
}

bool says(const Form& form, const Lexeme& word) {
    return std::ranges::any_of(form[BoxId::Top].conditions, [&](const Condition& it) {
        return it.as<Predicate>() != nullptr && it.as<Predicate>()->lexeme.text() == word.text();
    });
}

/// Whoever visited Oslo may have visited Rome too, but a picture shows one place.
bool isScene(const Form& form) {
    return std::ranges::none_of(form[BoxId::Top].conditions, [](const Condition& it) {
        const auto* word = it.as<Predicate>();
        return word != nullptr && !word->lexeme.isProgressive &&
               (word->lexeme.tense == Tense::Past || word->lexeme.tense == Tense::Future);
    });
}

std::vector<Referent> descriptionsOf(const Form& form, Referent referent) {
    std::vector<Referent> found;
    for (const Condition& condition : form[BoxId::Top].conditions)
        if (const auto* role = condition.as<Role>(); role != nullptr && describes(*role, referent))
            found.push_back(role->from == referent ? role->to : role->from);
    return found;
}

} // namespace

std::vector<Coreference> coreferences(const Form& given, const Form& sought, const Alignment& alignment,
                                      const Lexicon& lexicon) {
    const std::vector<Finding>& findings = alignment.findings;
    const auto isOutright = [&](const Finding& it) {
        // Below a negation the two claims may have changed sides.
        if (it.sought.box != BoxId::Top || !it.given)
            return false;
        const Box& box = given[it.given.box];
        return it.given.box == BoxId::Top ||
               (box.kind == BoxKind::Aside && box.parent == BoxId::Top && isFullSupport(it.outcome));
    };
    const auto differences =
        std::ranges::count_if(findings, [](const Finding& it) { return !isAccepted(it.outcome); });
    const bool differsOnlyInDenials = std::ranges::all_of(findings, [&](const Finding& it) {
        // One may do a thing in two years, or a thing and its opposite.
        const auto* order = it.sought.as<Order>();
        const auto* word = it.sought.as<Predicate>();
        const bool isOtherEvent = (order != nullptr && among(order->scale, "time year month day")) ||

                                  (it.outcome == Outcome::Opposite && word != nullptr &&
                                   word->lexeme.wordClass == WordClass::Verb &&
                                   (word->lexeme.isProgressive || word->lexeme.hasObject));
        return isAccepted(it.outcome) || (it.outcome >= Outcome::NotAsserted && !isOtherEvent) ||
               it.sought.box != BoxId::Top;
    });
    const bool isWoken = std::ranges::any_of(findings, [&](const Finding& it) {
        const auto* word = it.sought.as<Predicate>();
        return word != nullptr && it.outcome == Outcome::MissingEvent &&
               lexicon.english().is(word->lexeme.text(), "sleep");
    });
    std::vector<Coreference> links;
    for (const Finding& finding : findings) {
        const auto* word = finding.sought.as<Predicate>();
        if (word == nullptr || !isOutright(finding) || among(word->lexeme.text(), "plural some"))
            continue;
        const Referent own = word->of;
        const Referent other = finding.given.as<Predicate>()->of;
        if (sought[own].leavesOthers || given[other].leavesOthers || sought[own].box != BoxId::Top ||
            given[other].box != BoxId::Top || std::ranges::count(links, own, &Coreference::inHypothesis) > 0)
            continue;
        // Two accounts of one scene that agree in all but a place or a stuff. A black dog is just another
        // dog.
        const bool tellsApart = word->lexeme.wordClass == WordClass::Adjective &&
                                (word->lexeme.lemma->isColour || finding.outcome == Outcome::Opposite);
        if (differences == 1 && isScene(given) && !says(given, word->lexeme) && !tellsApart &&
            (finding.outcome == Outcome::Alternative ||
             (finding.outcome == Outcome::Opposite && word->lexeme.wordClass != WordClass::Verb &&
              word->lexeme.tense == Tense::None && word->lexeme.lemma->topic != Topic::Person)))
            links.push_back({other, own, Rule::SameScene, true});
        if ((!isAccepted(finding.outcome) && finding.outcome != Outcome::General) ||
            !sought[own].name.empty())
            continue;
        if (sought[own].isEventuality) {
            // "Left with a coat" and "left without one" tell of one leaving.
            if (differsOnlyInDenials && word->lexeme.wordClass == WordClass::Verb)
                links.push_back({other, own, Rule::SameScene});
            continue;
        }
        const auto isUnsupported = [&](Referent part) {
            return std::ranges::any_of(findings, [&](const Finding& it) {
                return !isAccepted(it.outcome) && it.sought.side == finding.sought.side &&
                       it.sought.as<Predicate>() != nullptr && it.sought.as<Predicate>()->of == part;
            });
        };
        const bool hasOtherAmount = std::ranges::any_of(findings, [&](const Finding& it) {
            return it.outcome == Outcome::ClashingValue &&
                   std::ranges::count(it.sought.condition->referents(), own) > 0;
        });
        // The red car is not the blue car.
        if ((std::ranges::any_of(descriptionsOf(sought, own), isUnsupported) &&
             !descriptionsOf(given, other).empty()) ||
            (hasOtherAmount && (!differsOnlyInDenials || finding.outcome > Outcome::Synonym)))
            continue;
        const bool areDefinite = sought[own].isDefinite && given[other].isDefinite;
        if (areDefinite || differsOnlyInDenials || isWoken)
            links.push_back({other, own, areDefinite ? Rule::SameDescription : Rule::SameScene});
    }
    return links;
}

} // namespace subsume::cover

#include "core/metrics/cover/coreference.h"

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

std::vector<Referent> descriptionsOf(const Form& form, Referent referent) {
    std::vector<Referent> found;
    for (const Condition& condition : form[BoxId::Top].conditions)
        if (const auto* role = condition.as<Role>(); role != nullptr && describes(*role, referent))
            found.push_back(role->from == referent ? role->to : role->from);
    return found;
}

} // namespace

std::vector<Coreference> coreferences(const Form& given, const Form& sought, const Alignment& alignment) {
    const std::vector<Finding>& findings = alignment.findings;
    const auto isOutright = [](const Finding& it) { return it.sought.box == BoxId::Top && it.given && it.given.box == BoxId::Top; };
    const auto differences = std::ranges::count_if(findings, [](const Finding& it) { return !isAccepted(it.outcome); });
    const bool differsOnlyInDenials = std::ranges::all_of(findings, [&](const Finding& it) {
        return isAccepted(it.outcome) || it.outcome >= Outcome::NotAsserted || it.sought.box != BoxId::Top;
    });
    std::vector<Coreference> links;
    for (const Finding& finding : findings) {
        const auto* word = finding.sought.as<Predicate>();
        if (word == nullptr || !isOutright(finding) || word->lexeme.text() == "plural")
            continue;
        const Referent own = word->of;
        const Referent other = finding.given.as<Predicate>()->of;
        if (sought[own].leavesOthers || given[other].leavesOthers || sought[own].box != BoxId::Top || given[other].box != BoxId::Top ||
            std::ranges::count(links, own, &Coreference::inHypothesis) > 0)
            continue;
        // Two accounts of one scene that agree in all but a colour, a place or a quality.
        if (differences == 1 && (finding.outcome == Outcome::Alternative ||
                                 (finding.outcome == Outcome::Opposite && word->lexeme.wordClass == WordClass::Adjective && word->lexeme.tense == Tense::None)))
            links.push_back({other, own, Rule::SameScene, true});
        if ((!isAccepted(finding.outcome) && finding.outcome != Outcome::General) || !sought[own].name.empty())
            continue;
        if (sought[own].isEventuality) {
            // "Left with a coat" and "left without one" tell of one leaving.
            if (differsOnlyInDenials && word->lexeme.wordClass == WordClass::Verb)
                links.push_back({other, own, Rule::SameScene});
            continue;
        }
        const auto isUnsupported = [&](Referent part) {
            return std::ranges::any_of(findings, [&](const Finding& it) {
                return !isAccepted(it.outcome) && it.sought.side == finding.sought.side && it.sought.as<Predicate>() != nullptr && it.sought.as<Predicate>()->of == part;
            });
        };
        const bool hasOtherAmount = std::ranges::any_of(findings, [&](const Finding& it) {
            return it.outcome == Outcome::ClashingValue && std::ranges::count(it.sought.condition->referents(), own) > 0;
        });
        // The red car is not the blue car.
        if ((std::ranges::any_of(descriptionsOf(sought, own), isUnsupported) && !descriptionsOf(given, other).empty()) ||
            (hasOtherAmount && !differsOnlyInDenials))
            continue;
        links.push_back({other, own, sought[own].isDefinite && given[other].isDefinite ? Rule::SameDescription : Rule::SameScene});
    }
    return links;
}

} // namespace subsume::cover

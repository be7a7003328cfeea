#include "core/partial/rule.h"

#include "core/support/messages.h"

namespace subsume::partial {

std::optional<Coverage> Coverage::in(const Features& features) {
    const auto both = [&](Feature feature, double scale) {
        return BySide<double>{scale * features[ofSide(feature, Side::Premise)].value_or(0),
                              scale * features[feature].value_or(0)};
    };
    if (features[Feature::CoverH])
        return Coverage{both(Feature::CoverH, 1), true};
    // A denial has nearly all the words of what it denies, and must not pass for holding it.
    if (features[Feature::WordsH])
        return Coverage{both(Feature::WordsH, features[Feature::Negation] == 1 ? 0.5 : 1)};
    return std::nullopt;
}

PartialClass Coverage::classify(const Thresholds& thresholds) const {
    constexpr double rounding = 1e-6; // Features are floats, so nine tenths is not quite 0.9.
    const auto [less, more] = std::minmax(of.premise, of.hypothesis);
    if (more + rounding >= thresholds.whole)
        return less + rounding >= thresholds.whole ? PartialClass::BothWays : PartialClass::OneWay;
    return more + rounding >= thresholds.portion ? PartialClass::Shared : PartialClass::Unrelated;
}

QString Coverage::describe(PartialClass partialClass) const {
    if (partialClass != PartialClass::OneWay)
        return describePartialClass(partialClass);
    return fullerSide() == Side::Premise ? Tr::tr("the premise holds all of the hypothesis, and more")
                                         : Tr::tr("the hypothesis holds all of the premise, and more");
}

} // namespace subsume::partial

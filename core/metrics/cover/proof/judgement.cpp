#include "core/metrics/cover/proof/judgement.h"

#include "core/metrics/cover/proof/gaps.h"
#include "core/metrics/cover/proof/prover.h"

#include <algorithm>

namespace subsume::cover {
namespace {

/// "Someone" is like "a man", whereas "some men" leaves room for others.
bool isOneInParticular(const Term& term) {
    return term.quantifier == Quantifier::None || (term.quantifier == Quantifier::Some && term.isPronoun);
}

class Judge {
public:
    Judge(const Meaning& given, const Meaning& sought, const Lexicon& lexicon, CoverReading reading)
        : m_given(given),
          m_sought(sought),
          m_lexicon(lexicon),
          m_reading(reading),
          m_prover(given, sought, lexicon, reading),
          m_world{lexicon.rules()},
          m_unbound(sought.terms.size(), -1) {}

    Judgement judgement() {
        Binding binding(m_given.terms.size(), -1);
        m_world.assume(m_given, 0, binding);
        m_prover.saturate(m_world);
        Proof proof = m_prover.prove(m_world, m_sought, 0, m_unbound);
        if (!proof.holds())
            proof = provePresupposing().value_or(proof);

        Judgement result{Label::Entailment, withGrounds(proof.findings)};
        if (!proof.holds()) {
            markUnasserted(result.findings, m_given, m_lexicon);
            result.conflict = withGrounds(findConflict(proof));
            result.verdict = result.conflict.empty() ? Label::Neutral : Label::Contradiction;
        }
        result.doubts = doubtsAbout(result);
        return result;
    }

private:
    /// "No dog barks" covers "the old dog does not bark", which takes the old dog for granted.
    std::optional<Proof> provePresupposing() {
        if ((m_world.conditions.empty() && m_sought.boxes.size() == 1) ||
            !m_world.rules.has(Rule::Presupposition))
            return std::nullopt;
        std::vector<int> granted;
        for (const int head : m_sought.boxes.front().terms)
            if (const Term& term = m_sought.terms[head]; term.isGiven &&
                                                         (term.isDefinite || term.isSpecific) &&
                                                         (term.name.empty() || m_world.referentOf(term) < 0))
                for (const int part : m_sought.description(head))
                    if (m_sought.terms[part].isClaim() && m_sought.terms[part].box == 0 &&
                        std::ranges::count(granted, part) == 0)
                        granted.push_back(part);
        if (granted.empty())
            return std::nullopt;
        World world = m_world.supposing();
        Binding binding = m_unbound;
        world.assumeOnly(m_sought, granted, binding, -1);
        m_prover.saturate(world);
        Proof proof = m_prover.prove(world, m_sought, 0, m_unbound);
        bool restsOnPremise = false;
        for (Finding& finding : proof.findings) {
            if ((finding.given != nullptr && finding.given->side == finding.sought->side &&
                 finding.box == nullptr) ||
                (finding.givenRelation != nullptr &&
                 finding.givenRelation->side == finding.soughtRelation->side))
                finding = {Outcome::Presupposed, Rule::Presupposition, finding.sought, nullptr,
                           finding.soughtRelation};
            restsOnPremise = restsOnPremise || finding.source.derivation >= 0 ||
                             finding.outcome == Outcome::Denied || finding.outcome == Outcome::Inferred;
        }
        return proof.holds() && restsOnPremise ? std::optional(proof) : std::nullopt;
    }

    [[nodiscard]] bool isDeniedNoun(const Term& noun) const {
        return std::ranges::any_of(m_given.terms, [&](const Term& it) {
            return it.isClaim() && it.isNegated && it.isEntity() &&
                   supports(m_lexicon.relate(*noun.word, *it.word));
        });
    }

    /// Whether two terms that were aligned speak of the same one.
    [[nodiscard]] bool corefer(const Finding& finding, const Proof& proof) const {
        if (finding.given == nullptr || finding.box != nullptr || finding.sought->side != m_sought.side ||
            finding.sought->box != 0 || finding.rule == Rule::Numbers ||
            (!isAccepted(finding.outcome) && finding.outcome != Outcome::General))
            return false;
        const Term& given = *finding.given;
        const Term& sought = *finding.sought;
        // "Left with a coat" and "left without one" tell of one leaving.
        if (sought.isEvent())
            return m_reading == CoverReading::SameScene && isAccepted(finding.outcome) &&
                   std::ranges::all_of(proof.findings, [&](const Finding& it) {
                       return isAccepted(it.outcome) || it.outcome == Outcome::Dangling ||
                              it.outcome == Outcome::NotDenied ||
                              (isMissingTerm(it.outcome) && isDeniedNoun(*it.sought));
                   });
        if (!sought.isEntity() || !isOneInParticular(given) || !isOneInParticular(sought) ||
            (m_reading == CoverReading::Strict && !(given.isDefinite && sought.isDefinite)))
            return false;
        // "The red car" is not "the blue car".
        const std::vector<int> description =
            m_sought.description(static_cast<int>(&sought - m_sought.terms.data()));
        const bool isTopic = sought.isTopic || given.isTopic;
        return given.modifiers == 0 || isTopic ||
               std::ranges::none_of(proof.findings, [&](const Finding& it) {
                   return it.sought != nullptr && it.sought != &sought && it.sought->side == sought.side &&
                          !isAccepted(it.outcome) &&
                          std::ranges::count(description, it.sought - m_sought.terms.data()) > 0;
               });
    }

    /// One scene has room for a man who sits and a man who stands, so contrary events and places clash only
    /// where neither sentence introduces its subject.
    [[nodiscard]] bool isLooseContrast(const Finding& finding) const {
        const bool isContrast = finding.outcome == Outcome::Opposite ? finding.sought->isEvent()
                                                                     : finding.rule == Rule::Prepositions;
        return isContrast && introducesSubject();
    }

    [[nodiscard]] bool introducesSubject() const {
        return m_given.sentence.opensIndefinitely() || m_sought.sentence.opensIndefinitely();
    }

    std::vector<Finding> findConflict(const Proof& proof) {
        Binding binding = m_unbound;
        for (const Finding& finding : proof.findings)
            if (!proof.binding.empty() && corefer(finding, proof)) {
                const auto term = finding.sought - m_sought.terms.data();
                binding[term] = proof.binding[term];
            }
        World both = m_world.supposing();
        both.assume(m_sought, 0, binding);
        m_prover.saturate(both);
        if (const std::optional<Proof> refutation = m_prover.refute(both);
            refutation && refutation->holds() && !isLooseContrast(refutation->findings.front()))
            return refutation->findings;
        return soleClash(proof);
    }

    /// Two accounts of one scene that agree in all but a number, a quality or a direction.
    [[nodiscard]] std::vector<Finding> soleClash(const Proof& proof) const {
        std::vector<Finding> clashes;
        for (const Finding& finding : proof.findings) {
            if (isAccepted(finding.outcome))
                continue;
            const Term* term = finding.sought;
            const bool isOutright =
                finding.soughtRelation != nullptr
                    ? finding.soughtRelation->box == 0 && finding.soughtRelation->side == m_sought.side
                    : term->box == 0 && term->side == m_sought.side;
            if (!isClash(finding.outcome) || !isOutright ||
                (finding.outcome == Outcome::Opposite && term->isEntity() &&
                 term->word->topic == Topic::Person))
                return {};
            clashes.push_back(finding);
        }
        const bool isAboutOneThing = std::ranges::all_of(m_sought.boxes.front().terms, [&](int index) {
            const Term& term = m_sought.terms[index];
            if (m_reading == CoverReading::SameScene)
                return term.quantifier != Quantifier::Some;
            const bool isValue = term.isBareValue() || (term.amount && !term.amount->unit.empty());
            return !term.isEntity() || term.isDefinite || isValue || term.isRigid ||
                   term.text == "date-entity";
        });
        const bool isValue = clashes.size() == 1 && clashes.front().outcome == Outcome::ClashingValue;
        if (clashes.size() != 1 || !isAboutOneThing ||
            (!isValue && (m_reading == CoverReading::Strict || introducesSubject())))
            return {};
        return clashes;
    }

    /// Adds the grounds of the inferences that the findings rest on.
    [[nodiscard]] std::vector<Finding> withGrounds(std::vector<Finding> findings) const {
        std::set<int> cited;
        for (std::size_t index = 0; index < findings.size(); ++index) {
            const int number = findings[index].source.derivation;
            if (number < 0 || !(isAccepted(findings[index].outcome) || isClash(findings[index].outcome)) ||
                !cited.insert(number).second)
                continue;
            for (const Finding& ground : m_prover.derivation(number).findings)
                if (ground.given == nullptr || ground.given != ground.sought)
                    findings.push_back(ground);
        }
        if (std::ranges::any_of(findings, isMissingTerm, &Finding::outcome))
            std::erase_if(findings, [](const Finding& it) { return it.outcome == Outcome::Dangling; });
        return findings;
    }

    [[nodiscard]] std::set<Doubt> doubtsAbout(const Judgement& judgement) const {
        std::set<Doubt> doubts = m_given.doubts;
        doubts.insert(m_sought.doubts.begin(), m_sought.doubts.end());
        if (m_prover.ranOutOfBudget())
            doubts.insert(Doubt::TooLarge);
        if (judgement.verdict != Label::Neutral)
            return doubts;
        for (const Finding& finding : judgement.findings) {
            if (finding.outcome == Outcome::Similar)
                doubts.insert(Doubt::OnlySimilar);
            if (isMissingTerm(finding.outcome) && finding.sought->word->senses.empty() &&
                finding.sought->name.empty() && !finding.sought->isConstant && !finding.sought->amount &&
                finding.sought->text.find('-') == std::string::npos && finding.sought->text != "something")
                doubts.insert(Doubt::UnknownWord);
        }
        return doubts;
    }

    const Meaning& m_given;
    const Meaning& m_sought;
    const Lexicon& m_lexicon;
    CoverReading m_reading;
    Prover m_prover;
    World m_world;
    Binding m_unbound;
};

} // namespace

Judgement judge(const Meaning& given, const Meaning& sought, const Lexicon& lexicon, CoverReading reading) {
    return Judge(given, sought, lexicon, reading).judgement();
}

} // namespace subsume::cover

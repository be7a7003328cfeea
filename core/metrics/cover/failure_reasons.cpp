#include "core/amr/plain_words.h"
#include "core/metrics/cover/reasons.h"
#include "core/metrics/cover/wording.h"
#include "core/support/messages.h"

namespace subsume::cover {
namespace {

using namespace logic;

constexpr std::size_t mostFailures = 6;

QString roleAsClause(const Claim& claim, const Quoter& quoter) {
    const Role& role = *claim.as<Role>();
    const QString from = quoter.phrase(claim.side, role.from);
    const QString to = quoter.phrase(claim.side, role.to);
    switch (role.name.function) {
    case Function::Subject:
        return fill(role.name.head.wordClass == WordClass::Verb ? Tr::tr("%1 is the doer in %2")
                                                                : Tr::tr("%2 describes %1"),
                    quoted(to), quoted(from));
    case Function::Object:
        return fill(Tr::tr("%1 is the object of %2"), quoted(to), quoted(from));
    case Function::Possessor:
        return fill(Tr::tr("%1 has %2"), quoted(to), quoted(from));
    default:
        return fill(Tr::tr("%1 goes with %2"),
                    quoted((toQString(role.name.preposition) + u' ' + to).trimmed()), quoted(from));
    }
}

QString claimQuoted(const Claim& claim, const Quoter& quoter) {
    if (const auto* order = claim.as<Order>()) {
        const QString words = quoter.stretch(claim.side, claim.condition->origin);
        return quoted(words.isEmpty() ? orderInWords(*order, quoter.form(claim.side)) : words);
    }
    if (claim.as<Role>() != nullptr)
        return quoted(roleAsClause(claim, quoter).remove(u'“').remove(u'”'));
    const Predicate& word = *claim.as<Predicate>();
    if (word.lexeme.wordClass == WordClass::Marker && word.lexeme.text() == "plural")
        return quoted(quoter.phrase(claim.side, word.of));
    return quoted(quoter.word(claim));
}

QString failureText(const Finding& finding, const Judgement& judgement, const Quoter& quoter) {
    if (!finding.sought)
        return Tr::tr(
            "the words match, but the quantifiers, negations or links between them do not allow the step");
    const auto* word = finding.sought.as<Predicate>();
    if (finding.sought.as<Role>() != nullptr)
        return finding.given.as<Role>() != nullptr
                   ? fill(Tr::tr("in the hypothesis %1, but in the premise %2"),
                          roleAsClause(finding.sought, quoter), roleAsClause(finding.given, quoter))
                   : fill(Tr::tr("the premise does not say that %1"), roleAsClause(finding.sought, quoter));
    if (const auto* order = finding.sought.as<Order>();
        order != nullptr && order->lower.of && order->higher.of)
        return fill(
            Tr::tr("the premise does not say that %1"),
            fill(order->scale == timeScale ? Tr::tr("%1 is later than %2") : Tr::tr("%1 ranks above %2"),
                 quoted(quoter.phrase(finding.sought.side, *order->higher.of)),
                 quoted(quoter.phrase(finding.sought.side, *order->lower.of))));
    const QString sought = claimQuoted(finding.sought, quoter);
    if (finding.given && claimQuoted(finding.given, quoter) == sought &&
        (finding.outcome == Outcome::OtherTense || finding.outcome == Outcome::OtherStandard))
        return fill(finding.outcome == Outcome::OtherTense
                        ? Tr::tr("the premise has %1 at another time, or as still unfinished")
                        : Tr::tr("the premise measures %1 against other things"),
                    sought);
    // "A former teacher" and "teacher" share their word.
    if (finding.outcome == Outcome::General && finding.given.as<Predicate>() != nullptr &&
        claimQuoted(finding.given, quoter) == sought)
        return fill(Tr::tr("%1 does not give %2"), quoted(quoter.phrase(finding.given)), sought);
    if (finding.outcome == Outcome::ClashingValue)
        return fill(Tr::tr("%1 does not give %2"), claimQuoted(finding.given, quoter), sought);
    if (!finding.given && finding.sought.side == Side::Premise)
        return fill(Tr::tr("the premise limits its claim with %1, and the hypothesis does not"), sought);
    if (!finding.given && word != nullptr && word->lexeme.text() == "plural")
        return fill(Tr::tr("the premise does not say that %1 are more than one"), sought);
    return describeFinding(finding, judgement, [&](const Claim& it) { return claimQuoted(it, quoter); });
}

} // namespace

std::vector<Reason> reasonsOfFailure(const Judgement& judgement, const Quoter& quoter, Basis basis) {
    std::vector<Reason> reasons;
    QStringList lacking;
    std::vector<Part> lackingParts;
    std::vector<Finding> findings = judgement.findings;
    std::ranges::stable_sort(findings, {}, [](const Finding& it) { return placeOf(it.sought); });
    for (const Finding& finding : findings) {
        if (isAccepted(finding.outcome))
            continue;
        if (isMissingTerm(finding.outcome) && !finding.given && finding.sought.side == Side::Hypothesis &&
            finding.sought.as<Predicate>()->lexeme.text() != "plural") {
            lacking << quoted(quoter.word(finding.sought));
            addClaim(lackingParts, finding.sought);
            continue;
        }
        const QString text = asSentence(failureText(finding, judgement, quoter));
        auto known = std::ranges::find(reasons, text, &Reason::text);
        if (known == reasons.end())
            known = reasons.insert(known, {text});
        addClaim(known->parts, finding.sought);
        addClaim(known->parts, finding.given);
    }
    lacking.removeDuplicates();
    if (const auto more = lacking.size() - static_cast<qsizetype>(mostFailures); more > 1)
        lacking = lacking.first(mostFailures) << fill(Tr::tr("%1 more words"), more);
    if (!lacking.isEmpty())
        reasons.insert(
            reasons.begin(),
            {asSentence(fill(Tr::tr("the premise gives no ground for %1"), listed(lacking))), lackingParts});
    if (reasons.size() > mostFailures) {
        Reason rest{asSentence(fill(Tr::tr("%1 more parts fall short"), reasons.size() - mostFailures + 1))};
        for (const Reason& reason : std::span(reasons).subspan(mostFailures - 1))
            rest.parts.insert(rest.parts.end(), reason.parts.begin(), reason.parts.end());
        reasons.resize(mostFailures - 1);
        reasons.push_back(std::move(rest));
    }
    reasons.push_back(
        {asSentence(basis == Basis::CounterModel
                        ? Tr::tr("so the premise can be true and the hypothesis false")
                        : Tr::tr("so no proof was found, though no counter-example was either"))});
    return reasons;
}

} // namespace subsume::cover

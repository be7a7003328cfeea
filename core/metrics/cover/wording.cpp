#include "core/metrics/cover/wording.h"

#include "core/amr/plain_words.h"
#include "core/logic/notation.h"
#include "core/support/messages.h"
#include "core/support/problem.h"

namespace subsume::cover {
namespace {

using namespace logic;

QString sideInWords(Side side) {
    return side == Side::Premise ? Tr::tr("the premise") : Tr::tr("the hypothesis");
}

/// The first word that describes a referent.
QString referentInWords(const Form& form, Referent referent) {
    if (!form[referent].name.empty())
        return toQString(form[referent].name);
    for (const Box& box : form.boxes)
        for (const Condition& condition : box.conditions)
            if (const auto* word = condition.as<Predicate>(); word != nullptr && word->of == referent)
                return amr::plainConcept(word->lexeme.text().substr(0, word->lexeme.text().find(" [")));
    return Tr::tr("something");
}

QString roleInWords(const Role& role, const Form& form) {
    const QString from = referentInWords(form, role.from);
    const QString to = referentInWords(form, role.to);
    switch (role.name.function) {
    case Function::Subject:
        return fill(role.name.head.wordClass == WordClass::Verb ? Tr::tr("%1 is the subject of %2")
                                                                : Tr::tr("%2 describes %1"),
                    to, from);
    case Function::Object:
        return fill(Tr::tr("%1 is the object of %2"), to, from);
    case Function::Possessor:
        return fill(Tr::tr("%1 has %2"), to, from);
    default:
        return role.name.preposition.empty()
                   ? fill(Tr::tr("%1 is the %2 of %3"), to, amr::plainRole(role.name.text()), from)
                   : fill("%1 %2 %3", from, role.name.text(), to);
    }
}

QString claimInWords(const Claim& claim, const Judgement& judgement) {
    const Form& form = judgement.forms[claim.side];
    if (const auto* role = claim.as<Role>())
        return u'“' + roleInWords(*role, form) + u'”';
    if (const auto* order = claim.as<Order>())
        return u'“' + orderInWords(*order, form) + u'”';
    return wordOf(claim, judgement);
}

/// %1 is the side that has the word, and %2 the word.
QString unassertedPattern(Rule rule) {
    switch (rule) {
    case Rule::Negation:
        return Tr::tr("%1 has %2 only in what it denies");
    case Rule::Disjunction:
        return Tr::tr("%1 has %2 only as one side of “or”");
    case Rule::Modality:
        return Tr::tr("%1 has %2 only as something possible or required");
    case Rule::Attitudes:
        return Tr::tr("%1 speaks of %2 but does not assert it");
    default:
        return Tr::tr("%1 has %2 only in a conditional or a general statement");
    }
}

/// %1 is what is given, and %2 what is sought.
QString comparisonPattern(const Finding& finding) {
    switch (finding.outcome) {
    case Outcome::Synonym:
        return Tr::tr("%1 means the same as %2");
    case Outcome::Specific:
        return finding.sought.as<Predicate>()->lexeme.wordClass == WordClass::Noun
                   ? Tr::tr("%1 is a kind of %2")
                   : Tr::tr("%1 implies %2");
    case Outcome::Derived:
        return Tr::tr("%1 and %2 are forms of one idea");
    case Outcome::Role:
    case Outcome::Value:
    case Outcome::Inferred:
        return Tr::tr("%1 gives %2");
    case Outcome::LooseRole:
    case Outcome::LooseWord:
        return Tr::tr("%1 is taken to give %2");
    case Outcome::OtherTense:
        return Tr::tr("%1 is at another time than %2, or still unfinished");
    case Outcome::OtherStandard:
        return Tr::tr("%1 is measured against other things than %2");
    case Outcome::RareSense:
        return Tr::tr("%1 would support %2 only in a rarer sense");
    case Outcome::Similar:
        return Tr::tr("%1 and %2 have similar vectors, which proves nothing");
    case Outcome::General:
        return Tr::tr("%1 is more general than %2");
    case Outcome::Sibling:
    case Outcome::Alternative:
        return Tr::tr("%1 and %2 are different things of one kind");
    case Outcome::Opposite:
    case Outcome::ClashingValue:
        return Tr::tr("%1 is opposed to %2");
    default:
        return Tr::tr("%1 does not give %2");
    }
}

} // namespace

QString orderInWords(const Order& order, const Form& form) {
    if (order.lower.of && order.higher.of) {
        const QString pattern = order.scale == timeScale ? Tr::tr("%1 is later than %2")
                                : order.isStrict         ? Tr::tr("%1 is above %2 in %3")
                                                         : Tr::tr("%1 is not below %2 in %3");
        const QString higher = referentInWords(form, *order.higher.of);
        const QString lower = referentInWords(form, *order.lower.of);
        return order.scale == timeScale ? fill(pattern, higher, lower)
                                        : fill(pattern, higher, lower, order.scale);
    }
    const bool isFloor = !order.lower.of;
    const double value = isFloor ? order.lower.value : order.higher.value;
    const QString pattern =
        isFloor
            ? (order.isStrict ? Tr::tr("the %1 of %2 is above %3") : Tr::tr("the %1 of %2 is at least %3"))
            : (order.isStrict ? Tr::tr("the %1 of %2 is below %3") : Tr::tr("the %1 of %2 is at most %3"));
    return fill(pattern, order.scale, referentInWords(form, isFloor ? *order.higher.of : *order.lower.of),
                valueText(order.scale, value));
}

QString wordOf(const Claim& claim, const Judgement& judgement) {
    const auto* word = claim.as<Predicate>();
    if (word == nullptr)
        return {};
    return toQString(word->lexeme.wordClass == WordClass::Name ? judgement.forms[claim.side][word->of].name
                                                               : word->lexeme.text());
}

QString describeFinding(const Finding& finding, const Judgement& judgement,
                        const std::function<QString(const Claim&)>& name) {
    const auto named = [&](const Claim& claim) {
        return name ? name(claim) : claimInWords(claim, judgement).simplified();
    };
    if (!finding.sought)
        return Tr::tr(
            "each part is there, but the quantifiers, negations or links between them do not allow the step");
    const QString sought = named(finding.sought);
    const QString own = sideInWords(finding.sought.side);
    const QString other = sideInWords(opposite(finding.sought.side));
    if (!finding.given)
        return finding.outcome != Outcome::Inferred ? fill(Tr::tr("nothing in %1 supports %2"), other, sought)
               : finding.rule == Rule::Monotonicity
                   ? fill(Tr::tr("%1 only narrows what is denied or supposed"), sought)
                   : fill(Tr::tr("%1 is accounted for by the proof"), sought);
    const QString given = named(finding.given);
    const bool isContradicted = judgement.decision.verdict == Label::Contradiction;
    if (finding.outcome == Outcome::NotAsserted)
        return fill(isContradicted && finding.rule == Rule::Negation
                        ? Tr::tr("%1 denies what the other side asserts of %2")
                        : unassertedPattern(finding.rule),
                    other, given);
    if (finding.outcome == Outcome::NotDenied)
        return fill(isContradicted ? Tr::tr("%1 denies what the other side asserts of %2")
                                   : Tr::tr("%1 has %2 in what it denies, and the other side does not"),
                    own, sought);
    if (finding.outcome == Outcome::Same || (isFullSupport(finding.outcome) && given == sought))
        return fill(Tr::tr("%1 is in both"), sought);
    const QString text = fill(comparisonPattern(finding), given, sought);
    return finding.sought.side != judgement.sought
               ? fill(Tr::tr("%1 (here general and specific trade places)"), text)
               : text;
}

QString describeWordLink(const Lexicon& lexicon, const Lemma& given, const Lemma& sought) {
    if (lexicon.userLink(given, sought))
        return Tr::tr("This is your own link.");
    if (lexicon.relate(given, sought) == LexicalRelation::Similar)
        return fill(Tr::tr("WordNet has no link. The cosine of the words' vectors is %1."),
                    QString::number(lexicon.similarity(given, sought), 'f', 2));
    QStringList steps;
    for (const Synset& synset : lexicon.path(given, sought)) {
        QStringList lemmas;
        for (const std::string& lemma : synset.lemmas)
            lemmas << toQString(lemma).replace(u'_', u' ');
        steps << lemmas.join(", ") + ": " + toQString(synset.definition);
    }
    return steps.join(QStringLiteral("\n→ "));
}

QString describeDoubt(Doubt doubt) {
    switch (doubt) {
    case Doubt::NegationScope:
        return Tr::tr(
            "Without its sentence, a graph does not show whether the negation takes in the subject.");
    case Doubt::OtherScope:
        return Tr::tr(
            "The verdict is another if the quantifiers or the negation take scope in another order.");
    case Doubt::OtherAntecedent:
        return Tr::tr("The verdict is another if a pronoun stands for something else.");
    case Doubt::NotAStatement:
        return Tr::tr("A question or a command asserts nothing.");
    case Doubt::Opaque:
        return Tr::tr("A construction was not understood, so only the same words could support it.");
    case Doubt::LostNegation:
        return Tr::tr("A negation has no node in its graph, and was taken to deny its neighbour.");
    case Doubt::UnknownWord:
        return Tr::tr("WordNet does not know a word that found no support.");
    case Doubt::OnlySimilar:
        return Tr::tr("Two words are linked only by their vectors.");
    case Doubt::Inconsistent:
        return Tr::tr("As it was read, one of the texts contradicts itself.");
    case Doubt::NoSmallModel:
        return Tr::tr("There is no proof, but no small counter-example was found either.");
    case Doubt::TooLarge:
        break;
    }
    return Tr::tr("The search ran out of steps, so a proof may exist.");
}

QStringList describeLostWords(const Judgement& judgement) {
    QStringList reasons;
    for (const Side side : bothSides)
        for (const Box& box : judgement.forms[side].boxes)
            for (const Condition& condition : box.conditions)
                if (const auto* word = condition.as<Predicate>();
                    word != nullptr && word->lexeme.standard == lostWord)
                    reasons << fill(
                        Tr::tr("The graph has no node for %1, which was taken to describe its neighbour."),
                        inQuotes(word->lexeme.text()));
    return reasons;
}

QString basisName(Basis basis) {
    const std::array names{Tr::tr("proved"), Tr::tr("assumed"), Tr::tr("with a counter-example"),
                           Tr::tr("undecided")};
    return names.at(indexOf(basis));
}

QStringList describeGaps(const Judgement& judgement) {
    QStringList gaps;
    for (const Finding& finding : judgement.findings) {
        if (isAccepted(finding.outcome) || !finding.sought || judgement.decision.verdict != Label::Neutral)
            continue;
        const QString sought = claimInWords(finding.sought, judgement).simplified();
        if (finding.sought.side != judgement.sought)
            gaps << fill(Tr::tr("the same without the limit to %1"), sought);
        else if (finding.outcome == Outcome::NotDenied)
            gaps << fill(Tr::tr("the denial of %1"), sought);
        else if (finding.outcome == Outcome::NotAsserted)
            gaps << fill(Tr::tr("%1 as a fact"), sought);
        else if (finding.outcome == Outcome::OtherTense)
            gaps << fill(Tr::tr("%1 at the time that is meant"), sought);
        else
            gaps << (finding.given.as<Predicate>() != nullptr
                         ? fill(Tr::tr("%1 for %2"), sought, wordOf(finding.given, judgement))
                         : sought);
    }
    gaps.removeDuplicates();
    return gaps;
}

} // namespace subsume::cover

#include "core/metrics/cover/wording.h"

#include "core/support/messages.h"

#include <QStringList>

#include <cmath>

namespace subsume::cover {
namespace {

QString sideInWords(Side side) {
    return side == Side::Premise ? Tr::tr("the premise") : Tr::tr("the hypothesis");
}

QString amountInWords(const Amount& amount) {
    if (amount.isVague)
        return amount.low > 2 ? Tr::tr("many") : Tr::tr("several");
    const auto shown = [&](double value) {
        return QString::number(value, 'g', std::abs(value) < 1e5 ? 5 : 12) +
               (amount.unit.empty() ? QString() : u' ' + toQString(amount.unit));
    };
    if (amount.low == amount.high)
        return shown(amount.low);
    if (std::isinf(amount.high))
        return fill(Tr::tr("%1 or more"), shown(amount.low));
    return std::isinf(amount.low) ? fill(Tr::tr("%1 or less"), shown(amount.high))
                                  : fill(Tr::tr("%1 to %2"), shown(amount.low), shown(amount.high));
}

QString termInWords(const Term* term) {
    if (term == nullptr)
        return {};
    if (term->name.empty())
        return toQString(term->label);
    return toQString(term->writtenName.empty() ? term->name : term->writtenName);
}

QString relationInWords(const Relation* relation, const BySide<Meaning>& meanings) {
    if (relation == nullptr)
        return {};
    const std::vector<Term>& terms = meanings[relation->side].terms;
    const QString source = termInWords(&terms[relation->source]);
    const QString target = termInWords(&terms[relation->target]);
    if (relation->scale != nullptr)
        return fill(relation->role == "exceeds" ? Tr::tr("%1 is more %2 than %3")
                                                : Tr::tr("%1 is as %2 as %3"),
                    source, relation->scale->text, target);
    // The reader has turned :part round.
    if (relation->role == "part")
        return source + " :part-of " + target;
    const QString role =
        isCoreRole(relation->role) ? toQString(relation->role).toUpper() : toQString(relation->role);
    return source + " :" + role + u' ' +
           (relation->preposition.empty() ? QString() : toQString(relation->preposition) + u' ') + target;
}

/// What a box is about: its event if it has one, since that is what a reader takes to be denied.
QString subjectOfBox(const Finding& finding, const BySide<Meaning>& meanings) {
    const Meaning& meaning = meanings[finding.sought->side];
    const Term& head = *finding.sought;
    if (head.isClaim() && (head.isFrame || !head.isEntity()))
        return termInWords(&head);
    for (const int term : finding.box->terms)
        if (meaning.terms[term].isEvent())
            return termInWords(&meaning.terms[term]);
    if (!head.isClaim() && !finding.box->relations.empty())
        return relationInWords(&meaning.relations[finding.box->relations.back()], meanings);
    return termInWords(&head);
}

/// %1 is the side that has the word, and %2 the word.
QString unassertedPattern(const Finding& finding) {
    switch (finding.rule) {
    case Rule::Negation:
    case Rule::Implicatives:
        return Tr::tr("%1 has %2 only in what it denies");
    case Rule::Conditionals:
        return Tr::tr("%1 has %2 only in a conditional");
    case Rule::Disjunction:
        return Tr::tr("%1 has %2 only as one side of “or”");
    case Rule::Modality:
        return Tr::tr("%1 has %2 only as a possibility");
    case Rule::Attitudes:
        return finding.box->isPurpose ? Tr::tr("%1 has %2 only as a purpose")
                                      : Tr::tr("%1 has %2 only as something wanted, said or thought");
    case Rule::AgentNouns:
        return Tr::tr("%1 uses %2 to name someone, not to report an event");
    case Rule::NonIntersective:
        return Tr::tr("%1 qualifies %2 in a way that cannot be dropped");
    default:
        return Tr::tr("%1 has %2 only in a general statement");
    }
}

QString describeBoxFinding(const Finding& finding, const BySide<Meaning>& meanings) {
    const QString own = sideInWords(finding.sought->side);
    const QString other = sideInWords(opposite(finding.sought->side));
    const QString head = termInWords(finding.sought);
    if (finding.outcome == Outcome::Denied)
        return fill(Tr::tr("%1 denies %2, and %3 rules it out too"), own, subjectOfBox(finding, meanings),
                    other);
    if (finding.outcome == Outcome::NotDenied)
        return fill(Tr::tr("%1 denies %2, but %3 does not"), own, subjectOfBox(finding, meanings), other);
    const bool holds = finding.outcome == Outcome::Inferred;
    switch (finding.box->kind) {
    case BoxKind::Every:
        return holds ? fill(Tr::tr("what %1 says of every %2 holds here"), own, head)
                     : fill(Tr::tr("%1 speaks of every %2, but %3 does not say so much"), own, head, other);
    case BoxKind::Most:
        return holds ? fill(Tr::tr("what %1 says of most of the kind %2 follows"), own, head)
                     : fill(Tr::tr("%1 speaks of most of the kind %2, but %3 does not say so much"), own,
                            head, other);
    case BoxKind::If:
        return holds ? fill(Tr::tr("given the condition in %1, %2 follows"), own, head)
                     : fill(Tr::tr("even given the condition in %1, %2 does not follow"), own, head);
    case BoxKind::Or:
        if (holds)
            return fill(Tr::tr("the “or” of %1 is taken one side at a time"), own);
        break;
    case BoxKind::Possible:
        if (holds)
            return fill(Tr::tr("what %1 calls possible is possible or true in %2"), own, other);
        break;
    default:
        break;
    }
    return fill(Tr::tr("what %1 puts under %2 is not found under it in %3"), own, head, other);
}

QString describeValueFinding(const Finding& finding) {
    const QString sought = amountInWords(*finding.sought->amount);
    const QString noun = termInWords(finding.sought);
    if (!finding.given->amount)
        return finding.outcome == Outcome::Value
                   ? fill(Tr::tr("%1 is enough for the amount %2"), termInWords(finding.given), sought)
                   : fill(Tr::tr("nothing in %1 gives %2 the amount %3"), sideInWords(finding.given->side),
                          noun, sought);
    const QString given = amountInWords(*finding.given->amount);
    if (finding.outcome == Outcome::Value)
        return given == sought ? fill(Tr::tr("the amount %1 is the same in both"), given)
                               : fill(Tr::tr("the amount %1 lies within %2"), given, sought);
    return fill(finding.outcome == Outcome::OtherValue ? Tr::tr("the amount %1 need not be %2")
                                                       : Tr::tr("the amount %1 is not %2"),
                given, sought);
}

QString describeRelationFinding(const Finding& finding, const BySide<Meaning>& meanings) {
    const QString sought = relationInWords(finding.soughtRelation, meanings);
    const QString given = relationInWords(finding.givenRelation, meanings);
    const QString other = sideInWords(opposite(finding.soughtRelation->side));
    switch (finding.outcome) {
    case Outcome::Role:
        return fill(Tr::tr("%1 holds in %2 too"), sought, other);
    case Outcome::EquivalentRole:
        return fill(Tr::tr("%1 is another way to say %2"), given, sought);
    case Outcome::Inferred:
        return fill(Tr::tr("%1 is a step in a chain"), sought);
    case Outcome::Presupposed:
        return fill(Tr::tr("%1 is taken for granted"), sought);
    case Outcome::LooseRole:
        return fill(Tr::tr("%1 is taken to mean %2"), given, sought);
    case Outcome::Attached:
        return fill(Tr::tr("%1 is taken to hold also as %2"), given, sought);
    case Outcome::InSentence:
        return fill(Tr::tr("the graph of %1 lacks %2, but its sentence has the same words"), other, sought);
    case Outcome::WrongRole:
        return fill(Tr::tr("%1 has %2, which is not %3"), other, given, sought);
    case Outcome::Denied:
    case Outcome::ClashingRelation:
        return fill(Tr::tr("%1 rules out %2"), given, sought);
    default:
        return fill(Tr::tr("nothing in %1 supports %2"), other, sought);
    }
}

QString describeTermFinding(const Finding& finding) {
    const QString sought = termInWords(finding.sought);
    const QString given = termInWords(finding.given);
    const QString other = sideInWords(opposite(finding.sought->side));
    switch (finding.outcome) {
    case Outcome::Same:
        return fill(Tr::tr("%1 is in both"), sought);
    case Outcome::Synonym:
        return fill(Tr::tr("%1 means the same as %2"), given, sought);
    case Outcome::Specific:
        if (finding.rule == Rule::Transitivity)
            return fill(finding.sought->name.empty() ? Tr::tr("%1 is a place that counts as %2")
                                                     : Tr::tr("%1 lies in %2"),
                        given, sought);
        return fill(finding.sought->isFrame ? Tr::tr("%1 implies %2") : Tr::tr("%1 is a kind of %2"), given,
                    sought);
    case Outcome::Derived:
        return fill(Tr::tr("%1 and %2 are forms of one idea"), given, sought);
    case Outcome::Converse:
        return fill(Tr::tr("%1 is %2 seen from the other side"), given, sought);
    case Outcome::Presupposed:
        return fill(Tr::tr("%1 is taken for granted"), sought);
    case Outcome::InSentence:
        return fill(Tr::tr("the graph of %1 lacks %2, but its sentence has the same words"), other, sought);
    case Outcome::Defined:
        return fill(Tr::tr("WordNet's definition ties %1 to %2"), given, sought);
    case Outcome::RareSense:
        return fill(Tr::tr("%1 would support %2 only in a rarer sense"), given, sought);
    case Outcome::Similar:
        return fill(Tr::tr("%1 and %2 have similar vectors, which proves nothing"), given, sought);
    case Outcome::General:
        return fill(Tr::tr("%1 is more general than %2"), given, sought);
    case Outcome::Sibling:
        return fill(Tr::tr("%1 and %2 are different things of one kind"), given, sought);
    case Outcome::NotInferred:
        return fill(Tr::tr("%1 cannot stand for %2 here, where nothing may be made more general"), given,
                    sought);
    case Outcome::Denied:
    case Outcome::Opposite:
        return fill(Tr::tr("%1 is opposed to %2"), given, sought);
    default:
        return fill(Tr::tr("nothing in %1 supports %2"), other, sought);
    }
}

} // namespace

QString describeFinding(const Finding& finding, const BySide<Meaning>& meanings) {
    if (finding.soughtRelation != nullptr)
        return describeRelationFinding(finding, meanings);
    if (finding.outcome == Outcome::NotAsserted)
        return fill(unassertedPattern(finding), sideInWords(finding.given->side), termInWords(finding.given));
    if (finding.box != nullptr)
        return describeBoxFinding(finding, meanings);
    if (finding.rule == Rule::Coordination)
        return fill(Tr::tr("%1 and those listed with it add up to %2"), termInWords(finding.given),
                    amountInWords(*finding.sought->amount));
    if (finding.rule == Rule::Numbers && finding.sought->amount)
        return describeValueFinding(finding);
    const QString text = describeTermFinding(finding);
    const bool isReversed = finding.given != nullptr && finding.given->text != finding.sought->text &&
                            meanings[finding.sought->side].isDownward(finding.sought->box);
    return isReversed ? fill(Tr::tr("%1 (here general and specific trade places)"), text) : text;
}

QString describeDenial(const Finding& finding, const BySide<Meaning>& meanings) {
    return fill(Tr::tr("%1 denies %2 and %3 asserts it"), sideInWords(finding.sought->side),
                subjectOfBox(finding, meanings), sideInWords(opposite(finding.sought->side)));
}

QString describeWordLink(const Lexicon& lexicon, const Word& given, const Word& sought) {
    if (lexicon.userLink(given, sought))
        return Tr::tr("This is your own link.");
    if (lexicon.relate(given, sought) == Kinship::Similar)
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
    case Doubt::QuantifierScope:
        return Tr::tr("The graph does not show the scope of its quantifiers, so that is a guess.");
    case Doubt::NotAStatement:
        return Tr::tr("A question or a command asserts nothing.");
    case Doubt::Exception:
        return Tr::tr("No rule reads exceptions such as “except”, or concessions such as “even if”.");
    case Doubt::Focus:
        return Tr::tr("The graph does not show all that “only” excludes.");
    case Doubt::Comparison:
        return Tr::tr("No rule reads this kind of comparison.");
    case Doubt::ChangeOfState:
        return Tr::tr("AMR has no tense, so what held before a change is not told from what holds after it.");
    case Doubt::CrossScopeRelation:
        return Tr::tr("A relation between two scopes was left out.");
    case Doubt::UnknownWord:
        return Tr::tr("WordNet does not know a word that found no support.");
    case Doubt::OnlySimilar:
        return Tr::tr("Two words are linked only by their vectors.");
    case Doubt::TooLarge:
        break;
    }
    return Tr::tr("The graphs are too large for a full search, so a better proof may exist.");
}

} // namespace subsume::cover

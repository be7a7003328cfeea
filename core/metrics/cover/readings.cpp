#include "core/metrics/cover/readings.h"

#include "core/support/messages.h"

namespace subsume::cover {
namespace {

using namespace logic;
using Kind = ScopeAmbiguity::Kind;

/// Of each kind, on one side. Each costs a proof.
constexpr std::size_t mostAmbiguities = 3;
constexpr std::size_t mostAntecedents = 4;

/// %1 has the wider scope.
QString scopePattern(Kind wide, Kind narrow) {
    if (wide == Kind::Negation)
        return Tr::tr("%1 has scope over %2: the statement is denied as a whole");
    if (narrow == Kind::Negation)
        return Tr::tr("%1 has scope over %2: the denial holds for each of them");
    if (wide == Kind::Indefinite)
        return Tr::tr("%1 is one and the same for %2");
    return narrow == Kind::Indefinite
               ? Tr::tr("for %1 there is %2, which may differ from case to case")
               : Tr::tr("%1 has scope over %2, which is counted anew for each of them");
}

QString operatorQuoted(Side side, const ScopeAmbiguity::Operator& own, const Quoter& quoter) {
    const QString words = quoter.stretch(side, own.origin);
    return quoted(own.kind == Kind::Negation &&
                          (words.isEmpty() || words.startsWith("n'") || words.startsWith("n’"))
                      ? QStringLiteral("not")
                  : words.isEmpty() ? quoter.concepts(side, own.origin)
                                    : words);
}

} // namespace

std::vector<Ambiguity> ambiguitiesOf(Side side, const Corrections& corrections, const Quoter& quoter) {
    const Form& form = quoter.form(side);
    std::vector<Ambiguity> all;
    for (int clause = 0; const ScopeAmbiguity& scope :
                         std::span(form.scopes).first(std::min(form.scopes.size(), mostAmbiguities))) {
        const std::array words{operatorQuoted(side, scope.operators[0], quoter),
                               operatorQuoted(side, scope.operators[1], quoter)};
        Ambiguity ambiguity{side, Ambiguity::Kind::Scope, clause,
                            fill(Tr::tr("How do %1 and %2 take scope?"), words[0], words[1])};
        ambiguity.current = static_cast<int>(scope.isInverse);
        ambiguity.isChosen = corrections.inverseScopes.contains(clause++);
        Origin both = scope.operators[0].origin;
        both.add(scope.operators[1].origin);
        for (const int wide : {0, 1})
            ambiguity.readings.push_back({asSentence(fill(scopePattern(scope.operators.at(wide).kind,
                                                                       scope.operators.at(1 - wide).kind),
                                                          words.at(wide), words.at(1 - wide))),
                                          wide,
                                          Label::Neutral,
                                          {},
                                          partsOf(side, both)});
        all.push_back(std::move(ambiguity));
    }
    for (const PronounAmbiguity& pronoun :
         std::span(form.pronouns).first(std::min(form.pronouns.size(), mostAmbiguities))) {
        const QString word = quoted(quoter.clause(side, pronoun.word, pronoun.word + 1));
        Ambiguity ambiguity{side, Ambiguity::Kind::Pronoun, pronoun.word,
                            fill(Tr::tr("Who or what is %1?"), word)};
        ambiguity.isChosen = corrections.antecedents.contains(pronoun.word);
        const auto add = [&](int antecedent, const QString& text, Origin origin) {
            ambiguity.current = antecedent == pronoun.antecedent ? static_cast<int>(ambiguity.readings.size())
                                                                 : ambiguity.current;
            origin.words.push_back(pronoun.word);
            ambiguity.readings.push_back(
                {asSentence(text), antecedent, Label::Neutral, {}, partsOf(side, origin)});
        };
        for (const auto& [antecedent, origin] : pronoun.candidates)
            if (ambiguity.readings.size() < mostAntecedents || antecedent == pronoun.antecedent) {
                const auto [first, last] = std::ranges::minmax(origin.words);
                add(antecedent,
                    fill(Tr::tr("%1 stands for %2"), word, quoted(quoter.clause(side, first, last + 1))),
                    origin);
            }
        if (pronoun.antecedent == Corrections::noAntecedent)
            add(pronoun.antecedent, fill(Tr::tr("%1 stands for nothing that has been mentioned"), word), {});
        all.push_back(std::move(ambiguity));
    }
    return all;
}

Corrections withReading(Corrections corrections, const Ambiguity& ambiguity, int choice) {
    if (ambiguity.kind == Ambiguity::Kind::Scope)
        corrections.inverseScopes[ambiguity.place] = choice == 1;
    else
        corrections.antecedents[ambiguity.place] = choice;
    return corrections;
}

} // namespace subsume::cover

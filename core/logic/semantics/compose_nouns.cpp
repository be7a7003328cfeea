#include "core/logic/semantics/composer.h"
#include "core/text/word_list.h"

namespace subsume::logic {
namespace {

const Phrase* modifierBefore(const Phrase& noun, std::string_view words) {
    for (const Dependent& dependent : noun.dependents)
        if (dependent.function == Function::Modifier && among(dependent.phrase->lemma, words) &&
            dependent.phrase->position <= noun.position)
            return dependent.phrase;
    return nullptr;
}

bool isSaidJointly(const Phrase& clause) {
    bool isJoint = false;
    visitUpwards(clause, [&](const Phrase& phrase) {
        for (const Dependent& it : phrase.dependents)
            isJoint = isJoint ||
                      among(it.phrase->lemma, "together jointly altogether collectively combined") ||
                      (it.marker == "between" && it.phrase->category == Category::Pronoun) ||
                      (it.marker == "in" && it.phrase->lemma == "total");
    });
    return isJoint;
}

/// "Only Ann", but not "the only child".
const Phrase* exclusiveOf(const Phrase& noun) {
    const bool isRanked = noun.category == Category::Noun &&
                          (noun.determiner.word == "the" || noun.find(Function::Possessor) != nullptr);
    return isRanked ? nullptr : modifierBefore(noun, "only");
}

} // namespace

void Composer::argument(const Dependent& dependent, BoxId box, const Scope& scope) {
    const auto depth = descend();
    const Phrase& phrase = *dependent.phrase;
    const Scope binding = [&](Referent referent, BoxId inner) {
        m_bound[phrase.id] = referent;
        scope(referent, inner);
    };
    if (const std::optional<Referent> known = m_bound[phrase.id];
        (dependent.isGap || m_anticipated.contains(&phrase)) && known && m_builder.isAccessible(*known, box))
        return scope(*known, box);
    if (dependent.isGap && !m_bound[phrase.id])
        m_anticipated.insert(&phrase);
    if ((dependent.isGap && m_isOpen[phrase.id]) || !phrase.isNominal()) {
        // A clause that stands where a thing would.
        const Referent referent = m_builder.introduce(box, {.isEventuality = true});
        opaque(phrase, dependent.isGap ? phrase.lemma : spellingOf(phrase), referent, box);
        return binding(referent, box);
    }
    if (const Phrase* negation = modifierBefore(phrase, "not"); negation != nullptr && uses(Rule::Negation))
        box = m_builder.negation(box, negation->origin);
    if (const Phrase* only = exclusiveOf(phrase.first());
        only != nullptr && !m_substitutes.contains(&phrase) && dependent.function != Function::Conjunct)
        return exclusively(phrase, box, only->origin,
                           [&](BoxId inner) { nominal(phrase, dependent, inner, binding); });
    nominal(phrase, dependent, box, binding);
}

void Composer::nominal(const Phrase& phrase, const Dependent& place, BoxId box, const Scope& scope) {
    if (const auto substitute = m_substitutes.find(&phrase); substitute != m_substitutes.end())
        return scope(substitute->second, box);
    if (phrase.category == Category::Name)
        return scope(name(phrase, place, box), box);
    if (const std::vector<Referent> members = m_group.second;
        phrase.category == Category::Pronoun && phrase.written == "they" && members.size() > 1 &&
        m_sentence - m_group.first <= 1 && phrase.dependents.empty() && !chosenAntecedent(phrase) &&
        std::ranges::all_of(members, [&](Referent it) { return m_builder.isAccessible(it, box); }) &&
        !isCollective(place) && uses(Rule::Pronouns)) {
        for (const Referent member : members)
            scope(member, box);
        return;
    }
    if (phrase.category == Category::Pronoun)
        return scope(pronoun(phrase, place, box), box);
    if (phrase.category == Category::Coordination && phrase.determiner.isEmpty())
        return coordination(phrase, place, box, scope);
    if (measure(phrase, place, box, scope))
        return;
    const Dependent* possessor = phrase.find(Function::Possessor);
    if (possessor == nullptr)
        return determined(phrase, place, {}, box, scope);
    // A graph can make a thing its owner's owner.
    const bool wasOpen = m_isOpen[phrase.id];
    m_isOpen[phrase.id] = true;
    argument(*possessor, box, [&](Referent owner, BoxId inner) {
        m_isOpen[phrase.id] = wasOpen;
        determined(phrase, place, owner, inner, scope);
    });
}

bool Composer::isCollective(const Dependent& place) {
    if (m_clause == nullptr || !isParticipant(place.function))
        return false;
    const Phrase& head = m_clause->head;
    // Two who are a couple are one couple.
    const Dependent* predicate = head.find(Function::Predicate);
    const bool areOne = place.function == Function::Subject && predicate != nullptr &&
                        predicate->phrase->category == Category::Noun && !predicate->phrase->isPlural &&
                        among(predicate->phrase->determiner.word, "a an the one") &&
                        head.category == Category::Copula;
    return !uses(Rule::Coordination) || isSaidJointly(head) || areOne ||
           (place.function == Function::Subject && m_english.is(head.lemma, "collective") &&
            head.find(Function::Object) == nullptr && head.find(Function::Oblique) == nullptr);
}

void Composer::coordination(const Phrase& whole, const Dependent& place, BoxId box, const Scope& scope) {
    const bool isJoint = whole.lemma == "and" && isCollective(place);
    std::vector<Referent> referents;
    std::vector<const Phrase*> members;
    conjuncts(whole, box, [&](const Dependent& conjunct, BoxId inner) {
        members.push_back(conjunct.phrase);
        Dependent own = conjunct;
        own.marker = place.marker;
        argument(own, inner, [&](Referent member, BoxId below) {
            referents.push_back(member);
            for (const Dependent& dependent : whole.dependents)
                if (dependent.function != Function::Conjunct)
                    describeBy(dependent, member, whole, {}, below);
            if (!isJoint)
                scope(member, below);
        });
    });
    if (whole.lemma == "and" && place.function == Function::Subject && !isJoint &&
        referents.size() == members.size())
        m_group = {m_sentence, referents};
    const bool areSimple = std::ranges::all_of(members, [&](const Phrase* it) {
        return it->category != Category::Coordination && modifierBefore(*it, "not") == nullptr &&
               (it->determiner.isEmpty() || among(m_english.kind(English::Determiners, it->determiner.word),
                                                  "indefinite definite other"));
    });
    const bool isList = whole.lemma == "and" && std::ranges::all_of(members, [](const Phrase* it) {
                            return it->category == Category::Name && it->dependents.empty();
                        });
    if (isList && !isJoint && members.size() > 2 && m_reading.countsSets && m_reading.isGiven &&
        box == BoxId::Top && allows(Rule::Numbers)) {
        // A list names all there are, as a number counts them all.
        const Lexeme kind = domain(members.front()->nameType == "person" ? "person" : "place");
        count(
            {Bound::AtMost, static_cast<double>(members.size())}, m_builder.aside(box, Rule::ExactNumbers),
            {},
            [&](Referent other, BoxId inner) {
                m_builder.add(inner, Predicate{other, kind});
            },
            scope);
    }
    if (!isJoint &&
        (whole.lemma != "and" || !areSimple || place.function != Function::Subject || members.size() > 3))
        return;
    // Ann and Bo are also two people.
    const BoxId home = isJoint ? box : m_builder.aside(box, Rule::Coordination);
    const Referent group = m_builder.introduce(home);
    const BoxId beside = isJoint ? m_builder.aside(box) : home;
    std::vector<std::string> spellings;
    spellings.reserve(members.size());
    for (const Phrase* member : members)
        spellings.push_back(spellingOf(*member));
    std::ranges::sort(spellings);
    std::string all = "all of";
    for (const std::string& spelling : spellings)
        all += " [" + spelling + ']';
    m_builder.add(home, Predicate{group, lexeme(all, WordClass::Opaque)}, whole.origin);
    m_builder.add(beside, Predicate{group, lexeme("plural", WordClass::Marker)});
    bound(std::string(numberScale), group, Bound::AtLeast, static_cast<double>(members.size()), beside, {});
    for (const std::string& kind :
         {members.front()->lemma, std::string("child"), std::string("person"), std::string("animal")})
        if (std::ranges::all_of(members, [&](const Phrase* it) {
                return it->category == Category::Noun
                           ? m_lexicon.isKindOf(m_lexicon.word(it->lemma, Usage::Noun), kind)
                           : it->nameType == kind;
            })) {
            m_builder.add(beside, Predicate{group, lexeme(kind, WordClass::Noun)}, whole.origin);
            break;
        }
    m_mentions.add({group, &whole, m_sentence, true});
    scope(group, home);
}

std::string_view Composer::determinerKind(const Phrase& noun, const Dependent& place, BoxId box) const {
    const std::string_view kind = m_english.kind(English::Determiners, noun.determiner.word);
    if (kind == "any") {
        const Box& own = m_builder.form()[box];
        const bool isFirst = m_clause != nullptr && noun.position < m_clause->head.position;
        const bool isFreeChoice = place.function == Function::Subject || isFirst ||
                                  place.function == Function::Standard || own.kind == BoxKind::Modal;
        return own.monotonicity == Monotonicity::Upward && isFreeChoice && !m_builder.form().isNegated(box)
                   ? "every"
                   : "indefinite";
    }
    if (!kind.empty() || noun.determiner.quantity)
        return kind;
    if (noun.find(Function::Possessor) != nullptr)
        return "definite";
    // "Whales are mammals" and "Cats cannot fly" speak of them all.
    const Phrase* head = m_clause == nullptr ? nullptr : &m_clause->head;
    const bool isGeneric = head != nullptr && place.function == Function::Subject && box == m_clause->box &&
                           m_clause->outer == nullptr && m_clause->setting.tense == Tense::Present &&
                           !head->isProgressive && head->written.empty() &&
                           (head->find(Function::Predicate) != nullptr ||
                            (noun.find(Function::Relative) != nullptr && noun.isPlural &&
                             (head->category == Category::Adjective ||
                              noun.find(Function::Relative)->phrase->tense == Tense::Present)) ||
                            std::ranges::any_of(head->dependents, [&](const Dependent& it) {
                                return among(adverbKind(it), "modal frequency rarely") ||
                                       (adverbKind(it) == "not" && head->category == Category::Verb);
                            }));
    return isGeneric && allows(Rule::Generics) ? "generic" : "";
}

/// "Every dog" takes for granted that there are dogs.
void Composer::expectSome(const Phrase& noun, std::optional<Referent> owner, BoxId box) {
    if (!allows(Rule::Presupposition))
        return;
    presuppose(box, [&](BoxId above) {
        const BoxId aside = m_builder.aside(above, Rule::Existence);
        const Referent some = m_builder.introduce(aside);
        m_mentions.add({some, &noun, m_sentence, true, owner});
        describe(some, noun, aside, Tense::None, owner);
        m_builder.add(aside, Predicate{some, lexeme("several", WordClass::Marker)});
        if (noun.dependents.empty()) {
            Lexeme all = lexeme("all", WordClass::Marker);
            all.standard = noun.lemma;
            m_builder.add(aside, Predicate{some, all});
        }
    });
}

void Composer::determined(const Phrase& noun, const Dependent& place, std::optional<Referent> owner,
                          BoxId box, const Scope& scope) {
    const std::string_view kind = determinerKind(noun, place, box);
    const std::optional<Quantity>& quantity = noun.determiner.quantity;
    const Scope restrictor = [&](Referent referent, BoxId inner) {
        m_mentions.add({referent, &noun, m_sentence, place.function == Function::Subject, owner});
        describe(referent, noun, inner, Tense::None, owner);
    };
    const bool isDefinite = kind == "definite" || kind == "both" || (kind == "every" && quantity) ||
                            (noun.category == Category::Date);
    if (isDefinite && (!quantity || (quantity->bound == Bound::Bare && !quantity->isShare)))
        return scope(definite(noun, place, owner, box), box);

    const bool counts = quantity && (quantity->isShare ||
                                     (quantity->bound != Bound::Bare && quantity->bound != Bound::About) ||
                                     (m_reading.countsSets && quantity->bound == Bound::Bare &&
                                      (!m_reading.isGiven || box != BoxId::Top)));
    if (among(kind, "no neither few") && uses(kind == "few" ? Rule::Quantifiers : Rule::Negation)) {
        if (kind == "neither" || noun.determiner.isPartitive)
            expectSome(noun, owner, box);
        const BoxId denied = m_builder.negation(box, noun.origin);
        const Referent referent = indefinite(noun, place, owner, denied);
        scope(referent, denied);
    } else if (among(kind, "every generic") && uses(kind == "generic" ? Rule::Generics : Rule::Quantifiers)) {
        if (noun.determiner.word != "any")
            expectSome(noun, owner, box);
        const If all = m_builder.implication(box, noun.origin);
        const Referent referent = m_builder.introduce(all.antecedent);
        restrictor(referent, all.antecedent);
        scope(referent, all.consequent);
    } else if (counts && uses(quantity->isShare ? Rule::Quantifiers : Rule::Numbers)) {
        if (quantity->isShare || noun.determiner.isPartitive)
            expectSome(noun, owner, box);
        if (noun.determiner.floor)
            count({Bound::AtLeast, *noun.determiner.floor, quantity->isShare}, box, noun.origin, restrictor,
                  scope);
        count(*quantity, box, noun.origin, restrictor, scope);
    } else {
        scope(indefinite(noun, place, owner, box), box);
        if (quantity && quantity->bound == Bound::Bare && m_reading.countsSets && allows(Rule::Numbers))
            count({Bound::AtMost, quantity->value}, m_builder.aside(box, Rule::ExactNumbers), {}, restrictor,
                  scope);
    }
}

Referent Composer::indefinite(const Phrase& noun, const Dependent& place, std::optional<Referent> owner,
                              BoxId box) {
    const English::Row* row = m_english.find(English::Determiners, noun.determiner.word);
    const std::string_view kind = row == nullptr ? "" : std::string_view(row->cells[0]);
    const bool isOther = kind == "other" || modifierBefore(noun, "other") != nullptr;
    const Referent referent = m_builder.introduce(
        box, {.leavesOthers = isOther || (noun.determiner.word == "some" && noun.isPlural) ||
                              noun.determiner.isPartitive});
    m_mentions.add({referent, &noun, m_sentence, place.function == Function::Subject, owner});
    describe(referent, noun, box, Tense::None, owner);
    groupSize(referent, noun, box);
    if (row != nullptr && among(kind, "vague few"))
        m_builder.add(box, Predicate{referent, lexeme(row->cells[1], WordClass::Marker)}, noun.origin);
    else if (!noun.determiner.word.empty() && !among(kind, "indefinite other any definite no neither"))
        opaque(noun, noun.determiner.word, referent, box);
    for (const Referent earlier : isOther ? m_mentions.ofSameKind(noun, box) : std::vector<Referent>())
        m_builder.add(m_builder.negation(box), Equality{referent, earlier});
    return referent;
}

void Composer::describe(Referent referent, const Phrase& noun, BoxId box, Tense tense,
                        std::optional<Referent> owner) {
    const bool wasOpen = m_isOpen[noun.id];
    m_isOpen[noun.id] = true;
    m_bound[noun.id] = referent;
    Lexeme word;
    if (noun.category == Category::Coordination) {
        conjuncts(noun, box,
                  [&](const Dependent& it, BoxId inner) { describe(referent, *it.phrase, inner, tense); });
    } else if (noun.category == Category::Date) {
        dated(referent, noun, "", box);
    } else if (noun.category == Category::Noun) {
        word = lexeme(noun.lemma, WordClass::Noun, tense);
        word.isDomain = !noun.determiner.isEmpty() &&
                        ((noun.determiner.quantity && noun.determiner.quantity != Quantity{Bound::Bare, 1}) ||
                         noun.written.ends_with("one") || noun.written.ends_with("body") ||
                         noun.written.starts_with("who") ||
                         among(noun.determiner.word, "every all each no any most more fewer"));
        m_builder.add(box, Predicate{referent, word}, noun.origin);
    }
    for (const std::string& other : noun.alsoCalled)
        m_builder.add(m_builder.aside(box), Predicate{referent, lexeme(other, WordClass::Noun, tense)},
                      noun.origin);
    for (const Dependent& dependent : noun.dependents) {
        if (dependent.function == Function::Possessor && owner)
            role(dependent, referent, *owner, word, box);
        else if (dependent.function != Function::Conjunct)
            describeBy(dependent, referent, noun, word, box);
    }
    m_isOpen[noun.id] = wasOpen;
}

void Composer::describeBy(const Dependent& dependent, Referent referent, const Phrase& noun,
                          const Lexeme& word, BoxId box) {
    const Phrase& phrase = *dependent.phrase;
    const Tense tense = m_clause == nullptr ? Tense::None : m_clause->setting.tense;
    switch (dependent.function) {
    case Function::Modifier:
        if (&phrase != exclusiveOf(noun) && &phrase != modifierBefore(noun, "not other") &&
            adverbKind(dependent) != "empty")
            modifier(phrase, box, {.bearer = referent, .tense = word.tense, .noun = &noun});
        return;
    case Function::Compound: {
        const Lexeme part = lexeme(
            phrase.dependents.empty() && phrase.determiner.isEmpty() ? phrase.lemma : spellingOf(phrase),
            WordClass::Compound);
        box = phrase.isAside ? m_builder.aside(box) : box;
        m_builder.add(box, Role{state(box, part, phrase.origin), referent, {part, Function::Subject}},
                      {{}, dependent.edges});
        return;
    }
    case Function::Relative: {
        const Rest relative = [&](BoxId inner) { clause(phrase, inner, {.tense = tense}); };
        return phrase.isAside ? presuppose(box, relative) : relative(box);
    }
    case Function::Apposition:
        return predicateNoun(referent, phrase, box, Tense::None);
    case Function::Possessor:
    case Function::Oblique:
        break;
    case Function::Complement:
        return complement(noun, dependent, referent, box, Tense::None);
    default:
        return opaque(phrase, spellingOf(phrase), referent, box);
    }
    if (phrase.category == Category::Date)
        return dated(referent, phrase, dependent.marker, box);
    if (among(dependent.marker, "but except") && noun.isNominal())
        return predicateNoun(referent, phrase, m_builder.negation(box, phrase.origin), Tense::None, true);
    if (dependent.marker == "without" && uses(Rule::Negation))
        box = m_builder.negation(box, {{}, dependent.edges});
    const QScopedValueRollback host(m_host, {&phrase, referent});
    argument(dependent, box,
             [&](Referent other, BoxId inner) { role(dependent, referent, other, word, inner); });
}

void Composer::predicateNoun(Referent referent, const Phrase& noun, BoxId box, Tense tense,
                             bool isAlternative) {
    const auto depth = descend();
    const std::string_view kind = m_english.kind(English::Determiners, noun.determiner.word);
    if ((kind == "no" || modifierBefore(noun, "not") != nullptr) && !isAlternative && uses(Rule::Negation))
        box = m_builder.negation(box, noun.origin);
    if (noun.category == Category::Coordination)
        return conjuncts(
            noun, box,
            [&](const Dependent& it, BoxId inner) {
                if (!it.isGap)
                    return predicateNoun(referent, *it.phrase, inner, tense, isAlternative);
                argument(it, inner, [&](Referent other, BoxId within) {
                    m_builder.add(within, Equality{referent, other}, noun.origin);
                });
            },
            isAlternative);
    if (!noun.isNominal()) {
        clause(noun, box, {referent, tense});
    } else if (noun.category == Category::Noun &&
               (noun.determiner.word.empty() || among(kind, "indefinite no other any") ||
                (kind == "definite" && !isAlternative)) &&
               (!noun.determiner.quantity || noun.determiner.isPartitive) &&
               m_english.find(English::Units, noun.lemma) == nullptr) {
        describe(referent, noun, box, tense);
    } else {
        const Dependent place{Function::Predicate, nullptr};
        nominal(noun, place, box, [&](Referent other, BoxId inner) {
            m_builder.add(inner, Equality{referent, other}, noun.origin);
        });
    }
}

} // namespace subsume::logic

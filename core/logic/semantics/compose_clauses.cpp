#include "core/logic/semantics/composer.h"
#include "core/text/word_list.h"

#include <QScopedValueRollback>

namespace subsume::logic {
namespace {

constexpr int deepestComposition = 500;

bool asksWhich(const Phrase& phrase) {
    return std::ranges::any_of(phrase.dependents, [](const Dependent& it) {
        return among(it.phrase->written, "who whom what") || among(it.phrase->lemma, "why how when where");
    });
}

} // namespace

Composer::Composer(const Text& text, const Lexicon& lexicon, const Reading& reading,
                   const Corrections& corrections)
    : m_text(text),
      m_lexicon(lexicon),
      m_english(lexicon.english()),
      m_reading(reading),
      m_corrections(corrections),
      m_mentions(m_builder, lexicon),
      m_bound(text.phrases.size()),
      m_isOpen(text.phrases.size()) {
    for (const Rule rule : text.rules.members())
        m_builder.use(rule);
    for (const Doubt doubt : text.doubts)
        m_builder.doubt(doubt);
}

Form Composer::compose() && {
    for (const Phrase* phrase : m_text.sentences) {
        sentence(*phrase);
        ++m_sentence;
    }
    checkNegations();
    // A form that claims nothing would follow from anything.
    if (std::ranges::all_of(m_builder.form()[BoxId::Top].conditions,
                            [](const Condition& it) { return it.as<Aside>() != nullptr; }))
        for (const Phrase* phrase : m_text.sentences)
            opaque(*phrase, spellingOf(*phrase), {}, BoxId::Top);
    return std::move(m_builder).finish();
}

/// A negation that was lost would turn the sentence round.
void Composer::checkNegations() const {
    if (m_text.hasIdleNegation || !allows(Rule::Negation) || !allows(Rule::Quantifiers) ||
        !allows(Rule::Numbers))
        return;
    std::vector<int> lost = m_text.negations;
    for (const Box& box : m_builder.form().boxes)
        for (const Condition& condition : box.conditions)
            if (const auto* word = condition.as<Predicate>();
                word != nullptr ? word->lexeme.wordClass == WordClass::Opaque
                                : condition.as<Role>() == nullptr)
                for (const int said : condition.origin.words)
                    std::erase(lost, said);
    if (!lost.empty())
        throw NoForm{Doubt::Opaque};
}

Form Composer::composeOpaque(Doubt reason) && {
    for (const Phrase* phrase : m_text.sentences)
        opaque(*phrase, spellingOf(*phrase), {}, BoxId::Top);
    m_builder.doubt(reason);
    return std::move(m_builder).finish();
}

QScopedValueRollback<int> Composer::descend() {
    if (m_depth >= deepestComposition)
        throw NoForm{Doubt::TooLarge};
    return QScopedValueRollback(m_depth, m_depth + 1);
}

bool Composer::uses(Rule rule) {
    if (allows(rule))
        m_builder.use(rule);
    return allows(rule);
}

Lexeme Composer::lexeme(std::string_view text, WordClass wordClass, Tense tense) const {
    const Usage usage = wordClass == WordClass::Verb        ? Usage::Verb
                        : wordClass == WordClass::Adjective ? Usage::Modifier
                        : wordClass >= WordClass::Marker    ? Usage::None
                                                            : Usage::Noun;
    if (!m_corrections.senses.empty() && wordClass < WordClass::Name)
        if (const auto chosen = m_corrections.senses.find(std::string(text));
            chosen != m_corrections.senses.end())
            return {&m_lexicon.word(text, usage, chosen->second), wordClass, tense};
    return {&m_lexicon.word(text, usage), wordClass, tense};
}

Lexeme Composer::domain(std::string_view noun) const {
    Lexeme word = lexeme(noun, WordClass::Noun);
    word.isDomain = true;
    return word;
}

Referent Composer::state(BoxId box, const Lexeme& word, const Origin& origin) {
    const Referent referent = m_builder.introduce(box, {.isEventuality = true});
    m_builder.add(box, Predicate{referent, word}, origin);
    return referent;
}

void Composer::opaque(const Phrase& phrase, std::string_view text, std::optional<Referent> of, BoxId box) {
    m_builder.doubt(Doubt::Opaque);
    m_builder.add(box,
                  Predicate{of ? *of : m_builder.introduce(box, {.isEventuality = true}),
                            lexeme(text, WordClass::Opaque)},
                  wholeOrigin(phrase));
}

void Composer::presuppose(BoxId box, const Rest& fill) {
    const BoxId presupposition = m_builder.openPresupposition(box);
    fill(presupposition);
    m_builder.project(presupposition, !allows(Rule::Presupposition));
}

void Composer::sentence(const Phrase& phrase) {
    BoxId box = BoxId::Top;
    if (phrase.mood != Mood::Statement) {
        const bool isQuestion = phrase.mood == Mood::Question;
        m_builder.doubt(Doubt::NotAStatement);
        if (isQuestion && asksWhich(phrase) && uses(Rule::Presupposition))
            clause(phrase, m_builder.aside(box), {});
        const Monotonicity monotonicity = isQuestion ? Monotonicity::Neither : Monotonicity::Upward;
        const Referent act = state(box, lexeme(isQuestion ? "question" : "command", WordClass::Marker), {});
        box = m_builder.open(BoxKind::Content, box, monotonicity);
        m_builder.add(BoxId::Top, Attitude{act, isQuestion ? "whether" : "to", monotonicity, box},
                      phrase.origin);
    }
    clause(phrase, box, {});
}

std::optional<Referent> Composer::clause(const Phrase& head, BoxId box, Setting setting) {
    if (head.category == Category::Opaque) {
        opaque(head, head.lemma, setting.bearer, box);
        return std::nullopt;
    }
    if (head.isTimeless || (head.tense != Tense::None && !setting.forcesTense))
        setting.tense = setting.forcesTense ? setting.tense : head.tense;
    if (compareAmounts(head, box, setting))
        return std::nullopt;
    Clause own{head, setting, box, m_clause};
    const QScopedValueRollback current(m_clause, &own);
    for (const Dependent& dependent : head.dependents)
        if (takesScope(head, dependent))
            own.operators.push_back(&dependent);
    orderOperators(own);
    apply(own, 0, box);
    return own.event && m_builder.isAccessible(*own.event, box) ? own.event : std::nullopt;
}

/// A kind from the table of adverbs, "modal", or nothing for a plain modifier.
std::string_view Composer::adverbKind(const Dependent& dependent) const {
    const Phrase& word = *dependent.phrase;
    if (dependent.function != Function::Modifier || word.find(Function::Standard) != nullptr)
        return {};
    if (word.written == "reported")
        return allows(Rule::Attitudes) ? "hedge" : "";
    if (m_english.find(English::Modals, word.lemma) != nullptr && word.dependents.empty())
        return allows(Rule::Modality) ? "modal" : "";
    const std::string_view kind = m_english.kind(English::Adverbs, word.lemma);
    const bool isOff = (among(kind, "not rarely") && !allows(Rule::Negation)) ||
                       (among(kind, "hedge almost") && !allows(Rule::NonIntersective));
    if (isOff || among(kind, "place degree"))
        return {};
    // "Not always" and "not only" may have the "not" on the adverb.
    return kind == "empty" && word.modifier("not") != nullptr ? "not" : kind;
}

bool Composer::takesScope(const Phrase& head, const Dependent& dependent) const {
    switch (dependent.function) {
    case Function::Subject:
    case Function::Object:
        return true;
    case Function::Oblique:
        return dependent.marker != "without" && dependent.phrase->category != Category::Date;
    case Function::Standard:
        return dependent.phrase->isNominal();
    case Function::Predicate:
        return head.category == Category::Cleft;
    case Function::Modifier:
        return !adverbKind(dependent).empty() && adverbKind(dependent) != "empty";
    case Function::Adverbial: {
        const std::string_view kind = m_english.kind(English::Connectives, dependent.marker);
        return signature(head, dependent) == nullptr &&
               (among(kind, "if unless when fact because after open") ||
                (kind == "before" && dependent.phrase->position < head.position));
    }
    default:
        return false;
    }
}

void Composer::orderOperators(Clause& own) {
    const auto kindOf = [&](const Dependent* it) -> std::string_view {
        if (it->isGap || it->function == Function::Adverbial)
            return {};
        if (it->function == Function::Modifier)
            return adverbKind(*it) == "not" ? "not" : "";
        const Determiner& determiner = it->phrase->determiner;
        if (determiner.quantity)
            return determiner.quantity->bound == Bound::Bare && !determiner.quantity->isShare ? "indefinite"
                                                                                              : "count";
        return m_english.kind(English::Determiners, determiner.word);
    };
    // A clause that follows can have a pronoun for the subject, but is not denied with it.
    const Dependent* subject = own.head.find(Function::Subject);
    const bool followsSubject =
        subject != nullptr && !subject->isGap && !among(kindOf(subject), "no few neither count");
    std::ranges::stable_sort(own.operators, {}, [&](const Dependent* it) {
        constexpr double first = -1e6;
        if (it->isGap)
            return first;
        if (it->function != Function::Adverbial)
            return it->phrase->position;
        return followsSubject && it->phrase->position > own.head.position ? subject->phrase->position + 0.01
                                                                          : first;
    });
    const Dependent** earlier = nullptr;
    for (const Dependent*& next : own.operators) {
        if (!among(kindOf(next), "not indefinite every most count"))
            continue;
        if (earlier != nullptr && kindOf(*earlier) != kindOf(next) &&
            (among(kindOf(*earlier), "every most count") || among(kindOf(next), "every most count"))) {
            const auto clause =
                static_cast<int>(std::ranges::find(m_ambiguous, &own.head) - m_ambiguous.begin());
            const auto chosen = m_corrections.inverseScopes.find(clause);
            const bool isInverse = chosen != m_corrections.inverseScopes.end() && chosen->second;
            const auto described = [&](const Dependent* it) {
                using enum ScopeAmbiguity::Kind;
                return ScopeAmbiguity::Operator{kindOf(it) == "not"          ? Negation
                                                : kindOf(it) == "indefinite" ? Indefinite
                                                                             : Quantifier,
                                                wholeOrigin(*it->phrase)};
            };
            if (clause == std::ssize(m_ambiguous)) {
                m_ambiguous.push_back(&own.head);
                m_builder.note(ScopeAmbiguity{{described(*earlier), described(next)}, isInverse});
            }
            if (isInverse)
                std::swap(*earlier, next);
            return;
        }
        earlier = &next;
    }
}

void Composer::apply(Clause& own, std::size_t next, BoxId box) {
    const auto depth = descend();
    const QScopedValueRollback current(m_clause, &own);
    if (next == own.operators.size())
        return predicate(own, box);
    const Dependent& dependent = *own.operators[next];
    const Rest rest = [&](BoxId inner) { apply(own, next + 1, inner); };
    if (dependent.function == Function::Adverbial)
        return subordinate(own, dependent, box, rest);
    if (dependent.function == Function::Modifier)
        return adverb(own, dependent, box, rest);
    const Rest withArgument = [&](BoxId inner) {
        argument(dependent, inner, [&](Referent, BoxId scope) { rest(scope); });
    };
    if (dependent.phrase->determiner.word == "no" && !dependent.isGap)
        deny(own, box, withArgument);
    else
        withArgument(box);
}

/// Whoever did not manage to leave did not leave.
void Composer::deny(Clause& own, BoxId box, const Rest& negative) {
    negative(box);
    const Dependent* content = own.head.find(Function::Complement);
    const English::Row* row = content == nullptr ? nullptr : signature(own.head, *content);
    if (row == nullptr || own.isImplication || !among(row->cells[2], "yes no") || row->cells[3] == "none" ||
        !uses(Rule::Implicatives))
        return;
    const QScopedValueRollback implication(own.isImplication, true);
    negative(m_builder.aside(box));
}

BoxId Composer::modal(const English::Row& row, BoxId box, const Origin& origin) {
    m_builder.use(Rule::Modality);
    if (row.cells[0] == "impossible")
        box = m_builder.negation(box, origin);
    const BoxId inner = m_builder.open(BoxKind::Modal, box);
    m_builder.add(box, Modal{row.cells[0] == "necessary", row.cells[1], inner}, origin);
    return inner;
}

void Composer::adverb(Clause& own, const Dependent& dependent, BoxId box, const Rest& rest) {
    const Phrase& word = *dependent.phrase;
    std::string_view kind = adverbKind(dependent);
    const Phrase* denial = word.modifier("not");
    if (denial != nullptr && among(kind, "only frequency"))
        box = m_builder.negation(box, denial->origin);
    if (denial != nullptr && kind == "certain")
        kind = "hedge";
    if (word.modifier("almost") != nullptr && kind == "not")
        kind = "rarely";
    const auto isLater = [&](const Dependent* it) {
        return it->phrase->position > word.position && adverbKind(*it) == "not";
    };
    if (kind == "frequency" && std::ranges::any_of(own.operators, isLater))
        kind = "hedge";

    if (kind == "not") {
        m_builder.use(Rule::Negation);
        deny(own, box, [&](BoxId outer) { rest(m_builder.negation(outer, word.origin)); });
    } else if (kind == "modal") {
        rest(modal(*m_english.find(English::Modals, word.lemma), box, word.origin));
    } else if (kind == "hedge" || kind == "almost") {
        m_builder.use(Rule::NonIntersective);
        const Referent hedge = state(box, lexeme(spellingOf(word), WordClass::Adjective), word.origin);
        const BoxId content = m_builder.open(BoxKind::Content, box);
        m_builder.add(box, Attitude{hedge, "that", Monotonicity::Upward, content}, word.origin);
        rest(content);
        if (kind == "almost")
            rest(m_builder.negation(m_builder.aside(box)));
    } else if (kind == "rarely") {
        m_builder.use(Rule::Negation);
        // Whoever hardly slept did sleep, but whoever is hardly rich is not rich.
        if (own.head.category == Category::Verb && word.dependents.empty() &&
            own.head.modifier("ever") == nullptr && own.head.find(Function::Adverbial) == nullptr)
            rest(m_builder.aside(box, Rule::Existence));
        const QScopedValueRollback often(own.frequency, std::string("often"));
        rest(m_builder.negation(box, word.origin));
    } else if (kind == "frequency") {
        const QScopedValueRollback frequency(own.frequency,
                                             m_english.find(English::Adverbs, word.lemma)->cells[1]);
        rest(box);
    } else if (kind == "only") {
        const Dependent* focus = own.head.find(Function::Object);
        focus = focus != nullptr ? focus : own.head.find(Function::Oblique);
        if (focus != nullptr && !focus->isGap && takesScope(own.head, *focus) &&
            focus->phrase->position > word.position)
            return exclusively(*focus->phrase, box, word.origin, rest);
        presuppose(box, rest);
        const Dependent* subject = own.head.find(Function::Subject);
        opaque(word, spellingOf(own.head, subject == nullptr ? nullptr : subject->phrase),
               participant(own, Function::Subject), box);
    } else if (kind == "again") {
        if (uses(Rule::Presupposition)) {
            const QScopedValueRollback earlier(own.setting.tense, Tense::Past);
            presuppose(box, [&](BoxId above) { rest(m_builder.aside(above)); });
        }
        const QScopedValueRollback again(own.frequency, std::string("again"));
        rest(box);
    } else if (kind == "evaluative") {
        // "Not surprisingly" denies the surprise, and not what it is about.
        BoxId comment = box;
        for (const Dependent& below : word.dependents)
            if (below.phrase->lemma == "not")
                comment = m_builder.negation(comment, below.phrase->origin);
        state(comment, lexeme(word.lemma, WordClass::Adjective), word.origin);
        rest(box);
    } else {
        state(box, lexeme(spellingOf(word), WordClass::Adjective), word.origin);
        rest(box);
    }
}

void Composer::exclusively(const Phrase& focus, BoxId box, const Origin& origin, const Rest& rest) {
    m_builder.use(Rule::Quantifiers);
    // "Only members may vote" takes for granted that they may, and not that they do.
    if (m_builder.form()[box].kind == BoxKind::Modal && focus.position < m_clause->head.position)
        rest(box);
    else
        presuppose(box, rest);
    const If others = m_builder.implication(box, origin);
    const Referent other = m_builder.introduce(others.antecedent);
    m_substitutes[&focus] = other;
    rest(others.antecedent);
    m_substitutes.erase(&focus);
    predicateNoun(other, focus, others.consequent, Tense::None, true);
}

void Composer::subordinate(Clause& own, const Dependent& dependent, BoxId box, const Rest& rest) {
    const Phrase& lower = *dependent.phrase;
    const Setting setting{.tense = own.setting.tense};
    std::string_view kind = m_english.kind(English::Connectives, dependent.marker);
    if (kind == "when")
        kind = own.setting.tense == Tense::Past && own.head.modifier("always") == nullptr ? "fact" : "if";
    if (among(kind, "if unless") && uses(Rule::Conditionals)) {
        // Not material: that it does not rain is no reason to say what happens if it does.
        const BoxId supposed = m_builder.open(BoxKind::Plain, box);
        m_builder.add(box, Modal{true, "supposition", supposed});
        const If conditional = m_builder.implication(supposed, lower.origin);
        // The present of "if it passes, we will celebrate" is no time in particular.
        const bool isTimeless = own.setting.tense == Tense::Future && lower.tense == Tense::Present;
        clause(lower, kind == "if" ? conditional.antecedent : m_builder.negation(conditional.antecedent),
               isTimeless ? Setting{.forcesTense = true} : setting);
        m_supposed.emplace_back(spellingOf(lower), conditional.antecedent);
        return rest(conditional.consequent);
    }
    if (kind == "open") {
        const Referent concession = state(box, lexeme(dependent.marker, WordClass::Marker), {});
        const BoxId content = m_builder.open(BoxKind::Content, box, Monotonicity::Neither);
        m_builder.add(box, Attitude{concession, "whether", Monotonicity::Neither, content}, lower.origin);
        clause(lower, content, setting);
        return rest(box);
    }
    const std::optional<Referent> event = clause(lower, box, setting);
    rest(box);
    if (!among(kind, "because after before"))
        return;
    if (!event || !own.event || !m_builder.isAccessible(*own.event, box))
        state(box, lexeme(spellingOf(own.head), WordClass::Opaque), lower.origin);
    else if (kind == "because")
        m_builder.add(box, Role{*own.event, *event, {{}, Function::Oblique, "because"}},
                      {{}, dependent.edges});
    else
        m_builder.add(box,
                      Order{std::string(timeScale),
                            {kind == "after" ? event : own.event},
                            {kind == "after" ? own.event : event},
                            true},
                      lower.origin);
}

} // namespace subsume::logic

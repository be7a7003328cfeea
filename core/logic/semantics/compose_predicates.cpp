#include "core/logic/semantics/composer.h"
#include "core/text/word_list.h"

namespace subsume::logic {
namespace {

bool isQuestionWord(std::string_view word) {
    return among(word, "why how when where");
}

/// "wh" for an embedded question that takes an answer for granted.
std::string_view complementKind(const Dependent& complement) {
    const bool hasWhich = std::ranges::any_of(complement.phrase->dependents, [](const Dependent& it) {
        return among(it.phrase->written, "who whom what");
    });
    return hasWhich || isQuestionWord(complement.marker) ? "wh"
           : complement.marker == "if"                   ? "whether"
                                                         : std::string_view(complement.marker);
}

/// The word by which an adjective says something else than it does alone: "short of", "good at", "tall for",
/// "easy to", "second tallest".
std::string boundSense(const Phrase& adjective, const Lexeme& word, const English& english) {
    for (const Dependent& it : adjective.dependents) {
        const bool isOblique = it.function == Function::Oblique;
        const bool isGraded = english.is(adjective.lemma, "relative") || english.is(adjective.lemma, "skill");
        const bool isClause = it.function == Function::Complement || it.function == Function::Adverbial;
        if ((isOblique && it.marker == "of" && word.lemma->feelings.empty()) ||
            (among(it.marker, "at for") && it.function != Function::Subject && isGraded &&
             it.phrase->category != Category::Date) ||
            (isClause && it.marker == "to" && (word.lemma->feelings.empty() || isGraded) &&
             english.find(English::Signatures, adjective.lemma) == nullptr))
            return it.marker + ' ';
        if (adjective.comparison >= Comparison::Most && english.is(it.phrase->lemma, "ranking"))
            return it.phrase->lemma + ' ';
    }
    return {};
}

} // namespace

std::optional<Referent> Composer::participant(const Clause& own, Function function) const {
    for (const Clause* clause = &own; clause != nullptr; clause = clause->setting.shared)
        if (const Dependent* dependent = clause->head.find(function))
            return m_bound[dependent->phrase->id];
    return function == Function::Subject ? own.setting.bearer : std::nullopt;
}

const English::Row* Composer::signature(const Phrase& head, const Dependent& complement) const {
    const std::string_view kind = complementKind(complement);
    if (!kind.empty())
        return m_english.find(English::Signatures, head.lemma, kind);
    // A graph alone does not tell "forget that" from "forget to", but the subjects often do.
    const Dependent* subject = complement.phrase->find(Function::Subject);
    const English::Row* infinitive = m_english.find(English::Signatures, head.lemma, "to");
    const English::Row* finite = m_english.find(English::Signatures, head.lemma, "that");
    if (infinitive != nullptr && finite != nullptr)
        return subject == nullptr || subject->isGap ? infinitive : finite;
    return m_english.find(English::Signatures, head.lemma);
}

void Composer::conjuncts(const Phrase& whole, BoxId box,
                         const std::function<void(const Dependent&, BoxId)>& each, bool isAlternative) {
    const bool isOr =
        (whole.lemma == "or" && uses(Rule::Disjunction)) || (isAlternative && whole.lemma == "and");
    Or alternatives;
    for (const Dependent& dependent : whole.dependents) {
        if (dependent.function != Function::Conjunct)
            continue;
        if (isOr)
            alternatives.boxes.push_back(m_builder.open(BoxKind::Disjunct, box));
        each(dependent, isOr                   ? alternatives.boxes.back()
                        : whole.lemma == "nor" ? m_builder.negation(box, whole.origin)
                                               : box);
    }
    if (isOr)
        m_builder.add(box, std::move(alternatives), whole.origin);
}

void Composer::predicate(Clause& own, BoxId box) {
    const Phrase& head = own.head;
    const Dependent* content = head.find(Function::Complement);
    const English::Row* row = content == nullptr ? nullptr : signature(head, *content);
    if (own.isImplication && row != nullptr)
        return commit(row->cells[2] == "yes" ? "no" : "yes", *content, box, own.setting.tense);
    if (head.category == Category::Coordination) {
        Setting setting = own.setting;
        setting.shared = &own;
        return conjuncts(head, box, [&](const Dependent& conjunct, BoxId inner) {
            if (const std::optional<Referent> event = clause(*conjunct.phrase, inner, setting))
                own.event = event;
        });
    }
    if (head.category == Category::Cleft)
        return cleft(own, box);

    const auto isControlled = [&](const Dependent& it) {
        return !isParticipant(it.function) ||
               std::ranges::any_of(content->phrase->dependents,
                                   [&](const Dependent& gap) { return gap.phrase == it.phrase; });
    };
    const bool onlyPassesOn = content != nullptr && std::ranges::all_of(head.dependents, isControlled) &&
                              std::ranges::all_of(head.dependents, [&](const Dependent& it) {
                                  return &it == content || takesScope(head, it) || adverbKind(it) == "empty";
                              });
    if (const English::Row* force = m_english.find(English::Modals, head.lemma);
        force != nullptr && onlyPassesOn &&
        among(content->marker.empty() ? "to" : content->marker, "to that bare of") &&
        allows(Rule::Modality)) {
        clause(*content->phrase, modal(*force, box, head.origin), {own.setting.bearer, own.setting.tense});
    } else if (row != nullptr && row->cells[3] == "none" && onlyPassesOn && uses(Rule::Implicatives)) {
        commit(row->cells[1], *content, box, own.setting.tense);
    } else if (head.category == Category::Copula ||
               (head.lemma == "have" && content == nullptr && head.find(Function::Object) != nullptr &&
                participant(own, Function::Subject))) {
        copula(own, box);
    } else if (!compare(own, box)) {
        eventuality(own, box);
    }
}

void Composer::cleft(Clause& own, BoxId box) {
    const Phrase& focus = *own.head.find(Function::Predicate)->phrase;
    const Phrase& background = *own.head.find(Function::Relative)->phrase;
    const Referent claimed = *m_bound[focus.id];
    const bool isPerson = focus.category == Category::Noun
                              ? m_lexicon.isKindOf(m_lexicon.word(focus.lemma, Usage::Noun), "person")
                              : focus.category != Category::Name || among(focus.nameType, "person");
    const Scope fits = [&](Referent referent, BoxId inner) {
        m_bound[focus.id] = referent;
        clause(background, inner, {.tense = own.setting.tense});
    };
    const Scope isOfKind = [&](Referent referent, BoxId inner) {
        m_builder.add(inner, Predicate{referent, domain(isPerson ? "person" : "thing")});
    };
    m_builder.use(Rule::Presupposition);
    presuppose(box, [&](BoxId above) {
        const BoxId aside = m_builder.aside(above);
        const Referent someone = m_builder.introduce(aside);
        isOfKind(someone, aside);
        fits(someone, aside);
        if (m_reading.countsSets && !focus.isPlural && focus.category != Category::Coordination)
            count({Bound::AtMost, 1}, m_builder.aside(above, Rule::Uniqueness), {}, isOfKind, fits);
    });
    fits(claimed, box);
}

/// "Be" and "have" report no event: what they say hangs from the subject, or from what is had.
void Composer::copula(Clause& own, BoxId box) {
    const Lexeme tensed{.tense = own.setting.tense};
    std::optional<Referent> bearer = participant(own, Function::Subject);
    const Dependent* object = own.head.find(Function::Object);
    if (own.head.category != Category::Copula) {
        Origin origin = own.head.origin;
        origin.edges = object->edges;
        m_builder.add(box, Role{*m_bound[object->phrase->id], *bearer, {tensed, Function::Possessor}},
                      origin);
        bearer = m_bound[object->phrase->id];
    } else if (!bearer) {
        bearer = m_builder.introduce(box);
        m_builder.add(box, Predicate{*bearer, lexeme("thing", WordClass::Noun)}, own.head.origin);
    } else if (object != nullptr) {
        m_builder.add(box, Equality{*bearer, *m_bound[object->phrase->id]}, own.head.origin);
    }
    // A name or "every day" with nothing said of it.
    if (const Dependent* subject = own.head.find(Function::Subject);
        subject != nullptr && own.head.dependents.size() == 1 &&
        (subject->phrase->category != Category::Noun || m_builder.form()[box].kind == BoxKind::Consequent) &&
        subject->phrase->category != Category::Coordination)
        opaque(own.head, "is there", bearer, box);
    if (const Dependent* noun = own.head.find(Function::Predicate)) {
        if (uses(Rule::Copula))
            predicateNoun(*bearer, *noun->phrase, box, own.setting.tense);
        else
            argument(*noun, box, [](Referent, BoxId) {});
    }
    attach(own, *bearer, tensed, box);
}

void Composer::eventuality(Clause& own, BoxId box) {
    const Phrase& head = own.head;
    const bool isVerb = head.category == Category::Verb;
    constexpr std::array degrees{"", "more ", "less ", "as ", "most ", "least "};
    const Phrase* noun = own.setting.noun;
    Lexeme word = lexeme(degrees.at(indexOf(head.comparison)) + head.lemma,
                         isVerb ? WordClass::Verb : WordClass::Adjective, own.setting.tense);
    const Dependent* object = head.find(Function::Object);
    if (isVerb) {
        word.isProgressive = head.isProgressive || own.setting.isProgressive;
        word.hasObject = object != nullptr || head.find(Function::Complement) != nullptr;
        const bool isBounded =
            object != nullptr && (!object->phrase->first().determiner.isEmpty() ||
                                  object->phrase->first().category != Category::Noun ||
                                  object->phrase->first().find(Function::Possessor) != nullptr);
        const bool hasGoal =
            word.lemma->topic == Topic::Motion &&
            std::ranges::any_of(head.dependents, [](const Dependent& it) {
                return it.function == Function::Oblique && among(it.marker, "to into onto across");
            });
        word.hasEnd =
            m_english.is(head.lemma, "once") || hasGoal ||
            (isBounded && !m_english.is(head.lemma, "activity") && word.lemma->topic != Topic::Emotion);
    } else if (const std::string sense = boundSense(head, word, m_english);
               !sense.empty() && uses(Rule::NonIntersective)) {
        word.standard =
            sense +
            (noun != nullptr && head.comparison >= Comparison::Most ? spellingOf(*noun, &head) + ' ' : "") +
            "…";
    } else if (noun != nullptr && allows(Rule::NonIntersective)) {
        if (head.comparison >= Comparison::Most || m_english.is(head.lemma, "ranking") ||
            word.lemma->isOrdinal)
            word.standard = spellingOf(*noun, &head);
        else if (m_english.is(head.lemma, "relative") || m_english.is(head.lemma, "skill"))
            word.standard = noun->lemma;
    }
    const Referent event = state(box, word, head.origin);
    own.event = event;
    if (const std::optional<Referent> subject = participant(own, Function::Subject);
        subject && head.find(Function::Subject) == nullptr &&
        (object == nullptr || !object->isGap || !isVerb))
        m_builder.add(box, Role{event, *subject, {word, Function::Subject}}, {{}, head.origin.edges});
    attach(own, event, word, box);

    // Whoever mends a thing takes for granted that it was broken.
    for (const English::Row* row : m_english.rows(English::Changes, isVerb ? head.lemma : "")) {
        const std::optional<Referent> bearer = participant(
            own, row->cells[0] == "object" && object != nullptr ? Function::Object : Function::Subject);
        if (!bearer || !uses(Rule::Presupposition))
            continue;
        presuppose(box, [&](BoxId above) {
            inState(*bearer, row->cells[1], Tense::Earlier, m_builder.aside(above), head.origin);
        });
        if (!row->cells[2].empty() && word.tense == Tense::Past && !word.isProgressive)
            inState(*bearer, row->cells[2], Tense::Present, m_builder.aside(box), head.origin);
    }
}

void Composer::inState(Referent bearer, std::string_view quality, Tense tense, BoxId box,
                       const Origin& origin) {
    if (const English::Row* other = m_english.find(English::Words, quality, "contradictory")) {
        box = m_builder.negation(box);
        quality = other->others.front();
        tense = tense == Tense::Earlier ? Tense::Past : tense;
    }
    const Lexeme word = lexeme(quality, WordClass::Adjective, tense);
    m_builder.add(box, Role{state(box, word, origin), bearer, {word, Function::Subject}});
}

void Composer::role(const Dependent& dependent, Referent from, Referent to, const Lexeme& head, BoxId box) {
    const Phrase& filler = dependent.phrase->first();
    const bool isOblique = dependent.function != Function::Possessor && dependent.function > Function::Object;
    RoleName name{head, isOblique ? Function::Oblique : dependent.function,
                  dependent.marker == "without" ? "with" : dependent.marker, dependent.label,
                  dependent.isSpoken};
    if (isOblique && filler.category <= Category::Name)
        name.filler = &m_lexicon.word(filler.lemma, Usage::Noun);
    m_builder.add(box, Role{from, to, std::move(name)},
                  {{}, dependent.edges, dependent.phrase->origin.words});
}

void Composer::attach(const Clause& own, Referent event, const Lexeme& word, BoxId box) {
    for (const Clause* clause = &own; clause != nullptr; clause = clause->setting.shared) {
        const bool isOwn = clause == &own;
        for (const Dependent& dependent : clause->head.dependents) {
            const bool isCore =
                dependent.function == Function::Subject || dependent.function == Function::Object;
            if (!isCore || (isOwn && word.lemma != nullptr))
                adjunct(*clause, dependent, event, word, box);
        }
        if (!clause->frequency.empty())
            m_builder.add(box, Predicate{event, lexeme(clause->frequency, WordClass::Marker)});
    }
}

/// Of a word that its graph lost, only that it was said is sure.
void Composer::modifier(const Phrase& phrase, BoxId box, const Setting& setting) {
    if (phrase.written == "lost") {
        Lexeme said = lexeme(phrase.lemma, WordClass::Marker);
        said.standard = lostWord;
        state(box, said, phrase.origin);
        box = m_builder.aside(box, Rule::Attachment);
    }
    clause(phrase, box, setting);
}

void Composer::adjunct(const Clause& own, const Dependent& dependent, Referent event, const Lexeme& word,
                       BoxId box) {
    const Phrase& phrase = *dependent.phrase;
    const Tense tense = own.setting.tense;
    if (takesScope(own.head, dependent)) {
        if (dependent.function != Function::Modifier && dependent.function != Function::Adverbial &&
            dependent.function != Function::Predicate)
            role(dependent, event, *m_bound[phrase.id], word, box);
        return;
    }
    const std::string_view connective = m_english.kind(English::Connectives, dependent.marker);
    if (dependent.function == Function::Oblique) {
        describeBy(dependent, event, own.head, word, box);
    } else if (dependent.function == Function::Modifier) {
        if (adverbKind(dependent) != "empty")
            modifier(phrase, box, {event});
    } else if (dependent.function == Function::Complement || dependent.function == Function::Standard ||
               (dependent.function == Function::Adverbial && (connective.empty() || connective == "purpose" ||
                                                              signature(own.head, dependent) != nullptr))) {
        if (dependent.function == Function::Adverbial && among(dependent.marker, "ing bare as that") &&
            phrase.find(Function::Subject) != nullptr && phrase.find(Function::Subject)->isGap)
            clause(phrase, box, {.tense = tense});
        else
            complement(own.head, dependent, event, box, tense);
    } else if (connective == "without" && dependent.function == Function::Adverbial) {
        m_builder.use(Rule::Negation);
        clause(phrase, m_builder.negation(box, phrase.origin), {.tense = tense});
    } else if (dependent.marker == "before" && phrase.modifier("could") != nullptr) {
        // What one left before one could do, one did not do.
        Phrase bare = phrase;
        std::erase_if(bare.dependents, [](const Dependent& it) { return it.phrase->lemma == "could"; });
        opaque(phrase, "before " + spellingOf(phrase), event, box);
        clause(bare, m_builder.negation(m_builder.aside(box, Rule::SameOccasion)), {.tense = tense});
    } else if (dependent.function == Function::Adverbial) {
        // "Before" does not say that the later thing happened.
        const If later = m_builder.implication(box, phrase.origin);
        if (const std::optional<Referent> other = clause(phrase, later.antecedent, {.tense = tense}))
            m_builder.add(later.consequent, Order{std::string(timeScale), {event}, {other}, true},
                          phrase.origin);
        else
            opaque(phrase, "before " + spellingOf(phrase), event, box);
    } else if (dependent.function != Function::Conjunct && dependent.function != Function::Predicate) {
        opaque(phrase, spellingOf(phrase), event, box);
    }
}

void Composer::commit(std::string_view commitment, const Dependent& complement, BoxId box, Tense tense) {
    const bool changesTense = among(commitment, "earlier ended later");
    const Setting setting{.tense = !changesTense           ? tense
                                   : commitment == "later" ? Tense::Future
                                                           : Tense::Past,
                          .forcesTense = changesTense,
                          .isProgressive = among(commitment, "ongoing ended")};
    clause(*complement.phrase, commitment == "no" ? m_builder.negation(box) : box, setting);
}

void Composer::complement(const Phrase& head, const Dependent& dependent, Referent state, BoxId box,
                          Tense tense) {
    const English::Row* row = signature(head, dependent);
    const bool isPurpose =
        row == nullptr && m_english.kind(English::Connectives, dependent.marker) == "purpose";
    const std::string_view kind = complementKind(dependent);
    const Monotonicity monotonicity = isPurpose || (row != nullptr && row->cells[3] == "upward")
                                          ? Monotonicity::Upward
                                      : row != nullptr && row->cells[3] == "downward" ? Monotonicity::Downward
                                                                                      : Monotonicity::Neither;
    if (!uses(Rule::Attitudes))
        return commit("yes", dependent, box, tense);
    const BoxId content = m_builder.open(BoxKind::Content, box, monotonicity);
    const std::string marker = kind == "wh" && isQuestionWord(dependent.marker)
                                   ? dependent.marker
                                   : std::string(row != nullptr ? row->cells[0] : kind);
    m_builder.add(box, Attitude{state, isPurpose ? "to" : marker, monotonicity, content},
                  {head.origin.nodes, dependent.edges, head.origin.words});
    clause(*dependent.phrase, content, {.tense = tense});

    const std::string_view affirmed = kind == "wh" && dependent.phrase->tense != Tense::None ? "given"
                                      : row == nullptr                                       ? "open"
                                                       : std::string_view(row->cells[1]);
    if (affirmed == "open" || !uses(Rule::Implicatives))
        return;
    if (affirmed == "ended")
        clause(*dependent.phrase, m_builder.negation(m_builder.aside(box)),
               {.tense = Tense::Present, .forcesTense = true});
    // "If Ann left, Bo knows that she left" does not take it for granted.
    const std::string spelling = m_supposed.empty() ? "" : spellingOf(*dependent.phrase);
    const bool isSupposed = std::ranges::any_of(m_supposed, [&](const auto& it) {
        return m_builder.form().isWithin(box, it.second) &&
               spelling.starts_with(it.first.substr(0, it.first.find(' ')));
    });
    const Rest aside = [&](BoxId above) { commit(affirmed, dependent, m_builder.aside(above), tense); };
    if (among(affirmed, "given ended") && !isSupposed)
        presuppose(box, aside);
    else
        aside(box);
}

} // namespace subsume::logic

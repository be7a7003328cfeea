#include "core/logic/phrases/syntax_reader.h"
#include "core/text/word_list.h"

namespace subsume::logic {

/// A finite clause that only a comma joins to another.
bool SyntaxReader::isJuxtaposed(int word) const {
    return m_words[word].relation == "parataxis" ||
           (m_words[word].relation == "advcl" && has(word, "nsubj") && markerOf(word, "mark").empty() &&
            !m_grammar[word].tense.empty() && m_words[word].head < word && !isInvertedCondition(word));
}

/// "Should Ann call", "had Ann called".
bool SyntaxReader::isInvertedCondition(int word) const {
    if (m_words[word].baseRelation() != "advcl")
        return false;
    const int first = m_tree.leftEdge(word);
    return among(m_words[first].form, "should had were") && m_tree.child(word, "nsubj") > first;
}

bool SyntaxReader::isReport(int word) const {
    return m_words[word].relation == "parataxis" && !has(word, "obj ccomp xcomp") &&
           m_english.find(English::Signatures, m_words[word].lemma, "that") != nullptr;
}

void SyntaxReader::collectClauses(int word, std::vector<int>& clauses) const {
    clauses.push_back(word);
    for (const int child : m_tree.children(word))
        if ((m_words[child].relation == "conj" && (isClause(child) || isVerb(word))) ||
            (isJuxtaposed(child) && !isReport(child)))
            collectClauses(child, clauses);
}

Phrase* SyntaxReader::clause(int word, const Context& context) {
    std::vector<int> clauses;
    collectClauses(word, clauses);
    std::ranges::sort(clauses);
    std::vector<Phrase*> groups;
    // Those without a subject share that of the one before them.
    for (auto first = clauses.begin(); first != clauses.end();) {
        const auto end = std::find_if(first + 1, clauses.end(),
                                      [&](int it) { return has(it, "nsubj csubj expl orphan"); });
        groups.push_back(sharingSubject({first, end}, context));
        first = end;
    }
    Phrase* whole = groups.front();
    if (groups.size() > 1) {
        whole = m_text.make(Category::Coordination, conjunctionOf(clauses), word);
        hoist(*groups.front(), *whole,
              [&](const Dependent& it) { return isFrontedCondition(it, *groups.front()); });
        for (Phrase* group : groups)
            whole->add(Function::Conjunct, group);
    }
    for (const int child : m_tree.children(word))
        if (isReport(child)) {
            Phrase* report = clause(child, {});
            attach(*report, Function::Complement, std::exchange(whole, report), "that");
        }
    return whole;
}

bool SyntaxReader::isFrontedCondition(const Dependent& dependent, const Phrase& head) const {
    return dependent.function == Function::Adverbial && dependent.phrase->position < head.position &&
           among(m_english.kind(English::Connectives, dependent.marker), "if unless when");
}

Phrase* SyntaxReader::sharingSubject(const std::vector<int>& clauses, const Context& context) {
    Phrase* first = simpleClause(clauses.front(), context);
    if (clauses.size() == 1)
        return first;
    Phrase* whole = m_text.make(Category::Coordination, conjunctionOf(clauses), first->position);
    const Dependent* subject = surfaceSubject(*first, clauses.front());
    const Context shared{subject != nullptr ? subject->phrase : context.subject, context.antecedent};
    // "Does not sing or dance" has one "not" for both, and "did not sing and left" has not.
    const bool sharesAuxiliary = whole->lemma != "but" && !has(clauses[1], "aux cop") &&
                                 m_words[clauses[1]].feature("VerbForm") != "Fin";
    // "Never drinks and drives."
    const bool isClose = whole->lemma == "and" && clauses[1] == clauses[0] + 2;
    hoist(*first, *whole, [&](const Dependent& it) {
        const bool isOperator = m_english.find(English::Modals, it.phrase->lemma) != nullptr ||
                                among(m_english.kind(English::Adverbs, it.phrase->lemma), "not hedge rarely");
        return isFrontedCondition(it, *first) ||
               (it.function == Function::Modifier && isOperator && it.phrase->position < first->position &&
                (sharesAuxiliary || whole->lemma == "or" || (it.phrase->lemma == "never" && isClose)));
    });
    whole->add(Function::Conjunct, first);
    for (const int other : std::span(clauses).subspan(1))
        whole->add(Function::Conjunct, simpleClause(other, shared));
    for (Dependent& dependent : first->dependents) {
        const bool isShared =
            isParticipant(dependent.function) && dependent.phrase->position > clauses.back();
        if (dependent.isGap || (dependent.phrase != shared.subject && !isShared))
            continue;
        whole->add(Function::Subject, dependent.phrase);
        dependent.isGap = true;
        for (const Dependent& conjunct : whole->dependents)
            if (dependent.phrase != shared.subject && conjunct.function == Function::Conjunct &&
                conjunct.phrase != first)
                conjunct.phrase->dependents.push_back(dependent);
    }
    return whole;
}

bool SyntaxReader::isPassive(int word) const {
    const bool isBareParticiple = m_words[word].features == "Tense=Past|VerbForm=Part" &&
                                  !has(word, "nsubj aux obj") &&
                                  among(m_words[word].baseRelation(), "acl amod advcl xcomp");
    return m_words[word].pos == "VERB" &&
           (m_grammar[word].voice == "passive" || has(word, "nsubj:pass") || isBareParticiple);
}

const Dependent* SyntaxReader::surfaceSubject(const Phrase& phrase, int word) const {
    return phrase.find(isPassive(word) ? Function::Object : Function::Subject);
}

Phrase* SyntaxReader::simpleClause(int word, const Context& context) {
    const std::string preposition = isVerb(word) ? "" : markerOf(word, "case");
    const bool isNominal =
        !isVerb(word) && (!isQuality(word) || (has(word, "case") && m_words[word].pos != "ADJ"));
    Phrase* phrase = nullptr;
    if (isNominal && has(word, "orphan")) {
        phrase = m_text.make(Category::Verb, "do", word + 0.5);
        phrase->add(Function::Subject, nominal(word, context));
    } else if (isNominal) {
        phrase = m_text.make(Category::Copula, "be", isClause(word) ? m_tree.leftEdge(word) : word);
        if (const int copula = m_tree.child(word, "cop"); copula >= 0)
            phrase->position = copula;
        const bool isPreposition =
            !preposition.empty() && m_english.find(English::Connectives, preposition, "if") == nullptr;
        const Function function = isPreposition                                  ? Function::Oblique
                                  : isClause(word) || context.subject != nullptr ? Function::Predicate
                                                                                 : Function::Subject;
        phrase->add(function, nominal(word, context), isPreposition ? preposition : "");
    } else if (isVerb(word)) {
        phrase = make(m_words[word].lemma == "be" ? Category::Copula : Category::Verb, word);
        phrase->written = isPassive(word) ? m_words[word].form : "";
    } else {
        phrase =
            coordinated(word, [&](int one) { return one == word ? adjective(one) : quality(one, context); });
        // "Is far from happy", "is near perfect".
        if (!preposition.empty() && has(word, "cop") &&
            m_english.find(English::Connectives, preposition) == nullptr && preposition != "as") {
            phrase->add(Function::Modifier,
                        m_text.make(Category::Adjective, preposition == "far from" ? "not" : preposition,
                                    word - 0.5));
            phrase->dependents.back().phrase->written = preposition == "far from" ? "" : "reported";
        }
    }
    if (!has(word, "nsubj csubj expl orphan") && context.subject != nullptr)
        attach(*phrase, isPassive(word) ? Function::Object : Function::Subject, context.subject, {}, true);
    for (const int child : m_tree.children(word))
        if (!isNominal || belongsToClause(word, child))
            attachToPredicate(*phrase, word, child, context);
    readTense(*phrase, word);
    return phrase;
}

void SyntaxReader::readTense(Phrase& phrase, int word) const {
    const NodeGrammar& grammar = m_grammar[word];
    const bool isPerfect = grammar.aspect.starts_with("perfect");
    phrase.tense = grammar.tense == "future"              ? Tense::Future
                   : grammar.tense == "past" || isPerfect ? Tense::Past
                   : grammar.tense == "present"           ? Tense::Present
                                                          : Tense::None;
    const int auxiliary = m_tree.child(word, "aux");
    if (phrase.tense == Tense::None && auxiliary >= 0 && m_words[auxiliary].feature("VerbForm") == "Fin")
        phrase.tense = m_words[auxiliary].form == "could" ? Tense::Past : Tense::Present;
    phrase.isProgressive =
        grammar.aspect.ends_with("progressive") ||
        (isVerb(word) && m_words[word].form.ends_with("ing") && auxiliary < 0 &&
         m_words[word].form != m_words[word].lemma && m_words[word].baseRelation() != "xcomp" &&
         (!has(word, "mark") || markerOf(word, "mark") == "while"));
    phrase.isTimeless = phrase.tense == Tense::None && auxiliary < 0 && isPassive(word);
}

void SyntaxReader::attachSubject(Phrase& head, int word, int child, const Context& context) {
    if (m_words[child].form == "it" && (has(word, "csubj") || (has(word, "ccomp") && has(word, "cop")) ||
                                        m_english.is(head.lemma, "weather")))
        return;
    // Of "who the dog saw", both may have been taken for subjects.
    if (Dependent* earlier = head.find(Function::Subject); earlier != nullptr && earlier->isGap)
        earlier->function = Function::Object;
    attachNominal(head, isPassive(word) ? Function::Object : Function::Subject, child, context);
}

void SyntaxReader::attachComplement(Phrase& head, int word, int child) {
    std::string marker = markerOf(child, "mark");
    const bool isGerund = m_words[child].form.ends_with("ing") && isVerb(child) && !has(child, "aux");
    const bool isFinite =
        !m_grammar[child].tense.empty() || has(child, "aux") || m_words[child].feature("VerbForm") == "Fin";
    if (marker.empty() && isInvertedCondition(child))
        marker = "if";
    if (marker.empty())
        marker = isGerund ? "ing" : isFinite ? "that" : isVerb(child) ? "bare" : "as";
    const bool isAdverbial = m_words[child].baseRelation() == "advcl" ||
                             (m_words[child].baseRelation() != "ccomp" &&
                              among(m_english.kind(English::Connectives, marker), "if unless"));
    const Dependent* controller = surfaceSubject(head, word);
    if (const Dependent* object = head.find(Function::Object);
        object != nullptr && !m_english.is(head.lemma, "subject-control") &&
        (!isAdverbial || m_english.find(English::Signatures, head.lemma, marker) != nullptr))
        controller = object;
    const bool isControlled = controller != nullptr && m_words[child].baseRelation() != "csubj";
    Phrase* complement =
        clause(child, {isControlled && !among(marker, "than") ? controller->phrase : nullptr});
    attach(head,
           marker == "than" ? Function::Standard
           : isAdverbial    ? Function::Adverbial
                            : Function::Complement,
           complement, marker);
}

void SyntaxReader::attachToPredicate(Phrase& head, int word, int child, const Context& context) {
    const Word& own = m_words[child];
    const std::string_view relation = own.baseRelation();
    const std::string marker = markerOf(child, "case");
    if (relation == "nsubj" ||
        (relation == "vocative" && !has(word, "nsubj") && m_words[word].lemma == "do")) {
        attachSubject(head, word, child, context);
    } else if (relation == "obj" || (relation == "iobj" && !has(word, "obj"))) {
        // "Was given a book" has the book for its object.
        if (Dependent* earlier = head.find(Function::Object); earlier != nullptr && isPassive(word))
            *earlier = {Function::Oblique, earlier->phrase, "to", {}, earlier->isGap, true, earlier->edges};
        attachNominal(head, Function::Object, child, context);
    } else if (relation == "iobj") {
        attachNominal(head, Function::Oblique, child, context, "to");
    } else if (own.relation == "compound:prt") {
        head.lemma += '-' + own.form;
        head.origin.add(m_tree.extras[child].origin);
    } else if (relation == "aux") {
        if (const std::string modal = own.form == "ca" ? "can" : own.lemma;
            modal != "have" && !isInvertedCondition(word) &&
            m_english.find(English::Modals, modal) != nullptr) {
            attach(head, Function::Modifier, make(Category::Adjective, child));
            head.dependents.back().phrase->lemma = modal;
        }
    } else if (among(relation, "advmod amod det")) {
        if (!among(own.form, "when whenever where how why") || m_words[word].head < 0)
            attach(head, Function::Modifier, quality(child, context));
    } else if (own.relation.ends_with(":relcl") && head.find(Function::Predicate) != nullptr) {
        attachClauseToNoun(*head.find(Function::Predicate)->phrase, child);
    } else if (among(relation, "ccomp xcomp csubj advcl acl") && (isClause(child) || marker.empty())) {
        if (!isJuxtaposed(child))
            attachComplement(head, word, child);
    } else if (relation == "expl") {
        head.written = own.form;
    } else if (relation == "orphan") {
        attachNominal(head, marker.empty() ? Function::Object : Function::Oblique, child, context, marker);
    } else if (!among(relation, "case cc conj punct mark fixed goeswith discourse cop parataxis vocative")) {
        const bool isAgent = marker == "by" && isPassive(word) && !m_tree.extras[child].date;
        const bool isStandard = marker == "than" || (marker == "as" && head.modifier("as") != nullptr);
        attachNominal(head,
                      isAgent      ? Function::Subject
                      : isStandard ? Function::Standard
                                   : Function::Oblique,
                      child, context, isAgent ? "" : marker);
    }
}

} // namespace subsume::logic

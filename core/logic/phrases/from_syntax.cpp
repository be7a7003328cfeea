#include "core/annotation/closed_words.h"
#include "core/annotation/node_grammar.h"
#include "core/logic/phrases/phrases.h"
#include "core/logic/phrases/syntax_tree.h"
#include "core/text/word_list.h"

namespace subsume::logic {
namespace {

class SyntaxReader {
public:
    SyntaxReader(const amr::Graph& graph, const AnchoredText& text, std::string_view sentence, const Lexicon& lexicon)
        : m_graph(graph),
          m_english(lexicon.english()),
          m_tree(m_graph, text, sentence, lexicon),
          m_words(m_tree.words),
          m_grammar(grammarOfWords(m_words)),
          m_isRead(m_words.size()) {}

    Text read() && {
        for (int root = 0; root < m_tree.size(); ++root) {
            if (m_words[root].head >= 0)
                continue;
            Phrase* sentence = clause(root, {});
            sentence->mood = isQuestion(root) ? Mood::Question : isCommand(root) ? Mood::Command : Mood::Statement;
            if (const std::string marker = markerOf(root, "mark"); among(m_english.kind(English::Connectives, marker), "if unless open"))
                sentence->add(Function::Modifier, m_text.make(Category::Adjective, "supposedly", -1));
            // A caption without a finite verb describes the present.
            if (sentence->tense == Tense::None)
                sentence->tense = Tense::Present;
            m_text.sentences.push_back(isAllRead(root) ? sentence : opaqueSentence(root));
        }
        for (int word = 0; word < m_tree.size(); ++word)
            if (const Word& own = m_words[word]; among(own.form, "no not n't never none nobody nothing nowhere") && own.relation != "discourse" &&
                                                 m_tree.extras[m_tree.extras[word].isAbsorbed ? own.head : word].name.empty() &&
                                                 formAt(m_words, word - 1) != "or" && !among(formAt(m_words, word + 1), "- doubt"))
                m_text.negations.push_back(word);
        return std::move(m_text);
    }

private:
    /// What a clause takes from the one above it.
    struct Context {
        Phrase* subject = nullptr;    ///< For a clause that has none.
        Phrase* antecedent = nullptr; ///< Of a relative clause.
    };

    [[nodiscard]] bool isAllRead(int root) const {
        for (int word = 0; word < m_tree.size(); ++word) {
            const Word& own = m_words[word];
            const bool saysSomething = english::isNegation(own.form) ? !among(own.baseRelation(), "cc case mark fixed discourse")
                                                                    : among(own.pos, "NOUN PROPN VERB ADJ NUM") && !among(own.baseRelation(), "case mark fixed goeswith discourse vocative cc aux cop expl");
            if (own.sentence != m_words[root].sentence || m_tree.extras[word].isAbsorbed)
                continue;
            // No clause has two subjects, and a lone noun beside a verb is none.
            const bool isSecondSubject = own.baseRelation() == "nsubj" && own.head >= 0 && m_tree.child(own.head, "nsubj") != word &&
                                         !among(m_words[m_tree.child(own.head, "nsubj")].form, "who whom which that what");
            const bool isStray = own.relation == "conj" && own.head >= 0 && isVerb(own.head) && among(own.pos, "NOUN PROPN PRON") && !isClause(word) &&
                                 !has(word, "case") && !has(own.head, "aux");
            if ((saysSomething && !m_isRead[word] && own.relation != "compound:prt") || isSecondSubject || isStray)
                return false;
        }
        return true;
    }

    Phrase* opaqueSentence(int root) {
        Phrase* whole = m_text.make(Category::Opaque, "", root);
        for (int word = 0; word < m_tree.size(); ++word)
            if (m_words[word].sentence == m_words[root].sentence) {
                whole->lemma += (whole->lemma.empty() ? "" : " ") + m_words[word].form;
                whole->origin.add(m_tree.extras[word].origin);
            }
        return whole;
    }

    [[nodiscard]] bool has(int word, std::string_view relations) const { return m_tree.child(word, relations) >= 0; }
    [[nodiscard]] bool isVerb(int word) const { return among(m_words[word].pos, "VERB AUX") && m_tree.extras[word].name.empty(); }
    [[nodiscard]] bool isClause(int word) const {
        return has(word, "cop nsubj csubj orphan") || (isVerb(word) && m_tree.extras[word].determiner.isEmpty());
    }
    [[nodiscard]] bool isQuality(int word) const {
        const SyntaxTree::Extras& extras = m_tree.extras[word];
        return among(m_words[word].pos, "ADJ ADV PART ADP") && extras.name.empty() && !extras.date &&
               !extras.lacksNoun && (extras.determiner.isEmpty() || m_words[word].feature("Degree") == "Sup");
    }
    [[nodiscard]] bool followsComma(int word) const { return formAt(m_words, m_tree.leftEdge(word) - 1) == ","; }

    [[nodiscard]] bool isQuestion(int root) const {
        int last = root;
        while (last + 1 < m_tree.size() && m_words[last + 1].sentence == m_words[root].sentence)
            ++last;
        const int first = m_tree.leftEdge(root);
        return m_words[last].form.starts_with('?') || (m_words[first].pos == "AUX" && m_words[first].head == root &&
                                                       m_tree.child(root, "nsubj") > first && first < root &&
                                                       m_tree.child(root, "nsubj") < root);
    }
    [[nodiscard]] bool isCommand(int root) const {
        const int copula = m_tree.child(root, "cop");
        const Word& verb = m_words[copula >= 0 ? copula : root];
        return !has(root, "nsubj csubj expl mark") && (verb.feature("Mood") == "Imp" || verb.feature("VerbForm") == "Inf");
    }

    [[nodiscard]] std::string markerOf(int word, std::string_view relations) const {
        std::string marker = m_tree.extras[word].marker;
        if (!marker.empty())
            return marker;
        for (const int child : m_tree.children(word))
            if ((among(m_words[child].relation, relations) && (m_words[child].pos != "PART" || m_words[child].form == "to")) ||
                (relations != "case" && m_words[child].relation == "advmod" && child < word &&
                 among(m_words[child].form, "when whenever where how why"))) {
                marker += (marker.empty() ? "" : " ") + m_words[child].form;
                for (const int part : m_tree.children(child))
                    if (m_words[part].relation == "fixed")
                        marker += ' ' + m_words[part].form;
            }
        return marker == "for to" ? "to" : marker;
    }

    Phrase* make(Category category, int word) {
        Phrase* phrase = m_text.make(category, m_words[word].lemma, word);
        m_isRead[word] = true;
        phrase->origin = m_tree.extras[word].origin;
        phrase->sense = m_tree.extras[word].sense;
        return phrase;
    }

    void attach(Phrase& head, Function function, Phrase* phrase, std::string marker = {}, bool isGap = false) {
        Dependent& added = head.dependents.emplace_back(Dependent{function, phrase, std::move(marker), {}, isGap});
        for (const int node : phrase->origin.nodes)
            for (const int index : m_graph.edgesAt(node))
                if (const amr::Edge& edge = m_graph.graph.edges[index];
                    std::ranges::count(head.origin.nodes, edge.source == node ? edge.target : edge.source) > 0)
                    added.edges.push_back(index);
    }

    [[nodiscard]] bool isRelativePronoun(int word, const Context& context) const {
        return context.antecedent != nullptr && among(m_words[word].form, "who whom whose which that") &&
               m_words[word].pos != "SCONJ" && m_words[word].relation != "det";
    }

    /// Attaches a noun phrase, and those that "and" joins to it with prepositions of their own.
    void attachNominal(Phrase& head, Function function, int word, const Context& context, std::string marker = {}) {
        if (isRelativePronoun(word, context))
            return attach(head, function, context.antecedent, std::move(marker), true);
        if (m_words[word].pos == "ADP" && context.antecedent != nullptr) {
            std::erase_if(head.dependents, [&](const Dependent& it) {
                return it.isGap && it.phrase == context.antecedent && it.function == Function::Object;
            });
            return attach(head, Function::Oblique, context.antecedent, m_words[word].form, true);
        }
        if (isQuality(word) && m_words[word].pos != "ADJ" && marker.empty())
            return attach(head, Function::Modifier, quality(word, context));
        for (const int conjunct : m_tree.children(word))
            if (hasOwnPreposition(conjunct))
                attachNominal(head, Function::Oblique, conjunct, context, markerOf(conjunct, "case"));
        attach(head, function, isClause(word) && !has(word, "cop") ? clause(word, {}) : nominal(word, context), std::move(marker));
    }

    /// "The lamp, not the desk".
    [[nodiscard]] bool isDeniedRival(int word) const {
        return m_words[word].relation == "appos" && m_words[m_tree.leftEdge(word)].form == "not";
    }

    [[nodiscard]] bool hasOwnPreposition(int word) const {
        const int conjunction = m_tree.child(word, "cc");
        return m_words[word].relation == "conj" && !isClause(word) && has(word, "case") && conjunction >= 0 &&
               m_words[conjunction].form == "and" && markerOf(word, "case") != markerOf(m_words[word].head, "case") &&
               !markerOf(word, "case").empty();
    }

    [[nodiscard]] std::string conjunctionOf(const std::vector<int>& conjuncts) const {
        std::string found = "and";
        for (const int conjunct : conjuncts)
            for (const int child : m_tree.children(conjunct))
                if (m_words[child].relation == "cc" && child > conjuncts.front() && among(m_words[child].form, "or nor /"))
                    found = m_words[child].form != "nor" ? "or" : has(conjuncts.front(), "cc:preconj") ? "nor" : found;
                else if (m_words[child].relation == "cc" && child > conjuncts.front() && m_words[child].form == "but" && found == "and")
                    found = "but";
        return found;
    }

    /// The word and those joined to it, each as `make` reads it.
    template <typename Make>
    Phrase* coordinated(int word, Make makeOne) {
        std::vector<int> conjuncts{word};
        for (const int child : m_tree.children(word))
            if ((m_words[child].relation == "conj" || isDeniedRival(child)) && !hasOwnPreposition(child) && !(isClause(child) && isClause(word)) &&
                (!isClause(child) || !has(child, "nsubj")))
                conjuncts.push_back(child);
        if (conjuncts.size() == 1)
            return makeOne(word);
        Phrase* whole = m_text.make(Category::Coordination, conjunctionOf(conjuncts), word);
        for (const int conjunct : conjuncts) {
            whole->add(Function::Conjunct, makeOne(conjunct));
            if (const int conjunction = m_tree.child(conjunct, "cc"); conjunction >= 0)
                whole->origin.add(m_tree.extras[conjunction].origin);
        }
        return whole;
    }

    Phrase* nominal(int word, const Context& context) {
        return coordinated(word, [&](int one) { return one == word ? noun(one, context) : nominal(one, context); });
    }

    Phrase* quality(int word, const Context& context) {
        return coordinated(word, [&](int one) {
            Phrase* phrase = adjective(one);
            for (const int child : m_tree.children(one))
                attachToPredicate(*phrase, one, child, context);
            return phrase;
        });
    }

    Phrase* adjective(int word) {
        Phrase* phrase = make(Category::Adjective, word);
        const std::string_view degree = m_words[word].feature("Degree");
        if (!among(m_words[word].form, "more less most least"))
            phrase->comparison = degree == "Cmp" ? Comparison::More : degree == "Sup" ? Comparison::Most : Comparison::None;
        if (m_words[word].pos == "VERB" || among(m_words[word].pos, "AUX PART"))
            phrase->lemma = m_words[word].form == "n't" ? "not" : m_words[word].form;
        return phrase;
    }

    /// Whether a dependent of a predicate noun belongs to the clause, as its subject does.
    [[nodiscard]] bool belongsToClause(int word, int child) const {
        const std::string_view relation = m_words[child].baseRelation();
        const int start = m_tree.extras[word].determinerStart;
        if (relation == "advmod")
            return isClause(word) && (start < 0 || child < start || child > word);
        return isClause(word) && (among(relation, "nsubj csubj cop aux mark advcl obl expl parataxis ccomp orphan") ||
                                  (relation == "conj" && isClause(child)));
    }

    Phrase* noun(int word, const Context& context) {
        const SyntaxTree::Extras& extras = m_tree.extras[word];
        const std::string_view pronoun = english::pronounConcept(m_words[word].form);
        Phrase* phrase = make(extras.date             ? Category::Date
                              : !extras.name.empty()  ? Category::Name
                              : !pronoun.empty()      ? Category::Pronoun
                                                      : Category::Noun,
                              word);
        phrase->date = extras.date.value_or(Date());
        phrase->written = extras.name.empty() ? m_words[word].form : extras.name;
        phrase->nameType = extras.nameType;
        phrase->determiner = extras.determiner;
        phrase->isPlural = m_words[word].feature("Number") == "Plur";
        phrase->lemma = !extras.name.empty() ? lowerCase(extras.name)
                        : !pronoun.empty()   ? std::string(pronoun)
                        : extras.lacksNoun   ? "one"
                                             : phrase->lemma;
        for (const int child : m_tree.children(word))
            if (!belongsToClause(word, child))
                attachToNoun(*phrase, child, context);
        return phrase;
    }

    void attachToNoun(Phrase& head, int child, const Context& context) {
        const Word& word = m_words[child];
        const std::string_view relation = word.baseRelation();
        if (word.relation == "nmod:poss") {
            attachNominal(head, Function::Possessor, child, context);
        } else if (relation == "amod" && m_english.is(word.form, "non-subsective")) {
            attach(head, Function::Modifier, quality(child, context));
        } else if (relation == "acl" || relation == "advcl" || (isClause(child) && among(relation, "amod appos dep ccomp xcomp parataxis"))) {
            attachClauseToNoun(head, child);
        } else if (relation == "det" && among(word.form, "all both each")) {
            head.determiner.word = word.form;
        } else if (among(relation, "amod advmod det nummod") || (relation == "compound" && isQuality(child))) {
            attach(head, Function::Modifier, quality(child, context));
        } else if (among(relation, "compound flat") || word.relation == "nmod:desc") {
            attach(head, head.category == Category::Name && relation != "flat" && m_tree.extras[child].name.empty() ? Function::Apposition : Function::Compound,
                   nominal(child, context));
        } else if (relation == "appos") {
            if (!isDeniedRival(child))
                attach(head, Function::Apposition, nominal(child, context));
        } else if (!among(relation, "case cc conj punct mark fixed goeswith discourse cop aux expl")) {
            const std::string marker = markerOf(child, "case");
            attachNominal(head, marker == "than" ? Function::Standard : Function::Oblique, child, context, marker);
        }
    }

    void attachClauseToNoun(Phrase& head, int child) {
        const std::string marker = markerOf(child, "mark");
        const bool isFinite = !m_grammar[child].tense.empty() || has(child, "aux");
        const bool isRelative = m_words[child].relation.ends_with(":relcl") || (marker.empty() && isFinite) ||
                                (marker == "that" && !has(child, "nsubj"));
        if (marker == "than")
            return attach(head, Function::Standard, clause(child, {}), marker);
        if (!isRelative && !marker.empty())
            return attach(head, Function::Complement, clause(child, {}), marker);
        Phrase* relative = clause(child, {&head, isRelative ? &head : nullptr});
        if (isRelative && !mentions(*relative, head))
            relative->addGap(among(marker, "where when") || relative->find(Function::Object) != nullptr ||
                                     relative->category != Category::Verb ? Function::Oblique : Function::Object,
                             &head, marker == "where" || marker == "when" ? "in" : "");
        relative->isAside = followsComma(child);
        attach(head, Function::Relative, relative);
    }

    static bool mentions(const Phrase& phrase, const Phrase& antecedent) {
        return std::ranges::any_of(phrase.dependents, [&](const Dependent& it) {
            return it.isGap ? it.phrase == &antecedent : mentions(*it.phrase, antecedent);
        });
    }

    /// A finite clause that only a comma joins to another.
    [[nodiscard]] bool isJuxtaposed(int word) const {
        return m_words[word].relation == "parataxis" ||
               (m_words[word].relation == "advcl" && has(word, "nsubj") && markerOf(word, "mark").empty() &&
                !m_grammar[word].tense.empty() && m_words[word].head < word);
    }

    [[nodiscard]] bool isReport(int word) const {
        return m_words[word].relation == "parataxis" && !has(word, "obj ccomp xcomp") &&
               m_english.find(English::Signatures, m_words[word].lemma, "that") != nullptr;
    }

    void collectClauses(int word, std::vector<int>& clauses) const {
        clauses.push_back(word);
        for (const int child : m_tree.children(word))
            if ((m_words[child].relation == "conj" && (isClause(child) || isVerb(word))) || (isJuxtaposed(child) && !isReport(child)))
                collectClauses(child, clauses);
    }

    Phrase* clause(int word, const Context& context) {
        std::vector<int> clauses;
        collectClauses(word, clauses);
        std::ranges::sort(clauses);
        std::vector<Phrase*> groups;
        // Those without a subject share that of the one before them.
        for (auto first = clauses.begin(); first != clauses.end();) {
            const auto end = std::find_if(first + 1, clauses.end(), [&](int it) { return has(it, "nsubj csubj expl orphan"); });
            groups.push_back(sharingSubject({first, end}, context));
            first = end;
        }
        Phrase* whole = groups.front();
        if (groups.size() > 1) {
            whole = m_text.make(Category::Coordination, conjunctionOf(clauses), word);
            hoist(*groups.front(), *whole, [&](const Dependent& it) { return isFrontedCondition(it, *groups.front()); });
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

    [[nodiscard]] bool isFrontedCondition(const Dependent& dependent, const Phrase& head) const {
        return dependent.function == Function::Adverbial && dependent.phrase->position < head.position &&
               among(m_english.kind(English::Connectives, dependent.marker), "if unless when");
    }

    template <typename Test>
    static void hoist(Phrase& from, Phrase& to, Test test) {
        std::ranges::copy_if(from.dependents, std::back_inserter(to.dependents), test);
        std::erase_if(from.dependents, test);
    }

    Phrase* sharingSubject(const std::vector<int>& clauses, const Context& context) {
        Phrase* first = simpleClause(clauses.front(), context);
        if (clauses.size() == 1)
            return first;
        Phrase* whole = m_text.make(Category::Coordination, conjunctionOf(clauses), first->position);
        const Dependent* subject = surfaceSubject(*first, clauses.front());
        const Context shared{subject != nullptr ? subject->phrase : context.subject, context.antecedent};
        // "Does not sing or dance" has one "not" for both, and "did not sing and left" has not.
        const bool sharesAuxiliary = whole->lemma != "but" && !has(clauses[1], "aux cop") && m_words[clauses[1]].feature("VerbForm") != "Fin";
        hoist(*first, *whole, [&](const Dependent& it) {
            const bool isOperator = m_english.find(English::Modals, it.phrase->lemma) != nullptr ||
                                    among(m_english.kind(English::Adverbs, it.phrase->lemma), "not hedge rarely");
            return isFrontedCondition(it, *first) || (it.function == Function::Modifier && isOperator &&
                                                      it.phrase->position < first->position &&
                                                      (sharesAuxiliary || whole->lemma == "or"));
        });
        whole->add(Function::Conjunct, first);
        for (const int other : std::span(clauses).subspan(1))
            whole->add(Function::Conjunct, simpleClause(other, shared));
        for (Dependent& dependent : first->dependents) {
            const bool isShared = isParticipant(dependent.function) && dependent.phrase->position > clauses.back();
            if (dependent.isGap || (dependent.phrase != shared.subject && !isShared))
                continue;
            whole->add(Function::Subject, dependent.phrase);
            dependent.isGap = true;
            for (const Dependent& conjunct : whole->dependents)
                if (dependent.phrase != shared.subject && conjunct.function == Function::Conjunct && conjunct.phrase != first)
                    conjunct.phrase->dependents.push_back(dependent);
        }
        return whole;
    }

    [[nodiscard]] bool isPassive(int word) const {
        const bool isBareParticiple = m_words[word].features == "Tense=Past|VerbForm=Part" && !has(word, "nsubj aux obj") &&
                                      among(m_words[word].baseRelation(), "acl amod advcl xcomp");
        return m_words[word].pos == "VERB" && (m_grammar[word].voice == "passive" || has(word, "nsubj:pass") || isBareParticiple);
    }

    [[nodiscard]] const Dependent* surfaceSubject(const Phrase& phrase, int word) const {
        return phrase.find(isPassive(word) ? Function::Object : Function::Subject);
    }

    Phrase* simpleClause(int word, const Context& context) {
        const std::string preposition = isVerb(word) ? "" : markerOf(word, "case");
        const bool isNominal = !isVerb(word) && (!isQuality(word) || (has(word, "case") && m_words[word].pos != "ADJ"));
        Phrase* phrase = nullptr;
        if (isNominal && has(word, "orphan")) {
            phrase = m_text.make(Category::Verb, "do", word + 0.5);
            phrase->add(Function::Subject, nominal(word, context));
        } else if (isNominal) {
            phrase = m_text.make(Category::Copula, "be", isClause(word) ? m_tree.leftEdge(word) : word);
            if (const int copula = m_tree.child(word, "cop"); copula >= 0)
                phrase->position = copula;
            const bool isPreposition = !preposition.empty() && m_english.find(English::Connectives, preposition, "if") == nullptr;
            const Function function = isPreposition ? Function::Oblique
                                      : isClause(word) || context.subject != nullptr ? Function::Predicate
                                                                                     : Function::Subject;
            phrase->add(function, nominal(word, context), isPreposition ? preposition : "");
        } else if (isVerb(word)) {
            phrase = make(m_words[word].lemma == "be" ? Category::Copula : Category::Verb, word);
            phrase->written = isPassive(word) ? m_words[word].form : "";
        } else {
            phrase = coordinated(word, [&](int one) { return one == word ? adjective(one) : quality(one, context); });
        }
        if (!has(word, "nsubj csubj expl orphan") && context.subject != nullptr)
            attach(*phrase, isPassive(word) ? Function::Object : Function::Subject, context.subject, {}, true);
        for (const int child : m_tree.children(word))
            if (!isNominal || belongsToClause(word, child))
                attachToPredicate(*phrase, word, child, context);
        readTense(*phrase, word);
        return phrase;
    }

    void readTense(Phrase& phrase, int word) const {
        const NodeGrammar& grammar = m_grammar[word];
        const bool isPerfect = grammar.aspect.starts_with("perfect");
        phrase.tense = grammar.tense == "future"              ? Tense::Future
                       : grammar.tense == "past" || isPerfect ? Tense::Past
                       : grammar.tense == "present"           ? Tense::Present
                                                              : Tense::None;
        const int auxiliary = m_tree.child(word, "aux");
        if (phrase.tense == Tense::None && auxiliary >= 0 && m_words[auxiliary].feature("VerbForm") == "Fin")
            phrase.tense = m_words[auxiliary].form == "could" ? Tense::Past : Tense::Present;
        phrase.isProgressive = grammar.aspect.ends_with("progressive") ||
                               (isVerb(word) && m_words[word].form.ends_with("ing") && auxiliary < 0 && m_words[word].form != m_words[word].lemma &&
                                m_words[word].baseRelation() != "xcomp" && (!has(word, "mark") || markerOf(word, "mark") == "while"));
        phrase.isTimeless = phrase.tense == Tense::None && auxiliary < 0 && isPassive(word);
    }

    void attachSubject(Phrase& head, int word, int child, const Context& context) {
        if (m_words[child].form == "it" && (has(word, "csubj") || (has(word, "ccomp") && has(word, "cop")) || m_english.is(head.lemma, "weather")))
            return;
        // Of "who the dog saw", both may have been taken for subjects.
        if (Dependent* earlier = head.find(Function::Subject); earlier != nullptr && earlier->isGap)
            earlier->function = Function::Object;
        attachNominal(head, isPassive(word) ? Function::Object : Function::Subject, child, context);
    }

    void attachComplement(Phrase& head, int word, int child) {
        std::string marker = markerOf(child, "mark");
        const bool isGerund = m_words[child].form.ends_with("ing") && isVerb(child) && !has(child, "aux");
        const bool isFinite = !m_grammar[child].tense.empty() || has(child, "aux") || m_words[child].feature("VerbForm") == "Fin";
        if (marker.empty())
            marker = isGerund ? "ing" : isFinite ? "that" : isVerb(child) ? "bare" : "as";
        const bool isAdverbial = m_words[child].baseRelation() == "advcl" ||
                                 (m_words[child].baseRelation() != "ccomp" && among(m_english.kind(English::Connectives, marker), "if unless"));
        const Dependent* controller = surfaceSubject(head, word);
        if (const Dependent* object = head.find(Function::Object);
            object != nullptr && !m_english.is(head.lemma, "subject-control") &&
            (!isAdverbial || m_english.find(English::Signatures, head.lemma, marker) != nullptr))
            controller = object;
        const bool isControlled = controller != nullptr && m_words[child].baseRelation() != "csubj";
        Phrase* complement = clause(child, {isControlled && !among(marker, "than") ? controller->phrase : nullptr});
        attach(head, marker == "than" ? Function::Standard : isAdverbial ? Function::Adverbial : Function::Complement,
               complement, marker);
    }

    void attachToPredicate(Phrase& head, int word, int child, const Context& context) {
        const Word& own = m_words[child];
        const std::string_view relation = own.baseRelation();
        const std::string marker = markerOf(child, "case");
        if (relation == "nsubj" || (relation == "vocative" && !has(word, "nsubj") && m_words[word].lemma == "do")) {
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
            if (const std::string modal = own.form == "ca" ? "can" : own.lemma; modal != "have" && m_english.find(English::Modals, modal) != nullptr) {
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
            attachNominal(head, isAgent ? Function::Subject : isStandard ? Function::Standard : Function::Oblique,
                          child, context, isAgent ? "" : marker);
        }
    }

    IndexedGraph m_graph;
    const English& m_english;
    SyntaxTree m_tree;
    WordRange m_words;
    std::vector<NodeGrammar> m_grammar;
    std::vector<bool> m_isRead;
    Text m_text;
};

} // namespace

Text phrasesFromSyntax(const amr::Graph& graph, const AnchoredText& text, std::string_view sentence,
                       const Lexicon& lexicon) {
    return SyntaxReader(graph, text, sentence, lexicon).read();
}

} // namespace subsume::logic

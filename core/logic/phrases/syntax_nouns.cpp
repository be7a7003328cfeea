#include "core/annotation/closed_words.h"
#include "core/logic/phrases/syntax_reader.h"
#include "core/text/word_list.h"

namespace subsume::logic {

bool SyntaxReader::isRelativePronoun(int word, const Context& context) const {
    return context.antecedent != nullptr && among(m_words[word].form, "who whom whose which that") &&
           m_words[word].pos != "SCONJ" && m_words[word].relation != "det";
}

/// Attaches a noun phrase, and those that "and" joins to it with prepositions of their own.
void SyntaxReader::attachNominal(Phrase& head, Function function, int word, const Context& context,
                                 std::string marker) {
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
    attach(head, function, isClause(word) && !has(word, "cop") ? clause(word, {}) : nominal(word, context),
           std::move(marker));
}

/// "The lamp, not the desk".
bool SyntaxReader::isDeniedRival(int word) const {
    return m_words[word].relation == "appos" && m_words[m_tree.leftEdge(word)].form == "not";
}

bool SyntaxReader::hasOwnPreposition(int word) const {
    const int conjunction = m_tree.child(word, "cc");
    return m_words[word].relation == "conj" && !isClause(word) && has(word, "case") && conjunction >= 0 &&
           m_words[conjunction].form == "and" &&
           markerOf(word, "case") != markerOf(m_words[word].head, "case") && !markerOf(word, "case").empty();
}

Phrase* SyntaxReader::nominal(int word, const Context& context) {
    return coordinated(word,
                       [&](int one) { return one == word ? noun(one, context) : nominal(one, context); });
}

Phrase* SyntaxReader::quality(int word, const Context& context) {
    return coordinated(word, [&](int one) {
        Phrase* phrase = adjective(one);
        for (const int child : m_tree.children(one))
            attachToPredicate(*phrase, one, child, context);
        return phrase;
    });
}

Phrase* SyntaxReader::adjective(int word) {
    Phrase* phrase = make(Category::Adjective, word);
    const std::string_view degree = m_words[word].feature("Degree");
    if (!among(m_words[word].form, "more less most least"))
        phrase->comparison = degree == "Cmp"   ? Comparison::More
                             : degree == "Sup" ? Comparison::Most
                                               : Comparison::None;
    if (m_words[word].pos == "VERB" || among(m_words[word].pos, "AUX PART"))
        phrase->lemma = m_words[word].form == "n't" ? "not" : m_words[word].form;
    return phrase;
}

/// Whether a dependent of a predicate noun belongs to the clause, as its subject does.
bool SyntaxReader::belongsToClause(int word, int child) const {
    const std::string_view relation = m_words[child].baseRelation();
    const int start = m_tree.extras[word].determinerStart;
    if (relation == "advmod")
        return isClause(word) && (start < 0 || child < start || child > word);
    return isClause(word) &&
           (among(relation, "nsubj csubj cop aux mark advcl obl expl parataxis ccomp orphan") ||
            (relation == "conj" && isClause(child)));
}

Phrase* SyntaxReader::noun(int word, const Context& context) {
    const SyntaxTree::Extras& extras = m_tree.extras[word];
    const std::string_view pronoun = english::pronounConcept(m_words[word].form);
    Phrase* phrase = make(extras.date            ? Category::Date
                          : !extras.name.empty() ? Category::Name
                          : !pronoun.empty()     ? Category::Pronoun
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

void SyntaxReader::attachToNoun(Phrase& head, int child, const Context& context) {
    const Word& word = m_words[child];
    const std::string_view relation = word.baseRelation();
    if (word.relation == "nmod:poss") {
        attachNominal(head, Function::Possessor, child, context);
    } else if (relation == "acl" || relation == "advcl" ||
               (isClause(child) && (relation != "amod" || !m_english.is(word.form, "non-subsective")) &&
                among(relation, "amod appos dep ccomp xcomp parataxis"))) {
        attachClauseToNoun(head, child);
    } else if (relation == "det" && among(word.form, "all both each")) {
        head.determiner.word = word.form;
    } else if (among(relation, "amod advmod det nummod") || (relation == "compound" && isQuality(child))) {
        attach(head, Function::Modifier, quality(child, context));
    } else if (among(relation, "compound flat") || word.relation == "nmod:desc") {
        attach(head,
               head.category == Category::Name && relation != "flat" && m_tree.extras[child].name.empty()
                   ? Function::Apposition
                   : Function::Compound,
               nominal(child, context));
    } else if (relation == "appos") {
        if (!isDeniedRival(child))
            attach(head, Function::Apposition, nominal(child, context));
    } else if (!among(relation, "case cc conj punct mark fixed goeswith discourse cop aux expl")) {
        const std::string marker = markerOf(child, "case");
        attachNominal(head, marker == "than" ? Function::Standard : Function::Oblique, child, context,
                      marker);
    }
}

void SyntaxReader::attachClauseToNoun(Phrase& head, int child) {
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
                                 relative->category != Category::Verb
                             ? Function::Oblique
                             : Function::Object,
                         &head, marker == "where" || marker == "when" ? "in" : "");
    relative->isAside = followsComma(child);
    attach(head, Function::Relative, relative);
}

bool SyntaxReader::mentions(const Phrase& phrase, const Phrase& antecedent) {
    return std::ranges::any_of(phrase.dependents, [&](const Dependent& it) {
        return it.isGap ? it.phrase == &antecedent : mentions(*it.phrase, antecedent);
    });
}

} // namespace subsume::logic

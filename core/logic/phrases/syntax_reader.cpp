#include "core/logic/phrases/syntax_reader.h"

#include "core/annotation/closed_words.h"
#include "core/logic/phrases/phrases.h"
#include "core/text/word_list.h"

namespace subsume::logic {

SyntaxReader::SyntaxReader(const amr::Graph& graph, const AnchoredText& text, std::string_view sentence,
                           const Lexicon& lexicon)
    : m_graph(graph),
      m_english(lexicon.english()),
      m_tree(m_graph, text, sentence, lexicon),
      m_words(m_tree.words),
      m_grammar(grammarOfWords(m_words)),
      m_isRead(m_words.size()) {}

Text SyntaxReader::read() && {
    for (int root = 0; root < m_tree.size(); ++root) {
        if (m_words[root].head >= 0)
            continue;
        Phrase* sentence = clause(root, {});
        sentence->mood = isQuestion(root)  ? Mood::Question
                         : isCommand(root) ? Mood::Command
                                           : Mood::Statement;
        if (const std::string marker = markerOf(root, "mark");
            among(m_english.kind(English::Connectives, marker), "if unless open"))
            sentence->add(Function::Modifier, m_text.make(Category::Adjective, "supposedly", -1));
        // A caption without a finite verb describes the present.
        if (sentence->tense == Tense::None)
            sentence->tense = Tense::Present;
        m_text.sentences.push_back(isAllRead(root) ? sentence : opaqueSentence(root));
    }
    for (int word = 0; word < m_tree.size(); ++word)
        if (const Word& own = m_words[word];
            among(own.form, "no not n't never none nobody nothing nowhere") && own.relation != "discourse" &&
            m_tree.extras[m_tree.extras[word].isAbsorbed ? own.head : word].name.empty() &&
            formAt(m_words, word - 1) != "or" && !among(formAt(m_words, word + 1), "- doubt"))
            m_text.negations.push_back(word);
    return std::move(m_text);
}

bool SyntaxReader::isAllRead(int root) const {
    for (int word = 0; word < m_tree.size(); ++word) {
        const Word& own = m_words[word];
        const bool saysSomething =
            english::isNegation(own.form)
                ? !among(own.baseRelation(), "cc case mark fixed discourse")
                : among(own.pos, "NOUN PROPN VERB ADJ NUM") &&
                      !among(own.baseRelation(),
                             "case mark fixed goeswith discourse vocative cc aux cop expl");
        if (own.sentence != m_words[root].sentence || m_tree.extras[word].isAbsorbed)
            continue;
        // No clause has two subjects, and a lone noun beside a verb is none.
        const bool isSecondSubject =
            own.baseRelation() == "nsubj" && own.head >= 0 && m_tree.child(own.head, "nsubj") != word &&
            !among(m_words[m_tree.child(own.head, "nsubj")].form, "who whom which that what");
        const bool isStray = own.relation == "conj" && own.head >= 0 && isVerb(own.head) &&
                             among(own.pos, "NOUN PROPN PRON") && !isClause(word) && !has(word, "case") &&
                             !has(own.head, "aux");
        if ((saysSomething && !m_isRead[word] && own.relation != "compound:prt") || isSecondSubject ||
            isStray)
            return false;
    }
    return true;
}

Phrase* SyntaxReader::opaqueSentence(int root) {
    Phrase* whole = m_text.make(Category::Opaque, "", root);
    for (int word = 0; word < m_tree.size(); ++word)
        if (m_words[word].sentence == m_words[root].sentence) {
            whole->lemma += (whole->lemma.empty() ? "" : " ") + m_words[word].form;
            whole->origin.add(m_tree.extras[word].origin);
        }
    return whole;
}

bool SyntaxReader::isVerb(int word) const {
    return among(m_words[word].pos, "VERB AUX") && m_tree.extras[word].name.empty();
}

bool SyntaxReader::isClause(int word) const {
    return has(word, "cop nsubj csubj orphan") || (isVerb(word) && m_tree.extras[word].determiner.isEmpty());
}

bool SyntaxReader::isQuality(int word) const {
    const SyntaxTree::Extras& extras = m_tree.extras[word];
    return among(m_words[word].pos, "ADJ ADV PART ADP") && extras.name.empty() && !extras.date &&
           !extras.lacksNoun && (extras.determiner.isEmpty() || m_words[word].feature("Degree") == "Sup");
}

bool SyntaxReader::followsComma(int word) const {
    return formAt(m_words, m_tree.leftEdge(word) - 1) == ",";
}

bool SyntaxReader::isQuestion(int root) const {
    int last = root;
    while (last + 1 < m_tree.size() && m_words[last + 1].sentence == m_words[root].sentence)
        ++last;
    const int first = m_tree.leftEdge(root);
    return m_words[last].form.starts_with('?') ||
           (m_words[first].pos == "AUX" && m_words[first].head == root &&
            m_tree.child(root, "nsubj") > first && first < root && m_tree.child(root, "nsubj") < root);
}

bool SyntaxReader::isCommand(int root) const {
    const int copula = m_tree.child(root, "cop");
    const Word& verb = m_words[copula >= 0 ? copula : root];
    return !has(root, "nsubj csubj expl mark") &&
           (verb.feature("Mood") == "Imp" || verb.feature("VerbForm") == "Inf");
}

std::string SyntaxReader::markerOf(int word, std::string_view relations) const {
    std::string marker = m_tree.extras[word].marker;
    if (!marker.empty())
        return marker;
    for (const int child : m_tree.children(word))
        if ((among(m_words[child].relation, relations) &&
             (m_words[child].pos != "PART" || m_words[child].form == "to")) ||
            (relations != "case" && m_words[child].relation == "advmod" && child < word &&
             among(m_words[child].form, "when whenever where how why"))) {
            marker += (marker.empty() ? "" : " ") + m_words[child].form;
            for (const int part : m_tree.children(child))
                if (m_words[part].relation == "fixed")
                    marker += ' ' + m_words[part].form;
        }
    return marker == "for to" ? "to" : marker;
}

Phrase* SyntaxReader::make(Category category, int word) {
    Phrase* phrase = m_text.make(category, m_words[word].lemma, word);
    m_isRead[word] = true;
    phrase->origin = m_tree.extras[word].origin;
    phrase->sense = m_tree.extras[word].sense;
    return phrase;
}

void SyntaxReader::attach(Phrase& head, Function function, Phrase* phrase, std::string marker, bool isGap) {
    Dependent& added =
        head.dependents.emplace_back(Dependent{function, phrase, std::move(marker), {}, isGap});
    for (const int node : phrase->origin.nodes)
        for (const int index : m_graph.edgesAt(node))
            if (const amr::Edge& edge = m_graph.graph.edges[index];
                std::ranges::count(head.origin.nodes, edge.source == node ? edge.target : edge.source) > 0)
                added.edges.push_back(index);
}

std::string SyntaxReader::conjunctionOf(const std::vector<int>& conjuncts) const {
    std::string found = "and";
    for (const int conjunct : conjuncts)
        for (const int child : m_tree.children(conjunct))
            if (m_words[child].relation == "cc" && child > conjuncts.front() &&
                among(m_words[child].form, "or nor /"))
                found = m_words[child].form != "nor"           ? "or"
                        : has(conjuncts.front(), "cc:preconj") ? "nor"
                                                               : found;
            else if (m_words[child].relation == "cc" && child > conjuncts.front() &&
                     m_words[child].form == "but" && found == "and")
                found = "but";
    return found;
}

Text phrasesFromSyntax(const amr::Graph& graph, const AnchoredText& text, std::string_view sentence,
                       const Lexicon& lexicon) {
    return SyntaxReader(graph, text, sentence, lexicon).read();
}

} // namespace subsume::logic

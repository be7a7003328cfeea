#include "core/logic/phrases/tree_repair.h"

#include "core/lexicon/wordnet.h"
#include "core/logic/phrases/garden_paths.h"
#include "core/logic/words/lexicon.h"
#include "core/text/word_list.h"

#include <utility>

namespace subsume::logic {
namespace {

class TreeRepairer {
public:
    TreeRepairer(Words& words, const Lexicon& lexicon)
        : m_words(words), m_wordNet(lexicon.wordNet()), m_english(lexicon.english()) {}

    void run() {
        for (int word = 0; word < size(); ++word) {
            mendClass(word);
            if (m_words[word].head >= 0)
                mendRelation(word);
        }
        for (int word = 0; word < size(); ++word) {
            mendVoice(word);
            mendNegation(word);
        }
    }

private:
    [[nodiscard]] int size() const { return static_cast<int>(m_words.size()); }

    [[nodiscard]] int child(int word, std::string_view relations) const {
        return childOf(m_words, word, relations);
    }

    [[nodiscard]] bool has(int word, std::string_view relations) const { return child(word, relations) >= 0; }

    [[nodiscard]] bool dominates(int above, int word) const {
        while (word >= 0 && word != above)
            word = m_words[word].head;
        return word == above;
    }

    void makeVerb(Word& word, std::string features) const {
        const std::vector<std::string> bases = m_wordNet.baseForms(word.form, PartOfSpeech::Verb);
        if (bases.empty())
            return;
        word.lemma = bases.back();
        word.pos = "VERB";
        word.features = std::move(features);
    }

    void mendClass(int index) {
        Word& word = m_words[index];
        if (word.pos == "INTJ" && formAt(m_words, child(index, "mark")) == "to") {
            makeVerb(word, "VerbForm=Inf");
            word.relation = word.pos == "VERB" && word.head >= 0 ? "xcomp" : word.relation;
        }
        if (word.pos != "NOUN" || has(index, "cop det amod nummod case orphan"))
            return;
        const bool isGerund = word.form.ends_with("ing");
        const bool followsAspect =
            word.head == index - 1 && word.head >= 0 &&
            among(m_words[word.head].lemma, "stop quit cease begin start keep continue resume finish go");
        if (isGerund &&
            (word.relation == "xcomp" || (word.relation == "obj" && followsAspect) || has(index, "aux"))) {
            makeVerb(word, "VerbForm=Ger");
            word.relation = word.pos == "VERB" && word.relation == "obj" ? "xcomp" : word.relation;
        } else if (has(index, "nsubj")) {
            makeVerb(word, has(index, "aux") ? "VerbForm=Inf" : "Tense=Pres|VerbForm=Fin");
        }
    }

    [[nodiscard]] bool isCleftClause(int index) const {
        const Word& word = m_words[index];
        const int it = child(word.head, "expl nsubj");
        if (word.head > index || it < 0 || m_words[it].form != "it" || !has(word.head, "cop") ||
            m_words[word.head].pos != "PROPN")
            return false;
        const int opening = child(index, "nsubj obj mark");
        return opening >= 0 && among(m_words[opening].form, "who whom that which");
    }

    [[nodiscard]] int earlierOblique(int index) const {
        for (int word = index - 1; word > m_words[index].head; --word)
            if (m_words[word].head == m_words[index].head && m_words[word].relation == "obl")
                return word;
        return -1;
    }

    /// In "thinks Bo left and Cy stayed", the tense shows that both are thought.
    [[nodiscard]] bool continuesContent(int content, int conjunct) const {
        const std::string_view tense = m_words[conjunct].feature("Tense");
        return !tense.empty() && tense == m_words[content].feature("Tense") &&
               tense != m_words[m_words[content].head].feature("Tense") &&
               !has(m_words[content].head, "aux") && has(conjunct, "nsubj") &&
               formAt(m_words, child(conjunct, "cc")) == "and" &&
               formAt(m_words, child(conjunct, "cc") - 1) != ",";
    }

    /// The "street" of "walks down the street", where "down" was taken for an adverb.
    [[nodiscard]] int bareObliqueAfter(int particle) const {
        if (m_words[particle].pos != "ADP" || !among(m_words[particle].relation, "advmod compound:prt") ||
            particle + 1 >= size())
            return -1;
        int noun = particle + 1;
        while (m_words[noun].head > noun)
            noun = m_words[noun].head;
        return m_words[noun].head == m_words[particle].head && m_words[noun].relation == "obl" &&
                       !has(noun, "case")
                   ? noun
                   : -1;
    }

    /// The "who" of "who Ann said stole it", if the word is "stole" and was not found to be what she said.
    [[nodiscard]] int reportedSubject(int index) const {
        const int report = index - 1;
        if (report < 0 || m_words[report].relation != "acl:relcl" ||
            m_words[index].feature("VerbForm") != "Fin" ||
            !among(m_words[index].baseRelation(), "acl advcl parataxis") ||
            m_english.find(English::Signatures, m_words[report].lemma, "that") == nullptr)
            return -1;
        const int pronoun = m_words[report].head + 1;
        const int subject = child(index, "nsubj");
        return among(formAt(m_words, pronoun), "who that which") && pronoun < report - 1 &&
                       (subject < 0 || subject == pronoun) &&
                       (m_words[pronoun].head == report || m_words[pronoun].head == index)
                   ? pronoun
                   : -1;
    }

    void mendRelation(int index) {
        Word& word = m_words[index];
        const Word& head = m_words[word.head];
        const int subject = child(word.head, "nsubj");
        const int preposition = child(index, "case");
        if (word.baseRelation() == "nsubj" && subject >= 0 && subject < index && word.pos == "VERB") {
            word.head = subject;
            word.relation = "acl";
        } else if (word.relation == "nsubj" && subject < word.head && word.head < index &&
                   head.pos == "VERB" && !has(word.head, "obj")) {
            word.relation = "obj";
        } else if (word.relation == "vocative" && formAt(m_words, index - 1) != "," &&
                   formAt(m_words, index + 1) != ",") {
            const bool isInverted = index > 0 && m_words[index - 1].pos == "AUX" &&
                                    !has(index - 1, "nsubj") && !dominates(index, index - 1);
            word.head = isInverted ? index - 1 : word.head;
            word.relation = isInverted ? "nsubj" : "dep";
        } else if (word.relation == "nmod" && head.relation == "conj" && head.head >= 0 &&
                   m_words[head.head].pos == "VERB" && head.pos != "VERB" &&
                   !has(word.head, "cop nsubj case")) {
            word.relation = "orphan";
        } else if ((word.relation == "obj" && word.head < preposition && preposition < index) ||
                   (word.relation == "nmod" && head.pos == "VERB")) {
            word.relation = "obl";
        } else if (word.relation == "compound" && head.pos == "VERB" && subject < 0 && has(index, "det")) {
            word.relation = "nsubj";
        } else if (word.form == "no" && word.relation == "discourse" && index + 1 < size() &&
                   m_words[index + 1].head == word.head && word.head != index + 1 &&
                   among(m_words[index + 1].pos, "NOUN PROPN")) {
            word.head = index + 1;
            word.relation = "det";
        } else if (among(word.form, "neither either both") && word.relation == "cc" &&
                   has(word.head, "conj")) {
            word.relation = "cc:preconj";
        } else if (word.relation == "obl" && head.pos == "VERB" && has(index, "cc") &&
                   earlierOblique(index) >= 0) {
            word.head = earlierOblique(index);
            word.relation = "conj";
        } else if (const int content = child(word.head, "ccomp"); word.relation == "conj" &&
                                                                  word.head < content && content < index &&
                                                                  continuesContent(content, index)) {
            word.head = content;
        } else if (word.relation == "advmod" && head.relation == "obl" &&
                   child(word.head, "case") == index + 1 &&
                   m_english.kind(English::Adverbs, word.lemma) == "hedge") {
            word.head = head.head;
        } else if (const int noun = bareObliqueAfter(index); noun >= 0) {
            word.head = noun;
            word.relation = "case";
        } else if (word.relation == "advcl:relcl" && head.relation == "advmod" &&
                   among(head.form, "when whenever")) {
            const int connective = std::exchange(word.head, head.head);
            word.relation = "advcl";
            m_words[connective].head = index;
        } else if (among(word.form, "each all both") && word.relation != "conj" &&
                   head.baseRelation() == "nsubj" && word.head < index && index < head.head &&
                   !has(index, "case nmod")) {
            word.head = head.head;
            word.relation = "advmod";
        } else if (word.relation == "csubj" && among(head.form, "case fact") && word.head < index) {
            word.relation = "acl";
        } else if (word.relation == "obj" && word.form.ends_with("ing") && word.head == index - 2 &&
                   head.lemma == "give" && m_words[index - 1].form == "up") {
            makeVerb(word, "VerbForm=Ger");
            word.relation = word.pos == "VERB" ? "xcomp" : "obj";
        } else if (word.form == "but" && word.relation == "case" && head.relation == "conj") {
            word.relation = "cc";
        } else if (const int pronoun = reportedSubject(index); pronoun >= 0) {
            m_words[pronoun].head = index;
            m_words[pronoun].relation = "nsubj";
            word.head = index - 1;
            word.relation = "ccomp";
        } else if (isCleftClause(index)) {
            word.relation = "advcl:relcl";
            Word& opening = m_words[child(index, "nsubj obj mark")];
            opening.pos = "PRON";
            opening.relation = opening.relation != "mark" ? opening.relation
                               : has(index, "nsubj")      ? "obj"
                                                          : "nsubj";
        }
    }

    /// Only an auxiliary lets "not" deny a finite clause. Anywhere else it denies the phrase after it.
    void mendNegation(int index) {
        Word& word = m_words[index];
        const int article = word.head > index ? child(word.head, "det") : -1;
        const bool followsArticle = article >= 0 && article < index;
        if (word.form != "not" || word.head < 0 || index + 1 >= size() ||
            m_words[index + 1].sentence != word.sentence ||
            among(m_words[index + 1].form, "only even just") ||
            (m_words[word.head].pos != "VERB" && !has(word.head, "cop") && !followsArticle))
            return;
        const bool followsPredicate = word.head < index && m_words[word.head].pos != "AUX" &&
                                      !among(m_words[word.head].lemma, "be do have dare need");
        const bool opensSentence = index == 0 || m_words[index - 1].sentence != word.sentence;
        int phrase = index + 1;
        while (m_words[phrase].head >= 0 && m_words[phrase].head != word.head && m_words[phrase].head > index)
            phrase = m_words[phrase].head;
        if (m_words[phrase].head == word.head &&
            (followsArticle ? m_words[phrase].relation == "amod"
                            : (followsPredicate || opensSentence) &&
                                  among(m_words[phrase].baseRelation(), "advmod obl")))
            word.head = phrase;
    }

    /// After "be" a participle is passive. With a subject, and neither an auxiliary nor an agent, it is a
    /// past tense.
    void mendVoice(int index) {
        Word& verb = m_words[index];
        if (verb.pos != "VERB" || verb.feature("Tense") != "Past")
            return;
        int last = -1;
        bool hasAgent = false;
        for (int word = 0; word < size(); ++word)
            if (m_words[word].head == index) {
                last = among(m_words[word].baseRelation(), "aux cop") ? word : last;
                hasAgent = hasAgent || m_words[word].relation == "obl:agent";
            }
        const int subject = child(index, "nsubj");
        if (last >= 0 && m_words[last].lemma == "be" && m_words[last].form != "'s") {
            m_words[last].relation = "aux:pass";
        } else if (subject >= 0 && verb.feature("VerbForm") == "Part" && !hasAgent &&
                   verb.form.ends_with("ed") &&
                   (last < 0 ? verb.relation != "conj" && verb.relation != "advcl"
                             : m_words[last].lemma == "have")) {
            verb.features = last < 0 ? "Tense=Past|VerbForm=Fin" : "Tense=Past|VerbForm=Part";
            m_words[subject].relation = "nsubj";
        }
    }

    Words& m_words;
    const WordNet& m_wordNet;
    const English& m_english;
};

} // namespace

int childOf(const Words& words, int head, std::string_view relations) {
    const auto found = std::ranges::find_if(
        words, [&](const Word& it) { return it.head == head && among(it.baseRelation(), relations); });
    return found == words.end() ? -1 : static_cast<int>(found - words.begin());
}

void repairTree(Words& words, const Lexicon& lexicon) {
    TreeRepairer(words, lexicon).run();
    repairGardenPaths(words, lexicon.english());
}

} // namespace subsume::logic

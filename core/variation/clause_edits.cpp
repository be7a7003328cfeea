#include "core/text/word_list.h"
#include "core/variation/edit.h"
#include "core/variation/morphology.h"
#include "core/variation/related_words.h"

#include <algorithm>

namespace subsume::variation {
namespace {

/// A noun phrase that can be moved whole.
struct Argument {
    int head;
    std::pair<int, int> range; ///< Without the "by" of an agent.
    std::string text;
    bool isPlural;
    bool isAnimate;
};

std::string formOfBe(bool isPast, bool isPlural) {
    return isPast ? (isPlural ? "were" : "was") : (isPlural ? "are" : "is");
}

/// Edits the main clause whose predicate is `root`.
class ClauseEditor {
public:
    ClauseEditor(const Sentence& sentence, int root, std::vector<Edit>& edits)
        : m_words(sentence),
          m_root(root),
          m_finite(sentence.dependent(root, "aux aux:pass cop").value_or(root)),
          m_edits(edits) {}

    void run() {
        const std::optional<int> subject = m_words.dependent(m_root, "nsubj nsubj:pass");
        if (!subject || *subject > m_finite || m_words.dependent(m_root, "expl conj") ||
            m_words[m_finite].feature("VerbForm") != "Fin" || m_words[m_finite].form.starts_with('\''))
            return;
        editNegation();
        const std::optional<Argument> first = argumentAt(subject);
        const std::optional<Argument> second = argumentAt(m_words.dependent(m_root, "obj obl:agent"));
        if (!first || !second || first->text == second->text || second->head < m_root)
            return;
        if (first->isAnimate && second->isAnimate)
            swap(*first, *second);
        changeVoice(*first, *second);
    }

private:
    [[nodiscard]] bool isPast() const { return m_words[m_finite].feature("Tense") == "Past"; }

    [[nodiscard]] std::string finiteForm(const std::string& lemma, bool isPlural) const {
        return lemma == "be" ? formOfBe(isPast(), isPlural)
                             : inflected(lemma,
                                         isPast()   ? VerbForm::Past
                                         : isPlural ? VerbForm::Base
                                                    : VerbForm::ThirdPerson,
                                         m_words.wordNet());
    }

    void editNegation() {
        const Word& finite = m_words[m_finite];
        const bool lacksS = !finite.form.ends_with('s') || finite.form == finite.lemma;
        if (m_words.hasForm(
                "no nobody nothing none neither nor never any anyone anybody anything ever yet either "
                "still already but only"))
            return;
        if (m_finite + 1 < m_words.size() && among(m_words[m_finite + 1].form, "not n't")) {
            Replacements changes{{m_finite + 1, ""}};
            if (finite.lemma == "do") {
                changes[m_finite] = "";
                changes[m_root] = finiteForm(m_words[m_root].lemma, lacksS);
            } else if (among(finite.form, "ca wo sha")) {
                changes[m_finite] = finite.lemma;
            }
            m_edits.push_back({EditKind::Negation, "not", {}, m_words.with(changes)});
        } else if (!m_words.hasForm("not n't")) {
            const std::string negated = m_finite != m_root || finite.lemma == "be"
                                            ? (finite.form == "can" ? "cannot" : finite.form + " not")
                                            : finiteForm("do", lacksS) + " not " + finite.lemma;
            m_edits.push_back({EditKind::Negation, {}, "not", m_words.with({{m_finite, negated}})});
        }
    }

    /// Moving a quantifier or a pronoun would change a scope, a case or a reference as well.
    [[nodiscard]] std::optional<Argument> argumentAt(std::optional<int> head) const {
        std::optional<std::pair<int, int>> range = head ? m_words.phraseOf(*head) : std::nullopt;
        if (!range || !among(m_words[*head].pos, "NOUN PROPN"))
            return std::nullopt;
        if (m_words[*head].relation == "obl:agent")
            ++range->first;
        for (int word = range->first; word < range->second; ++word)
            if (among(m_words[word].pos, "PRON PUNCT VERB CCONJ") ||
                (m_words[word].pos == "DET" && !among(m_words[word].form, "a an the some")))
                return std::nullopt;
        const std::optional<Topic> topic = concreteTopicOf(m_words[*head].lemma, m_words.wordNet());
        return Argument{*head, *range, m_words.textOf(range->first, range->second), m_words.isPlural(*head),
                        topic == Topic::Person || topic == Topic::Animal || m_words[*head].pos == "PROPN"};
    }

    [[nodiscard]] static Replacements exchanged(const Argument& first, const Argument& second) {
        Replacements changes;
        replaceRange(changes, first.range, second.text);
        replaceRange(changes, second.range, first.text);
        return changes;
    }

    void swap(const Argument& first, const Argument& second) {
        Replacements changes = exchanged(first, second);
        const Word& finite = m_words[m_finite];
        if (first.isPlural != second.isPlural && (m_finite == m_root || among(finite.lemma, "be have do")))
            changes[m_finite] = finiteForm(finite.lemma, second.isPlural);
        m_edits.push_back({EditKind::SwappedArguments, first.text, second.text, m_words.with(changes)});
    }

    /// Only for a subject, a simple or progressive verb and an object or agent, with nothing between or
    /// after.
    void changeVoice(const Argument& first, const Argument& second) {
        const Word& verb = m_words[m_root];
        const bool isPassive = m_words[second.head].relation == "obl:agent";
        std::string between;
        for (int word = first.range.second; word < second.range.first; ++word)
            between += word == m_root                  ? "V"
                       : m_words[word].form == "being" ? "G"
                       : m_words[word].lemma == "be"   ? "B"
                                                       : "x";
        const bool isProgressive =
            between == (isPassive ? "BGVx" : "BV") && (isPassive || verb.form.ends_with("ing"));
        const bool endsClause =
            second.range.second == m_words.size() || m_words[second.range.second].form == ".";
        if ((!isProgressive && between != (isPassive ? "BVx" : "V")) || !endsClause ||
            among(verb.lemma, "have get take give resemble lack cost weigh fit become"))
            return;
        const auto form = [&](VerbForm wanted) { return inflected(verb.lemma, wanted, m_words.wordNet()); };
        const std::string be = formOfBe(isPast(), second.isPlural);
        const std::string verbs =
            !isPassive      ? be + (isProgressive ? " being " : " ") + form(VerbForm::Participle) + " by"
            : isProgressive ? be + ' ' + form(VerbForm::Gerund)
                            : finiteForm(verb.lemma, second.isPlural);
        Replacements changes = exchanged(first, second);
        replaceRange(changes, {first.range.second, second.range.first}, verbs);
        m_edits.push_back({EditKind::Voice, m_words.textOf(first.range.second, second.range.first), verbs,
                           m_words.with(changes)});
    }

    const Sentence& m_words;
    int m_root;
    int m_finite; ///< The first auxiliary, or else the root.
    std::vector<Edit>& m_edits;
};

} // namespace

std::vector<Edit> clauseEdits(const Sentence& sentence) {
    std::vector<Edit> edits;
    for (int word = 0; word < sentence.size(); ++word)
        if (sentence[word].head < 0)
            ClauseEditor(sentence, word, edits).run();
    return edits;
}

} // namespace subsume::variation

#include "core/models/parser/labelling.h"

#include "core/annotation/closed_words.h"
#include "core/annotation/splitting.h"

#include <algorithm>

namespace subsume::parser {
namespace {

bool isNumeral(const Candidate& candidate) {
    return candidate.label.starts_with('=') && candidate.label != label::negation &&
           candidate.rule != "month" && candidate.rule != "learnt" && candidate.rule != "string";
}

class Labeller {
public:
    Labeller(const TaggedSentence& sentence, const Model& model)
        : m_sentence(sentence),
          m_words(WordRange(sentence.words).first(sentence.input.words.size())),
          m_model(model),
          m_owner(m_words.size(), -1),
          m_chosen(m_words.size()) {}

    Labelling label() && {
        for (int word = 0; word < std::ssize(m_words); ++word)
            if (joinsName(word))
                m_owner[word] = m_owner[word + 1] = m_owner[word - 1];
            else if (m_owner[word] < 0)
                choose(word, needsNode(word));
        if (std::ranges::count(m_owner, -1) == std::ssize(m_owner))
            choose(mostTellingWord(), true);
        std::vector<std::string_view> labels;
        labels.reserve(m_chosen.size());
        for (const Candidate* chosen : m_chosen)
            labels.push_back(chosen == nullptr ? label::none : chosen->label);
        const Scores companions = m_model.scoreCompanions(m_sentence.scores, labels);
        for (int word = 0; word < std::ssize(m_words); ++word)
            if (m_chosen[word] != nullptr)
                addNodes(word, companions.row(word));
        if (std::ranges::all_of(m_result.draft.nodes,
                                [](const auto& it) { return it.isConstant() || it.isName(); }))
            m_result.draft.add({"thing", {m_result.draft.nodes.front().anchor.words, true}});
        return std::move(m_result);
    }

private:
    [[nodiscard]] std::string_view form(int word) const { return formAt(m_words, word); }
    [[nodiscard]] const std::vector<Candidate>& candidates(int word) const {
        return m_sentence.input.candidates[word].all;
    }

    /// Pronouns may be re-entrancies, and are seen to once there are edges.
    [[nodiscard]] bool needsNode(int index) const {
        const Word& word = m_words[index];
        if (english::isGrammaticalPhrase(m_words, index))
            return false;
        if (english::isNegation(word.form) || std::ranges::any_of(candidates(index), isNumeral))
            return true;
        // A question must not pass for a statement.
        if (word.form.starts_with('?') && candidates(index).size() > 3)
            return std::ranges::none_of(
                m_chosen, [](const Candidate* it) { return it != nullptr && it->label.starts_with("amr-"); });
        if (word.feature("PronType") == "Int" && form(static_cast<int>(m_words.size()) - 1) == "?")
            return true;
        if (!word.isAlphanumeric())
            return word.form == "%" || english::unitOf(word.form);
        if (!english::pronounConcept(word.form).empty())
            return false;
        if (!english::isFunctionWord(word.form))
            return true;
        if (word.relation == "compound:prt" ||
            (word.pos == "ADV" && english::isPreposition(word.form) && word.form != "as"))
            return true;
        const bool isLight =
            word.lemma == "be" || word.lemma == "do" || word.lemma == "get" || word.lemma == "have";
        return word.pos == "NOUN" || word.pos == "PROPN" || word.pos == "ADJ" ||
               (word.pos == "VERB" && !isLight) || word.form == "before" || word.form == "after" ||
               word.form == "until";
    }

    [[nodiscard]] int mostTellingWord() const {
        int best = 0;
        float bestLead = std::numeric_limits<float>::lowest();
        for (int word = 0; word < std::ssize(m_words); ++word) {
            const std::span<const float> scores =
                m_sentence.scores.labels.row(word).first(candidates(word).size());
            if (const float lead = std::ranges::max(scores.subspan(1)) - scores[0];
                m_words[word].isAlphanumeric() && lead > bestLead) {
                best = word;
                bestLead = lead;
            }
        }
        return best;
    }

    [[nodiscard]] bool followsName(int word) const {
        return word > 0 && m_owner[word - 1] >= 0 && m_chosen[m_owner[word - 1]]->label == label::name;
    }

    /// The hyphen of "Jean-Paul". That of "the Paris-Rome train" is the network's to judge.
    [[nodiscard]] bool joinsName(int word) const {
        return form(word) == "-" && followsName(word) && word + 2 < std::ssize(m_words) &&
               m_words[word - 1].touches(m_words[word]) && m_words[word].touches(m_words[word + 1]) &&
               m_words[word + 1].pos == "PROPN" && m_words[word + 2].pos == "PROPN";
    }

    [[nodiscard]] bool mayBeInName(int index) const {
        const Word& word = m_words[index];
        const bool hasCapital = m_sentence.input.cases[index] > static_cast<int>(LetterCase::Small);
        const auto isLong = [](const Candidate& it) { return isNumeral(it) && !it.alsoCovers.empty(); };
        if (std::ranges::any_of(candidates(index), isLong))
            return false;
        if (english::isNegation(word.form) || english::isOperator(word.form))
            return hasCapital || (word.pos == "PROPN" && !english::isNegation(word.form));
        if (followsName(index))
            return word.isAlphanumeric() ||
                   (index + 1 < std::ssize(m_words) && m_words[index + 1].isAlphanumeric());
        // Who begins a sentence with a capital gives a name one too.
        const std::string_view written = m_sentence.written(index);
        const bool isPlainlyCommon = index > 0 && isCapitalised(m_sentence.written(0)) &&
                                     written == word.form && !isAsciiDigit(written.front());
        return word.isAlphanumeric() && !isPlainlyCommon;
    }

    [[nodiscard]] bool allows(int index, const Candidate& candidate) const {
        const Word& word = m_words[index];
        if (candidate.label == label::name || candidate.label == label::namePart)
            return mayBeInName(index) && (word.isAlphanumeric() || candidate.label == label::namePart);
        if (std::ranges::any_of(candidate.alsoCovers, [&](int other) { return m_owner[other] >= 0; }) &&
            !isNumeral(candidate))
            return false;
        // To unlock is not to fail to lock, and "not unhappy" needs two negations on one node.
        if (candidate.isNegated() && !word.form.starts_with("non"))
            return (word.pos != "VERB" || word.feature("Voice") == "Pass") && !isDenied(index);
        // A violinist is no violin.
        if (candidate.rule == "derived " && word.pos == "NOUN")
            return candidate.count > 0;
        // An ending is no part of a concept, even of an unknown one.
        if (candidate.rule.starts_with("unknown") || candidate.rule.starts_with("guessed") ||
            candidate.rule == "new frame")
            return word.pos == "PROPN" || amr::withoutSense(candidate.label) == lowerCase(word.lemma) ||
                   candidate.count > 0;
        return true;
    }

    [[nodiscard]] bool isDenied(int index) const {
        return std::ranges::any_of(m_words, [&](const Word& other) {
            return other.head == index && english::isNegation(other.form);
        });
    }

    [[nodiscard]] bool takesParticle(int verb, const Candidate& candidate) const {
        return std::ranges::any_of(candidate.alsoCovers, [&](int word) {
            return m_words[word].head == verb && m_words[word].relation == "compound:prt" &&
                   bestOf(m_sentence.scores.labels.row(word)) == 0;
        });
    }

    void choose(int word, bool isNeeded) {
        const std::vector<Candidate>& all = candidates(word);
        const std::span<const float> scores = m_sentence.scores.labels.row(word);
        const auto bestAmong = [&](auto test) {
            std::size_t best = 0;
            for (std::size_t place = 1; place < all.size(); ++place)
                if ((best == 0 || scores[place] > scores[best]) && test(all[place]))
                    best = place;
            return best;
        };
        std::size_t best = bestAmong([&](const Candidate& it) { return allows(word, it); });
        // To throw up is not to throw, so a particle with no node of its own must be in its verb's.
        if (const std::size_t phrasal =
                bestAmong([&](const Candidate& it) { return takesParticle(word, it) && allows(word, it); }))
            best = all[best].label.starts_with('<') || !all[best].alsoCovers.empty() ? best : phrasal;
        if (best == 0 && isNeeded)
            best = bestAmong([](const Candidate& it) { return !it.label.starts_with('<'); });
        if (best == 0 || (chanceOf(scores, 0) > 0.5 && !isNeeded))
            return;
        if (bestOf(scores) == 0)
            m_result.overruled.push_back(word);
        if (all[best].label == label::namePart && followsName(word)) {
            m_owner[word] = m_owner[word - 1];
            return;
        }
        m_chosen[word] = all[best].label == label::namePart ? &all[1] : &all[best];
        m_owner[word] = word;
        for (const int other : all[best].alsoCovers)
            m_owner[other] = word;
    }

    /// The unit of "three hours" or "$5", if the word is one.
    [[nodiscard]] std::optional<english::Unit> measuredUnit(int word) const {
        const std::optional<english::Unit> unit = english::unitOf(form(word));
        const int number = !m_words[word].isAlphanumeric() ? word + 1
                           : form(word - 1) == "-"         ? word - 2
                                                           : word - 1;
        if (!unit || m_chosen[word]->label != unit->name || number < 0 || number >= std::ssize(m_words) ||
            m_owner[number] < 0 || unit->name == "foot" || unit->name == "yard")
            return std::nullopt;
        return m_chosen[m_owner[number]]->rule == "cardinal" ? unit : std::nullopt;
    }

    [[nodiscard]] std::vector<std::string> companionsOf(int word, std::span<const float> scores) const {
        const Candidate& chosen = *m_chosen[word];
        if (chosen.rule == "date")
            return {};
        const std::vector<std::vector<std::string>>& sets = m_model.inventory.companions;
        std::vector<float> allowed(scores.begin(), scores.end());
        // A negation comes only from a word or an affix, and never twice from one.
        for (std::size_t set = 0; set < sets.size(); ++set)
            if ((std::ranges::count(sets[set], label::negation) > 0) != chosen.isNegated() ||
                (std::ranges::count(sets[set], label::same) > 0 &&
                 (chosen.label == label::negation || chosen.label == label::name)))
                allowed[set] = std::numeric_limits<float>::lowest();
        std::vector<std::string> labels = sets[bestOf(allowed)];
        std::ranges::replace(labels, label::same, chosen.label);
        const auto isQuantity = [](const std::string& it) { return it.ends_with("-quantity"); };
        if (const std::optional<english::Unit> unit = measuredUnit(word);
            unit && std::ranges::none_of(labels, isQuantity))
            labels.emplace_back(unit->quantity);
        return labels;
    }

    void addNodes(int word, std::span<const float> companionScores) {
        Draft& draft = m_result.draft;
        const Candidate& chosen = *m_chosen[word];
        Anchor anchor;
        for (int other = word; other < std::ssize(m_words); ++other)
            if (m_owner[other] == word)
                anchor.words.push_back(other);
        while (chosen.label == label::name && !m_words[anchor.words.back()].isAlphanumeric())
            anchor.words.pop_back();
        // A whole date is linked as the date-entity that it will become.
        const int own = draft.add({chosen.rule == "date" ? "date-entity" : chosen.label, anchor,
                                   chosen.rule == "date" ? chosen.label : chosen.rule});
        for (const std::string& label : companionsOf(word, companionScores)) {
            const int added =
                draft.add({label, {anchor.words, label != label::negation && label != chosen.label}});
            const auto fix = [&](int child, int parent, std::string_view role) {
                draft.nodes[child].parent = parent;
                draft.nodes[child].role = role;
            };
            if (label == label::negation)
                fix(added, own, ":polarity");
            else if (label.ends_with("-quantity") && measuredUnit(word) && draft.nodes[own].parent < 0)
                fix(own, added, ":unit");
        }
    }

    const TaggedSentence& m_sentence;
    WordRange m_words;
    const Model& m_model;
    std::vector<int> m_owner; ///< For each word, the word whose node stands for it.
    std::vector<const Candidate*> m_chosen;
    Labelling m_result;
};

} // namespace

Labelling labelWords(const TaggedSentence& sentence, const Model& model) {
    return Labeller(sentence, model).label();
}

} // namespace subsume::parser

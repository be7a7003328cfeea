#include "core/models/parser/finishing.h"

#include "core/annotation/closed_words.h"
#include "core/text/word_set.h"

#include <algorithm>

namespace subsume::parser {
namespace {

class Finisher {
public:
    Finisher(Draft draft, const TaggedSentence& sentence, const Lexicon& lexicon)
        : m_draft(std::move(draft)), m_sentence(sentence), m_words(sentence.words), m_lexicon(lexicon) {}

    Draft finish() && {
        removeEmptyFrames();
        for (int word = 0; word < std::ssize(m_words); ++word)
            if (m_draft.nodesOf(word).empty())
                keepWord(word);
        for (int index = 0, count = m_draft.size(); index < count; ++index) {
            const std::string rule = node(index).rule;
            if (node(index).isName())
                spellName(index);
            else if (rule.starts_with('='))
                spellDate(index);
            else if (rule == "time" || rule == "month" || rule == "decade")
                frameDatePart(index, ':' + rule);
            else if (rule == "ordinal")
                frameOrdinal(index);
            else if (rule == "string")
                node(index).label = '=' + std::string(m_sentence.written(node(index).word()));
            else if (node(index).label == "and" && !rule.empty() && opensSentence(node(index).word()))
                node(index).rule = "opening";
        }
        separateRepeats();
        return std::move(m_draft);
    }

private:
    Draft::Node& node(int index) { return m_draft.nodes[index]; }

    [[nodiscard]] bool opensSentence(int word) const {
        return std::ranges::none_of(m_words.first(word), &Word::isAlphanumeric);
    }

    /// A `date-entity` or `have-degree-91` that got nothing to hold says nothing, nor one that holds its
    /// like.
    void removeEmptyFrames() {
        for (int index = m_draft.size() - 1; index >= 0; --index) {
            const Draft::Node& own = node(index);
            const bool isFrame = own.label.ends_with("-entity") || own.label.ends_with("-quantity") ||
                                 own.label.ends_with("-91") || own.label == "multi-sentence";
            const auto touches = [&](const Draft::Reentrancy& it) {
                return it.parent == index || it.child == index;
            };
            if (!isFrame || !own.anchor.isImplied || own.parent < 0 ||
                std::ranges::any_of(m_draft.reentrancies, touches))
                continue;
            const auto children = std::ranges::count(m_draft.nodes, index, &Draft::Node::parent);
            const auto child = std::ranges::find(m_draft.nodes, index, &Draft::Node::parent);
            if (children == 1 && child->label == own.label) {
                child->parent = own.parent;
                child->role = own.role;
            } else if (children > 0) {
                continue;
            }
            m_draft.remove(index);
        }
    }

    /// The first concept of the nearest word above that has one, or else the top.
    [[nodiscard]] int governorOf(int word) const {
        for (int head = m_words[word].head; head >= 0; head = m_words[head].head)
            for (const int index : m_draft.nodesOf(head))
                if (const Draft::Node& own = m_draft.nodes[index]; !own.isConstant())
                    return own.isName() ? own.parent : index;
        return static_cast<int>(std::ranges::find(m_draft.nodes, -1, &Draft::Node::parent) -
                                m_draft.nodes.begin());
    }

    void keepWord(int word) {
        const std::string_view pronoun = english::pronounConcept(m_words[word].form);
        const Word& own = m_words[word];
        // The "it" of "it rains" and "it was Bo" stands for nothing.
        const bool isEmpty = own.relation == "expl" || (own.form == "it" && own.baseRelation() == "nsubj") ||
                             (own.feature("Reflex") == "Yes" && own.relation.ends_with(":unmarked"));
        if (!pronoun.empty() && !isEmpty)
            keepPronoun(word, pronoun);
        else if (own.isAlphanumeric() && pronoun.empty() && !english::isFunctionWord(own.form))
            node(governorOf(word)).anchor.words.push_back(word); // As the "going" of "going to".
    }

    /// A pronoun that the network gave no node must show as a re-entrancy, or get a node after all.
    void keepPronoun(int word, std::string_view pronoun) {
        const int governor = governorOf(word);
        const Word& own = m_words[word];
        const bool isBound = own.feature("Poss") == "Yes" || own.feature("Reflex") == "Yes";
        const bool isThirdPerson = pronoun != "i" && pronoun != "you" && pronoun != "we";
        const auto agrees = [&](int index) {
            return node(index).label == pronoun ||
                   (isBound && isThirdPerson && english::pronounConcept(node(index).label).empty());
        };
        const auto isAtGovernor = [&](int index) { return node(index).word() == node(governor).word(); };
        for (const Draft::Reentrancy& edge : m_draft.reentrancies) {
            // "Its mouth" may be written from either end: dog :part mouth, or mouth :part-of dog.
            const bool isFromOwner =
                edge.role == ":part" && isAtGovernor(edge.child) && own.relation == "nmod:poss";
            if (const int antecedent = isFromOwner ? edge.parent : edge.child;
                (isFromOwner || isAtGovernor(edge.parent)) && agrees(antecedent)) {
                node(antecedent).anchor.words.push_back(word);
                return;
            }
        }
        const auto same = std::ranges::find(m_draft.nodes, pronoun, &Draft::Node::label);
        const std::string role = roleByRelation(own, governor);
        if (same == m_draft.nodes.end()) {
            m_draft.add({std::string(pronoun), {{word}}, "listed", governor, role});
            return;
        }
        same->anchor.words.push_back(word);
        const auto index = static_cast<int>(same - m_draft.nodes.begin());
        if (index != governor && !m_draft.areJoined(index, governor))
            m_draft.reentrancies.push_back({governor, role, index});
    }

    std::string roleByRelation(const Word& word, int governor) {
        if (word.relation == "nmod:poss")
            return ":poss";
        const std::string& label = node(governor).label;
        const bool isSubject = word.baseRelation() == "nsubj";
        if (amr::withoutSense(label) == label)
            return isSubject ? ":domain" : ":mod";
        const bool isAgent = word.relation == "nsubj" && word.head >= 0 && m_words[word.head].pos == "VERB";
        for (int number = isAgent ? 0 : word.relation == "obj" || isSubject ? 1 : 2; number <= 2; ++number)
            if (std::string role = ":ARG" + std::to_string(number); !m_draft.hasRole(governor, role))
                return role;
        return ":mod";
    }

    /// Words with no space between them, as in "Jean-Paul", are one part.
    void spellName(int name) {
        static const WordSet places = wordSetOf("country continent world-region state");
        if (node(name).role != ":name")
            m_draft.wrap(name, "thing", ":name");
        node(name).label = "name";
        node(name).anchor.isImplied = true;
        const std::vector<int> words = node(name).anchor.words;
        int part = -1;
        for (const int word : words) {
            if (part < 0 || !m_words[word - 1].touches(m_words[word]))
                part = m_draft.add({"=", {}, "name", name, ":op"});
            node(part).label += m_sentence.written(word);
            node(part).anchor.words.push_back(word);
        }
        // "French" is no name, but stands for one.
        const std::vector<std::string_view> place = m_lexicon.row("demonym", m_words[words.back()].form);
        if (!place.empty() && node(part).anchor.words.size() == 1 &&
            places.contains(node(node(name).parent).label))
            node(part).label = '=' + std::string(place.front());
    }

    void spellDate(int entity) {
        const QStringList fields = toQString(node(entity).rule).mid(1).split(u'-');
        for (int field = 0; const char* role : {":year", ":month", ":day"})
            m_draft.add({'=' + fields[field++].toStdString(), node(entity).anchor, "cardinal", entity, role});
    }

    void frameDatePart(int part, const std::string& role) {
        if (node(node(part).parent).label == "date-entity") {
            node(part).role = role;
            return;
        }
        if (node(part).role != ":op" && !node(part).role.starts_with(":ARG"))
            node(part).role = ":time";
        m_draft.wrap(part, "date-entity", role);
    }

    /// "The third dog" must not become three dogs.
    void frameOrdinal(int ordinal) {
        const std::string& parent = node(node(ordinal).parent).label;
        if (parent == "ordinal-entity") {
            node(ordinal).role = ":value";
        } else if (parent != "date-entity" && parent != "value-interval") {
            node(ordinal).role = ":ord";
            m_draft.wrap(ordinal, "ordinal-entity", ":value");
        }
    }

    /// A graph holds a triple only once, so a second negation of a node would vanish.
    void separateRepeats() {
        for (int index = 0; index < m_draft.size(); ++index) {
            const Draft::Node own = node(index);
            const auto isRepeat = [&](const Draft::Node& other) {
                return other.parent == own.parent && other.role == own.role &&
                       lowerCase(other.label) == lowerCase(own.label);
            };
            if (!own.isConstant() || own.role == ":op" ||
                std::ranges::none_of(std::span(m_draft.nodes).first(index), isRepeat))
                continue;
            if (own.label == label::negation) {
                const int outer = m_draft.wrap(own.parent, "have-polarity-91", ":ARG1");
                node(outer).anchor.words = own.anchor.words;
                node(index).parent = outer;
                node(index).role = ":ARG2";
            } else {
                m_draft.wrap(index, "thing", own.role == ":mode" ? ":mode" : ":value");
            }
        }
    }

    Draft m_draft;
    const TaggedSentence& m_sentence;
    WordRange m_words;
    const Lexicon& m_lexicon;
};

} // namespace

Draft finishGraph(Draft draft, const TaggedSentence& sentence, const Lexicon& lexicon) {
    return Finisher(std::move(draft), sentence, lexicon).finish();
}

} // namespace subsume::parser

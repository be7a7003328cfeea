#include "core/annotation/aligner.h"

#include "core/annotation/closed_words.h"
#include "core/annotation/inflection.h"
#include "core/annotation/numerals.h"
#include "core/annotation/splitting.h"
#include "core/lexicon/wordnet.h"
#include "core/text/word_set.h"

#include <algorithm>
#include <map>

namespace subsume {
namespace {

std::vector<std::string_view> piecesOf(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    splitTrimmed(text, separator, pieces);
    std::erase(pieces, "");
    return pieces;
}

/// The word itself, its regular lemmas, and what AMR writes for a closed word.
std::vector<std::string> plainStems(std::string_view form) {
    std::vector<std::string> stems{std::string(form)};
    for (english::Inflection& inflection : english::inflectionsOf(form))
        stems.push_back(std::move(inflection.lemma));
    for (const std::string_view listed : piecesOf(english::conceptsOf(form), ' '))
        stems.emplace_back(amr::withoutSense(listed));
    if (const std::optional<english::Unit> unit = english::unitOf(form))
        stems.emplace_back(unit->name);
    if (const int month = english::monthNumber(form))
        stems.push_back(std::to_string(month));
    if (english::isNegation(form) || form == "unless")
        stems.emplace_back("-");
    return stems;
}

/// What the word may be made from: "see" for "saw", "die" for "death", "happy" for "unhappy".
std::vector<std::string> distantStems(std::string_view form, const WordNet* wordNet) {
    static constexpr auto endings = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"ly", ""},     {"ily", "y"},  {"edly", "e"}, {"edly", ""}, {"ion", ""},   {"ion", "e"},
         {"ation", "e"}, {"ment", ""},  {"ers", ""},   {"ers", "e"}, {"ful", ""},   {"ous", ""},
         {"able", ""},   {"able", "e"}, {"ness", ""},  {"ern", ""},  {"ren", ""},   {"n", ""},
         {"ian", ""},    {"ese", ""},   {"ese", "a"},  {"i", ""},    {"fully", ""}, {"lessly", ""},
         {"rily", "er"}, {"ously", ""}});
    std::vector<std::string> stems;
    if (const std::string_view positive = english::withoutNegativeAffix(form); !positive.empty())
        stems = plainStems(positive);
    for (const auto& [ending, restored] : endings)
        if (form.ends_with(ending) && form.size() >= ending.size() + 3)
            stems.emplace_back(form.substr(0, form.size() - ending.size())).append(restored);
    if (wordNet == nullptr || english::isFunctionWord(form))
        return stems;
    for (const PartOfSpeech part : allPartsOfSpeech)
        for (const std::string& base : wordNet->baseForms(form, part)) {
            stems.push_back(base);
            for (const Sense& sense : wordNet->senses(base, part))
                for (const Synset::Pointer& pointer : wordNet->synset(sense.synset).pointers)
                    if (pointer.targetWord > 0 && (pointer.symbol == "+" || pointer.symbol == "\\"))
                        stems.push_back(wordNet->synset(pointer.target).lemmas.at(pointer.targetWord - 1));
        }
    return stems;
}

/// Depth first and by role, so that no tie is broken by the order in which the graph was written.
std::vector<const amr::Edge*> edgesInOrder(const amr::Graph& graph) {
    std::vector<std::vector<const amr::Edge*>> below(graph.nodes.size());
    for (const amr::Edge& edge : graph.edges)
        below[edge.parent()].push_back(&edge);
    std::vector<const amr::Edge*> ordered;
    std::vector<const amr::Edge*> open;
    const auto visit = [&](int node) {
        std::vector<const amr::Edge*> own = std::exchange(below[node], {});
        // By length first, so that op10 comes after op9.
        std::ranges::stable_sort(own, {}, [&](const amr::Edge* it) {
            return std::tuple(it->inverted, it->role.size(), std::string_view(it->role),
                              std::string_view(graph.nodes[it->child()].label));
        });
        open.insert(open.end(), own.rbegin(), own.rend());
    };
    for (visit(0); !open.empty(); visit(ordered.back()->child())) {
        ordered.push_back(open.back());
        open.pop_back();
    }
    return ordered;
}

class Aligner {
public:
    Aligner(const amr::Graph& graph, WordRange words)
        : m_graph(graph),
          m_words(words),
          m_anchors(graph.nodes.size()),
          m_neighbours(graph.nodes.size()),
          m_isNamed(graph.nodes.size()),
          m_isTaken(words.size()),
          m_edges(edgesInOrder(graph)),
          m_order{0} {
        for (const amr::Edge* edge : m_edges)
            if (std::ranges::count(m_order, edge->child()) == 0)
                m_order.push_back(edge->child());
        for (const amr::Edge& edge : graph.edges) {
            m_neighbours[edge.source].push_back(edge.target);
            m_neighbours[edge.target].push_back(edge.source);
            if (edge.role == "name")
                m_isNamed[edge.source] = m_isNamed[edge.target] = true;
        }
    }

    Anchors align(const WordNet* wordNet) && {
        for (int word = 0; word < std::ssize(m_words); ++word)
            offer(plainStems(m_words[word].form), word);
        offerNumerals();
        takeMatches();
        // Second, so that "saw" stands for see-01 only if no other word does.
        for (int word = 0; word < std::ssize(m_words) && lacksWords(); ++word)
            if (!m_isTaken[word] && m_words[word].isAlphanumeric())
                offer(distantStems(m_words[word].form, wordNet), word);
        takeMatches();
        shareWords();
        lendWords();
        return std::move(m_anchors);
    }

private:
    using Match = std::vector<int>;

    void offer(const std::vector<std::string>& stems, int word) {
        for (const std::string& stem : stems)
            if (std::vector<Match>& matches = m_offers[stem];
                matches.empty() || matches.back() != Match{word})
                matches.push_back({word});
    }

    void offerNumerals() {
        for (const Numeral& numeral : readNumerals(m_words)) {
            Match match;
            for (int word = numeral.first; word < numeral.end; ++word)
                match.push_back(word);
            const bool isDate = numeral.kind == Numeral::Kind::Date;
            for (const std::string_view value :
                 isDate ? piecesOf(numeral.value, '-') : piecesOf(numeral.value, ' '))
                if (std::vector<Match>& matches = m_offers[std::string(value)];
                    std::ranges::count(matches, match) == 0)
                    matches.insert(matches.begin(), match);
        }
    }

    [[nodiscard]] bool lacksWords() const {
        return std::ranges::any_of(
            m_order, [&](int node) { return m_anchors[node].words.empty() && !mayBorrow(node); });
    }

    [[nodiscard]] bool mayBorrow(int node) const {
        return m_isNamed[node] || isStructuralConcept(m_graph.nodes[node].label);
    }

    /// Every set of words that could stand for the node, taken or not.
    [[nodiscard]] std::vector<Match> matchesOf(int node) const {
        constexpr int farthestPart = 5;
        const std::string_view stem = amr::withoutSense(m_graph.nodes[node].label);
        if (const auto whole = m_offers.find(stem); whole != m_offers.end())
            return whole->second;
        // "Look the word up" for look-up-05, and "Jean-Paul" for one part of a name.
        const Words parts = splitWords(stem);
        const auto first = parts.empty() ? m_offers.end() : m_offers.find(parts.front().form);
        std::vector<Match> matches = first == m_offers.end() ? std::vector<Match>() : first->second;
        for (Match& match : matches)
            for (const Word& part : WordRange(parts).subspan(1)) {
                const int from = match.back() + 1;
                for (int word = from; word < from + (part.isAlphanumeric() ? farthestPart : 1); ++word)
                    if (formAt(m_words, word) == part.form) {
                        match.push_back(word);
                        break;
                    }
            }
        return matches;
    }

    /// How far a match is from the words of the node's neighbours, or failing those, of theirs. A leaf
    /// counts double, since a modifier stands close to its word.
    [[nodiscard]] int distance(int node, const Match& match) const {
        int sum = 0;
        const auto add = [&](int other) {
            if (!m_anchors[other].words.empty())
                sum += std::abs(m_anchors[other].words.front() - match.front()) *
                       (m_neighbours[other].size() == 1 ? 2 : 1);
        };
        std::ranges::for_each(m_neighbours[node], add);
        if (sum == 0)
            for (const int neighbour : m_neighbours[node])
                std::ranges::for_each(m_neighbours[neighbour], add);
        return sum;
    }

    /// Nodes with one match go first, and then guide the others. A name's type yields to all.
    void takeMatches() {
        enum Round { Sure, Nearest, Types };
        for (const Round round : {Sure, Nearest, Types})
            for (const int node : m_order) {
                if (!m_anchors[node].words.empty() || m_isNamed[node] != (round == Types))
                    continue;
                std::vector<Match> matches = matchesOf(node);
                std::erase_if(matches, [&](const Match& match) { return m_isTaken[match.front()]; });
                if (matches.empty() || (round == Sure && (matches.size() > 1 || hasTwin(node))))
                    continue;
                const Match& best = *std::ranges::min_element(
                    matches, {}, [&](const Match& it) { return distance(node, it); });
                if (round == Nearest && hasNearerTwin(node, best, matches.size()))
                    continue;
                m_anchors[node].words = best;
                for (const int word : best)
                    m_isTaken[word] = true;
            }
    }

    [[nodiscard]] bool isWaitingTwin(int node, int other) const {
        return other != node && m_anchors[other].words.empty() && !m_isNamed[other] &&
               m_graph.nodes[other].label == m_graph.nodes[node].label;
    }

    [[nodiscard]] bool hasTwin(int node) const {
        for (int other = 0; other < std::ssize(m_anchors); ++other)
            if (isWaitingTwin(node, other))
                return true;
        return false;
    }

    /// Of two `person` nodes and one "people", the word goes to the nearer.
    [[nodiscard]] bool hasNearerTwin(int node, const Match& match, std::size_t matchesLeft) const {
        return matchesLeft == 1 &&
               std::any_of(std::ranges::find(m_order, node), m_order.end(), [&](int other) {
                   return isWaitingTwin(node, other) && distance(other, match) < distance(node, match);
               });
    }

    /// One word may give several nodes, and one node may be mentioned again by a pronoun.
    void shareWords() {
        static const WordSet pronouns = wordSetOf("i you he she it we they");
        for (const int node : m_order) {
            const std::string& label = m_graph.nodes[node].label;
            std::vector<int>& words = m_anchors[node].words;
            if (label == "-" && words.empty())
                words = negatedByAffix(m_neighbours[node].front());
            if (pronouns.contains(label))
                for (const Match& match : matchesOf(node))
                    if (!m_isTaken[match.front()]) {
                        words.push_back(match.front());
                        m_isTaken[match.front()] = true;
                    }
            std::ranges::sort(words);
            if (!words.empty() || mayBorrow(node))
                continue;
            if (const std::vector<Match> matches = matchesOf(node); !matches.empty())
                words = *std::ranges::min_element(matches, {},
                                                  [&](const Match& it) { return distance(node, it); });
        }
    }

    [[nodiscard]] std::vector<int> negatedByAffix(int node) const {
        const std::vector<int>& words = m_anchors[node].words;
        const std::string_view form = words.empty() ? "" : formAt(m_words, words.front());
        const bool hasAffix =
            !english::withoutNegativeAffix(form).empty() &&
            (form.ends_with("less") || !form.starts_with(m_graph.nodes[node].label.substr(0, 3)));
        return hasAffix ? words : std::vector<int>();
    }

    /// A node that AMR adds takes the words of what it holds, or else of what holds it.
    void lendWords() {
        const auto borrow = [&](int node, int lender, bool isSure) {
            Anchor& anchor = m_anchors[node];
            const bool isName = m_isNamed[node] && m_graph.nodes[node].label == "name";
            if (!mayBorrow(node) || m_anchors[lender].words.empty() ||
                !(anchor.words.empty() || (isName && isSure && anchor.isImplied)))
                return;
            anchor.words.insert(anchor.words.end(), m_anchors[lender].words.begin(),
                                m_anchors[lender].words.end());
            anchor.isImplied = true;
        };
        for (const amr::Edge* edge : m_edges)
            if (edge->role.starts_with("op") && m_isNamed[edge->source])
                borrow(edge->source, edge->target, true);
        for (const amr::Edge* edge : m_edges)
            if (edge->role == "name" || edge->role == "unit" ||
                (edge->role == "arg2" && m_graph.nodes[edge->source].label.ends_with("-91")))
                borrow(edge->source, edge->target, false);
        for (const amr::Edge* edge : m_edges)
            if (edge->inverted)
                borrow(edge->parent(), edge->child(), false);
        std::for_each(m_edges.rbegin(), m_edges.rend(),
                      [&](const amr::Edge* edge) { borrow(edge->parent(), edge->child(), false); });
        for (const amr::Edge* edge : m_edges)
            borrow(edge->child(), edge->parent(), false);
    }

    const amr::Graph& m_graph;
    WordRange m_words;
    Anchors m_anchors;
    std::vector<std::vector<int>> m_neighbours;
    std::vector<bool> m_isNamed; ///< A name, or its bearer.
    std::vector<bool> m_isTaken;
    std::vector<const amr::Edge*> m_edges;
    std::vector<int> m_order; ///< The nodes, as those edges reach them.
    std::map<std::string, std::vector<Match>, std::less<>> m_offers;
};

} // namespace

bool isStructuralConcept(std::string_view label) {
    static const WordSet concepts =
        wordSetOf("person thing name more most multi-sentence government-organization "
                  "date-interval value-interval imperative expressive");
    return concepts.contains(label) || label.ends_with("-91") || label.ends_with("-entity") ||
           label.ends_with("-quantity");
}

Anchors alignGraph(const amr::Graph& graph, WordRange words, const WordNet* wordNet) {
    return Aligner(graph, words).align(wordNet);
}

} // namespace subsume

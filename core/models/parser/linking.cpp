#include "core/models/parser/linking.h"

#include "core/models/parser/spanning_tree.h"

#include <algorithm>
#include <numeric>

namespace subsume::parser {
namespace {

constexpr double barred = -1e4;
// For a re-entrancy; chosen on dev.
constexpr double leastSubjectLogit = -3;
constexpr double leastOtherLogit = -0.5;

EdgeScores edgeScoresOf(const Draft& draft, const TaggedSentence& sentence, const Model& model) {
    std::vector<NodeInput> inputs;
    inputs.reserve(draft.nodes.size());
    for (const Draft::Node& node : draft.nodes)
        inputs.push_back({node.word(), node.label, node.rule.empty()});
    return model.scoreEdges(sentence.scores, inputs);
}

class Linker {
public:
    Linker(Draft draft, const TaggedSentence& sentence, const Model& model)
        : m_draft(std::move(draft)),
          m_words(sentence.words),
          m_roles(model.inventory.roles),
          m_scores(edgeScoresOf(m_draft, sentence, model)) {}

    Draft link() && {
        const std::vector<int> parents =
            bestTree(m_draft.size(), [this](int child, int parent) { return parentScore(child, parent); });
        // The surest edges choose their roles first.
        std::vector<std::pair<double, int>> waiting;
        for (int child = 0; child < m_draft.size(); ++child)
            if (m_draft.nodes[child].parent < 0 && parents[child] >= 0)
                waiting.emplace_back(-roleChance(child, parents[child]), child);
        std::ranges::sort(waiting);
        for (const auto& [doubt, child] : waiting) {
            m_draft.nodes[child].role = bestRole(child, parents[child]);
            m_draft.nodes[child].parent = parents[child];
        }
        addReentrancies();
        return std::move(m_draft);
    }

private:
    [[nodiscard]] const Draft::Node& node(int index) const { return m_draft.nodes[index]; }
    [[nodiscard]] bool isLeaf(int index) const { return node(index).isConstant() || node(index).isName(); }

    [[nodiscard]] double roleChance(int child, int parent) const {
        const std::span<const float> scores = m_scores.roles.row(child, parent);
        return chanceOf(scores, bestOf(scores));
    }

    [[nodiscard]] double parentScore(int child, int parent) const {
        if (node(child).parent >= 0)
            return parent == node(child).parent ? 0 : barred;
        if (isLeaf(parent) || (node(parent).parent == child))
            return barred;
        // A name's type stands at the name's own word.
        const auto isOwnType = [&](const Draft::Node& it) {
            return it.word() == node(child).word() && it.rule.empty() && !it.isConstant();
        };
        if (node(child).isName() && !isOwnType(node(parent)) && std::ranges::any_of(m_draft.nodes, isOwnType))
            return barred;
        return m_scores.parents.row(child)[parent];
    }

    [[nodiscard]] bool fits(const std::string& role, int child, int parent) const {
        const Draft::Node& own = node(child);
        const std::string_view inverted = invertedRole(role);
        if (own.label == label::negation)
            return role == ":polarity";
        if (own.label == "=imperative" || own.label == "=expressive")
            return role == ":mode";
        if (role == ":mode" || role == ":polite" || (role == ":polarity" && own.label != "amr-unknown") ||
            (role == ":name" && !own.isName()) || inverted == ":name" || inverted == ":op" ||
            inverted == ":snt" || (own.isConstant() && !inverted.empty()))
            return false;
        if (!role.starts_with(":ARG") && role != ":name" && role != ":value" && role != ":unit" &&
            role != ":domain")
            return true;
        return inverted.empty() ? !m_draft.hasRole(parent, role) : !m_draft.hasRole(child, inverted);
    }

    [[nodiscard]] std::string bestRole(int child, int parent) const {
        const std::span<const float> scores = m_scores.roles.row(child, parent);
        std::vector<std::size_t> order(scores.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [&](std::size_t role) { return scores[role]; });
        const auto best =
            std::ranges::find_if(order, [&](std::size_t role) { return fits(m_roles[role], child, parent); });
        return best == order.end() ? ":mod" : m_roles[*best];
    }

    /// The subject of a verb or adjective, which one that is joined by "and" shares.
    [[nodiscard]] int subjectOf(int word) const {
        for (int other = 0; other < std::ssize(m_words); ++other)
            if (m_words[other].head == word && m_words[other].baseRelation() == "nsubj")
                return other;
        return m_words[word].relation == "conj" && m_words[word].head >= 0 ? subjectOf(m_words[word].head)
                                                                           : -1;
    }

    /// How much evidence a further edge needs: little if syntax asks for it.
    [[nodiscard]] double leastLogit(int child, int parent) const {
        const int predicate = node(parent).word();
        const int subject = subjectOf(predicate);
        const auto isLinked = [&](int other) { return m_draft.areJoined(other, parent); };
        const bool lacksSubject = subject == node(child).word() && !node(parent).rule.empty() &&
                                  std::ranges::none_of(m_draft.nodesOf(subject), isLinked);
        return lacksSubject ? leastSubjectLogit : leastOtherLogit;
    }

    void addReentrancies() {
        std::vector<std::tuple<float, int, int>> likely;
        for (int child = 0; child < m_draft.size(); ++child)
            for (int parent = 0; parent < m_draft.size(); ++parent)
                if (const float logit = m_scores.joined.row(child)[parent];
                    logit > leastSubjectLogit && child != parent && !isLeaf(child) && !isLeaf(parent))
                    likely.emplace_back(-logit, child, parent);
        std::ranges::sort(likely);
        for (const auto& [doubt, child, parent] : likely) {
            const std::string& role = m_roles[bestOf(m_scores.roles.row(child, parent))];
            // Only what takes part in something, or owns it, is mentioned twice. A modifier has one head.
            const bool isShared =
                role.starts_with(":ARG") || role.starts_with(":part") || role == ":poss" || role == ":domain";
            if (isShared && -doubt > leastLogit(child, parent) && !m_draft.areJoined(child, parent) &&
                !m_draft.hasRole(parent, role) && fits(role, child, parent))
                m_draft.reentrancies.push_back({parent, role, child});
        }
    }

    Draft m_draft;
    WordRange m_words;
    const std::vector<std::string>& m_roles;
    EdgeScores m_scores;
};

} // namespace

Draft linkNodes(Draft draft, const TaggedSentence& sentence, const Model& model) {
    return Linker(std::move(draft), sentence, model).link();
}

} // namespace subsume::parser

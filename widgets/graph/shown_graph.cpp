#include "widgets/graph/shown_graph.h"

#include "core/amr/plain_words.h"
#include "core/annotation/corrections.h"
#include "core/annotation/guessed_grammar.h"
#include "core/lexicon/propbank.h"
#include "core/support/messages.h"

#include <QLocale>

#include <algorithm>

namespace subsume {
namespace {

class GraphSimplifier {
public:
    GraphSimplifier(const amr::Graph& graph, std::string_view sentence, std::string_view comments,
                    const GraphStyle& style)
        : m_graph(graph),
          m_style(style),
          m_corrections(Corrections::of(comments, sentence)),
          m_grammar(graph.nodes.size()),
          m_below(graph.nodes.size()),
          m_mentions(graph.nodes.size()),
          m_places(graph.nodes.size(), -1),
          m_isInner(graph.edges.size()) {
        for (int index = 0; const amr::Edge& edge : graph.edges) {
            m_below[edge.parent()].push_back(index++);
            ++m_mentions[edge.child()];
        }
        if (!style.isPlain || sentence.empty())
            return;
        m_text = AnchoredText::of(graph, sentence, comments, style.wordNet.get());
        m_corrections.strike(m_text.words);
        if (!m_text.words.empty() && !m_text.words.front().pos.empty())
            m_grammar = grammarOfNodes(graph, m_text);
        else if (style.wordNet)
            std::ranges::copy(guessGrammar(graph, m_text, *style.wordNet), m_grammar.begin());
    }

    ShownGraph show() && {
        const bool isList =
            m_style.isPlain && label(0) == "multi-sentence" && m_mentions[0] == 0 &&
            std::ranges::all_of(m_below[0], [&](int it) { return role(it).starts_with("snt"); });
        if (!isList || m_below[0].empty())
            add(0, -1);
        for (const int edge : isList ? std::span(m_below[0]) : std::span<const int>()) {
            m_isInner[edge] = true;
            add(child(edge), -1);
        }
        for (int index = 0; index < std::ssize(m_graph.edges); ++index)
            if (const amr::Edge& edge = m_graph.edges[index]; !m_isInner[index])
                m_shown.edges.push_back({index, m_places[edge.parent()], m_places[edge.child()],
                                         roleText(edge),
                                         m_style.isPlain && edge.inverted && edge.role != "mod"});
        return std::move(m_shown);
    }

private:
    [[nodiscard]] const std::string& label(int node) const { return m_graph.nodes[node].label; }
    [[nodiscard]] const std::string& role(int edge) const { return m_graph.edges[edge].role; }
    [[nodiscard]] int child(int edge) const { return m_graph.edges[edge].child(); }
    [[nodiscard]] QString plain(int node) const {
        return amr::plainConcept(m_graph.written(m_graph.nodes[node]));
    }
    [[nodiscard]] bool isLeaf(int edge) const {
        return m_below[child(edge)].empty() && m_mentions[child(edge)] == 1 &&
               !m_graph.edges[edge].inverted && child(edge) != 0;
    }

    /// Makes the first leaf with one of these roles part of `into`, and returns its text.
    QString takeLeaf(ShownGraph::Node& into, int from, std::string_view wanted) {
        for (const int edge : m_below[from])
            if (!m_isInner[edge] && isLeaf(edge) && role(edge) == wanted)
                return take(into, edge);
        return {};
    }

    QString take(ShownGraph::Node& into, int edge) {
        m_isInner[edge] = true;
        into.innerEdges.push_back(edge);
        into.innerNodes.push_back(child(edge));
        return plain(child(edge));
    }

    void foldName(ShownGraph::Node& shown) {
        for (const int edge : m_below[shown.node]) {
            const std::vector<int>& parts = m_below[child(edge)];
            if (role(edge) != "name" || m_mentions[child(edge)] != 1 || parts.empty() || child(edge) == 0 ||
                !std::ranges::all_of(parts, [&](int it) { return isLeaf(it) && role(it).starts_with("op"); }))
                continue;
            take(shown, edge);
            QStringList words;
            for (const int part : parts)
                words << take(shown, part);
            takeLeaf(shown, shown.node, "wiki");
            shown.text = words.join(u' ');
            return;
        }
    }

    /// AMR writes "student" as a person who studies.
    void foldAgentNoun(ShownGraph::Node& shown) {
        if (m_text.words.empty() || (label(shown.node) != "person" && label(shown.node) != "thing"))
            return;
        const Anchor& own = m_text.anchors[shown.node];
        for (const int edge : m_below[shown.node])
            if (own.isImplied && own.words.size() == 1 && m_text.words[own.words[0]].pos == "NOUN" &&
                m_graph.edges[edge].inverted && m_below[child(edge)].empty() &&
                m_mentions[child(edge)] == 1 && child(edge) != 0 &&
                m_text.anchors[child(edge)].words == own.words) {
                take(shown, edge);
                shown.text = toQString(m_text.words[own.words[0]].lemma);
            }
    }

    void foldDate(ShownGraph::Node& shown) {
        constexpr int months = 12;
        QStringList words;
        for (const char* part :
             {"weekday", "dayperiod", "season", "day", "month", "year", "decade", "time"}) {
            const QString value = takeLeaf(shown, shown.node, part);
            const int month = std::string_view(part) == "month" ? value.toInt() : 0;
            words << (month >= 1 && month <= months ? QLocale(QLocale::English).monthName(month) : value);
        }
        if (words.removeAll(QString()); !words.isEmpty())
            shown.text = words.join(u' ');
    }

    /// Returns the number that is left to be a note.
    QString foldAmount(ShownGraph::Node& shown) {
        const std::string& own = label(shown.node);
        if (own == "percentage-entity" || own == "ordinal-entity") {
            if (const QString value = takeLeaf(shown, shown.node, "value"); !value.isEmpty())
                shown.text = own == "ordinal-entity" ? "no. " + value : value + u'%';
            return {};
        }
        // "At least 11" is one node.
        if (const std::vector<int>& below = m_below[shown.node];
            below.size() == 1 && role(below[0]) == "op1" && parseNumber(label(child(below[0])))) {
            shown.text += u' ' + take(shown, below[0]);
            return {};
        }
        QString number;
        for (const int edge : m_below[shown.node])
            if (role(edge) == "quant" && m_graph.nodes[child(edge)].isConstant() && number.isEmpty())
                number = take(shown, edge);
        const QString unit = own.ends_with("-quantity") ? takeLeaf(shown, shown.node, "unit") : QString();
        if (unit.isEmpty())
            return number;
        shown.text = (number + u' ' + unit).trimmed();
        return {};
    }

    void addGrammar(ShownGraph::Node& shown, const QString& number) {
        NodeGrammar grammar = m_grammar[shown.node];
        if (label(shown.node) == "date-entity")
            grammar = {};
        const std::string& variable = m_graph.nodes[shown.node].variable;
        if (const auto chosen = m_corrections.determiners.find(variable);
            chosen != m_corrections.determiners.end())
            grammar.determiner = chosen->second == "none" ? "" : chosen->second;
        if (const auto chosen = m_corrections.tenses.find(variable); chosen != m_corrections.tenses.end())
            grammar.tense = chosen->second;
        for (const int edge : m_below[shown.node])
            if (!m_isInner[edge] && isLeaf(edge) && (role(edge) == "mod" || role(edge) == "quant") &&
                label(child(edge)) == grammar.determiner)
                take(shown, edge);
        QStringList marks{toQString(grammar.determiner), number,
                          grammar.number == "plural" && number.isEmpty() ? Tr::tr("plural") : "",
                          grammar.tense == "past"      ? Tr::tr("past")
                          : grammar.tense == "present" ? Tr::tr("present")
                          : grammar.tense == "future"  ? Tr::tr("future")
                                                       : ""};
        if (marks.removeAll(QString()); !marks.isEmpty())
            shown.notes << marks.join(" · ");
    }

    void add(int node, int parent) {
        if (m_places[node] >= 0)
            return;
        const amr::Node& own = m_graph.nodes[node];
        ShownGraph::Node shown{node, m_style.isPlain ? plain(node) : toQString(m_graph.written(own))};
        shown.isConstant = own.isConstant();
        shown.parent = parent;
        for (const int edge : m_below[node])
            if (m_graph.isNegation(m_graph.edges[edge])) {
                m_isInner[edge] = true;
                shown.negationEdge = edge;
                shown.negationNode = child(edge);
            }
        if (m_style.isPlain) {
            foldName(shown);
            foldAgentNoun(shown);
            if (label(node) == "date-entity")
                foldDate(shown);
            addGrammar(shown, foldAmount(shown));
        }
        const int place = m_places[node] = static_cast<int>(m_shown.nodes.size());
        m_shown.nodes.push_back(std::move(shown));
        for (const int edge : m_below[node])
            if (!m_isInner[edge])
                add(child(edge), place);
    }

    [[nodiscard]] QString roleText(const amr::Edge& edge) const {
        if (!m_style.isPlain)
            return toQString(m_graph.written(edge).substr(m_graph.written(edge).size() > 1 ? 1 : 0));
        if (edge.role == "mod" && edge.inverted)
            return Tr::tr("said of");
        const std::string& preposition = m_grammar[edge.target].preposition;
        const bool isCore = edge.role == "arg0" || edge.role == "arg1";
        if (!preposition.empty() && !isCore && !edge.inverted && m_mentions[edge.target] == 1 &&
            !edge.role.starts_with("op") && edge.role != "quant")
            return toQString(preposition);
        // "Follower, chaser" is "follower".
        constexpr qsizetype longestMeaning = 16;
        const QString meaning =
            m_style.frames ? m_style.frames->describeRole(label(edge.source), edge.role) : QString();
        const QString brief = meaning.section(u',', 0, 0).section(u'(', 0, 0).section(u'/', 0, 0).trimmed();
        return brief.isEmpty() || brief.size() > longestMeaning ? amr::plainRole(edge.role) : brief;
    }

    const amr::Graph& m_graph;
    const GraphStyle& m_style;
    Corrections m_corrections;
    AnchoredText m_text;
    std::vector<NodeGrammar> m_grammar;
    std::vector<std::vector<int>> m_below; ///< By node: the edges that are written under it.
    std::vector<int> m_mentions;
    std::vector<int> m_places;
    std::vector<bool> m_isInner; ///< By edge: it has no arrow.
    ShownGraph m_shown;
};

} // namespace

ShownGraph ShownGraph::of(const amr::Graph& graph, std::string_view sentence, std::string_view comments,
                          const GraphStyle& style) {
    return GraphSimplifier(graph, sentence, comments, style).show();
}

ShownGraph ShownGraph::underOneTop() const {
    ShownGraph rooted{{{0, Tr::tr("sentences")}}, {}};
    for (Node node : nodes) {
        if (++node.parent == 0)
            rooted.edges.push_back({-1, 0, static_cast<int>(rooted.nodes.size()), {}});
        rooted.nodes.push_back(std::move(node));
    }
    for (const Edge& edge : edges)
        rooted.edges.push_back({edge.edge, edge.upper + 1, edge.lower + 1, edge.text, edge.pointsUp});
    return rooted;
}

ShownGraph ShownGraph::folded(const std::vector<bool>& hidden) const {
    ShownGraph shown;
    std::vector<int> places(nodes.size());
    std::vector<bool> isGone(nodes.size());
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const Node& node = nodes[index];
        isGone[index] = node.parent >= 0 && (hidden[index] || isGone[node.parent]);
        places[index] = isGone[index] ? places[node.parent] : static_cast<int>(shown.nodes.size());
        if (!isGone[index]) {
            shown.nodes.push_back(node);
            shown.nodes.back().parent = node.parent < 0 ? -1 : places[node.parent];
            continue;
        }
        Node& chip = shown.nodes[places[index]];
        ++chip.foldedCount;
        chip.foldedNodes.push_back(node.node);
        chip.foldedNodes.insert(chip.foldedNodes.end(), node.innerNodes.begin(), node.innerNodes.end());
        if (node.negationNode >= 0)
            chip.foldedNodes.push_back(node.negationNode);
    }
    for (const Edge& edge : edges)
        if (!isGone[edge.upper] && !isGone[edge.lower])
            shown.edges.push_back(
                {edge.edge, places[edge.upper], places[edge.lower], edge.text, edge.pointsUp});
    return shown;
}

} // namespace subsume

#include "core/annotation/graph_editor.h"

#include "core/amr/metadata.h"
#include "core/amr/tree.h"
#include "core/annotation/closed_words.h"
#include "core/annotation/guessed_grammar.h"
#include "core/annotation/splitting.h"
#include "core/support/messages.h"
#include "core/support/problem.h"
#include "core/text/word_list.h"

#include <QRegularExpression>

#include <algorithm>
#include <functional>

namespace subsume {
namespace {

std::string markerAfter(const amr::Graph& graph, Span span) {
    const std::string_view rest = std::string_view(graph.text).substr(span.end());
    return rest.starts_with('~') ? std::string(rest.substr(0, rest.find_first_of(" \t\r\n():"))) : "";
}

std::string conceptOf(std::string_view words) {
    static const QRegularExpression reserved(R"([\s()/:~"“”#\\]+)");
    const QString label = toQString(words).replace(reserved, " ").simplified().replace(u' ', u'-');
    if (label.isEmpty())
        throw InputError(Tr::tr("A node needs a word."));
    return label.toStdString();
}

std::string quotedConstant(const QString& words) {
    return '"' + words.simplified().replace(u'\\', "\\\\").replace(u'"', "\\\"").toStdString() + '"';
}

std::string constantOf(std::string_view words) {
    static const QRegularExpression plain(R"(^([-+]|-?\d+(\.\d+)?)$)");
    const QString text = toQString(words).simplified();
    return text.isEmpty() || plain.match(text).hasMatch() ? conceptOf(words) : quotedConstant(text);
}

std::string writtenRole(std::string_view role, bool isInverted) {
    if (role == "mod" && isInverted)
        return ":domain";
    return ':' + (role.starts_with("arg") ? "ARG" + std::string(role.substr(3)) : std::string(role)) +
           (isInverted ? "-of" : "");
}

bool isNounLike(const Word& word) {
    return among(word.pos, "NOUN PROPN PRON NUM");
}

} // namespace

GraphEditor::GraphEditor(const amr::Graph& graph, std::string_view sentence, std::string_view comments,
                         const WordNet* wordNet)
    : corrections(Corrections::of(comments, sentence)),
      m_graph(graph),
      m_sentence(sentence),
      m_comments(comments) {
    AnchoredText text = AnchoredText::of(graph, sentence, comments, wordNet);
    if (wordNet != nullptr)
        for (const GuessedGrammar& grammar : guessGrammar(graph, text, *wordNet))
            m_isNoun.push_back(grammar.pos == "NOUN");
    m_isNoun.resize(graph.nodes.size());
    m_words = std::move(text.words);
    m_followsSyntax = !m_words.empty() && !m_words.front().pos.empty();
    for (std::size_t index = 0; const amr::Node& node : graph.nodes) {
        const bool isBare = node.kind == amr::NodeKind::Bare;
        m_nodes.push_back({node.variable, isBare ? "" : std::string(graph.written(node)),
                           isBare ? "" : markerAfter(graph, node.span), text.anchors[index++]});
    }
    for (const amr::Edge& edge : graph.edges)
        m_branches.push_back(
            {edge.parent(), edge.child(), std::string(graph.written(edge)), markerAfter(graph, edge.span)});
}

int GraphEditor::headWord(int node) const {
    const std::vector<int>& words = m_nodes[node].anchor.words;
    const auto top = std::ranges::find_if(
        words, [&](int word) { return std::ranges::count(words, m_words[word].head) == 0; });
    return top == words.end() ? -1 : *top;
}

bool GraphEditor::dominates(int above, int word) const {
    while (word >= 0 && word != above)
        word = m_words[word].head;
    return word == above;
}

std::string GraphEditor::freeVariable(std::string_view label) const {
    const char first = asciiLower(label.front());
    const std::string letter(1, first >= 'a' && first <= 'z' ? first : 'x');
    std::string variable = letter;
    const auto isTaken = [&](const Node& it) { return it.variable == variable || it.label == variable; };
    for (int number = 2; std::ranges::any_of(m_nodes, isTaken); ++number)
        variable = letter + std::to_string(number);
    return variable;
}

int GraphEditor::add(int parent, std::string role, Node node) {
    if (m_nodes[parent].variable.empty())
        throw InputError(Tr::tr("Nothing can hang from a number or from a part of a name."));
    m_leavesSentence = true;
    m_nodes.push_back(std::move(node));
    m_branches.push_back({parent, static_cast<int>(m_nodes.size()) - 1, std::move(role)});
    return m_branches.back().child;
}

void GraphEditor::rename(int node, std::string_view words) {
    Node& own = m_nodes[node];
    const std::string before(amr::withoutSense(m_graph.nodes[node].label));
    own.label = own.variable.empty() ? constantOf(words) : conceptOf(words);
    const std::string lemma = lowerCase(amr::withoutSense(own.label));
    if (lemma == before)
        return;
    m_leavesSentence = true;
    const int word = headWord(node);
    const bool isClosed = english::isOperator(lemma) || english::isNegation(lemma) ||
                          english::isOperator(before) || english::isNegation(before);
    if (m_followsSyntax && word >= 0 && own.anchor.words.size() == 1 && !own.anchor.isImplied && !isClosed &&
        !own.variable.empty() && among(m_words[word].pos, "NOUN VERB ADJ ADV")) {
        m_words[word].lemma = lemma;
        return;
    }
    m_followsSyntax = false;
    // The old word would go on saying what it said.
    if (!own.anchor.isImplied && (isClosed || (m_isNoun[node] && amr::withoutSense(own.label) != own.label)))
        for (const int struck : std::exchange(own.anchor.words, {}))
            corrections.struckWords.insert(struck);
}

void GraphEditor::renameBearer(int node, std::string_view name) {
    const QStringList parts = toQString(name).simplified().split(u' ', Qt::SkipEmptyParts);
    const auto link = std::ranges::find_if(
        m_graph.edges, [&](const amr::Edge& it) { return it.source == node && it.role == "name"; });
    if (parts.isEmpty() || link == m_graph.edges.end())
        throw InputError(Tr::tr("A node needs a word."));
    Anchor words;
    for (std::size_t index = 0; index < m_graph.edges.size(); ++index) {
        const amr::Edge& edge = m_graph.edges[index];
        const bool isPart = edge.source == link->target && edge.role.starts_with("op");
        m_branches[index].isRemoved = isPart || (edge.source == node && edge.role == "wiki");
        if (isPart)
            std::ranges::copy(m_nodes[edge.target].anchor.words, std::back_inserter(words.words));
    }
    for (int place = 0; const QString& part : parts)
        add(link->target, ":op" + std::to_string(++place), {{}, quotedConstant(part), {}, words});
    m_followsSyntax = false;
}

void GraphEditor::addNode(int parent, std::string_view role, std::string_view words) {
    const std::string label = conceptOf(words);
    const bool isNumber = parseNumber(label).has_value();
    add(parent, writtenRole(role, false), {isNumber ? "" : freeVariable(label), label});
    m_followsSyntax = false;
}

std::vector<bool> GraphEditor::reachable() const {
    std::vector<bool> reached(m_nodes.size());
    reached[m_root] = true;
    for (bool hasGrown = true; std::exchange(hasGrown, false);)
        for (const Branch& branch : m_branches)
            if (!branch.isRemoved && reached[branch.parent] && !reached[branch.child])
                reached[branch.child] = hasGrown = true;
    return reached;
}

void GraphEditor::strikeWithDependents(int word, const std::set<int>& kept) {
    corrections.struckWords.insert(word);
    const int head = m_words[word].head;
    for (int other = 0; other < std::ssize(m_words); ++other) {
        if (m_words[other].head != word || corrections.struckWords.contains(other))
            continue;
        if (kept.contains(other))
            m_followsSyntax = false;
        else
            strikeWithDependents(other, kept);
    }
    m_followsSyntax = m_followsSyntax && head >= 0;
}

void GraphEditor::strikeLostNodes(const std::vector<bool>& reached) {
    m_leavesSentence = true;
    const std::vector<bool> still = reachable();
    std::set<int> kept;
    std::set<int> lost;
    for (std::size_t node = 0; node < reached.size(); ++node) {
        const std::vector<int>& words = m_nodes[node].anchor.words;
        if (reached[node])
            (still[node] ? kept : lost).insert(words.begin(), words.end());
        if (reached[node] && !still[node]) {
            corrections.determiners.erase(m_nodes[node].variable);
            corrections.tenses.erase(m_nodes[node].variable);
        }
    }
    for (const int word : lost) {
        if (kept.contains(word))
            m_followsSyntax = false;
        else
            strikeWithDependents(word, kept);
    }
}

void GraphEditor::removeNode(int node) {
    const std::vector<bool> reached = reachable();
    if (node == m_root) {
        const auto isBelow = [&](const Branch& it) {
            return it.parent == node && it.child != node && !m_nodes[it.child].variable.empty();
        };
        if (std::ranges::count_if(m_branches, isBelow) != 1)
            throw InputError(Tr::tr("The top node holds the graph together, so it cannot be deleted."));
        m_root = std::ranges::find_if(m_branches, isBelow)->child;
    }
    for (Branch& branch : m_branches)
        branch.isRemoved = branch.isRemoved || branch.child == node || branch.parent == node;
    strikeLostNodes(reached);
}

void GraphEditor::removeEdge(int edge) {
    const std::vector<bool> reached = reachable();
    m_branches[edge].isRemoved = true;
    m_followsSyntax = m_followsSyntax && !reachable()[m_branches[edge].child];
    strikeLostNodes(reached);
}

void GraphEditor::absorb(int edge) {
    m_branches[edge].isRemoved = true;
    m_nodes[m_branches[edge].parent].anchor.isImplied = false;
}

void GraphEditor::reattachWord(int word, int head) {
    if (word < 0 || head < 0 || m_words[word].sentence != m_words[head].sentence || dominates(word, head)) {
        m_followsSyntax = false;
        return;
    }
    Word& own = m_words[word];
    const bool isOfNoun = isNounLike(m_words[head]);
    const std::string_view relation = own.baseRelation();
    if (among(relation, "obl nmod") && own.relation != "nmod:poss")
        own.relation = isOfNoun ? "nmod" : "obl";
    else if (among(relation, "advmod amod"))
        own.relation = isOfNoun && own.pos != "ADV" && own.pos != "PART" ? "amod" : "advmod";
    else if (among(relation, "advcl acl") && !(isOfNoun && relation == "acl"))
        m_followsSyntax = m_followsSyntax && !own.relation.ends_with("relcl");
    else
        m_followsSyntax = m_followsSyntax && own.head >= 0 && isOfNoun == isNounLike(m_words[own.head]) &&
                          !among(relation, "conj nsubj obj");
    if (among(own.relation, "advcl acl"))
        own.relation = isOfNoun ? "acl" : "advcl";
    own.head = head;
}

void GraphEditor::reattach(int edge, int parent) {
    Branch& branch = m_branches[edge];
    if (m_nodes[parent].variable.empty())
        throw InputError(Tr::tr("Nothing can hang from a number or from a part of a name."));
    const int before = std::exchange(branch.parent, parent);
    if (parent == branch.child || !reachable()[parent])
        throw InputError(Tr::tr("A node cannot hang from itself, or from what hangs from it."));
    const bool isShared = std::ranges::count(m_branches, branch.child, &Branch::child) > 1;
    if (m_followsSyntax && !isShared &&
        (!m_graph.isNegation(m_graph.edges[edge]) || headWord(branch.child) >= 0))
        reattachWord(headWord(branch.child), headWord(parent));
    m_followsSyntax = m_followsSyntax && !isShared;
    // Only a frame has numbered roles.
    const auto isFrame = [&](int node) {
        return amr::withoutSense(m_nodes[node].label) != m_nodes[node].label;
    };
    if (const amr::Edge& own = m_graph.edges[edge];
        own.role.starts_with("arg") && !own.inverted && isFrame(before) && !isFrame(parent))
        branch.role = ":mod";
}

void GraphEditor::redirect(int edge, int child) {
    if (m_nodes[child].variable.empty() || child == m_branches[edge].parent)
        throw InputError(Tr::tr("A role cannot lead to that node."));
    const std::vector<bool> reached = reachable();
    const int before = std::exchange(m_branches[edge].child, child);
    // Two roles of one node change places, so that neither node is lost.
    if (!reachable()[before])
        for (Branch& other : m_branches)
            if (&other != &m_branches[edge] && other.child == child &&
                other.parent == m_branches[edge].parent)
                other.child = before;
    strikeLostNodes(reached);
    m_followsSyntax = false;
}

void GraphEditor::setRole(int edge, std::string_view role) {
    const amr::Edge& own = m_graph.edges[edge];
    // A frame has one doer, so the one that it had takes the old role.
    for (std::size_t index = 0; index < m_graph.edges.size(); ++index)
        if (const amr::Edge& other = m_graph.edges[index];
            role.starts_with("arg") && other.source == own.source && other.role == role)
            m_branches[index].role = writtenRole(own.role, other.inverted);
    m_branches[edge].role = writtenRole(role, own.inverted);
    m_followsSyntax = m_followsSyntax && role == own.role;
    m_leavesSentence = true;
}

void GraphEditor::toggleNegation(int node) {
    for (std::size_t index = 0; index < m_graph.edges.size(); ++index)
        if (m_graph.isNegation(m_graph.edges[index]) && m_graph.edges[index].source == node)
            return removeEdge(static_cast<int>(index));
    add(node, ":polarity", {{}, "-"});
    m_followsSyntax = m_followsSyntax && headWord(node) >= 0;
}

void GraphEditor::setDeterminer(int node, std::string_view determiner) {
    constexpr int longestReach = 5;
    const int noun = headWord(node);
    for (Branch& branch : m_branches) {
        const Node& child = m_nodes[branch.child];
        const int word = headWord(branch.child);
        const bool isNo = child.label == "-" && formAt(m_words, word) == "no" && word < noun &&
                          (m_followsSyntax ? m_words[word].head == noun : noun - word <= longestReach);
        if (isNo && !m_followsSyntax)
            corrections.struckWords.insert(word);
        branch.isRemoved =
            isNo || (branch.parent == node && among(branch.role, ":mod :quant") &&
                     among(child.label, "all every each both some any most many much few several this that"));
    }
    corrections.determiners[m_nodes[node].variable] = determiner;
    m_leavesSentence = true;
}

void GraphEditor::setTense(int node, std::string_view tense) {
    corrections.tenses[m_nodes[node].variable] = tense;
    m_leavesSentence = true;
}

void GraphEditor::setWords(int node, const std::vector<int>& words) {
    m_followsSyntax = m_followsSyntax && words == m_nodes[node].anchor.words;
    m_nodes[node].anchor = {words};
    for (const int word : words)
        corrections.struckWords.erase(word);
}

GraphEditor::Result GraphEditor::result() const {
    using amr::TokenKind;
    amr::Diagnostics ignored;
    amr::Tree tree{{}, amr::parseTree(m_graph.text, ignored).value().comments};
    std::vector<bool> isWritten(m_nodes.size());
    std::map<std::string_view, Anchor> ofVariables;
    std::vector<std::pair<amr::Token, Anchor>> ofConstants;
    const std::function<void(int)> write = [&](int node) {
        const Node& own = m_nodes[node];
        const int place = static_cast<int>(tree.nodes.size());
        isWritten[node] = true;
        ofVariables[own.variable] = own.anchor;
        tree.nodes.push_back(
            {{TokenKind::Symbol, own.variable},
             {own.label.empty() ? TokenKind::End : TokenKind::Symbol, own.label, own.marker}});
        for (const Branch& branch : m_branches) {
            if (branch.isRemoved || branch.parent != node)
                continue;
            const Node& child = m_nodes[branch.child];
            const amr::Token role{TokenKind::Role, branch.role, branch.marker};
            if (child.variable.empty()) {
                tree.branches.push_back({place, role, -1, {TokenKind::Symbol, child.label, child.marker}});
                ofConstants.emplace_back(tree.branches.back().atom, child.anchor);
            } else if (isWritten[branch.child]) {
                tree.branches.push_back({place, role, -1, {TokenKind::Symbol, child.variable}});
            } else {
                tree.branches.push_back({place, role, static_cast<int>(tree.nodes.size())});
                write(branch.child);
            }
        }
    };
    write(m_root);

    Result made{amr::writeTree(tree),
                amr::withoutMetadata(m_comments, {"parser", "repairs", "anchors", "checksum", "syntax"})};
    const amr::Reading reading = amr::readGraph(made.penman);
    if (!reading.graph)
        throw InputError(reading.diagnostics.back().message);
    // The anchors count the tokens of their own line, and the first `::tok` is the one that is read.
    if (!m_words.empty())
        made.comments = amr::withoutMetadata(made.comments, {"tok"});
    Anchors anchors;
    auto constant = ofConstants.begin();
    for (const amr::Node& node : reading.graph->nodes) {
        // A constant that repeats another is no node of its own.
        while (node.isConstant() && constant != ofConstants.end() &&
               constant->first.text != reading.graph->written(node))
            ++constant;
        anchors.push_back(!node.isConstant()              ? ofVariables[node.variable]
                          : constant != ofConstants.end() ? (constant++)->second
                                                          : Anchor());
    }
    if (!m_words.empty())
        made.comments += anchorsLine(*reading.graph, anchors,
                                     m_followsSyntax ? m_words : splitWords(m_sentence), m_sentence);
    if (m_leavesSentence && !amr::metadataValue(made.comments, "edited"))
        made.comments += amr::metadataLine("edited", "yes");
    made.comments = corrections.writtenInto(made.comments, m_sentence);
    return made;
}

} // namespace subsume

#pragma once

#include "core/annotation/anchors.h"
#include "core/annotation/corrections.h"

namespace subsume {

/// Edits a graph by its nodes and edges, and keeps its anchors and the parser's syntax in step. Where the
/// syntax cannot follow an edit it is dropped, and Cover then reads the graph's own edges.
///
/// Nodes and edges are numbered as in the graph that was given. An edit that is not possible throws an
/// InputError that says why.
class GraphEditor {
public:
    /// `wordNet` may be null.
    GraphEditor(const amr::Graph& graph, std::string_view sentence, std::string_view comments,
                const WordNet* wordNet);

    Corrections corrections;

    /// Any words will do: they are spelt as PENMAN needs them.
    void rename(int node, std::string_view words);
    /// For a node with a `:name`.
    void renameBearer(int node, std::string_view name);
    void addNode(int parent, std::string_view role, std::string_view words);
    /// With all that hangs from it alone.
    void removeNode(int node);
    void removeEdge(int edge);
    /// Removes a leaf that shares its words with its parent, which then stands for them alone.
    void absorb(int edge);
    /// Hangs the edge, and so its dependent, from another node.
    void reattach(int edge, int parent);
    /// Makes the edge lead to another node.
    void redirect(int edge, int child);
    /// `role` is as compared: "arg0", "location".
    void setRole(int edge, std::string_view role);
    void toggleNegation(int node);
    /// In place of the one that the words and the graph have.
    void setDeterminer(int node, std::string_view determiner);
    void setTense(int node, std::string_view tense);
    void setWords(int node, const std::vector<int>& words);
    void dropSyntax() { m_followsSyntax = false; }

    struct Result {
        std::string penman;
        std::string comments;
    };
    [[nodiscard]] Result result() const;

private:
    struct Node {
        std::string variable; ///< Empty for a constant.
        std::string label;    ///< As written.
        std::string marker = {};
        Anchor anchor = {};
    };
    struct Branch {
        int parent;
        int child;
        std::string role; ///< As written, with its colon.
        std::string marker = {};
        bool isRemoved = false;
    };

    int add(int parent, std::string role, Node node);
    [[nodiscard]] std::string freeVariable(std::string_view label) const;
    [[nodiscard]] std::vector<bool> reachable() const;
    /// Strikes the words of the nodes that were `reached` and no longer are.
    void strikeLostNodes(const std::vector<bool>& reached);
    void strikeWithDependents(int word, const std::set<int>& kept);
    /// The node's word on which its others depend, or -1.
    [[nodiscard]] int headWord(int node) const;
    [[nodiscard]] bool dominates(int above, int word) const;
    void reattachWord(int word, int head);

    const amr::Graph& m_graph;
    std::string_view m_sentence;
    std::string_view m_comments;
    Words m_words;
    bool m_followsSyntax = false;
    bool m_leavesSentence = false; ///< It no longer says just what the sentence does.
    std::vector<bool> m_isNoun;
    int m_root = 0;
    std::vector<Node> m_nodes;
    std::vector<Branch> m_branches;
};

} // namespace subsume

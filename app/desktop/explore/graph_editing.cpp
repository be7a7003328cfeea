#include "app/desktop/explore/graph_editing.h"

#include "app/desktop/explore/node_dialogs.h"
#include "core/amr/plain_words.h"
#include "core/annotation/closed_words.h"
#include "core/lexicon/propbank.h"
#include "core/support/messages.h"
#include "widgets/graph/graph_view.h"
#include "widgets/theme.h"

#include <QMenu>
#include <QToolTip>

namespace subsume {
namespace {

/// The edge under which a node is first written, or -1.
int edgeAbove(const ShownGraph& graph, const ShownGraph::Node& node) {
    const auto found = std::ranges::find_if(graph.edges, [&](const ShownGraph::Edge& it) {
        return it.upper == node.parent && graph.nodes[it.lower].node == node.node;
    });
    return found == graph.edges.end() ? -1 : found->edge;
}

QString menuWord(const ShownGraph::Node& node) {
    return theme::plainMenuText(node.text.left(60));
}

QMenu& submenu(QMenu& menu, const char* name, const QString& title) {
    QMenu* added = menu.addMenu(title);
    added->setObjectName(name);
    return *added;
}

void tick(QAction* action, bool isOn) {
    action->setCheckable(true);
    action->setChecked(isOn);
}

} // namespace

const ShownGraph::Node* GraphEditing::Target::node() const {
    const auto found = std::ranges::find_if(shown.nodes, [&](const ShownGraph::Node& it) {
        return part.kind == PartKind::Node && (it.node == part.index || it.negationNode == part.index);
    });
    return found == shown.nodes.end() ? nullptr : &*found;
}

GraphEditing::GraphEditing(Workbench& bench, GraphView& view) : QObject(&view), m_bench(bench), m_view(view) {
    connect(&view, &GraphView::menuAskedFor, this, &GraphEditing::showMenu);
    connect(&view, &GraphView::deletionAskedFor, this, &GraphEditing::remove);
    connect(&view, &GraphView::dropped, this, &GraphEditing::drop);
}

std::optional<GraphEditing::Target> GraphEditing::targetOf(const Part& part) const {
    const Statement statement = m_bench.selection.shownPair()[part.side];
    const ExplainedPair* drawn = m_view.figure().pair();
    const std::optional<amr::Graph>* graph = drawn != nullptr ? &drawn->readings[part.side].graph : nullptr;
    // The node above several sentences is there only to be opened.
    if (const ShownGraph& whole = m_view.figure().half(part.side).whole;
        part.kind == PartKind::Node && part.index == 0 && !whole.nodes.empty() &&
        whole.nodes.front().node != 0) {
        m_view.openChip(part);
        return std::nullopt;
    }
    if (graph == nullptr || !*graph || (*graph)->text != statement.penman)
        return std::nullopt;
    Target target{
        part,
        **graph,
        m_view.figure().half(part.side).whole,
        AnchoredText::of(**graph, statement.sentence, statement.comments, m_bench.parsing.wordNet().get()),
        Corrections::of(statement.comments, statement.sentence),
        {}};
    for (const Word& word : target.text.words)
        target.words << toQString(word.span.in(statement.sentence));
    return target;
}

void GraphEditing::edit(const Target& target, const QString& title,
                        const std::function<void(GraphEditor&)>& change) {
    // A parse may have come in while a menu or dialog was open.
    if (m_bench.selection.shownPair()[target.part.side].penman != target.graph.text) {
        emit m_bench.notices.remarked(tr("The graph has changed meanwhile, so nothing was done."));
        return;
    }
    try {
        m_bench.editor.editGraph(target.part.side, title, change);
    } catch (const InputError& error) {
        QToolTip::showText(m_view.viewport()->mapToGlobal(m_view.centreOf(target.part)),
                           theme::plainTooltip(error.problem().message), &m_view);
        emit m_bench.notices.remarked(error.problem().message);
    }
}

void GraphEditing::remove(const Part& part) {
    if (const std::optional<Target> target = targetOf(part))
        edit(*target, tr("Delete from graph"), [&](GraphEditor& editor) {
            if (part.kind == PartKind::Node)
                editor.removeNode(part.index);
            else
                editor.removeEdge(part.index);
        });
}

void GraphEditing::drop(const Part& dragged, const Part& onto, Qt::KeyboardModifiers modifiers) {
    const std::optional<Target> target = targetOf(dragged);
    if (!target)
        return;
    const ShownGraph::Node* node = target->node();
    const int edge = node == nullptr                       ? dragged.index
                     : node->negationNode == dragged.index ? node->negationEdge
                                                           : edgeAbove(target->shown, *node);
    edit(*target, tr("Move in graph"), [&](GraphEditor& editor) {
        if (edge < 0)
            throw InputError(tr("The top node hangs from nothing, so it cannot be moved."));
        if (node == nullptr && modifiers.testFlag(Qt::ShiftModifier))
            editor.redirect(edge, onto.index);
        else
            editor.reattach(edge, onto.index);
    });
}

QAction* GraphEditing::addEdit(QMenu& menu, const Target& target, const QString& text, const QString& title,
                               const std::function<void(GraphEditor&)>& change) {
    return menu.addAction(text, this, [this, &target, title, change] { edit(target, title, change); });
}

void GraphEditing::showMenu(const Part& part, QPoint where) {
    std::optional<Target> found = targetOf(part);
    if (!found)
        return;
    // The actions refer to the target, and their dialogs outlast the menu's closing, so both stay until the
    // next.
    delete m_menu;
    QMenu* menu = m_menu = new QMenu(&m_view);
    const Target* target = &m_target.emplace(std::move(*found));
    if (const ShownGraph::Node* node = target->node())
        addNodeActions(*menu, *target, *node);
    else
        addEdgeActions(*menu, *target, part.index);
    menu->addSeparator();
    menu->addAction(tr("&Delete"), this, [this, part] { remove(part); })->setObjectName("delete");
    if (!target->text.words.empty() && !target->text.words.front().pos.empty())
        addEdit(*menu, *target, tr("Have Cover read this &graph, and not the parser's syntax"),
                tr("Read the graph as drawn"), &GraphEditor::dropSyntax)
            ->setObjectName("dropSyntax");
    QToolTip::hideText();
    menu->popup(where);
}

void GraphEditing::rename(const Target& target, const ShownGraph::Node& node) {
    const amr::Node& own = target.graph.nodes[node.node];
    const bool isNamed =
        std::ranges::any_of(node.innerEdges, [&](int it) { return target.graph.edges[it].role == "name"; });
    // "Student" is drawn for a person and the frame study-01.
    const auto frame =
        std::ranges::find_if(node.innerEdges, [&](int it) { return target.graph.edges[it].inverted; });
    const bool isAgentNoun = frame != node.innerEdges.end();
    const QString word = isNamed || isAgentNoun ? node.text : amr::plainConcept(target.graph.written(own));
    const auto lemmaOf = [](const QString& text) { return text.toLower().replace(u' ', u'-').toStdString(); };
    const auto sense = target.corrections.senses.find(lemmaOf(word));
    const std::optional<WordChoice> chosen = askForWord(
        {word, sense == target.corrections.senses.end() ? std::nullopt : std::optional(sense->second)},
        isNamed || own.isConstant() ? nullptr : m_bench.parsing.wordNet().get(), &m_view);
    if (!chosen)
        return;
    edit(target, tr("Change word"), [&](GraphEditor& editor) {
        const std::string typed = chosen->word.toStdString();
        // A verb stays a frame, whose numbered roles it goes on using.
        const bool needsNumber = !own.isConstant() && amr::withoutSense(own.label) != own.label &&
                                 amr::withoutSense(typed) == typed;
        if (chosen->word != word && isAgentNoun)
            editor.absorb(*frame);
        if (chosen->word != word && isNamed)
            editor.renameBearer(node.node, typed);
        else if (chosen->word != word)
            editor.rename(node.node, needsNumber ? typed + "-01" : typed);
        if (chosen->sense)
            editor.corrections.senses[lemmaOf(chosen->word)] = *chosen->sense;
        else
            editor.corrections.senses.erase(lemmaOf(chosen->word));
    });
}

void GraphEditing::addNodeActions(QMenu& menu, const Target& target, const ShownGraph::Node& node) {
    const Part part{target.part.side, PartKind::Node, node.node};
    if (const ShownGraph::Node* drawn = m_view.figure().shownNode(part);
        drawn != nullptr && drawn->foldedCount > 0)
        menu.addAction(tr("&Unfold"), this, [this, part] { m_view.openChip(part); });
    menu.addAction(tr("&Word and sense…"), this, [this, &target, &node] { rename(target, node); })
        ->setObjectName("rename");
    for (const int inner : node.innerNodes)
        if (const amr::Node& value = target.graph.nodes[inner];
            value.isConstant() && parseNumber(value.label))
            menu.addAction(tr("Change the number %1…").arg(theme::plainMenuText(toQString(value.label))),
                           this, [this, &target, inner, number = toQString(value.label)] {
                               rename(target, {inner, number});
                           });
    if (!node.isConstant) {
        QAction* negated =
            addEdit(menu, target, tr("&Negated"), tr("Switch negation"),
                    [index = node.node](GraphEditor& editor) { editor.toggleNegation(index); });
        negated->setObjectName("negated");
        tick(negated, node.negationNode >= 0);
        addGrammarActions(menu, target, node);
        menu.addSeparator();
        menu.addAction(tr("&Add a node below…"), this,
                       [this, &target, &node] {
                           if (const std::optional<NewNode> added = askForNewNode(node.text, &m_view))
                               edit(target, tr("Add node"), [&](GraphEditor& editor) {
                                   editor.addNode(node.node, added->role, added->word.toStdString());
                               });
                       })
            ->setObjectName("addNode");
    }
    if (const int edge = edgeAbove(target.shown, node); edge >= 0)
        addEdgeActions(menu, target, edge);
}

void GraphEditing::addGrammarActions(QMenu& menu, const Target& target, const ShownGraph::Node& node) {
    const amr::Node& own = target.graph.nodes[node.node];
    const std::vector<int>& words = target.text.anchors[node.node].words;
    const QStringList marks = node.notes.value(0).split(" · ");
    const bool isFrame = amr::withoutSense(own.label) != own.label;
    const bool isPronoun =
        !words.empty() && !english::pronounConcept(target.text.words[words.front()].form).empty();
    if (!isPronoun && (!isFrame || (!words.empty() && target.text.words[words.front()].pos == "NOUN"))) {
        QMenu& determiners = submenu(menu, "determiner", tr("D&eterminer"));
        for (const char* word : {"a", "the", "some", "every", "most", "many", "few", "no", "none"})
            tick(addEdit(
                     determiners, target, word == std::string_view("none") ? tr("(none)") : QString(word),
                     tr("Change determiner"),
                     [word, index = node.node](GraphEditor& editor) { editor.setDeterminer(index, word); }),
                 marks.contains(word));
    }
    const std::array tenses{std::pair("past", Tr::tr("past")), std::pair("present", Tr::tr("present")),
                            std::pair("future", Tr::tr("future"))};
    if (isFrame || node.parent < 0 ||
        std::ranges::any_of(tenses, [&](const auto& it) { return marks.contains(it.second); })) {
        QMenu& choices = submenu(menu, "tense", tr("&Tense"));
        for (const auto& [key, name] : tenses)
            tick(addEdit(choices, target, name, tr("Change tense"),
                         [tense = key, index = node.node](GraphEditor& editor) {
                             editor.setTense(index, tense);
                         }),
                 marks.contains(name));
    }
    if (isPronoun)
        addAntecedents(submenu(menu, "antecedent", tr("&Stands for")), target, words.front());
    if (!target.words.isEmpty())
        menu.addAction(tr("&Its words in the sentence…"), this,
                       [this, &target, &words, index = node.node] {
                           if (const auto chosen = askForWordsOfNode(target.words, words, &m_view))
                               edit(target, tr("Change the node's words"),
                                    [&](GraphEditor& editor) { editor.setWords(index, *chosen); });
                       })
            ->setObjectName("words");
}

void GraphEditing::addAntecedents(QMenu& menu, const Target& target, int pronoun) {
    const auto add = [&](const QString& text, int word) {
        const auto chosen = target.corrections.antecedents.find(pronoun);
        tick(addEdit(menu, target, text, tr("Change antecedent"),
                     [=](GraphEditor& editor) { editor.corrections.antecedents[pronoun] = word; }),
             chosen != target.corrections.antecedents.end() && chosen->second == word);
    };
    for (const ShownGraph::Node& other : target.shown.nodes) {
        std::vector<int> words = target.text.anchors[other.node].words;
        for (const int inner : other.innerNodes)
            std::ranges::copy(target.text.anchors[inner].words, std::back_inserter(words));
        const std::string& label = target.graph.nodes[other.node].label;
        if (const Word* word = words.empty() ? nullptr : &target.text.words[words.front()];
            word != nullptr && words.front() < pronoun &&
            (word->pos.empty() ? amr::withoutSense(label) == label
                               : word->pos == "NOUN" || word->pos == "PROPN"))
            add(menuWord(other), words.front());
    }
    add(tr("Nothing that has been mentioned"), Corrections::noAntecedent);
}

void GraphEditing::addEdgeActions(QMenu& menu, const Target& target, int edge) {
    const amr::Edge& own = target.graph.edges[edge];
    QMenu& roles = submenu(menu, "role", tr("&Role"));
    for (const amr::PlainRole& role : amr::commonRoles()) {
        const QString meaning =
            m_frames ? m_frames->describeRole(target.graph.nodes[own.source].label, role.role) : QString();
        tick(addEdit(roles, target,
                     theme::plainMenuText(fill("%1 (%2)", role.question(),
                                               meaning.isEmpty() ? role.word() : meaning.left(60))),
                     tr("Change role"),
                     [edge, key = role.role](GraphEditor& editor) { editor.setRole(edge, key); }),
             own.role == role.role);
    }
    QMenu& heads = submenu(menu, "attach", tr("&Hang from"));
    QMenu* ends = target.part.kind == PartKind::Edge ? &submenu(menu, "redirect", tr("&Lead to")) : nullptr;
    for (const ShownGraph::Node& other : target.shown.nodes) {
        if (other.isConstant || other.node == own.parent() || other.node == own.child())
            continue;
        addEdit(heads, target, menuWord(other), tr("Move in graph"),
                [edge, index = other.node](GraphEditor& editor) { editor.reattach(edge, index); });
        if (ends != nullptr)
            addEdit(*ends, target, menuWord(other), tr("Move in graph"),
                    [edge, index = other.node](GraphEditor& editor) { editor.redirect(edge, index); });
    }
    for (QMenu* choices : {&heads, ends})
        if (choices != nullptr)
            choices->setEnabled(!choices->isEmpty());
}

} // namespace subsume

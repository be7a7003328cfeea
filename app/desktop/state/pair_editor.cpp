#include "app/desktop/state/pair_editor.h"

#include "core/amr/graph_file.h"
#include "core/amr/metadata.h"
#include "core/amr/tree.h"
#include "core/annotation/graph_editor.h"
#include "core/corpus/graph_origin.h"
#include "core/corpus/graph_sentence.h"
#include "core/support/messages.h"

namespace subsume {
namespace {

QStringList tagsIn(const QString& commaSeparated) {
    QStringList tags;
    for (const QString& tag : commaSeparated.split(u','))
        tags << tag.simplified();
    tags.removeAll(QString());
    tags.removeDuplicates();
    return tags;
}

void correctStatement(Statement& statement, TextStore& store,
                      const std::function<void(Corrections&)>& change) {
    const Corrections before = Corrections::of(statement.comments, statement.sentence);
    Corrections after = before;
    change(after);
    if (after != before)
        statement.comments = store.copy(after.writtenInto(statement.comments, statement.sentence));
}

} // namespace

void PairEditor::editSelected(const QString& title, const QString& typingInto,
                              const std::function<void(const Dataset&, Pair&, Annotation&)>& change) {
    const Dataset& dataset = m_selection.dataset();
    PairEdit edit = PairEdit::of(dataset, m_selection.pairIndex());
    change(dataset, *edit.pair, edit.annotation);
    m_document.editPairs(title, dataset.key, {edit}, typingInto);
}

void PairEditor::annotate(const QString& title, const PairList& pairs,
                          const std::function<void(Annotation&)>& change) {
    const Dataset& dataset = m_selection.dataset();
    std::vector<PairEdit> changed;
    for (const int pair : pairs) {
        if (pair >= dataset.size())
            continue;
        PairEdit edit = PairEdit::of(dataset, pair);
        change(edit.annotation);
        if (edit.annotation != dataset.annotations.value(pair))
            changed.push_back(std::move(edit));
    }
    m_document.editPairs(title, dataset.key, std::move(changed));
}

void PairEditor::typeSentence(Side shownSide, std::string_view sentence) {
    const Side side = m_selection.storedSide(shownSide);
    editSelected(Tr::tr("Edit sentence"), typingIntoSentence(side),
                 [&](const Dataset& dataset, Pair& pair, Annotation&) {
                     // A file's graph may not say which sentence it is for, and from now on that matters.
                     if (const int index = m_selection.pairIndex();
                         index < std::ssize(dataset.corpus->pairs) && !pair[side].penman.empty() &&
                         pair[side] == dataset.corpus->pairs[index][side] &&
                         !amr::metadataValue(pair[side].comments, "snt"))
                         pair[side].comments = dataset.corpus->store->copy(
                             commentsForSentence(pair[side].comments, pair[side].sentence));
                     pair[side] = dataset.withSentence(pair[side], sentence);
                 });
    m_parsing.followTyping(m_selection.dataset().key, m_selection.pairIndex(), side);
}

void PairEditor::typeGraph(Side shownSide, std::string_view penman) {
    const Side side = m_selection.storedSide(shownSide);
    editSelected(Tr::tr("Edit graph"), "graph " + toQString(sideKey(side)),
                 [&](const Dataset& dataset, Pair& pair, Annotation&) {
                     const bool isPastedAfresh = pair[side].sentence.empty() && pair[side].penman.empty();
                     pair[side] = dataset.withGraph(pair[side], penman);
                     if (isPastedAfresh)
                         pair[side].sentence =
                             amr::sentenceOf(amr::splitComments(pair[side].penman).comments);
                 });
}

void PairEditor::editGraph(Side shownSide, const QString& title,
                           const std::function<void(GraphEditor&)>& change) {
    const Statement before = m_selection.shownPair()[shownSide];
    const amr::Reading reading = amr::readGraph(before.penman);
    if (!reading.graph)
        throw InputError(Tr::tr("The graph cannot be read. Explore marks the fault in its PENMAN."));
    GraphEditor editor(*reading.graph, before.sentence, before.comments, m_parsing.wordNet().get());
    change(editor);
    const GraphEditor::Result edited = editor.result();
    editSelected(title, {}, [&](const Dataset& dataset, Pair& pair, Annotation&) {
        TextStore& store = *dataset.corpus->store;
        pair[m_selection.storedSide(shownSide)] = {
            before.sentence, store.copy(edited.penman),
            store.copy(commentsForSentence(edited.comments, before.sentence))};
    });
}

void PairEditor::correct(Side shownSide, const QString& title,
                         const std::function<void(Corrections&)>& change) {
    if (m_selection.aspect() != Selection::Aspect::Original)
        editSelected(title, {}, [&](const Dataset& dataset, Pair& pair, Annotation&) {
            correctStatement(pair[m_selection.storedSide(shownSide)], *dataset.corpus->store, change);
        });
}

void PairEditor::setRefused(const std::string& rule, bool isRefused) {
    editSelected(isRefused ? Tr::tr("Refuse assumption") : Tr::tr("Allow assumption"), {},
                 [&](const Dataset& dataset, Pair& pair, Annotation&) {
                     // On both sides, so that it outlasts the retyping of either.
                     for (const Side side : bothSides)
                         correctStatement(pair[side], *dataset.corpus->store, [&](Corrections& corrections) {
                             if (isRefused)
                                 corrections.refused.insert(rule);
                             else
                                 corrections.refused.erase(rule);
                         });
                 });
}

void PairEditor::typeNote(const QString& note) {
    editSelected(Tr::tr("Edit note"), "note",
                 [&](const Dataset&, Pair&, Annotation& annotation) { annotation.note = note; });
}

void PairEditor::typeTags(const QString& commaSeparated) {
    editSelected(Tr::tr("Edit tags"), "tags", [&](const Dataset&, Pair&, Annotation& annotation) {
        annotation.tags = tagsIn(commaSeparated);
    });
}

void PairEditor::setLabel(std::optional<Label> label) {
    editSelected(Tr::tr("Change gold label"), {},
                 [&](const Dataset&, Pair& pair, Annotation&) { pair.label = label; });
}

void PairEditor::tidyGraphs() {
    editSelected(Tr::tr("Tidy PENMAN"), {}, [](const Dataset& dataset, Pair& pair, Annotation&) {
        for (const Side side : bothSides) {
            amr::Diagnostics diagnostics;
            if (const std::optional<amr::Tree> tree = amr::parseTree(pair[side].penman, diagnostics))
                if (const std::string tidy = amr::writeTree(*tree); tidy != pair[side].penman) {
                    // Tidying does not make it the graph of a sentence that was typed since.
                    Statement asMade = pair[side];
                    if (isGraphOutdated(asMade))
                        asMade.sentence = amr::sentenceOf(asMade.comments);
                    pair[side] = dataset.withSentence(dataset.withGraph(asMade, tidy), pair[side].sentence);
                }
        }
    });
}

void PairEditor::revert() {
    if (const Pair* original = m_selection.dataset().original(m_selection.pairIndex()))
        editSelected(Tr::tr("Revert pair"), {},
                     [&](const Dataset&, Pair& pair, Annotation&) { pair = *original; });
}

void PairEditor::addPair(std::string_view pasted) {
    const Dataset& dataset = m_selection.dataset();
    Pair pair = dataset.newPair();
    Problems strayText;
    if (const std::vector<amr::Entry> entries = amr::splitGraphs(pasted, {}, strayText);
        entries.size() == bothSides.size())
        for (const Side side : bothSides) {
            const amr::Entry& entry = entries[static_cast<std::size_t>(side)];
            TextStore& store = *dataset.corpus->store;
            pair[side] = {store.copy(amr::sentenceOf(entry.comments)), store.copy(entry.penman),
                          store.copy(entry.comments)};
        }
    const int index = dataset.size();
    m_document.editPairs(Tr::tr("New pair"), dataset.key, {{index, pair, {}}});
    m_listing.clear();
    m_selection.selectPair(index);
}

bool PairEditor::canRemovePair() const {
    const Dataset& dataset = m_selection.dataset();
    return m_selection.pairIndex() >= std::ssize(dataset.corpus->pairs) && dataset.size() > 1;
}

void PairEditor::removePair() {
    if (!canRemovePair())
        return;
    const Dataset& dataset = m_selection.dataset();
    std::vector<PairEdit> movedUp;
    for (int index = m_selection.pairIndex(); index + 1 < dataset.size(); ++index)
        movedUp.push_back({index, dataset.pair(index + 1), dataset.annotations.value(index + 1)});
    movedUp.push_back({dataset.size() - 1, {}, {}});
    m_document.editPairs(Tr::tr("Remove pair"), dataset.key, std::move(movedUp));
}

void PairEditor::setTag(const PairList& pairs, const QString& tag, bool on) {
    annotate(on ? Tr::tr("Add tag") : Tr::tr("Remove tag"), pairs,
             [&, tags = tagsIn(tag)](Annotation& annotation) {
                 for (const QString& name : tags) {
                     if (!on)
                         annotation.tags.removeAll(name);
                     else if (!annotation.tags.contains(name))
                         annotation.tags << name;
                 }
             });
}

void PairEditor::toggleDisputed(const PairList& pairs) {
    const Dataset& dataset = m_selection.dataset();
    const bool on =
        !std::ranges::all_of(pairs, [&](int pair) { return dataset.annotations.value(pair).disputed; });
    annotate(Tr::tr("Mark gold as disputed"), pairs,
             [&](Annotation& annotation) { annotation.disputed = on; });
}

QStringList allTags(const Project& project) {
    std::set<QString> tags;
    for (const Dataset& dataset : project.datasets)
        for (const Annotation& annotation : dataset.annotations)
            tags.insert(annotation.tags.begin(), annotation.tags.end());
    return {tags.begin(), tags.end()};
}

std::map<int, BySide<std::string_view>> PairEditor::sharedRepairs() const {
    const Dataset& dataset = m_selection.dataset();
    const Pair& repaired = dataset.pair(m_selection.pairIndex());
    const Pair* original = dataset.original(m_selection.pairIndex());
    std::map<int, BySide<std::string_view>> graphs;
    for (const Side from : bothSides) {
        const Statement& repair = repaired[from];
        if (original == nullptr || repair.sentence.empty() ||
            graphOrigin(dataset, m_selection.pairIndex(), from).kind != GraphOrigin::Kind::User ||
            repair.penman == (*original)[from].penman || !amr::readGraph(repair.penman).graph)
            continue;
        for (int index = 0, size = dataset.size(); index < size; ++index)
            for (const Side to : bothSides) {
                const Statement& other = dataset.pair(index)[to];
                if (index != m_selection.pairIndex() && other.sentence == repair.sentence &&
                    other.penman != repair.penman)
                    graphs[index][to] = repair.penman;
            }
    }
    return graphs;
}

void PairEditor::applyRepairsToAll() {
    const Dataset& dataset = m_selection.dataset();
    std::vector<PairEdit> changed;
    for (const auto& [index, graphs] : sharedRepairs()) {
        Pair& pair = *changed.emplace_back(PairEdit::of(dataset, index)).pair;
        for (const Side side : bothSides)
            if (!graphs[side].empty())
                pair[side] = dataset.withGraph(pair[side], graphs[side]);
    }
    m_document.editPairs(Tr::tr("Apply graph to pairs with the same sentence"), dataset.key,
                         std::move(changed));
}

} // namespace subsume

#include "app/desktop/state/pair_edits.h"

#include "core/amr/graph_file.h"
#include "core/amr/metadata.h"
#include "core/amr/tree.h"
#include "core/corpus/graph_origin.h"
#include "core/corpus/graph_sentence.h"
#include "core/support/messages.h"

namespace subsume::edits {
namespace {

template <typename Change>
void editSelected(Workbench& bench, const QString& title, const QString& typingInto, Change change) {
    const Dataset& dataset = bench.selection.dataset();
    PairEdit edit = PairEdit::of(dataset, bench.selection.pairIndex());
    change(dataset, *edit.pair, edit.annotation);
    bench.document.editPairs(title, dataset.key, {edit}, typingInto);
}

template <typename Change>
void annotate(Workbench& bench, const QString& title, const PairList& pairs, Change change) {
    const Dataset& dataset = bench.selection.dataset();
    std::vector<PairEdit> changed;
    for (const int pair : pairs) {
        if (pair >= dataset.size())
            continue;
        PairEdit edit = PairEdit::of(dataset, pair);
        change(edit.annotation);
        if (edit.annotation != dataset.annotations.value(pair))
            changed.push_back(std::move(edit));
    }
    bench.document.editPairs(title, dataset.key, std::move(changed));
}

QStringList tagsIn(const QString& commaSeparated) {
    QStringList tags;
    for (const QString& tag : commaSeparated.split(u','))
        tags << tag.simplified();
    tags.removeAll(QString());
    tags.removeDuplicates();
    return tags;
}

} // namespace

void typeSentence(Workbench& bench, Side shownSide, std::string_view sentence) {
    const Side side = bench.selection.storedSide(shownSide);
    editSelected(bench, Tr::tr("Edit sentence"), typingIntoSentence(side),
                 [&](const Dataset& dataset, Pair& pair, Annotation&) {
                     // A file's graph may not say which sentence it is for, and from now on that matters.
                     if (const int index = bench.selection.pairIndex();
                         index < std::ssize(dataset.corpus->pairs) && !pair[side].penman.empty() &&
                         pair[side] == dataset.corpus->pairs[index][side] &&
                         !amr::metadataValue(pair[side].comments, "snt"))
                         pair[side].comments = dataset.corpus->store->copy(
                             commentsForSentence(pair[side].comments, pair[side].sentence));
                     pair[side] = dataset.withSentence(pair[side], sentence);
                 });
    bench.parsing.followTyping(bench.selection.dataset().key, bench.selection.pairIndex(), side);
}

void typeGraph(Workbench& bench, Side shownSide, std::string_view penman) {
    const Side side = bench.selection.storedSide(shownSide);
    editSelected(bench, Tr::tr("Edit graph"), "graph " + toQString(sideKey(side)),
                 [&](const Dataset& dataset, Pair& pair, Annotation&) {
                     const bool isPastedAfresh = pair[side].sentence.empty() && pair[side].penman.empty();
                     pair[side] = dataset.withGraph(pair[side], penman);
                     if (isPastedAfresh)
                         pair[side].sentence =
                             amr::sentenceOf(amr::splitComments(pair[side].penman).comments);
                 });
}

void typeNote(Workbench& bench, const QString& note) {
    editSelected(bench, Tr::tr("Edit note"), "note",
                 [&](const Dataset&, Pair&, Annotation& annotation) { annotation.note = note; });
}

void typeTags(Workbench& bench, const QString& commaSeparated) {
    editSelected(bench, Tr::tr("Edit tags"), "tags", [&](const Dataset&, Pair&, Annotation& annotation) {
        annotation.tags = tagsIn(commaSeparated);
    });
}

void setLabel(Workbench& bench, std::optional<Label> label) {
    editSelected(bench, Tr::tr("Change gold label"), {},
                 [&](const Dataset&, Pair& pair, Annotation&) { pair.label = label; });
}

void tidyGraphs(Workbench& bench) {
    editSelected(bench, Tr::tr("Tidy PENMAN"), {}, [](const Dataset& dataset, Pair& pair, Annotation&) {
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

void revert(Workbench& bench) {
    if (const Pair* original = bench.selection.dataset().original(bench.selection.pairIndex()))
        editSelected(bench, Tr::tr("Revert pair"), {},
                     [&](const Dataset&, Pair& pair, Annotation&) { pair = *original; });
}

void addPair(Workbench& bench, std::string_view pasted) {
    const Dataset& dataset = bench.selection.dataset();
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
    bench.document.editPairs(Tr::tr("New pair"), dataset.key, {{index, pair, {}}});
    bench.listing.clear();
    bench.selection.selectPair(index);
}

bool canRemovePair(const Selection& selection) {
    const Dataset& dataset = selection.dataset();
    return selection.pairIndex() >= std::ssize(dataset.corpus->pairs) && dataset.size() > 1;
}

void removePair(Workbench& bench) {
    if (!canRemovePair(bench.selection))
        return;
    const Dataset& dataset = bench.selection.dataset();
    std::vector<PairEdit> movedUp;
    for (int index = bench.selection.pairIndex(); index + 1 < dataset.size(); ++index)
        movedUp.push_back({index, dataset.pair(index + 1), dataset.annotations.value(index + 1)});
    movedUp.push_back({dataset.size() - 1, {}, {}});
    bench.document.editPairs(Tr::tr("Remove pair"), dataset.key, std::move(movedUp));
}

void setTag(Workbench& bench, const PairList& pairs, const QString& tag, bool on) {
    annotate(bench, on ? Tr::tr("Add tag") : Tr::tr("Remove tag"), pairs,
             [&, tags = tagsIn(tag)](Annotation& annotation) {
                 for (const QString& name : tags) {
                     if (!on)
                         annotation.tags.removeAll(name);
                     else if (!annotation.tags.contains(name))
                         annotation.tags << name;
                 }
             });
}

void toggleDisputed(Workbench& bench, const PairList& pairs) {
    const Dataset& dataset = bench.selection.dataset();
    const bool on =
        !std::ranges::all_of(pairs, [&](int pair) { return dataset.annotations.value(pair).disputed; });
    annotate(bench, Tr::tr("Mark gold as disputed"), pairs,
             [&](Annotation& annotation) { annotation.disputed = on; });
}

QStringList allTags(const Project& project) {
    std::set<QString> tags;
    for (const Dataset& dataset : project.datasets)
        for (const Annotation& annotation : dataset.annotations)
            tags.insert(annotation.tags.begin(), annotation.tags.end());
    return {tags.begin(), tags.end()};
}

std::map<int, BySide<std::string_view>> sharedRepairs(const Selection& selection) {
    const Dataset& dataset = selection.dataset();
    const Pair& repaired = dataset.pair(selection.pairIndex());
    const Pair* original = dataset.original(selection.pairIndex());
    std::map<int, BySide<std::string_view>> graphs;
    for (const Side from : bothSides) {
        const Statement& repair = repaired[from];
        if (original == nullptr || repair.sentence.empty() ||
            graphOrigin(dataset, selection.pairIndex(), from).kind != GraphOrigin::Kind::User ||
            repair.penman == (*original)[from].penman || !amr::readGraph(repair.penman).graph)
            continue;
        for (int index = 0, size = dataset.size(); index < size; ++index)
            for (const Side to : bothSides) {
                const Statement& other = dataset.pair(index)[to];
                if (index != selection.pairIndex() && other.sentence == repair.sentence &&
                    other.penman != repair.penman)
                    graphs[index][to] = repair.penman;
            }
    }
    return graphs;
}

void applyRepairsToAll(Workbench& bench) {
    const Dataset& dataset = bench.selection.dataset();
    std::vector<PairEdit> changed;
    for (const auto& [index, graphs] : sharedRepairs(bench.selection)) {
        Pair& pair = *changed.emplace_back(PairEdit::of(dataset, index)).pair;
        for (const Side side : bothSides)
            if (!graphs[side].empty())
                pair[side] = dataset.withGraph(pair[side], graphs[side]);
    }
    bench.document.editPairs(Tr::tr("Apply graph to pairs with the same sentence"), dataset.key,
                             std::move(changed));
}

} // namespace subsume::edits

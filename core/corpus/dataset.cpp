#include "core/corpus/dataset.h"

#include "core/amr/metadata.h"
#include "core/corpus/graph_origin.h"
#include "core/corpus/graph_sentence.h"

#include <algorithm>

namespace subsume {

Dataset Dataset::of(Corpus corpus) {
    return {QUuid::createUuid(), std::make_shared<const Corpus>(std::move(corpus))};
}

int Dataset::size() const {
    return std::max(static_cast<int>(corpus->pairs.size()), edits.isEmpty() ? 0 : edits.lastKey() + 1);
}

const Pair& Dataset::pair(int index) const {
    const auto edit = edits.constFind(index);
    return edit == edits.constEnd() ? corpus->pairs[index] : *edit;
}

const Pair* Dataset::original(int index) const {
    return index < std::ssize(corpus->pairs) && edits.contains(index) ? &corpus->pairs[index] : nullptr;
}

std::optional<int> Dataset::findPair(std::string_view id) const {
    if (const std::optional<int> read = corpus->findPair(id))
        return read;
    const auto added =
        std::find_if(edits.begin(), edits.end(), [&](const Pair& pair) { return pair.id == id; });
    return added == edits.end() ? std::nullopt : std::optional(added.key());
}

const ImportedColumn* Dataset::findImport(const QString& importName) const {
    const auto found = std::ranges::find(imports, importName, &ImportedColumn::name);
    return found == imports.end() ? nullptr : found->get();
}

bool Dataset::hasLabels() const {
    const auto isLabelled = [](const Pair& pair) { return pair.label.has_value(); };
    return std::ranges::any_of(corpus->pairs, isLabelled) || std::ranges::any_of(edits, isLabelled);
}

void Dataset::setImport(const std::shared_ptr<const ImportedColumn>& import) {
    const auto known = std::ranges::find(imports, import->name(), &ImportedColumn::name);
    if (known == imports.end())
        imports.push_back(import);
    else
        *known = import;
}

void Dataset::reorderLabels(const LabelOrder& order) {
    auto reordered = std::make_shared<Corpus>(*corpus);
    const LabelOrder& before = corpus->integerLabels;
    for (int index = 0; index < std::ssize(corpus->pairs); ++index) {
        std::optional<Label>& label = reordered->pairs[index].label;
        const auto number =
            static_cast<std::size_t>(std::find(before.begin(), before.end(), label) - before.begin());
        if (number == before.size())
            continue;
        label = number < order.size() ? std::optional(order[number]) : std::nullopt;
        if (edits.contains(index) && edits[index].label == corpus->pairs[index].label)
            edits[index].label = label;
    }
    reordered->integerLabels = order;
    corpus = reordered;
}

Corpus Dataset::current() const {
    Corpus edited = *corpus;
    edited.pairs.resize(size());
    for (auto edit = edits.begin(); edit != edits.end(); ++edit)
        edited.pairs[edit.key()] = *edit;
    return edited;
}

void Dataset::setPair(int index, const std::optional<Pair>& pair) {
    const Pair* read = index < std::ssize(corpus->pairs) ? &corpus->pairs[index] : nullptr;
    if (!pair || (read != nullptr && sameStatements(*pair, *read) && pair->label == read->label))
        edits.remove(index);
    else
        edits.insert(index, *pair);
}

void Dataset::setAnnotation(int index, const Annotation& annotation) {
    if (annotation == Annotation())
        annotations.remove(index);
    else
        annotations.insert(index, annotation);
}

Statement Dataset::withSentence(Statement statement, std::string_view sentence) const {
    statement.sentence = corpus->store->copy(sentence);
    return statement;
}

Statement Dataset::withGraph(Statement statement, std::string_view penman) const {
    return {statement.sentence, corpus->store->copy(penman),
            corpus->store->copy(commentsForSentence(editedComments(statement.comments), statement.sentence))};
}

Pair Dataset::newPair() const {
    int number = size() - static_cast<int>(corpus->pairs.size()) + 1;
    while (findPair("new-" + std::to_string(number)))
        ++number;
    return {{}, corpus->store->copy("new-" + std::to_string(number))};
}

bool sameTexts(const Pair& left, const Pair& right) {
    return std::ranges::all_of(bothSides, [&](Side side) {
        return left[side].sentence == right[side].sentence && left[side].penman == right[side].penman;
    });
}

bool sameStatements(const Pair& left, const Pair& right) {
    return sameTexts(left, right) && std::ranges::all_of(bothSides, [&](Side side) {
               const auto agrees = [&](std::string_view key) {
                   return amr::metadataValue(left[side].comments, key) ==
                          amr::metadataValue(right[side].comments, key);
               };
               return left[side].comments == right[side].comments ||
                      (agrees("corrections") && agrees("anchors") && agrees("syntax"));
           });
}

} // namespace subsume

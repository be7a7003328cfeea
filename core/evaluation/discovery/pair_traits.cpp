#include "core/evaluation/discovery/pair_traits.h"

#include "core/amr/graph.h"
#include "core/corpus/graph_sentence.h"
#include "core/evaluation/discovery/constructions.h"

#include <algorithm>

namespace subsume::discovery {
namespace {

using Forms = std::vector<std::string_view>;
/// A predicate's concept, with those of its first two arguments.
using Predication = std::array<std::string_view, 3>;

void addSentence(const ReadSentence& sentence, Side side, const TraitSink& add) {
    for (std::size_t index = 0; index < sentence.constructions.size(); ++index)
        if (sentence.constructions[index])
            add(Trait::Kind::Construction, static_cast<int>(index), {}, side);
    for (std::size_t index = 0; const Word& word : sentence.words) {
        add(Trait::Kind::Word, 0, word.form, side);
        if (const WordFacts& facts = *sentence.facts[index++]; facts.meaning != nullptr)
            add(Trait::Kind::Lemma, 0, facts.lemma, side);
    }
    if (!sentence.words.empty())
        add(Trait::Kind::FirstWord, 0, sentence.words.front().form, side);
    if (!sentence.subject.empty())
        add(Trait::Kind::Subject, 0, sentence.subject, side);
}

std::vector<Predication> addGraph(const amr::Graph& graph, Side side, const TraitSink& add) {
    const auto conceptOf = [&](int node) { return amr::withoutSense(graph.nodes[node].label); };
    std::vector<Predication> predications(graph.nodes.size());
    std::vector<int> mentions(graph.nodes.size());
    for (int node = 0; node < std::ssize(graph.nodes); ++node)
        if (graph.nodes[node].kind == amr::NodeKind::Instance)
            add(Trait::Kind::Concept, 0, predications[node][0] = conceptOf(node), side);
    for (const amr::Edge& edge : graph.edges) {
        add(Trait::Kind::Role, 0, edge.role, side);
        add(Trait::Kind::RoleValue, 0, (edge.role + ' ').append(conceptOf(edge.target)), side);
        add(Trait::Kind::ConceptRole, 0, (edge.role + ' ').append(conceptOf(edge.source)), side);
        if (edge.child() == 0 || ++mentions[edge.child()] > 1)
            add(Trait::Kind::Reentrancy, 0, {}, side);
        if (edge.role == "arg0" || edge.role == "arg1")
            predications[edge.source][edge.role == "arg0" ? 1 : 2] = conceptOf(edge.target);
    }
    std::erase_if(predications,
                  [](const Predication& it) { return it[1].empty() || it[2].empty() || it[1] == it[2]; });
    return predications;
}

bool swapsArguments(const BySide<std::vector<Predication>>& predications) {
    return std::ranges::any_of(predications.hypothesis, [&](const Predication& it) {
        return std::ranges::count(predications.premise, Predication{it[0], it[2], it[1]}) > 0;
    });
}

Forms formsOf(const ReadSentence& sentence) {
    Forms forms;
    for (const Word& word : sentence.words)
        if (word.isAlphanumeric())
            forms.push_back(word.form);
    return forms;
}

/// The meanings that `other` has no word for: the first few, as each meets each.
std::vector<const logic::Lemma*> ownMeanings(const ReadSentence& sentence, const ReadSentence& other) {
    constexpr std::size_t most = 16;
    std::vector<const logic::Lemma*> own;
    for (const WordFacts* facts : std::span(sentence.facts).first(std::min(sentence.facts.size(), 8 * most)))
        if (facts->meaning != nullptr && own.size() < most &&
            std::ranges::count(other.facts, facts->meaning, &WordFacts::meaning) == 0)
            own.push_back(facts->meaning);
    return own;
}

std::optional<Change> changeOf(logic::LexicalRelation relation) {
    switch (relation) {
    case logic::LexicalRelation::Specific:
        return Change::MoreGeneral;
    case logic::LexicalRelation::General:
        return Change::MoreSpecific;
    case logic::LexicalRelation::Synonym:
        return Change::Synonym;
    case logic::LexicalRelation::Opposite:
        return Change::Opposite;
    case logic::LexicalRelation::Sibling:
        return Change::Sibling;
    default:
        return std::nullopt;
    }
}

Measures compareSentences(const BySide<ReadSentence>& sentences, const Vocabulary& vocabulary,
                          const std::function<void(Change, bool)>& mark) {
    BySide<Forms> forms{formsOf(sentences.premise), formsOf(sentences.hypothesis)};
    if (forms.premise.empty() || forms.hypothesis.empty())
        return std::nullopt;
    const bool isSame = forms.premise == forms.hypothesis;
    mark(Change::Stretch, !isSame && !std::ranges::search(forms.premise, forms.hypothesis).empty());
    BySide<int> own;
    for (const Side side : bothSides)
        std::ranges::sort(forms[side]);
    for (const Side side : bothSides)
        own[side] = static_cast<int>(std::ranges::count_if(forms[side], [&](std::string_view form) {
            return !std::ranges::binary_search(forms[opposite(side)], form);
        }));
    mark(Change::Reordered, !isSame && forms.premise == forms.hypothesis);
    mark(Change::OnlyDrops, own.hypothesis == 0 && own.premise > 0);
    mark(Change::OnlyAdds, own.premise == 0 && own.hypothesis > 0);
    mark(Change::OneReplaced, own.premise == 1 && own.hypothesis == 1);
    mark(Change::OtherSubject, sentences.premise.subject != sentences.hypothesis.subject);

    const std::vector<const logic::Lemma*> added = ownMeanings(sentences.hypothesis, sentences.premise);
    for (const logic::Lemma* given : ownMeanings(sentences.premise, sentences.hypothesis))
        for (const logic::Lemma* sought : added)
            if (const std::optional<Change> change = changeOf(vocabulary.lexicon().relate(*given, *sought)))
                mark(*change, true);

    const auto premise = static_cast<int>(forms.premise.size());
    const auto hypothesis = static_cast<int>(forms.hypothesis.size());
    Forms all;
    for (const Side side : bothSides)
        forms[side].erase(std::unique(forms[side].begin(), forms[side].end()), forms[side].end());
    std::ranges::set_union(forms.premise, forms.hypothesis, std::back_inserter(all));
    const auto shared =
        static_cast<int>(100 * (forms.premise.size() + forms.hypothesis.size() - all.size()) / all.size());
    return {{premise, hypothesis, premise + hypothesis, std::max(0, hypothesis - premise),
             std::max(0, premise - hypothesis), 100 * (hypothesis - own.hypothesis) / hypothesis, shared,
             own.hypothesis, own.premise}};
}

} // namespace

Measures readTraits(const Pair& pair, const Vocabulary& vocabulary, const TraitSink& add) {
    BySide<ReadSentence> sentences;
    BySide<amr::Reading> readings;
    BySide<std::vector<Predication>> predications;
    for (const Side side : bothSides) {
        const Statement& statement = pair[side];
        const bool hasSyntax =
            statement.comments.find("::syntax") != std::string_view::npos && !isGraphOutdated(statement);
        sentences[side] =
            ReadSentence::of(statement.sentence, hasSyntax ? statement.comments : "", vocabulary);
        addSentence(sentences[side], side, add);
        if (!statement.penman.empty())
            readings[side] = amr::readGraph(statement.penman);
        if (readings[side].graph)
            predications[side] = addGraph(*readings[side].graph, side, add);
    }
    if (pair.label)
        add(Trait::Kind::Gold, static_cast<int>(*pair.label), {}, {});
    const auto mark = [&](Change change, bool isThere) {
        if (isThere)
            add(Trait::Kind::Change, static_cast<int>(change), {}, {});
    };
    mark(Change::SwappedArguments, swapsArguments(predications));
    return compareSentences(sentences, vocabulary, mark);
}

} // namespace subsume::discovery

#include "core/models/parser/tagging.h"

#include "core/models/parser/spanning_tree.h"
#include "core/text/word_set.h"

#include <algorithm>
#include <limits>

namespace subsume::parser {
namespace {

const std::string& relationBelow(std::span<const float> scores, const std::vector<std::string>& relations) {
    std::vector<float> allowed(scores.begin(), scores.end());
    if (const auto root = std::ranges::find(relations, "root"); root != relations.end())
        allowed[root - relations.begin()] = std::numeric_limits<float>::lowest();
    return relations[bestOf(allowed)];
}

bool hasDependent(WordRange words, int head, std::string_view relation) {
    return std::ranges::any_of(
        words, [&](const Word& it) { return it.head == head && it.baseRelation() == relation; });
}

/// The feature that a verb's place in the tree rules out, if any. Words before it must be tagged.
std::string_view barredVerbForm(WordRange words, int index) {
    static const WordSet ofGerunds = wordSetOf("acl amod xcomp csubj compound nsubj obj nmod");
    constexpr std::string_view gerund = "VerbForm=Ger";
    constexpr std::string_view participle = "Tense=Pres|VerbForm=Part";
    const Word& word = words[index];
    const bool hasAuxiliary = hasDependent(words, index, "aux");
    const Word* conjunct = word.relation == "conj" && word.head < index ? &words[word.head] : nullptr;
    if (!word.form.ends_with("ing")) {
        const bool isFinite = conjunct != nullptr
                                  ? conjunct->feature("Mood") == "Ind" && conjunct->pos == "VERB"
                                  : hasDependent(words, index, "nsubj");
        return isFinite && !hasAuxiliary && !hasDependent(words, index, "mark") ? "VerbForm=Inf" : "";
    }
    // The English Web Treebank tells the two -ing forms apart by their relation.
    if (hasAuxiliary)
        return gerund;
    if (conjunct != nullptr)
        return conjunct->features == gerund ? participle : gerund;
    return ofGerunds.contains(word.relation) ? participle : word.relation == "ccomp" ? "" : gerund;
}

/// The likeliest tag and features that the treebank ever has together, and that the word allows.
void chooseTag(Words& words, int index, const WordScores& scores, const Model& model) {
    const Inventory& inventory = model.inventory;
    Word& word = words[index];
    const std::string_view barredForm = barredVerbForm(words, index);
    const std::string_view number = model.lexicon.numberIfNoun(word.form);
    const bool isPastIfVerb = word.form.ends_with("ed") && !model.lexicon.isVerb(word.form);
    const auto barsVerb = [&](const std::string& features) {
        return (!barredForm.empty() && features == barredForm) ||
               (isPastIfVerb && features.find("Tense=Past") == std::string::npos);
    };
    float best = std::numeric_limits<float>::lowest();
    for (const auto& [tag, bundle] : inventory.taggings) {
        const std::string& pos = inventory.tags[tag];
        const std::string& features = inventory.features[bundle];
        const bool isBarred =
            pos == "NOUN" ? !features.starts_with(number) : pos == "VERB" && barsVerb(features);
        const float score = scores.tags.row(index)[tag] + scores.features.row(index)[bundle];
        if (!isBarred && score > best) {
            best = score;
            word.pos = pos;
            word.features = features;
        }
    }
}

} // namespace

Words taggedWords(WordRange sentence, std::string_view text, const WordScores& scores, const Model& model) {
    const int count = static_cast<int>(scores.heads.tensor().shape[1]);
    const std::vector<int> heads =
        bestTree(count, [&](int child, int head) { return scores.heads.row(child)[head]; });
    Words words(sentence.begin(), sentence.end());
    for (int index = 0; index < count; ++index) {
        const int head = words[index].head = heads[index];
        words[index].relation =
            head < 0 ? "root" : relationBelow(scores.relations.row(index, head), model.inventory.relations);
    }
    for (int index = 0; index < count; ++index)
        chooseTag(words, index, scores, model);
    if (count < std::ssize(words)) { // The full stop, which the network is not shown.
        words.back().pos = "PUNCT";
        words.back().head = static_cast<int>(std::ranges::find(heads, -1) - heads.begin());
        words.back().relation = "punct";
    }
    for (Word& word : words)
        word.lemma = model.lexicon.lemmaOf(word, word.span.in(text));
    return words;
}

} // namespace subsume::parser

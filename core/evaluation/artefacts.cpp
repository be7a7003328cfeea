#include "core/evaluation/artefacts.h"

#include "core/annotation/splitting.h"
#include "core/evaluation/answers.h"
#include "core/evaluation/discovery/group_search.h"
#include "core/support/messages.h"
#include "core/support/random.h"
#include "core/text/word_list.h"

#include <cmath>
#include <numeric>

namespace subsume {
namespace {

using LabelCounts = decltype(Artefacts::labelCounts);

struct Hypothesis {
    int pair;
    std::size_t label;
    std::uint64_t fold;
    std::vector<int> terms = {}; ///< Each once.
};

/// The labelled hypotheses as sets of words and pairs of words.
struct Hypotheses {
    static constexpr std::uint64_t folds = 10;

    std::vector<Hypothesis> all;
    std::vector<std::string> terms;
    std::vector<LabelCounts> counts; ///< For each term.

    Hypotheses(const Dataset& dataset, std::span<const Gold> gold, const Work& work) {
        std::unordered_map<std::string, int> numbers;
        for (int index = 0; index < std::ssize(gold); ++index) {
            const Pair& pair = dataset.pair(index);
            if (gold[index] > Gold::NotEntailed || pair.hypothesis.sentence.empty())
                continue;
            work.throwIfStopped();
            Hypothesis& added =
                all.emplace_back(Hypothesis{index, static_cast<std::size_t>(*pair.label),
                                            StableRandom(stableHash(pair.premise.sentence)).next() % folds});
            const auto add = [&](const std::string& term) {
                const auto [entry, isNew] = numbers.try_emplace(term, static_cast<int>(terms.size()));
                if (isNew)
                    terms.push_back(term);
                added.terms.push_back(entry->second);
            };
            const Words words = splitWords(pair.hypothesis.sentence);
            for (std::size_t word = 0; word < words.size(); ++word) {
                add(words[word].form);
                if (word > 0)
                    add(words[word - 1].form + ' ' + words[word].form);
            }
            std::ranges::sort(added.terms);
            added.terms.erase(std::unique(added.terms.begin(), added.terms.end()), added.terms.end());
            counts.resize(terms.size());
            for (const int term : added.terms)
                ++counts[term].at(added.label);
        }
    }
};

/// Adds to `isRight` the fold's hypotheses, as judged from the other folds.
void judgeFold(const Hypotheses& hypotheses, std::uint64_t fold, std::vector<char>& isRight) {
    std::vector<LabelCounts> counts = hypotheses.counts;
    LabelCounts pairs{};
    for (const Hypothesis& hypothesis : hypotheses.all)
        if (hypothesis.fold != fold)
            ++pairs.at(hypothesis.label);
        else
            for (const int term : hypothesis.terms)
                --counts[term].at(hypothesis.label);
    const double total = std::reduce(pairs.begin(), pairs.end());
    for (std::size_t index = 0; index < hypotheses.all.size() && total > 0; ++index) {
        const Hypothesis& hypothesis = hypotheses.all[index];
        if (hypothesis.fold != fold)
            continue;
        std::array<double, LabelCounts().size()> evidence{};
        for (std::size_t label = 0; label < pairs.size(); ++label) {
            const double prior = pairs.at(label) / total;
            evidence.at(label) = prior > 0 ? std::log(prior) : -HUGE_VAL;
            // A term's labels are drawn towards those of all pairs, so that a rare one says little.
            constexpr double imaginedPairs = 20;
            for (const int term : prior > 0 ? std::span(hypothesis.terms) : std::span<const int>()) {
                const double seen = std::reduce(counts[term].begin(), counts[term].end());
                // Halved, since each word is counted again in its pairs of words.
                evidence.at(label) +=
                    std::log((counts[term].at(label) / prior + imaginedPairs) / (seen + imaginedPairs)) / 2;
            }
        }
        isRight[index] = static_cast<char>(
            std::cmp_equal(std::ranges::max_element(evidence) - evidence.begin(), hypothesis.label));
    }
}

std::vector<Artefacts::Cue> cuesIn(const Hypotheses& hypotheses, const LabelCounts& labelCounts) {
    const auto total = static_cast<int>(hypotheses.all.size());
    const double bar =
        std::log(discovery::significanceLevel / static_cast<double>(hypotheses.terms.size() * 3));
    std::vector<std::tuple<double, int, std::size_t>> found;
    for (int term = 0; term < std::ssize(hypotheses.terms); ++term) {
        const LabelCounts& counts = hypotheses.counts[term];
        const int size = std::reduce(counts.begin(), counts.end());
        for (std::size_t label = 0; label < counts.size() && size >= discovery::TraitTable::smallestGroup;
             ++label)
            if (std::int64_t{counts.at(label)} * total > std::int64_t{labelCounts.at(label)} * size)
                if (const double logP =
                        discovery::logFisher(counts.at(label), size, labelCounts.at(label), total);
                    logP < bar)
                    found.emplace_back(logP, term, label);
    }
    std::ranges::sort(found);
    constexpr std::size_t mostCues = 30;
    std::vector<Artefacts::Cue> cues;
    for (const auto& [logP, term, label] : found) {
        Artefacts::Cue cue{hypotheses.terms[term], static_cast<Label>(label),
                           hypotheses.counts[term].at(label)};
        // "is sleeping" adds nothing to "sleeping".
        const auto overlaps = [&](const Artefacts::Cue& other) {
            return other.label == cue.label &&
                   (among(other.words, cue.words) || among(cue.words, other.words));
        };
        if (cues.size() == mostCues || std::ranges::any_of(cues, overlaps))
            continue;
        for (const Hypothesis& hypothesis : hypotheses.all)
            if (std::ranges::binary_search(hypothesis.terms, term))
                cue.pairs.push_back(hypothesis.pair);
        cues.push_back(std::move(cue));
    }
    return cues;
}

} // namespace

Artefacts Artefacts::of(const Dataset& dataset, std::span<const Gold> gold, const Work& work) {
    const Hypotheses hypotheses(dataset, gold, work);
    std::vector<char> isRight(hypotheses.all.size());
    parallelFor(Hypotheses::folds, work, [&](std::size_t fold) { judgeFold(hypotheses, fold, isRight); });
    Artefacts artefacts;
    for (std::size_t index = 0; const Hypothesis& hypothesis : hypotheses.all) {
        (isRight[index++] != 0 ? artefacts.easy : artefacts.hard).push_back(hypothesis.pair);
        ++artefacts.labelCounts.at(hypothesis.label);
    }
    artefacts.cues = cuesIn(hypotheses, artefacts.labelCounts);
    return artefacts;
}

double Artefacts::shareOf(Label label) const {
    return static_cast<double>(labelCounts.at(static_cast<std::size_t>(label))) / size();
}

double Artefacts::majority() const {
    return static_cast<double>(std::ranges::max(labelCounts)) / size();
}

Grid Artefacts::table() const {
    Grid grid{Tr::tr("The hypothesis-only baseline needs labelled pairs with sentences."),
              {Tr::tr("In the hypothesis"), Tr::tr("Gives away"), Tr::tr("Pairs"),
               Tr::tr("% with that label"), Tr::tr("% expected")}};
    if (size() == 0)
        return grid;
    const Interval interval = wilsonInterval(static_cast<int>(easy.size()), size());
    grid.title =
        fill(Tr::tr("The hypothesis alone gives the label of %1% of %2 pairs (95% interval %3 to %4); "
                    "the commonest label gives %5%. The other %6 pairs are the hard subset."),
             Cell::percent(accuracy()).text, size(), Cell::percent(interval.low).text,
             Cell::percent(interval.high).text, Cell::percent(majority()).text, hard.size());
    if (interval.low <= majority())
        grid.title +=
            u' ' + Tr::tr("The baseline is no better than the commonest label, so that subset means little.");
    for (const Cue& cue : cues)
        grid.rows.push_back({{toQString(cue.words)},
                             {labelName(cue.label)},
                             Cell::number(cue.pairs.size(), 0),
                             Cell::percent(cue.withLabel / static_cast<double>(cue.pairs.size())),
                             Cell::percent(shareOf(cue.label))});
    return grid;
}

Analysis analyseArtefacts(const EvaluationInput& input, std::span<const Gold> /*gold*/,
                          const Focus& /*focus*/, const Work& work) {
    Artefacts artefacts = Artefacts::of(input.dataset, goldOf(input.dataset), work);
    Grid grid = artefacts.table();
    return {std::move(grid),
            [cues = std::move(artefacts.cues)](int row, int) {
                return OpenedList{fill(Tr::tr("%1 in the hypothesis"), inQuotes(cues[row].words)),
                                  cues[row].pairs};
            },
            std::move(artefacts.hard)};
}

} // namespace subsume

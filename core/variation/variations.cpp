#include "core/variation/variations.h"

#include "core/metrics/cover/certainty.h"
#include "core/models/parser/corpus_parsing.h"
#include "core/support/messages.h"
#include "core/support/random.h"

#include <algorithm>

namespace subsume::variation {
namespace {

constexpr std::array columnNames{"source_id", "edit", "side", "from", "to", "labelled_by", "basis"};

struct PairEdit {
    const Pair* source;
    Side side;
    Edit edit;
    Label sourceVerdict;
    bool isSourceCertain;
};

/// Drawn so that each kind has its turn before any has a second.
void drawEdits(std::vector<PairEdit>& edits, const Choices& choices) {
    const auto lot = [&](const PairEdit& it) {
        return StableRandom(stableHash(it.edit.sentence) ^ choices.seed).next();
    };
    std::ranges::stable_sort(edits, {}, lot);
    std::array<int, editKeys.size()> drawn{};
    std::vector<std::pair<int, PairEdit>> turns;
    for (PairEdit& it : edits)
        if (choices.kinds.empty() || choices.kinds.contains(it.edit.kind))
            turns.emplace_back(drawn.at(static_cast<std::size_t>(it.edit.kind))++, std::move(it));
    std::ranges::stable_sort(turns, {}, [](const auto& turn) { return turn.first; });
    edits.clear();
    for (auto& [turn, edit] : std::span(turns).first(std::min<std::size_t>(turns.size(), choices.perPair)))
        edits.push_back(std::move(edit));
}

/// A verdict that needed an assumption may only seem to be lost when a negation or quantifier changes.
bool isSuspect(const PairEdit& it, Label label) {
    return label == Label::Neutral && !it.isSourceCertain &&
           (it.edit.kind == EditKind::Negation || it.edit.kind == EditKind::Quantifier);
}

class Varier {
public:
    Varier(const Choices& choices, Scorer& scorer) : m_choices(choices), m_scorer(scorer) {}

    void add(std::span<const Pair> block, const Work& work) {
        TextStore scratch;
        std::vector<std::string_view> sentences;
        for (const Pair& pair : block)
            sentences.insert(sentences.end(), {pair.premise.sentence, pair.hypothesis.sentence});
        const std::vector<Parse> parses =
            m_parser->parse(sentences, work.share(0, 1, 5), Parser::Detail::GraphAndWords);
        std::vector<Pair> sources(block.begin(), block.end());
        for (std::size_t index = 0; index < parses.size(); ++index)
            sources[index / 2][bothSides.at(index % 2)] =
                parsedStatement(sentences[index], parses[index], m_parser->name(), scratch);

        // Where Cover misses a paraphrase, it would find a counter-model for its variations too.
        const MetricId cover = *findMetric("CoverP");
        const ScoreColumn judged =
            m_scorer.score(sources, std::span(&cover, 1), work.quiet()).columns.front();
        const std::vector<std::optional<Label>> certain = certainVerdicts(sources, m_scorer, work.quiet());
        std::vector<PairEdit> edits;
        for (std::size_t index = 0; index < sources.size(); ++index) {
            const Pair& source = sources[index];
            if (!judged.verdicts[index] ||
                (source.label && !verdictFits(judged.verdicts[index], *source.label)))
                ++m_made.misjudged;
            else
                std::ranges::move(editsOf(source, {&parses[2 * index], &parses[2 * index + 1]},
                                          *judged.verdicts[index], certain[index].has_value()),
                                  std::back_inserter(edits));
        }
        keepCertain(edits, scratch, work.share(1, 4, 5));
    }

    Variations finish(const QString& name) && {
        m_made.corpus.name = name;
        for (std::size_t column = 0; column < columnNames.size(); ++column)
            m_made.corpus.columns.push_back(
                {columnNames.at(column),
                 std::make_shared<std::vector<std::string_view>>(std::move(m_cells.at(column)))});
        return std::move(m_made);
    }

private:
    std::vector<PairEdit> editsOf(const Pair& source, BySide<const Parse*> parses, Label verdict,
                                  bool isCertain) const {
        std::vector<PairEdit> edits;
        for (const Side side : bothSides) {
            const Sentence sentence(source[side].sentence, parses[side]->words, m_lexicon);
            for (const auto editsIn : {phraseEdits, clauseEdits})
                for (Edit& edit : editsIn(sentence))
                    if (edit.sentence != source[opposite(side)].sentence)
                        edits.push_back({&source, side, std::move(edit), verdict, isCertain});
        }
        drawEdits(edits, m_choices);
        return edits;
    }

    void keepCertain(std::span<const PairEdit> edits, TextStore& scratch, const Work& work) {
        std::vector<std::string_view> sentences;
        for (const PairEdit& it : edits)
            sentences.push_back(it.edit.sentence);
        std::vector<Pair> pairs;
        for (const Parse& parse : m_parser->parse(sentences, work)) {
            const PairEdit& it = edits[pairs.size()];
            pairs.emplace_back(*it.source)[it.side] =
                parsedStatement(it.edit.sentence, parse, m_parser->name(), scratch);
        }
        const Pair* lastIdle = nullptr;
        m_made.tried += static_cast<int>(pairs.size());
        for (std::size_t index = 0;
             const std::optional<Label> label : certainVerdicts(pairs, m_scorer, work.quiet())) {
            // Nearly any edit leaves a neutral pair neutral, and one of those is enough.
            const bool isIdle = label == Label::Neutral && edits[index].sourceVerdict == Label::Neutral;
            if (label && !isSuspect(edits[index], *label) &&
                (!isIdle || std::exchange(lastIdle, edits[index].source) != edits[index].source))
                keep(pairs[index], edits[index], *label);
            ++index;
        }
    }

    void keep(const Pair& varied, const PairEdit& origin, Label label) {
        TextStore& store = *m_made.corpus.store;
        if (!m_seen.emplace(varied.premise.sentence, varied.hypothesis.sentence).second)
            return;
        Pair& kept = m_made.corpus.pairs.emplace_back();
        for (const Side side : bothSides)
            kept[side] = {store.copy(varied[side].sentence), store.copy(varied[side].penman),
                          store.copy(varied[side].comments)};
        const std::string source(varied.id);
        kept.id = store.copy(source + "-v" + std::to_string(++m_counts[source]));
        kept.label = label;
        const std::array<std::string_view, columnNames.size()> cells{
            store.copy(source),
            editKeys.at(static_cast<std::size_t>(origin.edit.kind)),
            sideKey(origin.side),
            store.copy(origin.edit.from),
            store.copy(origin.edit.to),
            "Cover",
            label == Label::Neutral ? "counter-model" : "proved"};
        for (std::size_t column = 0; column < cells.size(); ++column)
            m_cells.at(column).push_back(cells.at(column));
    }

    const Choices& m_choices;
    Scorer& m_scorer;
    logic::Lexicon m_lexicon = logic::Lexicon::usual(m_scorer.settings().cover.wordLinks);
    std::shared_ptr<const Parser> m_parser = Parser::make({});
    Variations m_made;
    std::array<std::vector<std::string_view>, columnNames.size()> m_cells;
    std::set<std::pair<std::string, std::string>> m_seen;
    std::map<std::string, int> m_counts; ///< By the id of the source.
};

} // namespace

QString Variations::summary() const {
    QString text = fill(Tr::tr("Variations kept: %1, of %2 edits tried. Cover labelled them."),
                        corpus.pairs.size(), tried);
    if (misjudged > 0)
        text += u' ' + fill(Tr::tr("Pairs left alone, as Cover does not give them their gold label: %1."),
                            misjudged);
    return text;
}

Variations vary(std::span<const Pair> pairs, const QString& name, const Choices& choices, Scorer& scorer,
                const Work& work) {
    constexpr std::size_t blockSize = 128; // Tagged words take much memory.
    Varier varier(choices, scorer);
    for (std::size_t done = 0; done < pairs.size(); done += blockSize) {
        const std::size_t count = std::min(blockSize, pairs.size() - done);
        varier.add(pairs.subspan(done, count), work.share(done, count, pairs.size()));
    }
    return std::move(varier).finish(name);
}

} // namespace subsume::variation

#include "core/lessons/entailment_map.h"

#include "core/support/messages.h"

namespace subsume::lessons {

EntailmentMap EntailmentMap::of(QStringList sentences, const Tools& tools, const Work& work) {
    std::ranges::transform(sentences, sentences.begin(),
                           [](const QString& line) { return line.simplified(); });
    sentences.removeAll(QString());
    sentences.removeDuplicates();
    if (sentences.size() < 2 || sentences.size() > mostSentences)
        throw InputError(fill(Tr::tr("Type from 2 to %1 sentences, one a line."), mostSentences));
    TextStore store;
    std::vector<std::string_view> texts;
    for (const QString& sentence : sentences)
        texts.push_back(store.copy(sentence.toStdString()));
    const std::vector<Parse> parses = tools.parser->parse(texts, work);
    std::vector<Pair> pairs;
    for (std::size_t premise = 0; premise < texts.size(); ++premise) {
        if (!parses[premise].failure.isEmpty())
            throw InputError(
                fill(Tr::tr("%1 was not parsed: %2"), inQuotes(texts[premise]), parses[premise].failure));
        for (std::size_t hypothesis = 0; hypothesis < texts.size(); ++hypothesis)
            pairs.push_back(
                {{{texts[premise], parses[premise].penman}, {texts[hypothesis], parses[hypothesis].penman}}});
    }
    const ScoreColumn cover =
        tools.scorer->score(pairs, std::array{*findMetric("CoverP")}, work).columns.front();
    EntailmentMap map{sentences, std::vector<std::vector<Label>>(texts.size())};
    for (std::size_t index = 0; index < pairs.size(); ++index)
        map.verdicts[index / texts.size()].push_back(*cover.verdicts[index]);
    return map;
}

std::vector<std::pair<int, int>> EntailmentMap::arrows() const {
    const auto count = static_cast<int>(sentences.size());
    const auto entails = [this](int from, int to) { return verdicts[from][to] == Label::Entailment; };
    const auto isStrict = [&](int from, int to) { return entails(from, to) && !entails(to, from); };
    const auto isSame = [&](int one, int other) { return entails(one, other) && entails(other, one); };
    std::vector<std::pair<int, int>> direct;
    for (int from = 0; from < count; ++from)
        for (int to = 0; to < count; ++to) {
            bool isChained = false;
            for (int between = 0; between < count; ++between) {
                isChained |= isStrict(from, between) && isStrict(between, to);
                // Of sentences that mean the same, the first takes the arrows to and from the others.
                isChained |= between < from && isSame(from, between) && isStrict(between, to);
                isChained |= between < to && isSame(between, to) && isStrict(from, between);
            }
            if (from != to && entails(from, to) && !isChained)
                direct.emplace_back(from, to);
        }
    return direct;
}

Grid EntailmentMap::table() const {
    Grid grid{Tr::tr("Which entail which"), {Tr::tr("Premise ↓ hypothesis →")}};
    for (int row = 0; row < sentences.size(); ++row) {
        grid.header << QString::number(row + 1);
        std::vector<Cell>& cells = grid.rows.emplace_back();
        cells.push_back({QString::number(row + 1) + "  " + sentences[row], false, sentences[row]});
        for (int column = 0; const Label verdict : verdicts[row])
            cells.push_back({column++ == row                   ? "="
                             : verdict == Label::Entailment    ? "⇒"
                             : verdict == Label::Contradiction ? "⊥"
                                                               : "·",
                             false, labelName(verdict)});
    }
    return grid;
}

} // namespace subsume::lessons

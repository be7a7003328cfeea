#include "core/metrics/cover/quoter.h"

#include "core/amr/metadata.h"
#include "core/amr/plain_words.h"
#include "core/corpus/graph_sentence.h"
#include "core/support/messages.h"

namespace subsume::cover {

using namespace logic;

Quoter::Quoter(const MetricInput& input, const BySide<const Meaning*>& meanings, const BySide<Form>& forms)
    : m_input(input), m_meanings(meanings), m_forms(forms) {
    for (const Side side : bothSides)
        m_isQuotable[side] =
            !words(side).empty() && !amr::metadataValue(input.comments[side], "edited") &&
            !isGraphOutdated({input.sentences[side], input.graphs[side]->text, input.comments[side]});
}

QString Quoter::stretch(Side side, const Origin& origin) const {
    if (origin.words.empty() || !isQuotable(side))
        return {};
    const auto [first, last] = std::ranges::minmax(origin.words);
    return clause(side, first, last + 1);
}

QString Quoter::clause(Side side, int firstWord, int endWord) const {
    const Words& all = words(side);
    while (endWord > firstWord + 1 && !all[endWord - 1].isAlphanumeric() &&
           all[endWord - 1].form.find_first_of(".!,;") != std::string::npos)
        --endWord;
    const Word& first = all[firstWord];
    QString text = toQString(m_input.sentences[side].substr(first.span.offset,
                                                            all[endWord - 1].span.end() - first.span.offset))
                       .simplified();
    const bool opensSentence = firstWord == 0 || all[firstWord - 1].sentence != first.sentence;
    const bool isName =
        first.form == "i" || first.pos == "PROPN" ||
        std::ranges::any_of(form(side).referents, [&](const ReferentInfo& it) {
            return it.name.substr(0, it.name.find(' ')) == first.span.in(m_input.sentences[side]);
        });
    if (opensSentence && !isName && !text.isEmpty() && (text.size() == 1 || !text[1].isUpper()))
        text[0] = text[0].toLower();
    return text;
}

QString Quoter::concepts(Side side, const Origin& origin) const {
    QStringList plain;
    for (const int node : origin.nodes)
        plain << amr::plainConcept(m_input.graphs[side]->nodes[node].label);
    plain.removeDuplicates();
    return plain.isEmpty() ? Tr::tr("something") : plain.join(u' ');
}

QString Quoter::word(const Claim& predicate) const {
    const auto& [referent, lexeme] = *predicate.as<Predicate>();
    const Origin& origin = predicate.condition->origin;
    const std::string& lemma = lexeme.text();
    if (lexeme.wordClass == WordClass::Name)
        return toQString(form(predicate.side)[referent].name);
    if (lexeme.wordClass == WordClass::Opaque || lemma.find_first_of("[(≥≤<>≈=") != std::string::npos) {
        const QString whole = stretch(predicate.side, origin);
        return whole.isEmpty() ? concepts(predicate.side, origin) : whole;
    }
    if (!isQuotable(predicate.side) || origin.words.empty())
        return amr::plainConcept(lemma);
    if (lexeme.wordClass == WordClass::Marker)
        return stretch(predicate.side, origin);
    return lemma.find_first_of(" -") == std::string::npos || origin.words.size() == 1
               ? clause(predicate.side, origin.words.front(), origin.words.front() + 1)
               : amr::plainConcept(lemma);
}

QString Quoter::phrase(const Claim& predicate) const {
    const WordClass wordClass = predicate.as<Predicate>()->lexeme.wordClass;
    const QString whole =
        wordClass == WordClass::Noun ? stretch(predicate.side, predicate.condition->origin) : "";
    return whole.isEmpty() ? word(predicate) : whole;
}

QString Quoter::phrase(Side side, Referent referent) const {
    const Claim claim = claimAbout(side, referent);
    return claim ? phrase(claim) : Tr::tr("something");
}

Claim Quoter::claimAbout(Side side, Referent referent) const {
    Claim best;
    for (std::size_t box = 0; box < form(side).boxes.size(); ++box)
        for (const Condition& condition : form(side).boxes[box].conditions)
            if (const auto* own = condition.as<Predicate>(); own != nullptr && own->of == referent) {
                const Claim claim{&condition, static_cast<BoxId>(box), side};
                if (own->lexeme.wordClass <= WordClass::Name)
                    return claim;
                if (!best && own->lexeme.wordClass != WordClass::Guess)
                    best = claim;
            }
    return best;
}

Claim Quoter::claimWith(const Lexeme& word, Side preferred) const {
    for (const Side side : {preferred, opposite(preferred)})
        for (std::size_t box = 0; box < form(side).boxes.size(); ++box)
            for (const Condition& condition : form(side).boxes[box].conditions)
                if (const auto* own = condition.as<Predicate>();
                    own != nullptr && own->lexeme == word && form(side).boxes[box].kind != BoxKind::Aside)
                    return {&condition, static_cast<BoxId>(box), side};
    return {};
}

Origin Quoter::wholeOrigin(Side side, const Condition& condition) const {
    Origin origin = condition.origin;
    for (const BoxId box : condition.boxes())
        for (const Condition& inner : form(side)[box].conditions)
            origin.add(wholeOrigin(side, inner));
    return origin;
}

QString quoted(const QString& words) {
    constexpr qsizetype mostWords = 14;
    constexpr qsizetype mostLetters = 120;
    const QStringList all = words.split(u' ');
    const QString shown =
        all.size() > mostWords ? all.first(mostWords / 2).join(u' ') + " … " + all.last(3).join(u' ') : words;
    return u'“' + (shown.size() > mostLetters ? shown.left(mostLetters) + u'…' : shown) + u'”';
}

QString asSentence(QString text) {
    const qsizetype first = text.startsWith(u'“') ? 1 : 0;
    if (first < text.size())
        text[first] = text[first].toUpper();
    return text.endsWith(u'.') || text.endsWith(u'।') ? text : fill(Tr::tr("%1."), text);
}

QString listed(const QStringList& items) {
    return items.size() < 2
               ? items.value(0)
               : fill(Tr::tr("%1 and %2"), items.first(items.size() - 1).join(", "), items.last());
}

int placeOf(const Claim& claim) {
    return claim && !claim.condition->origin.words.empty() ? claim.condition->origin.words.front() : 0;
}

void addClaim(std::vector<Part>& parts, const Claim& claim) {
    if (claim)
        std::ranges::copy(partsOf(claim.side, claim.condition->origin), std::back_inserter(parts));
}

} // namespace subsume::cover

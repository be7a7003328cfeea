#include "core/logic/phrases/syntax_tree.h"

#include "core/annotation/closed_words.h"
#include "core/annotation/splitting.h"
#include "core/logic/phrases/determiners.h"
#include "core/logic/phrases/tree_repair.h"
#include "core/text/word_list.h"

namespace subsume::logic {

SyntaxTree::SyntaxTree(const IndexedGraph& graph, const AnchoredText& text, std::string_view sentence,
                       const Lexicon& lexicon)
    : words(text.words), extras(words.size()), m_lexicon(lexicon) {
    for (int word = 0; word < size(); ++word) {
        words[word].lemma = lowerCase(words[word].lemma);
        extras[word].origin.words = {word};
    }
    repairTree(words, lexicon);
    readNodes(graph, text.anchors, sentence);
    readLoneDates();
    joinFixedExpressions();
    readDeterminers();
    joinHyphenated();
}

std::vector<int> SyntaxTree::children(int word) const {
    std::vector<int> found;
    for (int other = 0; other < size(); ++other)
        if (words[other].head == word && !extras[other].isAbsorbed)
            found.push_back(other);
    return found;
}

int SyntaxTree::child(int word, std::string_view relations) const {
    for (int other = 0; other < size(); ++other)
        if (words[other].head == word && !extras[other].isAbsorbed &&
            (among(words[other].relation, relations) || among(words[other].baseRelation(), relations)))
            return other;
    return -1;
}

int SyntaxTree::leftEdge(int word) const {
    int edge = extras[word].determinerStart >= 0 ? std::min(word, extras[word].determinerStart) : word;
    for (const int other : children(word))
        if (other < word && words[other].pos != "PUNCT")
            edge = std::min(edge, leftEdge(other));
    return edge;
}

/// The word of a stretch that is nearest to the root.
int SyntaxTree::topOf(int first, int end) const {
    const auto depth = [&](int word) {
        int steps = 0;
        for (; words[word].head >= 0; word = words[word].head)
            ++steps;
        return steps;
    };
    int top = first;
    for (int word = first; word < end; ++word)
        if (!extras[word].isAbsorbed && (extras[top].isAbsorbed || depth(word) < depth(top)))
            top = word;
    return top;
}

bool SyntaxTree::isFree(int first, int end) const {
    return std::ranges::all_of(
               std::span(extras).subspan(first, end - first),
               [](const Extras& it) { return !it.isAbsorbed && it.name.empty() && !it.date; }) &&
           words[first].sentence == words[end - 1].sentence;
}

/// Makes a stretch part of `heir`, which takes its dependents and, if it stood below the stretch, its place.
void SyntaxTree::absorb(int first, int end, int heir) {
    const auto isInside = [&](int word) { return word >= first && word < end && word != heir; };
    int highest = -1;
    for (int above = words[heir].head; above >= 0; above = words[above].head)
        if (isInside(above))
            highest = above;
    if (highest >= 0) {
        words[heir].head = words[highest].head;
        words[heir].relation = words[highest].relation;
    }
    for (int word = 0; word < size(); ++word) {
        if (isInside(word)) {
            extras[word].isAbsorbed = true;
            extras[heir].origin.add(std::exchange(extras[word].origin, {}));
            if (extras[heir].marker.empty())
                extras[heir].marker = extras[word].marker;
            if (extras[heir].determiner.isEmpty())
                extras[heir].determiner = extras[word].determiner;
            words[word].head = heir;
            words[word].relation = "goeswith";
        } else if (isInside(words[word].head)) {
            words[word].head = heir;
        }
    }
}

int SyntaxTree::collapse(int first, int end) {
    const int top = topOf(first, end);
    absorb(first, end, top);
    return top;
}

/// The stretch, with the capitalised words and numbers that hyphens tie to it.
std::pair<int, int> SyntaxTree::withHyphens(int first, int end) const {
    const auto ties = [&](int hyphen, int other) {
        return formAt(words, hyphen) == "-" && hyphen > 0 && hyphen + 1 < size() &&
               words[hyphen - 1].touches(words[hyphen]) && words[hyphen].touches(words[hyphen + 1]) &&
               among(words[other].pos, "PROPN NUM");
    };
    while (ties(first - 1, first - 2))
        first -= 2;
    while (ties(end, end + 1))
        end += 2;
    return {first, end};
}

void SyntaxTree::readNodes(const IndexedGraph& graph, const Anchors& anchors, std::string_view sentence) {
    // The capital of "Millions of" makes no name.
    const auto opensDeterminer = [&](int first, int end) {
        return first + entryLength(m_lexicon.english(), English::Determiners, words, first) >= end;
    };
    for (int node = 0; node < std::ssize(anchors); ++node) {
        if (anchors[node].words.empty() || graph.label(node) == "multi-sentence")
            continue;
        Extras& own = extras[anchors[node].words.front()];
        own.origin.nodes.push_back(node);
        if (!anchors[node].isImplied && own.sense == 0)
            own.sense = graph.sense(node);
    }
    for (int node = 0; node < std::ssize(anchors); ++node) {
        const int nameNode = graph.target(node, "name");
        if (nameNode < 0 && graph.label(node) != "date-entity")
            continue;
        Origin parts;
        const std::string name = nameNode >= 0 ? graph.name(nameNode, parts) : "";
        const Date date = nameNode >= 0 ? Date() : graph.date(node, parts);
        int first = size();
        int end = 0;
        for (const int part : parts.nodes)
            for (const int word : anchors[part].words)
                if (english::pronounConcept(words[word].form).empty() || words[word].pos == "PROPN") {
                    first = std::min(first, word);
                    end = std::max(end, word + 1);
                }
        if (nameNode >= 0 && first < end)
            std::tie(first, end) = withHyphens(first, end);
        constexpr int longestSpan = 12;
        if (first >= end || end - first > longestSpan || !isFree(first, end))
            continue;
        // A graph may have one node for both days of "Monday or Tuesday".
        const auto isContent = [](const Word& it) {
            return among(it.pos, "VERB ADJ CCONJ SCONJ PART") ||
                   among(it.form, "instead rather than to until through");
        };
        const Word& head = words[topOf(first, end)];
        if (nameNode < 0 && std::ranges::none_of(WordRange(words).subspan(first, end - first), isContent)) {
            extras[collapse(first, end)].date = date;
        } else if (nameNode >= 0 && (end - first > 1 || (head.pos != "ADJ" && head.pos != "VERB")) &&
                   (head.pos == "PROPN" ||
                    (child(topOf(first, end), "det") < 0 && !opensDeterminer(first, end)))) {
            Extras& own = extras[collapse(first, end)];
            own.name = sentence.substr(words[first].span.offset,
                                       words[end - 1].span.end() - words[first].span.offset);
            own.nameType = graph.label(node);
        }
    }
    for (int word = 0; word < size(); ++word)
        if (words[word].pos == "PROPN" && isFree(word, word + 1) && words[word].feature("Number") != "Plur" &&
            isCapitalised(words[word].span.in(sentence))) {
            auto [first, end] = withHyphens(word, word + 1);
            if (!isFree(first, end) || among(words[topOf(first, end)].baseRelation(), "amod compound"))
                std::tie(first, end) = std::pair(word, word + 1);
            if (end - first > 1 || child(word, "det") < 0)
                extras[collapse(first, end)].name = sentence.substr(
                    words[first].span.offset, words[end - 1].span.end() - words[first].span.offset);
        }
}

/// Those that the graph missed.
void SyntaxTree::readLoneDates() {
    constexpr int firstYear = 1000;
    constexpr int lastYear = 2200;
    for (int word = 0; word < size(); ++word) {
        const Word& own = words[word];
        const int year = own.form.size() == 4 ? toQString(own.form).toInt() : 0;
        if (extras[word].isAbsorbed || extras[word].date || own.baseRelation() == "nummod")
            continue;
        if (english::isWeekday(own.form))
            extras[word].date = Date{.names = {own.form}};
        else if (year >= firstYear && year <= lastYear &&
                 among(formAt(words, word - 1), "in since before after until by"))
            extras[word].date = Date{year};
    }
}

void SyntaxTree::joinHyphenated() {
    for (int first = 0; first + 2 < size(); ++first) {
        int end = first + 1;
        while (formAt(words, end) == "-" && end + 1 < size() && words[end - 1].touches(words[end]) &&
               words[end].touches(words[end + 1]))
            end += 2;
        if (end == first + 1 || !isFree(first, end))
            continue;
        std::string joined;
        for (int word = first; word + 1 < end; ++word)
            joined += words[word].form;
        const int top = topOf(first, end);
        const bool isModifier = among(words[top].relation, "amod compound");
        joined += isModifier ? words[end - 1].form : words[end - 1].lemma;
        collapse(first, end);
        words[top].lemma = joined;
        // "Would-be" is no auxiliary, whatever its parts are.
        if (among(words[top].baseRelation(), "aux cop mark cc det punct") && words[top].head >= end)
            words[top].relation = among(words[words[top].head].pos, "NOUN PROPN") ? "amod" : "advmod";
        if (words[top].relation == "amod")
            words[top].pos = "ADJ";
        first = end - 1;
    }
}

void SyntaxTree::joinFixedExpressions() {
    const English& english = m_lexicon.english();
    for (int first = 0; first < size(); ++first)
        for (const English::Table table : {English::Adverbs, English::Connectives, English::Prepositions}) {
            const int end = first + entryLength(english, table, words, first);
            if (end < first + 2 || !isFree(first, end))
                continue;
            const std::string entry = joinedForms(words, first, end);
            // "Two out of ten" is a determiner.
            if (const int total = formAt(words, end) == "the" ? end + 1 : end;
                entry == "out of" && first > 0 && total < size() && words[first - 1].pos == "NUM" &&
                words[total].pos == "NUM")
                continue;
            if (table == English::Adverbs) {
                if (formAt(words, end) == "of")
                    continue;
                // "At all" is no adverb in "at all times".
                if (const int above = words[end - 1].head;
                    above >= end && among(words[above].pos, "NOUN PROPN") &&
                    among(words[end - 1].relation, "det amod compound"))
                    continue;
                Word& top = words[collapse(first, end)];
                top.lemma = entry;
                top.pos = "ADV";
                top.relation = top.head < 0 ? "root" : "advmod";
                continue;
            }
            const bool isRejection = english.kind(English::Connectives, entry) == "without";
            int governed = end - 1;
            while (governed >= first && governed < end)
                governed = words[governed].head;
            for (int next = end; governed < end && next < size() && table == English::Connectives; ++next)
                if (words[next].head >= first && words[next].head < end && words[next].pos != "PUNCT")
                    governed = next;
            if (governed < end || (table == English::Connectives && words[governed].pos == "NOUN" &&
                                   child(governed, "cop") < 0 && !entry.ends_with(" of") && !isRejection))
                continue;
            absorb(first, end, governed);
            extras[governed].marker = entry;
            // The noun took the place of the "close" of "close to", but not its job.
            if (Word& object = words[governed];
                among(object.relation, "advmod amod xcomp acl") && among(object.pos, "NOUN PROPN PRON NUM"))
                object.relation =
                    among(words[object.head].pos, "NOUN PROPN PRON") && object.relation != "advmod" ? "nmod"
                                                                                                    : "obl";
            // "Tea instead of coffee" is not both.
            if (Word& rival = words[governed]; rival.relation == "conj" && isRejection)
                rival.relation = rival.pos == "VERB" ? "advcl" : "nmod";
        }
}

void SyntaxTree::readDeterminers() {
    const std::vector<Numeral> numerals = readNumerals(words);
    for (int first = 0; first < size(); ++first) {
        if (!extras[first].determiner.isEmpty())
            continue;
        DeterminerBuilder builder(m_lexicon.english());
        std::vector<std::pair<int, Determiner>> candidates;
        for (int end = first; end < size();) {
            const auto numeral = std::ranges::find(numerals, end, &Numeral::first);
            const bool isFraction = numeral != numerals.end() && numeral->kind == Numeral::Kind::Fraction;
            const bool isNumber =
                isFraction || (numeral != numerals.end() && numeral->kind == Numeral::Kind::Cardinal);
            const int listed = entryLength(m_lexicon.english(), English::Determiners, words, end);
            const bool takesNumber = isNumber && numeral->end - end > listed;
            const int next = takesNumber ? numeral->end : end + std::max(1, listed);
            const double value = takesNumber ? valueOf(numeral->value).value_or(0) : 0;
            // "Every one" and "the one" have a noun.
            if (!isFree(first, next) ||
                (words[end].form == "one" && words[end].pos != "NUM" && end > first) ||
                !(takesNumber ? builder.addNumber(value, isFraction && value < 1)
                              : builder.addWord(joinedForms(words, end, next))))
                break;
            end = next;
            if (builder.isComplete())
                candidates.emplace_back(end, builder.result());
        }
        std::ranges::reverse(candidates);
        for (const auto& [end, determiner] : candidates)
            if (attachDeterminer(first, end, determiner)) {
                first = end - 1;
                break;
            }
    }
}

bool SyntaxTree::attachDeterminer(int first, int end, const Determiner& determiner) {
    const Word& last = words[end - 1];
    int noun = end - 1;
    while (noun >= first && noun < end)
        noun = words[noun].head;
    const bool isNominal =
        noun >= end && (among(words[noun].pos, "NOUN PROPN PRON NUM SYM") || last.relation == "det");
    const bool isDeterminer =
        among(last.baseRelation(), "det nummod amod case") || determiner.quantity ||
        (last.relation == "advmod" && among(last.form, "no most few many") && words[end].pos != "ADJ");
    if (isNominal && isDeterminer && extras[noun].determiner.isEmpty() && last.relation != "cc:preconj" &&
        !among(last.baseRelation(), "nsubj obj")) {
        absorb(first, end, noun);
    } else if (determiner.quantity && formAt(words, first - 1).size() == 1 &&
               english::unitOf(formAt(words, first - 1))) {
        absorb(first, end, noun = first - 1);
    } else {
        noun = topOf(first, end);
        const std::string_view kind = m_lexicon.english().kind(English::Determiners, determiner.word);
        if (last.form == "of" || !extras[noun].determiner.isEmpty() ||
            !among(words[noun].baseRelation(), "nsubj obj iobj obl nmod conj root") ||
            (!determiner.quantity && (kind == "definite" || among(words[noun].pos, "ADV ADP"))))
            return false;
        collapse(first, end);
        extras[noun].lacksNoun = true;
    }
    extras[noun].determiner = determiner;
    extras[noun].determinerStart = first;
    return true;
}

} // namespace subsume::logic

#include "core/models/parser/candidates.h"

#include "core/annotation/closed_words.h"
#include "core/annotation/inflection.h"
#include "core/support/strings.h"

#include <algorithm>
#include <array>

namespace subsume::parser {
namespace {

constexpr std::size_t fixedCandidates = 3;
constexpr std::size_t mostCandidates = 20;

struct Stem {
    std::string text;
    std::string rule;
};

/// A concept may hold no character that means something in PENMAN.
bool canBeConcept(std::string_view form) {
    return form.find_first_of("()/:~\"#\\=<>") == form.npos && !isAsciiDigit(form.front());
}

class Proposer {
public:
    Proposer(WordRange words, int index, const Lexicon& lexicon)
        : m_words(words), m_index(index), m_form(words[index].form), m_lexicon(lexicon) {
        for (const std::string_view fixed : {label::none, label::name, label::namePart})
            add(fixed, fixed);
    }

    void addNumeral(const Numeral& numeral) {
        constexpr auto rules =
            std::to_array<std::string_view>({"cardinal", "ordinal", "fraction", "time", "decade", "date"});
        std::vector<int> rest;
        for (int word = numeral.first + 1; word < numeral.end; ++word)
            rest.push_back(word);
        add('=' + numeral.value, rules.at(static_cast<std::size_t>(numeral.kind)), rest);
    }

    void addNegation() {
        if (english::isNegativeConcept(m_form)) {
            add(m_form == "noone" ? "no-one" : m_form, "word");
            return;
        }
        add(label::negation, "negation");
        if (m_form == "no")
            add(m_form, "word");
        if (m_form == "neither") {
            std::vector<int> nors;
            for (int later = m_index + 1; later < std::ssize(m_words) && formAt(m_words, later) != m_form;
                 ++later)
                if (m_words[later].form == "nor")
                    nors.push_back(later);
            add(m_form, "word", nors);
        }
        if (m_form == "nor" && std::ranges::count(m_words.first(m_index), "neither", &Word::form) > 0)
            add("or", "listed");
        if (const std::string_view next = form(1); m_form == "no" && (next == "one" || next == "longer"))
            add("no-" + std::string(next), "phrase", {m_index + 1});
    }

    void addConcepts() {
        if (const std::optional<english::Unit> unit = english::unitOf(m_form))
            add(unit->name, "unit");
        if (const int month = english::monthNumber(m_form))
            add('=' + std::to_string(month), "month");
        if (m_form == "unless")
            add(label::negation, "negation");
        if (m_form == "per" && form(1) == "cent")
            add("percentage-entity", "phrase", {m_index + 1});
        if (m_words[m_index].isAlphanumeric() && !canBeConcept(m_form))
            add("=" + std::string(m_form), "string");
        else if (m_words[m_index].isAlphanumeric())
            addStems();
        std::vector<std::string_view> listed;
        splitTrimmed(english::conceptsOf(m_form), ' ', listed);
        for (const std::string_view other : listed)
            if (!other.empty())
                add(other, "listed");
    }

    /// Adds the labels that only training suggests, if `takesLearnt`, and the counts of all.
    WordCandidates finish(bool takesLearnt) && {
        for (const std::string_view learnt : m_lexicon.row("learnt", m_form))
            if (takesLearnt)
                add(learnt, "learnt");
        const std::vector<std::string_view> counts = m_lexicon.row("count", m_form);
        int uses = 0;
        for (std::size_t field = 0; field + 1 < counts.size(); field += 2) {
            const int count = toQString(counts[field + 1]).toInt();
            uses += count;
            if (const auto found = std::ranges::find(m_found, counts[field], &Candidate::label);
                found != m_found.end())
                found->count = count;
        }
        if (m_found.size() > mostCandidates) {
            std::ranges::stable_sort(m_found.begin() + fixedCandidates, m_found.end(), std::greater(),
                                     &Candidate::count);
            m_found.resize(mostCandidates);
        }
        return {std::move(m_found), uses};
    }

private:
    [[nodiscard]] std::string_view form(int ahead) const { return formAt(m_words, m_index + ahead); }

    void add(std::string_view label, std::string_view rule, std::vector<int> alsoCovers = {}) {
        if (std::ranges::count(m_found, label, &Candidate::label) == 0)
            m_found.push_back({std::string(label), std::string(rule), std::move(alsoCovers)});
    }

    /// The concepts of the lexicon that have this stem. The network tells only the first senses apart.
    void addSenses(const std::string& stem, const std::string& rule,
                   const std::vector<int>& alsoCovers = {}) {
        for (const std::string_view sense : m_lexicon.row("senses", stem)) {
            const std::string suffix = sense == "0" ? "" : '-' + std::string(sense);
            add(stem + suffix, rule + ' ' + (suffix > "-02" ? "-nn" : suffix), alsoCovers);
        }
    }

    /// The lemmas of a form. An unknown one stands for itself, or for what its ending suggests.
    [[nodiscard]] std::vector<Stem> lemmasOf(std::string_view form) const {
        std::vector<Stem> stems;
        for (const Lexicon::Lemma& lemma : m_lexicon.inflectedFrom(form))
            stems.push_back({lemma.text, std::string("inflected ") + lemma.part});
        if (m_lexicon.has("lemma", form) || (stems.empty() && m_lexicon.has("senses", form)))
            stems.push_back({std::string(form), stems.empty() ? "word" : "also word"});
        if (!stems.empty())
            return stems;
        stems.push_back({std::string(form), "unknown"});
        if (const std::vector<english::Inflection> guesses = english::inflectionsOf(form); !guesses.empty())
            stems.push_back({guesses.front().lemma, "guessed"});
        return stems;
    }

    void addLemma(const Stem& stem, const std::string& prefix) {
        add(stem.text, prefix + stem.rule + ' ');
        addSenses(stem.text, prefix + stem.rule);
        const auto isFrame = [](std::string_view sense) { return sense != "0"; };
        const auto isVerb = [](std::string_view field) { return field.starts_with('v'); };
        const std::vector<std::string_view> parts = m_lexicon.row("lemma", stem.text);
        if ((parts.empty() || std::ranges::any_of(parts, isVerb)) && !english::isFunctionWord(m_form) &&
            std::ranges::none_of(m_lexicon.row("senses", stem.text), isFrame))
            add(stem.text + "-01", prefix + "new frame");
        if (english::isOperator(m_form))
            return; // "Hardly" is not hard-02.
        for (const std::string_view source : m_lexicon.row("derived", stem.text))
            addSenses(std::string(source), prefix + "derived");
    }

    void addStems() {
        // Only a negation can show what "non-" means.
        const bool isNon = m_form.starts_with("non-") && !english::withoutNegativeAffix(m_form).empty();
        const std::vector<Stem> stems = isNon ? std::vector<Stem>() : lemmasOf(m_form);
        for (const Stem& stem : stems)
            addLemma(stem, "");
        for (const Stem& stem : stems)
            addPhrases(stem.text);
        const std::string_view positive = english::withoutNegativeAffix(m_form);
        const auto isListed = [&](const Stem& stem) { return m_lexicon.has("negative", stem.text); };
        if (!positive.empty() && canBeConcept(positive) && (isNon || std::ranges::any_of(stems, isListed)))
            for (const Stem& stem : lemmasOf(positive))
                addLemma(stem, "negated ");
    }

    /// Concepts of several words: "at-least", "skateboard" for "skate board", and "pick-up-04".
    void addPhrases(const std::string& stem) {
        constexpr int longestPhrase = 3;
        constexpr int farthestParticle = 5;
        std::string phrase = stem;
        std::vector<int> covered;
        for (int ahead = 1, length = 1; length < longestPhrase && !form(ahead).empty(); ++ahead) {
            covered.push_back(m_index + ahead);
            if (form(ahead) == "-")
                continue;
            if (english::isNegation(form(ahead)))
                break;
            if (++length == 2 && !english::isFunctionWord(m_form) && !english::isFunctionWord(form(ahead)))
                addSenses(stem + std::string(form(ahead)), "compound", covered);
            addSenses(phrase.append(1, '-').append(form(ahead)), "phrase", covered);
        }
        for (int ahead = 2; ahead <= farthestParticle && !english::isFunctionWord(m_form); ++ahead)
            if (english::isParticle(form(ahead)))
                addSenses(stem + '-' + std::string(form(ahead)), "particle", {m_index + ahead});
    }

    WordRange m_words;
    int m_index;
    std::string_view m_form;
    const Lexicon& m_lexicon;
    std::vector<Candidate> m_found;
};

} // namespace

std::vector<WordCandidates> candidatesOf(WordRange words, const Lexicon& lexicon) {
    const std::vector<Numeral> numerals = readNumerals(words);
    std::vector<WordCandidates> all;
    for (int index = 0; index < std::ssize(words); ++index) {
        const std::string_view form = words[index].form;
        const auto numeral = std::ranges::find(numerals, index, &Numeral::first);
        Proposer proposer(words, index, lexicon);
        bool isOpen = !english::isNegation(form);
        if (numeral != numerals.end()) {
            proposer.addNumeral(*numeral);
            isOpen = numeral->end == index + 1 && (form == "one" || form == "first" || form == "second");
        } else if (!isOpen) {
            proposer.addNegation();
        }
        if (isOpen)
            proposer.addConcepts();
        all.push_back(std::move(proposer).finish(isOpen));
    }
    return all;
}

} // namespace subsume::parser

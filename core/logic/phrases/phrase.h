#pragma once

#include "core/logic/form.h"

#include <algorithm>
#include <deque>

/// A text as heads and dependents. A graph and its annotation are brought to this one shape, from which the
/// logical form is composed.
namespace subsume::logic {

enum class Category : std::uint8_t {
    Noun,
    Name,
    Pronoun,
    Date,
    Verb,
    Adjective, ///< Also adverbs, "not" and modal auxiliaries.
    Copula,    ///< "Is a dog", "is in the park", "there is".
    Cleft,
    Opaque,
    Coordination,
};

enum class Mood : std::uint8_t { Statement, Question, Command };
enum class Comparison : std::uint8_t { None, More, Less, Equal, Most, Least };

struct Determiner {
    std::string word = {}; ///< As in the table of determiners.
    std::optional<Quantity> quantity = {};
    std::optional<double> total = {}; ///< The five of "three of the five".
    std::optional<double> floor = {}; ///< The ten of "between ten and twenty".
    bool isPartitive = false;

    [[nodiscard]] bool isEmpty() const { return word.empty() && !quantity; }
};

/// What is not said is 0 or empty.
struct Date {
    int year = 0;
    int month = 0;
    int day = 0;
    std::optional<int> minutes = {};     ///< Since midnight.
    std::vector<std::string> names = {}; ///< "monday", "morning".
};

struct Phrase;

struct Dependent {
    Function function;
    Phrase* phrase;
    std::string marker = {}; ///< Its preposition or conjunction.
    std::string label = {};  ///< Its role in the graph.
    bool isGap = false;      ///< The phrase stands elsewhere, as the head of a relative clause does.
    bool isSpoken = true;    ///< The words show its function, and not the label alone.
    std::vector<int> edges = {};
};

struct Phrase {
    std::size_t id = 0;
    Category category = Category::Noun;
    std::string lemma = {};
    double position = 0; ///< Only the order within a clause matters.
    Origin origin = {};
    int sense = 0;
    std::string written = {};  ///< A name, or the form of a pronoun or a passive participle.
    std::string nameType = {}; ///< The graph's guess at what a name names.
    std::string wiki = {};
    Determiner determiner = {};
    bool isPlural = false;
    bool isAside = false; ///< Set off by commas, and so no part of a description.
    Tense tense = Tense::None;
    bool isProgressive = false;
    bool isTimeless = false; ///< A passive participle, which does not share the tense of its clause.
    Mood mood = Mood::Statement;
    Comparison comparison = Comparison::None;
    double factor = 1;                        ///< "Twice as tall."
    std::vector<std::string> alsoCalled = {}; ///< Nouns that it supports and does not claim.
    Date date = {};
    std::vector<Dependent> dependents = {};

    [[nodiscard]] const Dependent* find(Function function) const {
        const auto found = std::ranges::find(dependents, function, &Dependent::function);
        return found == dependents.end() ? nullptr : &*found;
    }
    [[nodiscard]] Dependent* find(Function function) {
        const auto found = std::ranges::find(dependents, function, &Dependent::function);
        return found == dependents.end() ? nullptr : &*found;
    }
    [[nodiscard]] const Phrase* modifier(std::string_view word) const {
        for (const Dependent& dependent : dependents)
            if (dependent.function == Function::Modifier && dependent.phrase->lemma == word)
                return dependent.phrase;
        return nullptr;
    }
    /// For a coordination, what its first conjunct is.
    [[nodiscard]] const Phrase& first() const {
        const Dependent* conjunct = category == Category::Coordination ? find(Function::Conjunct) : nullptr;
        if (conjunct == nullptr || (conjunct->isGap && conjunct->phrase->category == Category::Coordination))
            return *this;
        return conjunct->phrase->first();
    }
    [[nodiscard]] bool isNominal() const { return first().category <= Category::Date; }
    void add(Function function, Phrase* phrase, std::string marker = {}) {
        dependents.push_back({function, phrase, std::move(marker)});
    }
    template <typename Test>
    void drop(Test test) {
        std::erase_if(dependents, [&](const Dependent& it) {
            const bool isDropped = test(it);
            if (isDropped && !it.isGap)
                origin.add(it.phrase->origin);
            return isDropped;
        });
    }
    void addGap(Function function, Phrase* phrase, std::string marker = {}) {
        dependents.push_back({function, phrase, std::move(marker), {}, true});
    }
};

constexpr bool isParticipant(Function function) {
    return function <= Function::Oblique;
}

/// The phrases point at each other, so a text can be moved but not copied.
struct Text {
    std::deque<Phrase> phrases = {};
    std::vector<Phrase*> sentences = {};
    std::vector<Doubt> doubts = {};

    RuleSet rules = {};              ///< Those by which it was rewritten.
    std::vector<int> negations = {}; ///< The words that the form must account for.
    bool hasIdleNegation = false;    ///< One of them denies nothing, as in "not only".

    Phrase* make(Category category, std::string lemma, double position) {
        return &phrases.emplace_back(Phrase{phrases.size(), category, std::move(lemma), position});
    }
    /// With all its dependents. Gaps that point into it then point into the copy. Throws NoForm.
    Phrase* copy(const Phrase& phrase);
};

/// All its words in one string, equal for two phrases only if they say the same in the same way.
std::string spellingOf(const Phrase& phrase, const Phrase* without = nullptr);

/// Its own and that of all its dependents.
Origin wholeOrigin(const Phrase& phrase);

/// Visits a phrase after its dependents.
template <typename AnyPhrase, typename Visit>
void visitUpwards(AnyPhrase& phrase, const Visit& visit) {
    // By index, as a visit may add dependents.
    for (std::size_t index = 0; index < phrase.dependents.size(); ++index)
        if (!phrase.dependents[index].isGap)
            visitUpwards(*phrase.dependents[index].phrase, visit);
    visit(phrase);
}

} // namespace subsume::logic

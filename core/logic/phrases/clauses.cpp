// Brings clauses and adjectives to the shapes that the composer knows.

#include "core/lexicon/wordnet.h"
#include "core/logic/phrases/phrases.h"
#include "core/text/word_list.h"

namespace subsume::logic {
namespace {

class ClauseNormaliser {
public:
    ClauseNormaliser(Text& text, const Lexicon& lexicon)
        : m_text(text), m_lexicon(lexicon), m_english(lexicon.english()) {}

    void run() {
        for (Phrase* sentence : m_text.sentences)
            visitUpwards(*sentence, [&](Phrase& it) {
                readPlaceAdverbs(it);
                if (it.isNominal())
                    return readIntensionalObject(it);
                readFloatingQuantifier(it);
                readSource(it);
                readModifiedNegation(it);
                readParticle(it);
                readComparison(it);
                readKinds(it);
                readStativePassive(it);
                readContradictory(it);
                readTimes(it);
                readDistance(it);
                readPlaceComplement(it);
                readCopula(it);
                readLightVerb(it);
                readIntensionalObject(it);
                orderModal(it);
            });
    }

private:
    bool uses(Rule rule) {
        if (m_lexicon.rules().has(rule))
            m_text.rules.add(rule);
        return m_lexicon.rules().has(rule);
    }

    static void dropModifier(Phrase& head, const Phrase* modifier) {
        head.drop([&](const Dependent& it) { return it.phrase == modifier; });
    }

    /// "Outside" is "in the outdoors", so that a park can stand for it.
    void readPlaceAdverbs(Phrase& head) {
        const auto placeOf = [&](const Phrase& it) {
            const bool isBare = it.category != Category::Verb && it.find(Function::Oblique) == nullptr;
            return isBare ? m_english.find(English::Adverbs, it.lemma, "place") : nullptr;
        };
        const auto asNoun = [](Phrase& it, const English::Row& row) {
            it.category = Category::Noun;
            const std::string& value = row.cells[1];
            const std::size_t space = value.find(' ');
            it.determiner.word = space == std::string::npos ? "a" : value.substr(0, space);
            it.written = it.lemma;
            it.lemma = value.substr(space + 1);
            it.isPlural = false;
        };
        for (Dependent& dependent : head.dependents) {
            const bool isLoose = dependent.function == Function::Modifier ||
                                 dependent.function == Function::Predicate ||
                                 dependent.function == Function::Oblique;
            const English::Row* row = isLoose && !dependent.isGap ? placeOf(*dependent.phrase) : nullptr;
            if (row != nullptr && (!head.isNominal() || dependent.phrase->position >= head.position)) {
                asNoun(*dependent.phrase, *row);
                dependent.function = Function::Oblique;
                dependent.marker = among(dependent.marker, "to from") ? dependent.marker : "in";
                dependent.label.clear();
            }
        }
        if (const English::Row* row = placeOf(head);
            row != nullptr && head.find(Function::Subject) != nullptr) {
            Phrase* place = m_text.make(Category::Noun, head.lemma, head.position);
            place->origin = head.origin;
            asNoun(*place, *row);
            head.category = Category::Copula;
            head.add(Function::Oblique, place, "in");
        }
    }

    /// The "off" of "jumps off a wall" is said once.
    static void readParticle(Phrase& head) {
        // "Sitting down" is sitting, and "running around" running.
        const std::string_view idle =
            among(head.lemma.substr(0, head.lemma.find('-')), "sit lie lay kneel crouch") ? "down" : "around";
        if (head.category == Category::Verb && head.isProgressive && head.find(Function::Object) == nullptr &&
            !head.lemma.starts_with("turn")) {
            head.drop([&](const Dependent& it) {
                return it.function == Function::Modifier && it.phrase->lemma == idle &&
                       it.phrase->dependents.empty();
            });
            if (head.lemma.ends_with('-' + std::string(idle)))
                head.lemma.resize(head.lemma.size() - idle.size() - 1);
        }
        for (const Dependent& dependent : head.dependents)
            if (head.category == Category::Verb && dependent.function == Function::Oblique &&
                head.lemma.ends_with('-' + (among(dependent.marker, "onto into")
                                                ? dependent.marker.substr(0, 2)
                                                : dependent.marker)))
                head.lemma.resize(head.lemma.rfind('-'));
    }

    /// What is so according to Bo, in a dream or in case of rain need not be so.
    void readSource(Phrase& head) const {
        for (Dependent& dependent : head.dependents) {
            const bool isFiction =
                dependent.marker == "in" && m_english.is(dependent.phrase->first().lemma, "fiction");
            const bool isCondition =
                m_english.find(English::Connectives, dependent.marker, "if") != nullptr ||
                (dependent.marker == "with" && dependent.phrase->lemma == "luck");
            if (dependent.function != Function::Oblique || dependent.isGap ||
                !(isFiction || isCondition || dependent.marker.starts_with("according")) ||
                (isFiction && head.category == Category::Copula && head.find(Function::Predicate) == nullptr))
                continue;
            Phrase* hedge =
                m_text.make(Category::Adjective, dependent.marker + ' ' + spellingOf(*dependent.phrase), -1);
            visitUpwards(*dependent.phrase, [&](const Phrase& below) { hedge->origin.add(below.origin); });
            hedge->written = "reported";
            dependent = {Function::Modifier, hedge};
        }
    }

    /// "Deliberately not answering" is not "not deliberately answering": the adverb is about the whole.
    void readModifiedNegation(Phrase& head) const {
        const Phrase* negation = head.isNominal() ? nullptr : head.modifier("not");
        if (negation == nullptr)
            return;
        const Dependent* subject = head.find(Function::Subject);
        const double start = subject != nullptr && subject->phrase->position < negation->position
                                 ? subject->phrase->position
                                 : negation->position - 3;
        for (const Dependent& dependent : head.dependents) {
            Phrase& word = *dependent.phrase;
            const std::string_view kind = m_english.kind(English::Adverbs, word.lemma);
            if (dependent.function == Function::Modifier && !dependent.isGap && word.written.empty() &&
                (kind.empty() || kind == "degree") && start < word.position &&
                word.position < negation->position && m_english.find(English::Modals, word.lemma) == nullptr)
                word.written = "reported";
        }
    }

    void readFloatingQuantifier(Phrase& head) {
        const auto first = std::ranges::find_if(head.dependents, [&](const Dependent& it) {
            return it.function <= Function::Object && it.phrase->position < head.position;
        });
        const Dependent* subject = first == head.dependents.end() ? nullptr : &*first;
        for (const char* word : {"all", "each", "both"})
            if (const Phrase* floated = head.modifier(word); floated != nullptr && subject != nullptr) {
                if (subject->phrase->category == Category::Noun && !subject->phrase->determiner.quantity)
                    subject->phrase->determiner.word = word;
                dropModifier(head, floated);
            }
    }

    /// "Gold is heavier than tin" speaks of two substances, as if by name.
    static void readKinds(Phrase& head) {
        const Dependent* standard = head.find(Function::Standard);
        for (const Dependent& dependent : head.dependents)
            if (standard == nullptr && dependent.function == Function::Modifier)
                standard = dependent.phrase->find(Function::Standard);
        for (const Dependent* compared :
             {standard, static_cast<const Dependent*>(head.find(Function::Subject))}) {
            Phrase* noun = standard != nullptr && compared != nullptr ? compared->phrase : nullptr;
            if (noun != nullptr && noun->category == Category::Noun && noun->determiner.isEmpty() &&
                noun->dependents.empty() && !noun->isPlural && head.tense == Tense::Present) {
                noun->category = Category::Name;
                noun->written = noun->nameType = noun->lemma;
            }
        }
    }

    void readComparison(Phrase& head) {
        if (!m_lexicon.rules().has(Rule::Comparatives))
            return;
        // "Runs faster than Bo" may have the standard on the verb.
        if (head.category != Category::Adjective && head.find(Function::Standard) != nullptr)
            for (const Dependent& dependent : head.dependents)
                if (Phrase& own = *dependent.phrase; own.category == Category::Adjective &&
                                                     own.comparison != Comparison::None &&
                                                     own.find(Function::Standard) == nullptr) {
                    own.dependents.push_back(*head.find(Function::Standard));
                    std::erase_if(head.dependents,
                                  [](const Dependent& it) { return it.function == Function::Standard; });
                    return;
                }
        if (head.category != Category::Adjective)
            return;
        constexpr std::array<std::pair<const char*, Comparison>, 5> words{{{"more", Comparison::More},
                                                                           {"less", Comparison::Less},
                                                                           {"as", Comparison::Equal},
                                                                           {"most", Comparison::Most},
                                                                           {"least", Comparison::Least}}};
        for (const auto& [word, comparison] : words)
            if (const Phrase* degree = head.modifier(word)) {
                head.comparison = comparison;
                const std::vector<Dependent> own = degree->dependents;
                dropModifier(head, degree);
                head.dependents.insert(head.dependents.end(), own.begin(), own.end());
            }
        for (Dependent& dependent : head.dependents) {
            if (dependent.marker == "as" && head.comparison == Comparison::Equal)
                dependent.function = Function::Standard;
            // "Than Bo is" is "than Bo".
            const Phrase& own = *dependent.phrase;
            if (dependent.function == Function::Standard && among(own.lemma, "be do") &&
                own.dependents.size() == 1)
                dependent.phrase = own.dependents.front().phrase;
        }

        if (head.comparison != Comparison::Equal)
            return;
        head.drop([&](const Dependent& it) {
            const bool isTimes = it.phrase->lemma == "time" && it.phrase->determiner.quantity;
            const double factor = isTimes                       ? it.phrase->determiner.quantity->value
                                  : it.phrase->lemma == "twice" ? 2
                                  : it.phrase->lemma == "half" || it.phrase->written == "half" ? 0.5
                                                                                               : 0;
            const bool isFactor =
                factor > 0 && it.function != Function::Subject && it.function != Function::Standard;
            head.factor = isFactor ? factor : head.factor;
            return isFactor;
        });
    }

    /// "Is closed" tells of a state, which has an opposite.
    void readStativePassive(Phrase& head) const {
        const bool isBare = head.category == Category::Verb && !head.written.empty() && !head.isProgressive &&
                            head.find(Function::Object) != nullptr &&
                            std::ranges::all_of(head.dependents, [](const Dependent& it) {
                                return it.function == Function::Object || it.function == Function::Modifier ||
                                       it.function == Function::Adverbial;
                            });
        if (!isBare || head.tense != Tense::Present ||
            m_lexicon.wordNet().senses(head.written, PartOfSpeech::Adjective).empty() ||
            (m_lexicon.word(head.written, Usage::Modifier).antonyms.empty() &&
             m_english.rows(English::Words, head.written).empty()))
            return;
        head.category = Category::Adjective;
        head.lemma = head.written;
        head.find(Function::Object)->function = Function::Subject;
    }

    /// "Twice" is "two times".
    static void readTimes(Phrase& head) {
        for (Dependent& dependent : head.dependents) {
            Phrase& word = *dependent.phrase;
            // Twice Bo's age is not Bo's age.
            if (dependent.function == Function::Modifier && head.category == Category::Copula &&
                among(word.lemma, "twice half double"))
                word.written = "reported";
            const bool isAtLeast = word.modifier("least") != nullptr;
            if (dependent.function != Function::Modifier || head.category != Category::Verb ||
                !among(word.lemma, "once twice") || word.position < head.position ||
                word.dependents.size() > (isAtLeast ? 1U : 0U))
                continue;
            word.determiner.quantity =
                Quantity{isAtLeast ? Bound::AtLeast : Bound::Bare, word.lemma == "once" ? 1.0 : 2.0};
            word.category = Category::Noun;
            word.lemma = "time";
            word.dependents.clear();
            dependent.function = Function::Oblique;
        }
    }

    /// Parsers take the mile of "ran a mile" for an object or an adverbial.
    void readDistance(Phrase& head) const {
        for (Dependent& dependent : head.dependents)
            if (const English::Row* unit = m_english.find(English::Units, dependent.phrase->lemma);
                unit != nullptr && unit->cells[0] != "duration" && head.category == Category::Verb &&
                dependent.function == Function::Oblique && dependent.marker.empty() &&
                head.find(Function::Object) == nullptr)
                dependent.function = Function::Object;
    }

    /// The word of which this one is the plain denial: "signed" for "unsigned".
    [[nodiscard]] std::string contradictoryOf(const Phrase& head) const {
        if (const English::Row* row = m_english.find(English::Words, head.lemma, "contradictory"))
            return row->others.front();
        if (head.category != Category::Adjective)
            return {};
        if (head.lemma.starts_with("non-"))
            return head.lemma.substr(4);
        const std::string stem = head.lemma.starts_with("un") ? head.lemma.substr(2) : "";
        const bool isParticiple = !stem.empty() && !stem.ends_with("ing") &&
                                  !m_lexicon.word(stem, Usage::Modifier).participleOf.empty() &&
                                  m_lexicon.word(stem, Usage::Verb).topic != Topic::Emotion;
        return isParticiple && head.modifier("very") == nullptr ? stem : "";
    }

    /// "Dead" is "not alive".
    void readContradictory(Phrase& head) {
        std::string other = head.comparison == Comparison::None && head.category != Category::Coordination
                                ? contradictoryOf(head)
                                : "";
        if (other.empty() || !uses(Rule::Contradictories))
            return;
        head.lemma = std::move(other);
        head.add(Function::Modifier, m_text.make(Category::Adjective, "not", head.position));
    }

    /// A graph may give the place of "stands close to a wall" a clause of its own.
    void readPlaceComplement(Phrase& head) const {
        if (head.category != Category::Verb || m_english.find(English::Signatures, head.lemma) != nullptr)
            return;
        for (Dependent& dependent : head.dependents) {
            const Phrase& place = *dependent.phrase;
            const Dependent* subject = place.find(Function::Subject);
            const Dependent* where = place.find(Function::Oblique);
            if (dependent.function != Function::Complement ||
                !(dependent.marker.empty() || dependent.marker == "ing") || subject == nullptr ||
                !subject->isGap || where == nullptr || place.dependents.size() != 2)
                continue;
            const std::string preposition =
                place.category == Category::Copula ? where->marker : place.lemma + ' ' + where->marker;
            if (m_english.find(English::Prepositions, preposition, "place") == nullptr)
                continue;
            head.origin.add(place.origin);
            dependent = Dependent(*where);
            dependent.marker = preposition;
        }
    }

    void readCopula(Phrase& head) {
        Dependent* predicate = head.category == Category::Copula ? head.find(Function::Predicate) : nullptr;
        if (predicate == nullptr)
            return;
        Dependent* subject = head.find(Function::Subject);
        Phrase& focus = *predicate->phrase;
        // "It is the case that" is "it is true that".
        if (const Dependent* content = focus.find(Function::Complement);
            among(focus.lemma, "case fact") && content != nullptr && focus.dependents.size() == 1) {
            *predicate = *content;
            head.category = Category::Adjective;
            head.lemma = "true";
            head.origin.add(focus.origin);
            return head.drop([](const Dependent& it) {
                return it.function == Function::Subject && it.phrase->lemma == "it";
            });
        }
        const bool hasIt = head.written == "it" || (subject != nullptr && subject->phrase->lemma == "it" &&
                                                    focus.category == Category::Name);
        if (const Dependent* relative = focus.find(Function::Relative); hasIt && relative != nullptr) {
            const Dependent clause = *relative;
            std::erase_if(focus.dependents, [&](const Dependent& it) { return it.phrase == clause.phrase; });
            head.drop([](const Dependent& it) { return it.function == Function::Subject; });
            head.dependents.push_back(clause);
            head.category = Category::Cleft;
        } else if (subject != nullptr && !subject->isGap && focus.first().category == Category::Name &&
                   subject->phrase->category == Category::Noun && subject->phrase->determiner.word == "the") {
            // "The winners are Ann and Bo" says of each that they are a winner.
            std::swap(subject->function, predicate->function);
            std::swap(subject->phrase->position, focus.position);
        }
    }

    void readLightVerb(Phrase& head) {
        const auto purpose = std::ranges::find_if(head.dependents, [](const Dependent& it) {
            return (it.function == Function::Adverbial || it.function == Function::Complement) &&
                   it.marker == "to" && it.phrase->category == Category::Verb && !it.isGap;
        });
        const Dependent* object = head.find(Function::Object);
        if (head.lemma == "use" && object != nullptr && purpose != head.dependents.end() &&
            head.find(Function::Subject) != nullptr && uses(Rule::LightVerbs)) {
            // Whoever uses a key to open a door opens it with the key.
            const Phrase& action = *purpose->phrase;
            head.find(Function::Object)->marker = "with";
            head.find(Function::Object)->label.clear();
            head.find(Function::Object)->function = Function::Oblique;
            head.lemma = action.lemma;
            head.drop([&](const Dependent& it) { return it.phrase == &action; });
            std::ranges::copy_if(action.dependents, std::back_inserter(head.dependents),
                                 [](const Dependent& it) { return it.function != Function::Subject; });
            return;
        }
        if (among(head.lemma, "do perform") && object != nullptr && !object->isGap &&
            object->phrase->category == Category::Noun &&
            among(object->phrase->lemma, "flip dance jump dive roll spin leap somersault") &&
            !object->phrase->determiner.quantity &&
            (object->phrase->determiner.word.empty() ||
             among(object->phrase->determiner.word, "a an some")) &&
            uses(Rule::LightVerbs)) {
            // Whoever does a flip flips.
            const Phrase& action = *object->phrase;
            head.lemma = action.lemma;
            head.drop([&](const Dependent& it) { return it.phrase == &action; });
            head.dependents.insert(head.dependents.end(), action.dependents.begin(), action.dependents.end());
            return;
        }
        Dependent* material = head.find(Function::Oblique);
        if (among(head.lemma, "dress dressed clad") && material != nullptr && material->marker == "in" &&
            (object == nullptr || head.find(Function::Subject) == nullptr) && uses(Rule::LightVerbs)) {
            if (Dependent* wearer = head.find(Function::Object))
                wearer->function = Function::Subject;
            *material = {Function::Object, material->phrase, {}, {}, material->isGap, true, material->edges};
            head.category = Category::Verb;
            head.lemma = "wear";
            return;
        }
        if (head.lemma == "make" && material != nullptr && among(material->marker, "of from") &&
            head.dependents.size() == 2 && object != nullptr &&
            material->phrase->category == Category::Noun && material->phrase->dependents.empty() &&
            uses(Rule::LightVerbs)) {
            head.category = Category::Adjective;
            head.lemma = material->phrase->lemma;
            head.find(Function::Object)->function = Function::Subject;
            head.drop([](const Dependent& it) { return it.function == Function::Oblique; });
        }
    }

    /// Whoever needs a lawyer may have none in view.
    void readIntensionalObject(Phrase& head) {
        if ((head.category != Category::Verb && head.category != Category::Noun) ||
            head.find(Function::Complement) != nullptr)
            return;
        for (Dependent& dependent : head.dependents) {
            const std::string marker = dependent.function == Function::Object ? "object" : dependent.marker;
            const Phrase& noun = dependent.phrase->first();
            const bool isSpecific =
                noun.category != Category::Noun || noun.find(Function::Possessor) != nullptr ||
                m_english.find(English::Units, noun.lemma) != nullptr ||
                !(noun.determiner.word.empty() || among(noun.determiner.word, "a an some any"));
            if (!isParticipant(dependent.function) || dependent.isGap || isSpecific ||
                m_english.find(English::Signatures, head.lemma, marker) == nullptr ||
                among(marker, "to as") || !uses(Rule::Attitudes))
                continue;
            Phrase* existence = m_text.make(Category::Copula, "be", dependent.phrase->position);
            existence->add(Function::Subject, dependent.phrase);
            dependent = {Function::Complement, existence, marker};
        }
    }

    /// "Cannot" denies a possibility, and "must not" demands a denial.
    void orderModal(Phrase& head) const {
        for (const Dependent& dependent : head.dependents)
            if (const English::Row* modal = m_english.find(English::Modals, dependent.phrase->lemma);
                dependent.function == Function::Modifier && modal != nullptr && modal->cells[2] == "above")
                for (const Dependent& other : head.dependents)
                    if (other.function == Function::Modifier &&
                        other.phrase->position > dependent.phrase->position &&
                        among(m_english.kind(English::Adverbs, other.phrase->lemma), "not rarely"))
                        return std::swap(other.phrase->position, dependent.phrase->position);
    }

    Text& m_text;
    const Lexicon& m_lexicon;
    const English& m_english;
};

} // namespace

void normaliseClauses(Text& text, const Lexicon& lexicon) {
    ClauseNormaliser(text, lexicon).run();
}

} // namespace subsume::logic

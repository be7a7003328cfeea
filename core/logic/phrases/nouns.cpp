// Brings noun phrases to the shapes that the composer knows.

#include "core/lexicon/wordnet.h"
#include "core/logic/phrases/phrases.h"
#include "core/text/word_list.h"

#include <set>

namespace subsume::logic {
namespace {

class NounNormaliser {
public:
    NounNormaliser(Text& text, const Lexicon& lexicon)
        : m_text(text), m_lexicon(lexicon), m_english(lexicon.english()) {}

    void run() {
        for (Phrase* sentence : m_text.sentences) {
            visitUpwards(*sentence, [&](Phrase& it) {
                readIndefinitePronoun(it);
                // Whoever drinks a glass of milk drinks milk, but whoever breaks one breaks none.
                if (const Dependent* object = it.find(Function::Object);
                    object != nullptr && among(it.lemma, "eat drink sip swallow devour"))
                    m_isConsumed.insert(object->phrase);
                readWeakDefinite(it);
            });
            visitUpwards(*sentence, [&](Phrase& it) {
                readTime(it);
                readShortfall(it);
                if (it.category == Category::Coordination && it.isNominal()) {
                    shareDeterminer(it);
                    shareNameType(it);
                    readException(it);
                }
                if (it.category == Category::Noun) {
                    readNegativeAffixes(it);
                    readAppearance(it, m_text, m_lexicon);
                    readPurpose(it);
                    joinCompound(it);
                    foldNonSubsective(it);
                    readCollective(it);
                    readClothes(it);
                    for (const char* setting : {"indoor", "outdoor"})
                        if (it.modifier(setting) != nullptr)
                            it.alsoCalled.push_back(setting + std::string("s"));
                }
            });
        }
    }

private:
    bool uses(Rule rule) {
        if (m_lexicon.rules().has(rule))
            m_text.rules.add(rule);
        return m_lexicon.rules().has(rule);
    }

    [[nodiscard]] const Lemma& nounOf(const Phrase& phrase) const {
        return m_lexicon.word(phrase.lemma, Usage::Noun);
    }

    /// The noun that "one" or a lone determiner stands for.
    [[nodiscard]] const Phrase* earlierNoun(const Phrase& phrase) const {
        const Phrase* nearest = nullptr;
        for (const Phrase& other : m_text.phrases)
            if (other.category == Category::Noun && other.position < phrase.position &&
                !among(other.lemma, "one thing") &&
                (nearest == nullptr || other.position > nearest->position))
                nearest = &other;
        return nearest;
    }

    /// "Fluent Welsh" and "every Swede" are no names. One that WordNet has for a country names that.
    void readName(Phrase& name) const {
        const Lemma& word = nounOf(name);
        const bool isCountry = word.topic == Topic::Location && !word.classes.empty() &&
                               (m_lexicon.isKindOf(word, "country") || m_lexicon.isKindOf(word, "region"));
        if (name.nameType.empty() ||
            (isCountry && name.nameType != "person" &&
             !m_lexicon.isKindOf(m_lexicon.word(name.nameType, Usage::Noun), "location")))
            name.nameType = isCountry ? "place" : "person";
        const bool isNarrowed = std::ranges::any_of(name.dependents, [&](const Dependent& it) {
            return it.function == Function::Modifier && it.phrase->position < name.position &&
                   m_english.find(English::Adverbs, it.phrase->lemma) == nullptr;
        });
        if ((isNarrowed &&
             (name.nameType != "person" || word.topic == Topic::Communication || word.isAdjective)) ||
            (!name.determiner.isEmpty() &&
             m_english.kind(English::Determiners, name.determiner.word) != "definite"))
            name.category = Category::Noun;
    }

    /// The names in a list are of one kind.
    static void shareNameType(Phrase& whole) {
        const auto isPerson = [](const Dependent& it) { return it.phrase->nameType == "person"; };
        if (whole.dependents.size() < 3 || !std::ranges::all_of(whole.dependents, [](const Dependent& it) {
                return it.phrase->category == Category::Name;
            }))
            return;
        const auto persons = std::ranges::count_if(whole.dependents, isPerson);
        const auto other = std::ranges::find_if_not(whole.dependents, isPerson);
        const std::string kind =
            2 * persons > std::ssize(whole.dependents) ? "person" : other->phrase->nameType;
        for (const Dependent& conjunct : whole.dependents)
            if (kind == "person" || isPerson(conjunct))
                conjunct.phrase->nameType = kind;
    }

    /// "Tomorrow morning" is a date, and "every sunny morning" is not.
    static void readTime(Phrase& phrase) {
        const bool isSpecific = phrase.determiner.isEmpty() || among(phrase.determiner.word, "the this");
        if (phrase.category == Category::Date && !isSpecific && phrase.date.names.size() == 1) {
            phrase.category = Category::Noun;
            phrase.lemma = phrase.date.names.front();
            return;
        }
        if (phrase.category == Category::Noun && among(phrase.lemma, "today tomorrow yesterday tonight") &&
            phrase.dependents.empty()) {
            phrase.category = Category::Date;
            phrase.date.names = {phrase.lemma};
        }
        const Dependent* day = phrase.find(Function::Compound);
        const bool isPartOfDay = phrase.category == Category::Noun && isSpecific &&
                                 among(phrase.lemma, "morning afternoon evening night");
        if (day == nullptr || day->phrase->category != Category::Date ||
            (!isPartOfDay && phrase.category != Category::Date) || day->phrase->date.names.empty())
            return;
        if (isPartOfDay)
            phrase.date.names = {phrase.lemma};
        phrase.category = Category::Date;
        phrase.date.names.push_back(day->phrase->date.names.front());
        phrase.drop([taken = day->phrase](const Dependent& it) { return it.phrase == taken; });
    }

    /// "Not ten minutes ago" is less than ten.
    void readShortfall(Phrase& head) {
        const Dependent* span =
            among(head.lemma, "ago away later earlier") ? head.find(Function::Oblique) : nullptr;
        if (span == nullptr ||
            span->phrase->determiner.quantity.value_or(Quantity{Bound::About}).bound != Bound::Bare)
            return;
        const auto precedes = [&](const Dependent& it) {
            return it.phrase->lemma == "not" && it.phrase->position < span->phrase->position;
        };
        for (Phrase* holder : {&head, span->phrase})
            if (std::ranges::any_of(holder->dependents, precedes)) {
                holder->drop(precedes);
                span->phrase->determiner.quantity->bound = Bound::LessThan;
                m_text.hasIdleNegation = true;
            }
    }

    /// A non-smoker is someone but no smoker, and a hatless sailor is without a hat.
    void readNegativeAffixes(Phrase& head) {
        for (Dependent& dependent : head.dependents) {
            Phrase& word = *dependent.phrase;
            if (dependent.function != Function::Modifier || !word.lemma.ends_with("less") ||
                !word.dependents.empty())
                continue;
            const std::string stem =
                word.lemma.substr(0, word.lemma.size() - (word.lemma.ends_with("-less") ? 5 : 4));
            if ((m_lexicon.word(stem, Usage::Noun).topic == Topic::Artifact ||
                 m_lexicon.isKindOf(m_lexicon.word(stem, Usage::Noun), "body part")) &&
                stem != "top" && uses(Rule::Contradictories)) {
                word.category = Category::Noun;
                word.lemma = word.written = stem;
                dependent.function = Function::Oblique;
                dependent.marker = "without";
            }
        }
        const std::string stem =
            head.lemma.starts_with("non") ? head.lemma.substr(head.lemma.starts_with("non-") ? 4 : 3) : "";
        const bool isPerson = !stem.empty() && m_lexicon.word(stem, Usage::Noun).topic == Topic::Person;
        if (!(isPerson || head.lemma.starts_with("non-")) || !uses(Rule::Contradictories))
            return;
        Phrase* denied = m_text.make(Category::Noun, stem, head.position);
        denied->origin = head.origin;
        head.add(Function::Oblique, denied, "but");
        head.lemma = isPerson ? "person" : "thing";
        head.written = "someone";
    }

    void readIndefinitePronoun(Phrase& phrase) {
        if (phrase.category == Category::Name)
            readName(phrase);
        if (phrase.category == Category::Pronoun && !phrase.determiner.isEmpty() &&
            !among(phrase.determiner.word, "all both each"))
            phrase.category = Category::Noun;
        if (phrase.category != Category::Noun)
            return;
        const auto become = [&](std::string_view determiner, std::string_view noun) {
            if (!determiner.empty())
                phrase.determiner.word = determiner;
            phrase.written = phrase.lemma;
            phrase.lemma = noun;
        };
        const std::string lemma =
            phrase.lemma == "noone" || phrase.lemma == "no-one" ? "nobody" : phrase.lemma;
        for (const std::string_view determiner : {"some", "any", "every", "no"})
            if (lemma.starts_with(determiner) && among(lemma.substr(determiner.size()), "one body thing"))
                return become(determiner == "some" ? "a" : determiner,
                              lemma.ends_with("thing") ? "thing" : "person");
        if ((lemma == "other" && phrase.determiner.word == "each") ||
            (lemma == "another" && phrase.determiner.quantity)) {
            phrase.determiner = {};
            phrase.lemma = "each other";
        } else if (among(lemma, "who whom what whoever whatever")) {
            become(lemma.ends_with("ever") ? "every" : "a", lemma.starts_with("who") ? "person" : "thing");
        } else if (lemma == "people") {
            become("", "person");
            phrase.isPlural = true;
        } else if (among(lemma, "this that these those") && phrase.determiner.isEmpty()) {
            become("the", lemma == "those" ? "person" : lemma);
        } else if (lemma == "one" || lemma == "none") {
            const Phrase* earlier = earlierNoun(phrase);
            const bool isNobody = phrase.determiner.word == "no" && phrase.written == "one";
            const bool isSomebody = isNobody || (earlier == nullptr && phrase.written == "one");
            become(lemma == "none" ? "no" : "", isSomebody                                   ? "person"
                                                : earlier != nullptr && uses(Rule::Ellipsis) ? earlier->lemma
                                                                                             : "one");
            if (isSomebody)
                phrase.written = "someone";
        }
    }

    /// "No cats or dogs" has one determiner for both, and "the cat and dog" one for each.
    static void shareDeterminer(Phrase& whole) {
        Phrase& first = *whole.find(Function::Conjunct)->phrase;
        const bool othersAreBare = std::ranges::all_of(whole.dependents, [&](const Dependent& it) {
            return it.function == Function::Conjunct && !it.isGap && it.phrase->category == Category::Noun &&
                   (it.phrase == &first ||
                    (it.phrase->determiner.isEmpty() && it.phrase->find(Function::Possessor) == nullptr));
        });
        if (!othersAreBare || first.determiner.isEmpty())
            return;
        if (whole.lemma == "or" && !among(first.determiner.word, "a an any")) {
            whole.determiner = std::exchange(first.determiner, {});
        } else if (!first.determiner.quantity) {
            for (const Dependent& conjunct : whole.dependents)
                conjunct.phrase->determiner = first.determiner;
        }
    }

    /// Whoever plays the guitar plays any guitar.
    void readWeakDefinite(Phrase& clause) const {
        const Dependent* object = clause.find(Function::Object);
        if (Phrase* noun = object != nullptr && clause.lemma == "play" ? object->phrase : nullptr;
            noun != nullptr && noun->category == Category::Noun && noun->determiner.word == "the" &&
            !noun->isPlural && noun->dependents.empty() &&
            m_lexicon.isKindOf(nounOf(*noun), "musical instrument"))
            noun->determiner.word = "a";
    }

    /// "Nobody but Ann" is not nobody and Ann.
    static void readException(Phrase& whole) {
        if (whole.lemma != "but" || whole.dependents.size() != 2)
            return;
        Phrase noun = *whole.dependents.front().phrase;
        Phrase* exception = whole.dependents.back().phrase;
        if (noun.category != Category::Noun || !among(noun.determiner.word, "no every all any") ||
            !noun.dependents.empty() || exception->determiner.word == "no")
            return;
        noun.id = whole.id;
        noun.add(Function::Oblique, exception, "but");
        whole = std::move(noun);
    }

    /// A bike designed for racing is a bike for racing.
    void readPurpose(Phrase& head) {
        for (Dependent& dependent : head.dependents) {
            const Phrase& made = *dependent.phrase;
            if (dependent.function != Function::Relative || dependent.isGap || !made.isTimeless ||
                !among(made.lemma, "make design build suit breed mean intend") || made.dependents.size() != 2)
                continue;
            const auto purpose = std::ranges::find(made.dependents, "for", &Dependent::marker);
            if (purpose != made.dependents.end() && purpose->function == Function::Oblique &&
                uses(Rule::LightVerbs)) {
                head.origin.add(made.origin);
                dependent = Dependent(*purpose);
            }
        }
    }

    /// A tennis ball is a ball, but a hot dog is no dog.
    void joinCompound(Phrase& head) {
        const Dependent* nearest = nullptr;
        for (const Dependent& dependent : head.dependents)
            if ((dependent.function == Function::Compound || dependent.function == Function::Modifier) &&
                dependent.phrase->position == head.position - 1 && dependent.phrase->dependents.empty())
                nearest = &dependent;
        if (nearest == nullptr || !m_lexicon.rules().has(Rule::Compounds))
            return;
        const Phrase* modifier = nearest->phrase;
        const std::string joined = modifier->lemma + ' ' + head.lemma;
        if (m_lexicon.wordNet().senses(modifier->lemma + '_' + head.lemma, PartOfSpeech::Noun).empty())
            return;
        const Lemma& whole = m_lexicon.word(joined, Usage::Noun);
        // Little Dog is a constellation.
        if (!whole.classes.empty() && nearest->function == Function::Modifier &&
            head.determiner.word != "the")
            return;
        const Lemma& own = nounOf(head);
        const bool isKindOfHead = firstShared(whole.broader, own.senses) != nullptr ||
                                  firstShared(whole.likely, own.senses) != nullptr;
        const bool isLiteral = isKindOfHead ||
                               (whole.topic == own.topic && whole.topic != Topic::Act &&
                                whole.topic != Topic::Animal && whole.topic != Topic::Plant) ||
                               m_lexicon.word(modifier->lemma, Usage::Modifier).isColour ||
                               (own.topic == Topic::Person && nearest->function == Function::Modifier);
        if (isLiteral) {
            if (nearest->function != Function::Compound)
                return;
            nearest->phrase->isAside = isKindOfHead;
            head.alsoCalled.push_back(isKindOfHead ? std::exchange(head.lemma, joined) : joined);
            return;
        }
        uses(Rule::Compounds);
        head.lemma = joined;
        head.drop([&](const Dependent& it) { return it.phrase == modifier; });
    }

    [[nodiscard]] bool isNonSubsective(const Phrase& head, const Dependent& dependent) const {
        if (dependent.function != Function::Modifier && dependent.function != Function::Compound)
            return false;
        const std::string& word = dependent.phrase->lemma;
        const Topic topic = nounOf(head).topic;
        if (m_english.is(word, "material"))
            return topic == Topic::Animal || topic == Topic::Food || topic == Topic::Plant ||
                   topic == Topic::Person;
        // A chocolate rabbit, but not a chocolate cake or a snow leopard.
        if (const Lemma& stuff = nounOf(*dependent.phrase);
            dependent.function == Function::Compound && topic == Topic::Animal && head.alsoCalled.empty() &&
            !stuff.isAdjective && (stuff.topic == Topic::Food || stuff.topic == Topic::Substance))
            return true;
        return m_english.is(word, "non-subsective");
    }

    /// A fake gun is one thing with one name, and so is all that "former" stands before.
    void foldNonSubsective(Phrase& head) {
        const auto found = std::ranges::find_if(
            head.dependents, [&](const Dependent& it) { return isNonSubsective(head, it); });
        if (found == head.dependents.end() || !uses(Rule::NonIntersective))
            return;
        const Phrase* modifier = found->phrase;
        if (nounOf(head).topic == Topic::Person && found->function == Function::Modifier)
            head.alsoCalled = {"person"};
        else
            head.alsoCalled.clear();
        std::string name;
        head.drop([&](const Dependent& it) {
            const bool isInside =
                it.phrase == modifier ||
                ((it.function == Function::Modifier || it.function == Function::Compound) &&
                 it.phrase->position > modifier->position && it.phrase->position < head.position);
            name += isInside ? spellingOf(*it.phrase) + ' ' : "";
            return isInside;
        });
        if (modifier->lemma == "toy")
            head.alsoCalled = {modifier->lemma};
        head.lemma = name + '(' + head.lemma + ')';
    }

    /// "A flock of geese" is geese, and "a slice of bread" bread.
    void readCollective(Phrase& head) {
        const bool isGroup = m_english.is(head.lemma, "group");
        const auto content = std::ranges::find_if(head.dependents, [](const Dependent& it) {
            return it.function == Function::Oblique && it.marker == "of" && !it.isGap &&
                   it.phrase->category == Category::Noun && it.phrase->determiner.isEmpty() &&
                   it.phrase->find(Function::Possessor) == nullptr;
        });
        if (content == head.dependents.end() ||
            !(isGroup || m_english.is(head.lemma, "portion") ||
              (m_english.is(head.lemma, "container") && m_isConsumed.contains(&head))) ||
            head.determiner.quantity.value_or(Quantity{Bound::Bare, 1}) != Quantity{Bound::Bare, 1} ||
            !uses(Rule::Collectives))
            return;
        head.determiner.quantity.reset();
        Phrase& inner = *content->phrase;
        head.drop([&](const Dependent& it) { return it.phrase == &inner; });
        head.alsoCalled = {head.lemma};
        head.lemma = inner.lemma;
        head.written = inner.written;
        head.isPlural = inner.isPlural || isGroup;
        for (const Dependent& dependent : inner.dependents) {
            head.dependents.push_back(dependent);
            if (!dependent.isGap)
                visitUpwards(*dependent.phrase, [&](Phrase& below) {
                    for (Dependent& gap : below.dependents)
                        gap.phrase = gap.phrase == &inner ? &head : gap.phrase;
                });
        }
    }

    /// Whoever is in a coat wears it.
    void readClothes(Phrase& head) {
        for (Dependent& dependent : head.dependents) {
            if (dependent.function != Function::Oblique || dependent.marker != "in" || dependent.isGap)
                continue;
            const Lemma& worn = nounOf(dependent.phrase->first());
            if (!(m_lexicon.word(worn.text, Usage::Modifier).isColour ||
                  m_lexicon.isKindOf(worn, "clothing") || m_lexicon.isKindOf(worn, "footwear")) ||
                !m_lexicon.isKindOf(nounOf(head), "organism") || !uses(Rule::LightVerbs))
                continue;
            Phrase* wearing = m_text.make(Category::Verb, "wear", dependent.phrase->position - 0.5);
            wearing->isTimeless = true;
            wearing->addGap(Function::Subject, &head);
            wearing->add(Function::Object, dependent.phrase);
            wearing->dependents.back().edges = dependent.edges;
            dependent = {Function::Relative, wearing};
        }
    }

    Text& m_text;
    const Lexicon& m_lexicon;
    const English& m_english;
    std::set<const Phrase*> m_isConsumed;
};

} // namespace

void normaliseNouns(Text& text, const Lexicon& lexicon) {
    NounNormaliser(text, lexicon).run();
}

} // namespace subsume::logic

#include "core/metrics/cover/counter_example.h"

#include "core/amr/plain_words.h"
#include "core/logic/words/support.h"
#include "core/support/messages.h"
#include "core/text/word_list.h"

#include <QRegularExpression>

namespace subsume::cover {
namespace {

using namespace logic;

constexpr std::size_t mostIndividuals = 9;
constexpr std::size_t mostFactsTold = 3;

/// The statements are made of the user's words, and so are English in every language.
QString withArticle(const QString& noun) {
    return (QStringView(u"aeio").contains(noun.front()) || noun.startsWith("um") ? "an " : "a ") + noun;
}

QString thirdPerson(const QString& verb) {
    const QString head = verb.section(u' ', 0, 0);
    const bool takesE = head.endsWith(u's') || head.endsWith("sh") || head.endsWith("ch") ||
                        head.endsWith(u'x') || head.endsWith(u'z') || head == "go" || head == "do";
    const bool takesI =
        head.size() > 1 && head.endsWith(u'y') && !QStringView(u"aeiou").contains(head[head.size() - 2]);
    return (head == "have" ? "has"
            : head == "be" ? "is"
            : takesI       ? head.chopped(1) + "ies"
                           : head + (takesE ? "es" : "s")) +
           verb.mid(head.size());
}

class SituationReader {
public:
    SituationReader(const Theory& theory, const logic::Model& model, const Quoter& quoter)
        : m_theory(theory), m_quoter(quoter) {
        // Facts are sorted by symbol, so the premise's own words come before those that they imply.
        for (const Atom& fact : model.facts) {
            if (theory[fact.symbol].hasWorld && fact.terms().back() != model.actualWorld)
                continue;
            if (const auto* word = theory[fact.symbol].as<Lexeme>()) {
                m_elements[fact.all[0]].words.push_back(word);
                m_holding.insert(word->text());
                if (const Claim claim = quoter.claimWith(*word, Side::Premise))
                    m_holding.insert(quoter.word(claim).toLower().toStdString());
            } else if (const auto* role = theory[fact.symbol].as<RoleName>();
                       role != nullptr && !role->qualifiesComparison) {
                m_elements[fact.all[0]].roles.emplace_back(role, fact.all[1]);
                m_elements.try_emplace(fact.all[1]);
            }
        }
        for (const auto& [atom, value] : model.values)
            if (theory[atom.symbol].as<Measure>()->name == numberScale && m_elements.contains(atom.all[0]))
                m_elements[atom.all[0]].size = std::max(1.0, value);
        // Where sets are counted, an element that has no size of its own is one thing.
        const bool counts = quoter.form(Side::Premise).counts() || quoter.form(Side::Hypothesis).counts();
        for (auto& [term, element] : m_elements)
            element.isPlural =
                element.size > 1 || (!counts && std::ranges::any_of(element.words, [&](const Lexeme* it) {
                    return it->wordClass == WordClass::Marker &&
                           among(it->text(), "plural several many they we") && isSaidOf(element, *it);
                }));
    }

    CounterExample read() && {
        nameIndividuals();
        for (const auto& [term, element] : m_elements)
            if (element.place >= 0)
                describeIndividual(element);
            else if (const Lexeme* word = element.eventWord())
                describeEvent(element, *word);
        tell();
        return std::move(m_example);
    }

private:
    struct Element {
        std::vector<const Lexeme*> words = {};
        std::vector<std::pair<const RoleName*, Term>> roles = {};
        double size = 1;
        bool isPlural = false;
        int place = -1; ///< Among the individuals.
        QString reference = {};

        [[nodiscard]] const Lexeme* first(WordClass wordClass) const {
            const auto found = std::ranges::find(words, wordClass, &Lexeme::wordClass);
            return found == words.end() ? nullptr : *found;
        }
        [[nodiscard]] const Lexeme* eventWord() const {
            const auto found = std::ranges::find_if(words, &Lexeme::describesEventuality);
            return found == words.end() ? nullptr : *found;
        }
    };

    /// "Every dog" takes for granted that there are several, and one will do to show it.
    [[nodiscard]] bool isSaidOf(const Element& element, const Lexeme& marker) const {
        return m_quoter.claimWith(marker, Side::Premise) &&
               std::ranges::none_of(element.words, [&](const Lexeme* it) {
                   return it->wordClass == WordClass::Marker && it->text() == "several" &&
                          !m_quoter.claimWith(*it, Side::Premise);
               });
    }

    [[nodiscard]] QString lemmaOf(const Lexeme& word) const {
        static const QRegularExpression article("^(an?|the) ", QRegularExpression::CaseInsensitiveOption);
        if (word.wordClass == WordClass::Name || word.text().find_first_of("[(") != std::string::npos)
            for (const Side side : bothSides)
                if (const Claim claim = m_quoter.claimWith(word, side))
                    return word.wordClass == WordClass::Name ? m_quoter.word(claim)
                                                             : m_quoter.word(claim).remove(article);
        return amr::plainConcept(
            word.text().substr(0, std::min(word.text().find(" ["), word.text().find(" ("))));
    }

    /// What tells an individual from the others: its name, its noun or its pronoun.
    [[nodiscard]] QString kindOf(const Element& element) const {
        const Lexeme* name = element.first(WordClass::Name);
        if (const Lexeme* word = name != nullptr ? name : element.first(WordClass::Noun)) {
            const Claim claim = m_quoter.claimWith(*word, Side::Premise);
            const QString typed = claim ? m_quoter.word(claim) : QString();
            const QString lemma = lemmaOf(*word);
            return !element.isPlural || word->wordClass == WordClass::Name ? lemma
                   : !typed.isEmpty() && typed != lemma && !typed.contains("one") && !typed.contains("body")
                       ? typed
                       : "group of " + thirdPerson(lemma);
        }
        for (const Lexeme* word : element.words)
            if (word->wordClass == WordClass::Marker && among(word->text(), "i you he she it we they"))
                return word->text() == "i"     ? "speaker"
                       : word->text() == "you" ? "hearer"
                                               : "one called “" + toQString(word->text()) + u'”';
        return QStringLiteral("thing");
    }

    void nameIndividuals() {
        constexpr std::array ordinals{"first", "second",  "third",  "fourth", "fifth",
                                      "sixth", "seventh", "eighth", "ninth"};
        std::vector<std::pair<Element*, QString>> shown;
        std::set<Term> participants;
        for (const auto& [term, element] : m_elements)
            for (const auto& [role, other] : element.roles)
                participants.insert({term, other});
        for (auto& [term, element] : m_elements) {
            const bool isThing =
                element.first(WordClass::Name) != nullptr || element.first(WordClass::Noun) != nullptr;
            if (element.eventWord() != nullptr || (!isThing && !participants.contains(term)))
                continue;
            if (shown.size() < mostIndividuals)
                shown.emplace_back(&element, kindOf(element));
            else
                m_isCut = true;
        }
        for (auto own = shown.begin(); own != shown.end(); ++own) {
            auto& [element, kind] = *own;
            const auto isAlike = [&kind = kind](const auto& it) { return it.second == kind; };
            QString name = element->size > 1 && !kind.startsWith("group of")
                               ? valueText("", element->size) + u' ' + kind
                               : kind;
            if (std::ranges::count_if(shown, isAlike) > 1)
                name.prepend(ordinals.at(std::count_if(shown.begin(), own, isAlike)) + QStringLiteral(" "));
            element->reference = element->first(WordClass::Name) != nullptr ? kind : "the " + name;
            element->place = static_cast<int>(m_example.individuals.size());
            m_example.individuals.push_back({name, {}, partsOfWords(*element)});
        }
    }

    [[nodiscard]] std::vector<Part> partsOfWords(const Element& element) const {
        std::vector<Part> parts;
        for (const Lexeme* word : element.words)
            for (const Side side : bothSides)
                addClaim(parts, m_quoter.claimWith(*word, side));
        return parts;
    }

    [[nodiscard]] static QString copula(const Element& subject, Tense tense) {
        const bool isPlural = subject.isPlural && !subject.reference.contains("group of");
        return tense == Tense::Future                            ? "will be"
               : tense == Tense::Past || tense == Tense::Earlier ? (isPlural ? "were" : "was")
                                                                 : (isPlural ? "are" : "is");
    }

    [[nodiscard]] QString verbGroup(const Lexeme& word, const Element& subject) const {
        const QString lemma = lemmaOf(word);
        if (word.wordClass != WordClass::Verb)
            return copula(subject, word.tense) +
                   (word.wordClass == WordClass::Compound ? " of the kind “" + lemma + u'”' : u' ' + lemma);
        const Claim claim = m_quoter.claimWith(word, Side::Premise);
        const QString typed = claim ? m_quoter.word(claim) : lemma;
        if (word.isProgressive && typed.endsWith("ing"))
            return copula(subject, word.tense) + u' ' + typed;
        if (word.tense == Tense::Past || word.tense == Tense::Earlier) {
            const Word* own =
                claim && m_quoter.isQuotable(claim.side) && !claim.condition->origin.words.empty()
                    ? &m_quoter.words(claim.side)[claim.condition->origin.words.front()]
                    : nullptr;
            const bool isPastForm =
                own != nullptr && own->feature("VerbForm") == "Fin" && !lemma.contains(u' ');
            return isPastForm || (typed.endsWith("ed") && typed != lemma) ? typed : "did " + lemma;
        }
        return word.tense == Tense::Future                ? "will " + lemma
               : copula(subject, Tense::Present) == "are" ? lemma
                                                          : thirdPerson(lemma);
    }

    void relate(const Element& from, const Element& to, const QString& text) {
        const auto isSame = [&](const CounterExample::Relation& it) {
            return it.from == from.place && it.to == to.place;
        };
        if (from.place >= 0 && to.place >= 0 && std::ranges::none_of(m_example.relations, isSame))
            m_example.relations.push_back({from.place, to.place, text});
    }

    void describeIndividual(const Element& element) {
        CounterExample::Individual& own = m_example.individuals[element.place];
        const Lexeme* main =
            element.first(WordClass::Name) != nullptr ? nullptr : element.first(WordClass::Noun);
        QStringList nouns;
        for (const Lexeme* word : element.words)
            if (word->wordClass == WordClass::Noun && (main == nullptr || word->text() != main->text()) &&
                !among(word->text(), "thing person one entity"))
                nouns << (among(word->text(), "outdoors indoors") ? lemmaOf(*word)
                          : element.isPlural                      ? thirdPerson(lemmaOf(*word))
                                                                  : withArticle(lemmaOf(*word)));
        nouns.removeDuplicates();
        own.traits << nouns;
        if (!nouns.isEmpty())
            m_facts.push_back(
                {element.reference + u' ' + copula(element, Tense::Present) + u' ' + nouns.join(" and "),
                 own.parts});
        std::set<Term> related;
        for (const auto& [role, term] : element.roles) {
            const Element& other = m_elements.at(term);
            if (other.place < 0 || !related.insert(term).second)
                continue;
            const bool isOwned = role->function == Function::Possessor;
            const QString link = isOwned ? (copula(other, Tense::Present) == "are" ? "have" : "has")
                                         : copula(element, role->head.tense) + u' ' + prepositionIn(*role);
            relate(isOwned ? other : element, isOwned ? element : other, link);
            m_facts.push_back({(isOwned ? other : element).reference + u' ' + link + u' ' +
                                   (isOwned ? element : other).reference,
                               own.parts});
        }
    }

    [[nodiscard]] static QString prepositionIn(const RoleName& role) {
        const std::string_view preposition = prepositionOf(role);
        return !preposition.empty()                               ? toQString(preposition)
               : role.label == "location" || role.label == "time" ? "at"
                                                                  : "with";
    }

    /// What is wanted or said lies in other worlds, which are not shown.
    [[nodiscard]] bool hasContent(const Lexeme& word) const {
        const Claim claim = m_quoter.claimWith(word, Side::Premise);
        return claim && word.wordClass == WordClass::Verb &&
               std::ranges::any_of(m_quoter.form(claim.side)[claim.box].conditions, [&](const Condition& it) {
                   return it.as<Attitude>() != nullptr &&
                          it.as<Attitude>()->state == claim.as<Predicate>()->of;
               });
    }

    void describeEvent(const Element& event, const Lexeme& word) {
        const Element* subject = nullptr;
        std::vector<std::pair<QString, const Element*>> others;
        for (const auto& [role, term] : event.roles) {
            const Element& other = m_elements.at(term);
            if (role->head.lemma != word.lemma || other.place < 0)
                continue;
            if (role->function == Function::Subject)
                subject = &other;
            else if (std::ranges::count(others, &other, &std::pair<QString, const Element*>::second) == 0)
                others.emplace(role->function == Function::Object ? others.begin() : others.end(),
                               role->function == Function::Object ? "" : prepositionIn(*role) + u' ', &other);
        }
        // An adverb is said of an event, which is no individual.
        if (subject == nullptr && word.wordClass != WordClass::Verb)
            return;
        const Element nobody{.reference = others.empty() && event.roles.empty() ? "it" : "someone"};
        const QString verb = verbGroup(word, subject != nullptr ? *subject : nobody) +
                             (!others.empty() || !hasContent(word)          ? ""
                              : among(word.text(), "look search wait hope") ? " for something"
                                                                            : " something");
        QString text = verb;
        for (const auto& [preposition, other] : others) {
            text += u' ' + preposition + other->reference;
            if (subject != nullptr)
                relate(*subject, *other, (verb + u' ' + preposition).trimmed());
        }
        if (subject != nullptr && others.empty() &&
            !m_example.individuals[subject->place].traits.contains(verb))
            m_example.individuals[subject->place].traits << verb;
        else if (subject == nullptr && m_example.individuals.size() <= mostIndividuals)
            m_example.individuals.push_back({nobody.reference + u' ' + text, {}, partsOfWords(event)});
        m_facts.push_back(
            {(subject != nullptr ? *subject : nobody).reference + u' ' + text, partsOfWords(event)});
    }

    void tell() {
        std::vector<Reason>& told = m_example.statements;
        for (Reason& fact : m_facts) {
            fact.text = asSentence(fact.text);
            if (std::ranges::count(told, fact.text, &Reason::text) == 0)
                told.push_back(fact);
        }
        m_isCut = m_isCut || told.size() > mostFactsTold;
        std::ranges::stable_sort(told, std::greater(), [](const Reason& it) { return it.text.count(u' '); });
        told.resize(std::min(told.size(), mostFactsTold));
        QStringList bystanders;
        std::vector<Part> ofBystanders;
        for (const auto& [term, element] : m_elements)
            if (element.place >= 0 && std::ranges::none_of(m_facts, [&own = element](const Reason& it) {
                    return it.text.contains(
                        QRegularExpression("\\b" + QRegularExpression::escape(own.reference) + "(\\W|$)",
                                           QRegularExpression::CaseInsensitiveOption));
                })) {
                bystanders << element.reference;
                std::ranges::copy(m_example.individuals[element.place].parts,
                                  std::back_inserter(ofBystanders));
            }
        if (!bystanders.isEmpty()) {
            m_isCut = m_isCut || told.size() == mostFactsTold;
            told.resize(std::min(told.size(), mostFactsTold - 1));
            told.push_back(
                {asSentence(fill(Tr::tr("nothing more is true of %1"), listed(bystanders))), ofBystanders});
        }
        QStringList absent;
        std::vector<Part> parts;
        for (const Symbol& symbol : m_theory.symbols)
            if (const auto* word = symbol.as<Lexeme>(); word != nullptr &&
                                                        word->wordClass <= WordClass::Compound &&
                                                        !m_holding.contains(word->text()))
                if (const Claim claim = m_quoter.claimWith(*word, Side::Hypothesis);
                    claim && absent.size() < 4 &&
                    !m_holding.contains(m_quoter.word(claim).toLower().toStdString())) {
                    absent << quoted(m_quoter.word(claim));
                    addClaim(parts, claim);
                }
        absent.removeDuplicates();
        if (!absent.isEmpty())
            told.push_back(
                {asSentence(fill(Tr::tr("there is no case of %1 here"), absent.join(", "))), parts});
        else if (m_isCut || bystanders.isEmpty())
            told.push_back(
                {asSentence(m_isCut ? Tr::tr("the rest is as the premise says, and nothing more is so")
                                    : Tr::tr("nothing else is so"))});
    }

    const Theory& m_theory;
    const Quoter& m_quoter;
    std::map<Term, Element> m_elements;
    std::set<std::string> m_holding; ///< The words that are true of something.
    std::vector<Reason> m_facts;
    bool m_isCut = false;
    CounterExample m_example;
};

} // namespace

CounterExample counterExampleOf(const Theory& theory, const logic::Model& model, const Quoter& quoter) {
    return SituationReader(theory, model, quoter).read();
}

} // namespace subsume::cover

// Fills in what a clause leaves out: "so did Bo", "than Bo did", "before Bo".

#include "core/logic/phrases/phrases.h"
#include "core/text/word_list.h"

namespace subsume::logic {
namespace {

class EllipsisFiller {
public:
    EllipsisFiller(Text& text, const Lexicon& lexicon)
        : m_text(text), m_lexicon(lexicon), m_english(lexicon.english()) {}

    void run() {
        for (Phrase* sentence : m_text.sentences)
            fill(*sentence, nullptr);
    }

private:
    [[nodiscard]] bool isAdditive(const Dependent& dependent) const {
        return dependent.function == Function::Modifier &&
               among(dependent.phrase->lemma, "so too also either neither as well");
    }

    [[nodiscard]] bool isOperator(const Dependent& dependent) const {
        return dependent.function == Function::Modifier &&
               (m_english.kind(English::Adverbs, dependent.phrase->lemma) == "not" ||
                m_english.find(English::Modals, dependent.phrase->lemma) != nullptr);
    }

    [[nodiscard]] bool isElliptical(const Phrase& phrase) const {
        if (phrase.find(Function::Subject) == nullptr || phrase.find(Function::Complement) != nullptr ||
            phrase.find(Function::Predicate) != nullptr)
            return false;
        if (phrase.category == Category::Copula)
            return phrase.written.empty() && phrase.find(Function::Oblique) == nullptr &&
                   phrase.dependents.size() > 1 && phrase.find(Function::Subject)->phrase->position > -1 &&
                   std::ranges::any_of(phrase.dependents,
                                       [&](const Dependent& it) { return isAdditive(it) || isOperator(it); });
        const Dependent* object = phrase.find(Function::Object);
        const bool isGapping = phrase.origin.words.empty() && phrase.origin.nodes.empty();
        return phrase.category == Category::Verb &&
               among(phrase.lemma, "do have can will would should must") &&
               (phrase.lemma != "have" || phrase.find(Function::Oblique) == nullptr) &&
               (object == nullptr || object->isGap || isGapping);
    }

    /// The clause as `source` would be with the subject, and whatever else, that `remnant` has.
    void complete(Phrase& remnant, const Phrase& source, const Phrase* skipped) {
        Phrase bare = source;
        std::erase_if(bare.dependents, [&](const Dependent& old) {
            const bool isReplaced = std::ranges::any_of(remnant.dependents, [&](const Dependent& it) {
                return isParticipant(it.function) && it.function == old.function && it.marker == old.marker;
            });
            return isReplaced || isOperator(old) || isAdditive(old) || old.phrase == skipped ||
                   old.function == Function::Adverbial || old.function == Function::Standard;
        });
        Phrase& filled = *m_text.copy(bare);
        const Dependent* oldSubject = source.find(Function::Subject);
        const Dependent* subject = remnant.find(Function::Subject);
        visitUpwards(filled, [&](Phrase& below) {
            below.position = remnant.position + (below.position - source.position) / 1000;
            for (Dependent& gap : below.dependents)
                if (gap.isGap && oldSubject != nullptr && subject != nullptr &&
                    gap.phrase == oldSubject->phrase)
                    gap.phrase = subject->phrase;
        });
        for (const Dependent& dependent : remnant.dependents)
            if (!isAdditive(dependent))
                filled.dependents.push_back(dependent);
        const auto addModifier = [&](const std::string& word) {
            filled.add(Function::Modifier, m_text.make(Category::Adjective, word, remnant.position));
        };
        if (remnant.modifier("neither") != nullptr)
            addModifier("not");
        if (m_english.find(English::Modals, remnant.lemma) != nullptr)
            addModifier(remnant.lemma);
        filled.origin.add(remnant.origin);
        filled.id = remnant.id;
        filled.mood = remnant.mood;
        filled.isAside = remnant.isAside;
        filled.tense = remnant.lemma == "will"                                   ? Tense::Future
                       : remnant.tense == Tense::None || remnant.lemma == "have" ? filled.tense
                                                                                 : remnant.tense;
        remnant = filled;
        if (subject != nullptr)
            remnant.find(Function::Subject)->phrase->position =
                std::min(remnant.find(Function::Subject)->phrase->position, remnant.position - 0.1);
        m_text.rules.add(Rule::Ellipsis);
    }

    Phrase* remnantOf(Function function, Phrase* phrase) {
        Phrase* remnant = m_text.make(Category::Verb, "do", phrase->position + 0.5);
        remnant->add(function, phrase);
        return remnant;
    }

    /// "Left before Bo" is "left before Bo left".
    void completePhrasalTime(Phrase& head) {
        for (std::size_t index = 0; index < head.dependents.size(); ++index) {
            const Dependent own = head.dependents[index];
            if (own.function != Function::Oblique || !among(own.marker, "before after") || own.isGap ||
                head.category != Category::Verb || head.find(Function::Subject) == nullptr ||
                (own.phrase->category != Category::Pronoun &&
                 (own.phrase->category != Category::Name || own.phrase->nameType != "person")))
                continue;
            Phrase* remnant = remnantOf(Function::Subject, own.phrase);
            complete(*remnant, head, own.phrase);
            head.dependents[index] = {Function::Adverbial, remnant, own.marker};
        }
    }

    /// "Read more books than Bo" compares the books that each read.
    void completeAmounts(Phrase& head) {
        const auto counted = std::ranges::find_if(head.dependents, [&](const Dependent& it) {
            return isParticipant(it.function) && !it.isGap &&
                   among(m_english.kind(English::Determiners, it.phrase->determiner.word), "more fewer");
        });
        if (counted == head.dependents.end())
            return;
        const Function function = counted->function;
        Phrase& noun = *counted->phrase;
        Phrase& holder = noun.find(Function::Standard) != nullptr ? noun : head;
        const Dependent* found = holder.find(Function::Standard);
        if (found == nullptr)
            return;
        Phrase* standard = found->phrase;
        std::erase_if(holder.dependents,
                      [](const Dependent& it) { return it.function == Function::Standard; });
        Phrase* other = standard;
        if (standard->isNominal()) {
            const bool isRival = standard->category == Category::Noun &&
                                 (standard->determiner.isEmpty() || function == Function::Subject);
            other = remnantOf(isRival ? function : Function::Subject, standard);
            if (isRival)
                standard->determiner = noun.determiner;
        }
        if (isElliptical(*other) || other != standard)
            complete(*other, head, nullptr);
        else if (other->find(function) == nullptr)
            other->add(function, m_text.copy(noun));
        head.add(Function::Standard, other, "than");
    }

    void fill(Phrase& phrase, const Phrase* above) {
        if (!m_lexicon.rules().has(Rule::Ellipsis))
            return;
        const auto isFronted = [&](const Dependent& it) {
            return !it.isGap && it.function == Function::Adverbial && it.phrase->position < phrase.position;
        };
        for (const Dependent& dependent : phrase.dependents)
            if (isFronted(dependent))
                fill(*dependent.phrase, nullptr);
        if (const Phrase* source = above != nullptr ? above : m_lastClause;
            source != nullptr && isElliptical(phrase)) {
            const auto contains = [&](const Dependent& it) {
                bool isInside = false;
                if (!it.isGap)
                    visitUpwards(*it.phrase,
                                 [&](const Phrase& below) { isInside = isInside || &below == &phrase; });
                return isInside;
            };
            const auto holder = std::ranges::find_if(source->dependents, contains);
            // In "spoke to everyone that Bo did", the gap takes the place of "everyone".
            if (Dependent* gap = phrase.find(Function::Object); gap != nullptr && gap->isGap &&
                                                                holder != source->dependents.end() &&
                                                                holder->phrase == gap->phrase)
                *gap = {holder->function, gap->phrase, holder->marker, {}, true};
            return complete(phrase, *source, holder == source->dependents.end() ? nullptr : holder->phrase);
        }
        const bool isClause = !phrase.isNominal() && phrase.category != Category::Coordination &&
                              phrase.find(Function::Subject) != nullptr;
        if (isClause) {
            completeAmounts(phrase);
            completePhrasalTime(phrase);
        }
        for (const Dependent& dependent : phrase.dependents)
            if (!dependent.isGap && dependent.function != Function::Standard && !isFronted(dependent))
                fill(*dependent.phrase, dependent.function == Function::Complement ? nullptr
                                        : isClause                                 ? &phrase
                                                                                   : above);
        if (isClause)
            m_lastClause = &phrase;
    }

    Text& m_text;
    const Lexicon& m_lexicon;
    const English& m_english;
    const Phrase* m_lastClause = nullptr;
};

} // namespace

void fillEllipses(Text& text, const Lexicon& lexicon) {
    EllipsisFiller(text, lexicon).run();
}

} // namespace subsume::logic

// "Not tea but coffee" denies one clause and asserts another.

#include "core/logic/phrases/phrases.h"
#include "core/text/word_list.h"

namespace subsume::logic {
namespace {

bool isNot(const Dependent& dependent) {
    return dependent.function == Function::Modifier && dependent.phrase->lemma == "not";
}

/// Takes "not only" away, and tells whether it was there.
bool takeNotOnly(Phrase& phrase, Phrase& clause) {
    const auto isOnly = [](const Dependent& it) {
        return it.function == Function::Modifier && among(it.phrase->lemma, "only just");
    };
    for (Phrase* holder : {&phrase, &clause})
        if (const auto only = std::ranges::find_if(holder->dependents, isOnly);
            only != holder->dependents.end()) {
            const Phrase& word = *only->phrase;
            const auto precedes = [&](const Dependent& it) {
                return isNot(it) && it.phrase->position == word.position - 1;
            };
            if (word.modifier("not") == nullptr && std::ranges::none_of(phrase.dependents, precedes) &&
                std::ranges::none_of(clause.dependents, precedes))
                return false;
            holder->drop([&](const Dependent& it) { return it.phrase == &word; });
            phrase.drop(precedes);
            clause.drop(precedes);
            return true;
        }
    return false;
}

class ContrastSplitter {
public:
    explicit ContrastSplitter(Text& text) : m_text(text) {}

    void read(Phrase& head) {
        if (head.isNominal())
            return;
        if (head.category == Category::Coordination) {
            if (Dependent* first = head.find(Function::Conjunct);
                first != nullptr && !first->isGap && head.lemma != "or")
                readPredicates(head, *first->phrase);
            return;
        }
        for (std::size_t index = 0; index < head.dependents.size(); ++index) {
            const Dependent& dependent = head.dependents[index];
            Phrase& whole = *dependent.phrase;
            if (dependent.isGap || whole.category != Category::Coordination ||
                whole.find(Function::Conjunct) == nullptr ||
                std::ranges::any_of(whole.dependents, &Dependent::isGap) ||
                (!isParticipant(dependent.function) && dependent.function != Function::Predicate))
                continue;
            if (whole.lemma == "but")
                moveNegation(head, whole, *whole.find(Function::Conjunct)->phrase);
            // A date is no thing, so each of several has a clause of its own.
            if (whole.first().category == Category::Date && dependent.function == Function::Oblique)
                return split(head, index);
        }
    }

private:
    /// The "not" of "is not a teacher but a student" is the teacher's alone.
    void moveNegation(Phrase& clause, const Phrase& whole, Phrase& first) {
        if (takeNotOnly(first, clause))
            return void(m_text.hasIdleNegation = true);
        const auto negation = std::ranges::find_if(clause.dependents, isNot);
        const bool isMarked = std::ranges::any_of(
            whole.dependents, [](const Dependent& it) { return it.phrase->modifier("not") != nullptr; });
        if (negation == clause.dependents.end() || isMarked || negation->phrase->position > first.position)
            return;
        first.dependents.push_back(*negation);
        clause.dependents.erase(negation);
    }

    void readPredicates(Phrase& whole, Phrase& first) {
        if (whole.lemma == "but" && first.category == Category::Adjective &&
            first.find(Function::Subject) == nullptr)
            moveNegation(whole, whole, first);
        else if (takeNotOnly(first, whole))
            m_text.hasIdleNegation = true;
    }

    void split(Phrase& head, std::size_t place) {
        const Phrase& dates = *head.dependents[place].phrase;
        Phrase whole{head.id, Category::Coordination, dates.lemma, head.position, dates.origin};
        whole.tense = head.tense;
        whole.mood = head.mood;
        if (std::ranges::any_of(head.dependents, isNot) && dates.lemma == "or")
            whole.lemma = "and";
        if (Dependent* subject = head.find(Function::Subject); subject != nullptr && !subject->isGap) {
            whole.add(Function::Subject, subject->phrase);
            subject->isGap = true;
        }
        for (const Dependent& conjunct : dates.dependents) {
            head.dependents[place].phrase = conjunct.phrase;
            Phrase& clause = *m_text.copy(head);
            Phrase& date = *clause.dependents[place].phrase;
            if (const auto negation = std::ranges::find_if(date.dependents, isNot);
                negation != date.dependents.end()) {
                clause.dependents.push_back(*negation);
                date.dependents.erase(negation);
            }
            whole.add(Function::Conjunct, &clause);
        }
        head = std::move(whole);
    }

    Text& m_text;
};

} // namespace

void separateContrasts(Text& text) {
    ContrastSplitter splitter(text);
    for (Phrase* sentence : text.sentences)
        visitUpwards(*sentence, [&](Phrase& it) { splitter.read(it); });
    for (Phrase& phrase : text.phrases)
        if (phrase.category == Category::Coordination && phrase.lemma == "but")
            phrase.lemma = "and";
}

} // namespace subsume::logic

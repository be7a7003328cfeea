// The several ways to say what a thing looks like come to one adjective.

#include "core/lexicon/wordnet.h"
#include "core/logic/phrases/phrases.h"
#include "core/text/word_list.h"

namespace subsume::logic {
namespace {

class AppearanceReader {
public:
    AppearanceReader(Text& text, const Lexicon& lexicon)
        : m_text(text), m_lexicon(lexicon), m_english(lexicon.english()) {}

    void read(Phrase& head) const {
        readAttributeNoun(head);
        readColoured(head);
        readCoat(head);
        readCovering(head);
        readShade(head);
    }

private:
    /// A dog of large size is a large dog.
    void readAttributeNoun(Phrase& head) const {
        for (Dependent& dependent : head.dependents) {
            const Phrase& noun = *dependent.phrase;
            if (dependent.marker != "of" || dependent.isGap || noun.dependents.size() != 1 ||
                noun.dependents.front().function != Function::Modifier)
                continue;
            Phrase* quality = noun.dependents.front().phrase;
            const English::Row* row = m_english.find(English::Scales, quality->lemma);
            if (row != nullptr ? row->cells[1] == noun.lemma
                               : isColour(*quality) && among(noun.lemma, "color colour")) {
                quality->origin.add(noun.origin);
                quality->drop([](const Dependent& it) { return it.isGap; });
                dependent = {Function::Modifier, quality};
            }
        }
    }

    [[nodiscard]] bool isColour(const Phrase& word) const {
        return m_lexicon.word(word.lemma, Usage::Modifier).isColour;
    }

    /// A dog with a white coat is white, and a child with blond hair is blond.
    void readCoat(Phrase& head) const {
        for (std::size_t index = 0; index < head.dependents.size(); ++index) {
            const Dependent& dependent = head.dependents[index];
            const Dependent* had = dependent.function == Function::Relative &&
                                           dependent.phrase->lemma == "have" &&
                                           dependent.phrase->dependents.size() == 2
                                       ? dependent.phrase->find(Function::Object)
                                   : dependent.marker == "with" ? &dependent
                                                                : nullptr;
            if (had == nullptr || had->isGap || dependent.isGap ||
                !among(had->phrase->lemma, "coat fur hair") || had->phrase->dependents.size() != 1 ||
                had->phrase->determiner.word == "no")
                continue;
            Phrase* colour = had->phrase->dependents.front().phrase;
            if (among(colour->lemma, "blond blonde") ||
                (isColour(*colour) && m_lexicon.word(head.lemma, Usage::Noun).topic == Topic::Animal))
                head.add(Function::Modifier, m_text.copy(*colour));
        }
    }

    /// "Blue coloured" is "blue", and what is painted blue is blue too.
    void readColoured(Phrase& head) const {
        const auto hasColour = [&](const Dependent& it) { return !it.isGap && isColour(*it.phrase); };
        for (std::size_t index = 0; index < head.dependents.size(); ++index) {
            const Phrase& word = *head.dependents[index].phrase;
            const bool isIdle = among(word.lemma, "color colour colored coloured");
            if (head.dependents[index].isGap ||
                !(isIdle || (among(word.lemma, "paint dye") && word.isTimeless)) ||
                word.modifier("not") != nullptr ||
                (word.category == Category::Noun && word.position > head.position))
                continue;
            const auto own = std::ranges::find_if(word.dependents, hasColour);
            if (own != word.dependents.end()) {
                Phrase* colour = isIdle ? own->phrase : m_text.copy(*own->phrase);
                colour->category = Category::Adjective;
                colour->drop([](const Dependent& it) { return it.isGap; });
                if (isIdle)
                    head.dependents[index] = {Function::Modifier, colour};
                else
                    head.add(Function::Modifier, colour);
            } else if (isIdle && word.position < head.position &&
                       std::ranges::any_of(head.dependents, hasColour)) {
                return head.drop([&](const Dependent& it) { return it.phrase == &word; });
            }
        }
    }

    /// In "a light brown dog" it is the brown that is light.
    void readShade(Phrase& head) const {
        for (const Dependent& colour : head.dependents) {
            const auto shade = std::ranges::find_if(head.dependents, [&](const Dependent& it) {
                return among(it.phrase->lemma, "light dark pale bright") &&
                       it.phrase->position == colour.phrase->position - 1;
            });
            if (shade != head.dependents.end() && colour.function == Function::Modifier &&
                shade->function == Function::Modifier && isColour(*colour.phrase)) {
                shade->phrase->drop([](const Dependent& it) { return it.isGap; });
                colour.phrase->dependents.push_back(*shade);
                return void(head.dependents.erase(shade));
            }
        }
    }

    /// A hill covered in snow is snowy.
    void readCovering(Phrase& head) const {
        for (std::size_t index = 0; index < head.dependents.size(); ++index) {
            const Phrase& state = *head.dependents[index].phrase;
            const auto isStuff = [](const Dependent& it) {
                return !it.isGap && it.phrase->category == Category::Noun && it.phrase->determiner.isEmpty();
            };
            if (head.dependents[index].isGap || !among(state.lemma, "cover covered full") ||
                (state.lemma == "cover" && (state.tense > Tense::Present || state.isProgressive)) ||
                std::ranges::count(state.dependents, false, &Dependent::isGap) != 1)
                continue;
            const auto stuff = std::ranges::find_if(state.dependents, isStuff);
            if (stuff == state.dependents.end() || stuff->function == Function::Object ||
                !among(stuff->phrase->lemma, "snow grass sand rock mud dust ice moss leaf"))
                continue;
            const std::string& noun = stuff->phrase->lemma;
            Phrase* quality = m_text.make(Category::Adjective,
                                          noun == "mud"   ? "muddy"
                                          : noun == "ice" ? "icy"
                                                          : noun + 'y',
                                          state.position);
            quality->isAside = true;
            head.add(Function::Compound, quality);
        }
    }

    Text& m_text;
    const Lexicon& m_lexicon;
    const English& m_english;
};

} // namespace

void readAppearance(Phrase& noun, Text& text, const Lexicon& lexicon) {
    AppearanceReader(text, lexicon).read(noun);
}

} // namespace subsume::logic

#include "core/evaluation/discovery/constructions.h"

#include "core/amr/metadata.h"
#include "core/annotation/closed_words.h"
#include "core/annotation/node_grammar.h"
#include "core/annotation/splitting.h"
#include "core/annotation/stored_syntax.h"
#include "core/text/word_list.h"

namespace subsume::discovery {
namespace {

void mark(ReadSentence& sentence, Construction construction, bool isThere) {
    if (isThere)
        sentence.constructions.set(static_cast<std::size_t>(construction));
}

bool isFormOfBe(std::string_view form) {
    return among(form, "is are was were be been being am 're 'm");
}

/// What the words show whether or not they are tagged.
void markWords(ReadSentence& sentence) {
    for (int index = 0; index < std::ssize(sentence.words); ++index) {
        const std::string& form = sentence.words[index].form;
        if (const logic::Lemma* meaning = sentence.facts[index]->meaning) {
            mark(sentence, Construction::Colour,
                 meaning->isColour || among(form, "black white gray grey orange"));
            mark(sentence, Construction::Animal, meaning->topic == Topic::Animal || form == "animal");
            mark(sentence, Construction::Food, meaning->topic == Topic::Food);
            mark(sentence, Construction::Place, meaning->topic == Topic::Location);
            mark(sentence, Construction::Motion, meaning->topic == Topic::Motion);
        }
        mark(sentence, Construction::Numeral,
             isAsciiDigit(form.front()) ||
                 (among(form, "one two three four five six seven eight nine ten eleven twelve twenty thirty "
                              "forty fifty dozen hundred thousand million billion") &&
                  formAt(sentence.words, index - 1) != "no"));
        const bool isUniversal = among(form, "all every each both everyone everybody everything");
        const bool isNone = among(form, "no neither") || english::isNegativeConcept(form);
        mark(sentence, Construction::Negation, english::isNegation(form));
        mark(sentence, Construction::NegatedVerb, among(form, "not n't never cannot"));
        mark(sentence, Construction::NegativeQuantifier, isNone);
        mark(sentence, Construction::Universal, isUniversal);
        mark(sentence, Construction::Quantifier,
             isUniversal || among(form, "some any many much most few several half"));
        mark(sentence, Construction::Modal,
             among(form, "can ca cannot could may might must should would ought"));
        mark(sentence, Construction::Future, among(form, "will wo shall 'll"));
        mark(sentence, Construction::Conjunction, form == "and");
        mark(sentence, Construction::Disjunction, among(form, "or nor"));
        mark(sentence, Construction::Existential,
             form == "there" && (isFormOfBe(formAt(sentence.words, index + 1)) ||
                                 formAt(sentence.words, index + 1) == "'s"));
        mark(sentence, Construction::Comparison, form == "than");
        mark(sentence, Construction::Conditional, among(form, "if unless"));
        mark(sentence, Construction::Question, form == "?");
        mark(sentence, Construction::Pronoun, !english::pronounConcept(form).empty());
        mark(sentence, Construction::Preposition, english::isPreposition(form));
    }
}

void markSyntax(ReadSentence& sentence) {
    const std::vector<NodeGrammar> grammar = grammarOfWords(sentence.words);
    for (std::size_t index = 0; const Word& word : sentence.words) {
        const NodeGrammar& own = grammar[index++];
        mark(sentence, Construction::Passive, word.relation == "aux:pass" || word.relation == "nsubj:pass");
        mark(sentence, Construction::Plural, word.pos != "PRON" && own.number == "plural");
        mark(sentence, Construction::Past, own.tense == "past");
        mark(sentence, Construction::Progressive, own.aspect.ends_with("progressive") && !own.tense.empty());
        mark(sentence, Construction::Perfect, own.aspect.starts_with("perfect"));
        mark(sentence, Construction::EmbeddedClause,
             among(word.baseRelation(), "ccomp xcomp csubj") && word.pos != "ADJ");
        mark(sentence, Construction::RelativeClause, word.relation == "acl:relcl");
        mark(sentence, Construction::Comparison, word.feature("Degree") == "Cmp");
        mark(sentence, Construction::Name, word.pos == "PROPN");
        mark(sentence, Construction::Adjective, word.pos == "ADJ");
        mark(sentence, Construction::Adverb, word.pos == "ADV");
        if (word.baseRelation() == "nsubj" && sentence.subject.empty()) {
            sentence.subject = lowerCase(word.lemma);
            mark(sentence, Construction::PluralSubject, own.number == "plural");
        }
    }
}

/// The verb that an auxiliary goes with, past "not" and adverbs; null at the sentence's end.
const WordFacts* verbAfter(const ReadSentence& sentence, int auxiliary) {
    for (int next = auxiliary + 1; next < std::ssize(sentence.words); ++next)
        if (sentence.facts[next]->partOfSpeech != PartOfSpeech::Adverb &&
            !among(sentence.words[next].form, "not n't never"))
            return sentence.facts[next];
    return nullptr;
}

void guessVerbs(ReadSentence& sentence) {
    bool hasAuxiliary = false;
    bool hasPastForm = false;
    for (int index = 0; index < std::ssize(sentence.words); ++index) {
        const std::string& form = sentence.words[index].form;
        const WordFacts& facts = *sentence.facts[index];
        const bool isBe = isFormOfBe(form);
        const bool isHave = among(form, "has have had 've");
        if (const WordFacts* verb = isBe || isHave || form == "to" ? verbAfter(sentence, index) : nullptr) {
            mark(sentence, Construction::Passive,
                 isBe && verb->mayBeParticiple &&
                     (form == "being" || verb->partOfSpeech != PartOfSpeech::Adjective));
            mark(sentence, Construction::Progressive, isBe && (verb->mayBeGerund || verb->lemma == "being"));
            mark(sentence, Construction::Perfect, isHave && (verb->mayBeParticiple || verb->lemma == "been"));
            mark(sentence, Construction::EmbeddedClause,
                 form == "to" && verb->partOfSpeech == PartOfSpeech::Verb && !verb->isInflected);
        }
        const bool followsVerb = index > 0 && sentence.facts[index - 1]->partOfSpeech == PartOfSpeech::Verb;
        const bool followsNoun = index > 0 && sentence.facts[index - 1]->partOfSpeech == PartOfSpeech::Noun;
        mark(sentence, Construction::EmbeddedClause, followsVerb && among(form, "that whether"));
        mark(sentence, Construction::RelativeClause,
             (index > 0 && among(form, "who which whose whom")) || (followsNoun && form == "that"));
        mark(sentence, Construction::Past, among(form, "was were did had"));
        hasAuxiliary |= isBe || isHave;
        hasPastForm |= facts.mayBeParticiple && facts.isInflected && facts.partOfSpeech == PartOfSpeech::Verb;
    }
    mark(sentence, Construction::Past, hasPastForm && !hasAuxiliary);
}

void guessNouns(ReadSentence& sentence, std::string_view text) {
    for (int index = 0; index < std::ssize(sentence.words); ++index) {
        const Word& word = sentence.words[index];
        const WordFacts& facts = *sentence.facts[index];
        const bool isNoun = facts.partOfSpeech == PartOfSpeech::Noun;
        const bool isPlural = isNoun && (facts.isInflected || word.form == "people");
        mark(sentence, Construction::Plural, isPlural);
        mark(sentence, Construction::Adjective, facts.partOfSpeech == PartOfSpeech::Adjective);
        mark(sentence, Construction::Adverb, facts.partOfSpeech == PartOfSpeech::Adverb);
        mark(sentence, Construction::Name,
             index > 0 && sentence.words[index - 1].sentence == word.sentence && word.form.size() > 1 &&
                 isCapitalised(word.span.in(text)));
        const bool endsCompound = index + 1 == std::ssize(sentence.words) ||
                                  sentence.facts[index + 1]->mayBeGerund ||
                                  sentence.facts[index + 1]->partOfSpeech != PartOfSpeech::Noun;
        if (sentence.subject.empty() && isNoun && endsCompound) {
            sentence.subject = facts.lemma;
            mark(sentence, Construction::PluralSubject, isPlural);
        }
    }
}

} // namespace

ReadSentence ReadSentence::of(std::string_view text, std::string_view comments,
                              const Vocabulary& vocabulary) {
    ReadSentence sentence{splitWords(text), {}};
    sentence.facts.reserve(sentence.words.size());
    for (const Word& word : sentence.words)
        sentence.facts.push_back(&vocabulary.of(word.form));
    readSyntax(amr::metadataValue(comments, "syntax").value_or(""), sentence.words);
    markWords(sentence);
    if (!sentence.words.empty() && !sentence.words.front().pos.empty()) {
        markSyntax(sentence);
    } else {
        guessVerbs(sentence);
        guessNouns(sentence, text);
    }
    return sentence;
}

} // namespace subsume::discovery

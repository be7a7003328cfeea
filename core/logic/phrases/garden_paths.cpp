#include "core/logic/phrases/garden_paths.h"

#include "core/logic/phrases/tree_repair.h"
#include "core/logic/words/english.h"
#include "core/text/word_list.h"

#include <algorithm>
#include <utility>

namespace subsume::logic {
namespace {

bool isSimplePast(const Word& word) {
    return word.pos == "VERB" && word.feature("Tense") == "Past" && word.feature("VerbForm") == "Fin";
}

bool standsBetween(const Words& words, int first, int last, std::string_view forms) {
    for (int word = first + 1; word < last; ++word)
        if (among(words[word].form, forms))
            return true;
    return false;
}

/// In "the horse raced past the barn fell", a noun with a preposition cannot be what fell.
void findMainVerb(Words& words, int verb) {
    const int first = words[verb].head;
    const int noun = childOf(words, verb, "nsubj");
    if (first < 0 || noun < first || !among(words[verb].relation, "conj parataxis") ||
        !isSimplePast(words[first]) || childOf(words, verb, "cc mark") >= 0 ||
        childOf(words, first, "obj aux") >= 0 || standsBetween(words, first, verb, ", ; :"))
        return;
    const int subject = childOf(words, first, "nsubj");
    const int preposition = std::max(childOf(words, noun, "case"), childOf(words, verb, "case"));
    if (subject < 0 || preposition < first || preposition > noun)
        return;
    words[preposition].head = noun;
    words[noun].head = first;
    words[noun].relation = "obl";
    words[verb].head = std::exchange(words[first].head, subject);
    words[verb].relation = std::exchange(words[first].relation, "acl");
    words[subject].head = verb;
}

/// In "after Ann paid the waiter left", the main verb needs the noun that "paid" took.
void takeSubjectFromFrontedClause(Words& words, int verb) {
    const int fronted = childOf(words, verb, "advcl");
    if (words[verb].head >= 0 || fronted < 0 || fronted > verb || childOf(words, fronted, "nsubj") < 0 ||
        childOf(words, verb, "nsubj csubj expl aux") >= 0 || standsBetween(words, fronted, verb, ", ; :"))
        return;
    if (const int object = childOf(words, fronted, "obj"); object > fronted) {
        words[object].head = verb;
        words[object].relation = "nsubj";
    }
}

/// "Heard the boy ran" reports a clause. Only "heard the boy run" has the boy for its object.
void takeSubjectFromReport(Words& words, int verb, const English& english) {
    const int report = words[verb].head;
    if (words[verb].relation != "xcomp" || report < 0 || childOf(words, verb, "nsubj aux mark") >= 0 ||
        english.find(English::Signatures, words[report].lemma, "that") == nullptr)
        return;
    if (const int object = childOf(words, report, "obj"); report < object && object < verb) {
        words[object].head = verb;
        words[object].relation = "nsubj";
        words[verb].relation = "ccomp";
    }
}

bool isFragment(const Words& words, int noun) {
    return words[noun].head < 0 && childOf(words, noun, "cop nsubj") < 0;
}

/// A relative clause cannot drop its subject, so in "the man paid in cash left" someone paid the man.
void readAsPassive(Words& words, int verb) {
    const int noun = words[verb].head;
    if (words[verb].relation == "acl" && noun >= 0 && noun < verb && !isFragment(words, noun) &&
        childOf(words, verb, "nsubj aux mark obj ccomp xcomp") < 0 &&
        !standsBetween(words, noun, verb, "who that which"))
        words[verb].features = "Tense=Past|VerbForm=Part|Voice=Pass";
}

/// "The man paid in cash." is a sentence. A caption, which needs no verb, would begin with "a".
void readAsSentence(Words& words, int verb) {
    const int noun = words[verb].head;
    if (words[verb].relation != "acl" || noun != verb - 1 || noun < 0 || !isFragment(words, noun) ||
        words[verb].pos != "VERB" || !words[verb].form.ends_with("ed") ||
        formAt(words, childOf(words, noun, "det")) != "the" || childOf(words, noun, "conj") >= 0 ||
        childOf(words, verb, "nsubj aux mark") >= 0 || formAt(words, verb + 1) == "by")
        return;
    const auto verbs = std::ranges::count_if(words, [&](const Word& it) {
        return it.sentence == words[verb].sentence && among(it.pos, "VERB AUX");
    });
    if (verbs > 1)
        return;
    words[verb].head = std::exchange(words[noun].head, verb);
    words[verb].relation = std::exchange(words[noun].relation, "nsubj");
    words[verb].features = "Tense=Past|VerbForm=Fin";
}

} // namespace

void repairGardenPaths(Words& words, const English& english) {
    for (int verb = 0; verb < std::ssize(words); ++verb)
        if (isSimplePast(words[verb])) {
            findMainVerb(words, verb);
            takeSubjectFromFrontedClause(words, verb);
            takeSubjectFromReport(words, verb, english);
        }
    for (int verb = 0; verb < std::ssize(words); ++verb) {
        readAsSentence(words, verb);
        if (isSimplePast(words[verb]))
            readAsPassive(words, verb);
    }
}

} // namespace subsume::logic

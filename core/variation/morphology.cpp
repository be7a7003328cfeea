#include "core/variation/morphology.h"

#include "core/support/strings.h"
#include "core/text/word_list.h"

#include <algorithm>
#include <map>

namespace subsume::variation {
namespace {

/// The base, the past and, where it differs from that, the participle.
constexpr std::string_view irregularVerbs =
    "arise arose arisen,awake awoke awoken,bear bore borne,beat beat beaten,become became become,"
    "begin began begun,bend bent,bet bet,bind bound,bite bit bitten,bleed bled,blow blew blown,"
    "break broke broken,breed bred,bring brought,build built,burst burst,buy bought,cast cast,catch caught,"
    "choose chose chosen,cling clung,come came come,cost cost,creep crept,cut cut,deal dealt,dig dug,"
    "do did done,draw drew drawn,drink drank drunk,drive drove driven,eat ate eaten,fall fell fallen,feed "
    "fed,"
    "feel felt,fight fought,find found,flee fled,fling flung,fly flew flown,forbid forbade forbidden,"
    "forget forgot forgotten,forgive forgave forgiven,freeze froze frozen,get got,give gave given,go went "
    "gone,"
    "grind ground,grow grew grown,hang hung,have had,hear heard,hide hid hidden,hit hit,hold held,hurt hurt,"
    "keep kept,kneel knelt,know knew known,lay laid,lead led,leave left,lend lent,let let,lie lay lain,"
    "light lit,lose lost,make made,mean meant,meet met,pay paid,put put,quit quit,read read,ride rode ridden,"
    "ring rang rung,rise rose risen,run ran run,say said,see saw seen,seek sought,sell sold,send sent,set "
    "set,"
    "sew sewed sewn,shake shook shaken,shed shed,shine shone,shoot shot,show showed shown,shrink shrank "
    "shrunk,"
    "shut shut,sing sang sung,sink sank sunk,sit sat,sleep slept,slide slid,sling slung,speak spoke spoken,"
    "speed sped,spend spent,spin spun,spit spat,split split,spread spread,spring sprang sprung,stand stood,"
    "steal stole stolen,stick stuck,sting stung,stride strode stridden,strike struck,swear swore sworn,"
    "sweep swept,swim swam swum,swing swung,take took taken,teach taught,tear tore torn,tell told,"
    "think thought,throw threw thrown,thrust thrust,tread trod trodden,wake woke woken,wear wore worn,"
    "weave wove woven,weep wept,win won,wind wound,wring wrung,write wrote written";

std::optional<std::string> irregularPast(std::string_view verb, VerbForm form) {
    std::vector<std::string_view> rows;
    std::vector<std::string_view> forms;
    splitTrimmed(irregularVerbs, ',', rows);
    for (const std::string_view row : rows) {
        splitTrimmed(row, ' ', forms);
        if (!verb.ends_with(forms.front()) || verb == "relay")
            continue;
        const std::string_view prefix = verb.substr(0, verb.size() - forms.front().size());
        if (prefix.empty() || among(prefix, "re un over under out mis with fore up"))
            return std::string(prefix).append(form == VerbForm::Past ? forms[1] : forms.back());
    }
    return std::nullopt;
}

bool isVowel(char letter) {
    return std::string_view("aeiou").find(letter) != std::string_view::npos;
}

bool endsInConsonantY(std::string_view word) {
    return word.size() > 1 && word.back() == 'y' && !isVowel(word[word.size() - 2]);
}

std::string withoutLast(const std::string& word, std::size_t letters = 1) {
    return word.substr(0, word.size() - letters);
}

bool isListedFormOf(const std::string& form, const std::string& lemma, PartOfSpeech partOfSpeech,
                    const WordNet& wordNet) {
    return std::ranges::count(wordNet.baseForms(form, partOfSpeech), lemma) > 0;
}

std::string withS(const std::string& word) {
    if (endsInConsonantY(word))
        return withoutLast(word) + "ies";
    const bool hisses = word.ends_with('s') || word.ends_with('x') || word.ends_with('z') ||
                        word.ends_with("sh") || (word.ends_with("ch") && !among(word, "stomach monarch"));
    return word + (hisses || among(word, "go do undo echo veto potato tomato hero mosquito") ? "es" : "s");
}

} // namespace

std::string pluralOf(const std::string& noun, const WordNet& wordNet) {
    static const std::map<std::string, std::string> irregular{
        {"person", "people"}, {"child", "children"}, {"foot", "feet"}, {"tooth", "teeth"},
        {"goose", "geese"},   {"mouse", "mice"},     {"ox", "oxen"},   {"louse", "lice"}};
    if (const auto known = irregular.find(noun); known != irregular.end())
        return known->second;
    if (among(noun, "sheep deer moose trout salmon cod bison swine") || noun.ends_with("fish") ||
        noun.ends_with("craft"))
        return noun;
    if (noun.ends_with("man") && !among(noun, "human shaman talisman doberman ottoman caiman"))
        return withoutLast(noun, 2) + "en";
    if (noun.ends_with('f') || noun.ends_with("fe"))
        if (std::string voiced = noun.substr(0, noun.rfind('f')) + "ves";
            isListedFormOf(voiced, noun, PartOfSpeech::Noun, wordNet))
            return voiced;
    return withS(noun);
}

std::string inflected(const std::string& verb, VerbForm form, const WordNet& wordNet) {
    if (form == VerbForm::Base)
        return verb;
    if (form == VerbForm::ThirdPerson)
        return verb == "have" ? "has" : withS(verb);
    const bool isGerund = form == VerbForm::Gerund;
    if (const std::optional<std::string> past = isGerund ? std::nullopt : irregularPast(verb, form))
        return *past;
    const std::string ending = isGerund ? "ing" : "ed";
    if (isGerund && verb.ends_with("ie"))
        return withoutLast(verb, 2) + "ying";
    if (verb.ends_with('e'))
        return (isGerund && (verb.ends_with("ee") || verb.ends_with("oe") || verb.ends_with("ye"))
                    ? verb
                    : withoutLast(verb)) +
               ending;
    if (!isGerund && endsInConsonantY(verb))
        return withoutLast(verb) + "ied";
    const std::string doubled = verb + (verb.ends_with('c') ? 'k' : verb.back()) + ending;
    return isListedFormOf(doubled, verb, PartOfSpeech::Verb, wordNet) ? doubled : verb + ending;
}

std::string_view articleBefore(std::string_view word) {
    const std::string lower = lowerCase(word);
    const auto beginsWith = [&](std::initializer_list<std::string_view> starts) {
        return std::ranges::any_of(starts, [&](std::string_view start) { return lower.starts_with(start); });
    };
    if (beginsWith({"hour", "honest", "hono", "heir", "unim", "unin", "unid", "8"}))
        return "an";
    return !lower.empty() && isVowel(lower.front()) &&
                   !beginsWith({"uni", "use", "usu", "ute", "uti", "uku", "uri", "eu", "ewe", "one"})
               ? "an"
               : "a";
}

} // namespace subsume::variation

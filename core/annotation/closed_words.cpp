#include "core/annotation/closed_words.h"

#include "core/text/word_set.h"

#include <algorithm>
#include <map>

namespace subsume::english {
namespace {

/// Looks up a word in rows that each list several.
template <typename Value>
class WordTable {
public:
    WordTable(std::initializer_list<std::pair<const char*, Value>> rows) {
        for (const auto& [words, value] : rows)
            for (const std::string& word : wordSetOf(words))
                m_values.emplace(word, value);
    }

    [[nodiscard]] std::optional<Value> find(std::string_view word) const {
        const auto found = m_values.find(word);
        return found == m_values.end() ? std::nullopt : std::optional(found->second);
    }

private:
    std::map<std::string, Value, std::less<>> m_values;
};

} // namespace

bool isNegativeConcept(std::string_view form) {
    static const WordSet words = wordSetOf("nobody noone no-one nothing none nowhere");
    return words.contains(form);
}

bool isNegation(std::string_view form) {
    static const WordSet words = wordSetOf("no not n't never neither nor without cannot non");
    return words.contains(form) || isNegativeConcept(form);
}

bool isOperator(std::string_view form) {
    static const WordSet words = wordSetOf(
        "all every each both some any many much most more less least few fewer several half another only "
        "almost nearly hardly barely scarcely rarely seldom always sometimes often usually again "
        "everyone everybody everything everywhere someone somebody something somewhere anyone anybody "
        "anything anywhere i me you he him she her we us they them can ca could may might must should ought "
        "unless except or");
    return words.contains(form);
}

bool isPreposition(std::string_view form) {
    static const WordSet words = wordSetOf(
        "about above across after against along alongside amid among amongst around as at atop before behind "
        "below beneath beside besides between beyond by despite down during for from in inside into like "
        "near "
        "of off on onto out outside over past per since than through throughout till to toward towards under "
        "underneath until up upon versus via with within without");
    return words.contains(form);
}

bool isDeterminer(std::string_view form) {
    static const WordSet words =
        wordSetOf("the a an no any some every all each this that these those my your his her its our their");
    return words.contains(form);
}

bool isFunctionWord(std::string_view form) {
    static const WordSet words = wordSetOf(
        "a an the this that these those there it its my your his our their 's 're 've 'll 'd 'm am is are "
        "was "
        "were be been being ai do does did have has had having will wo would shall sha get gets got getting "
        "who whom whose which what when where why how whether and but either if then so such because "
        "although though while whilst whereas however yet myself yourself himself herself itself ourselves "
        "yourselves themselves please o'clock na");
    return (words.contains(form) || isPreposition(form)) && !isNegation(form);
}

bool isParticle(std::string_view form) {
    static const WordSet words =
        wordSetOf("up down in out on off over away back around about along through apart together by across "
                  "forward ahead aside behind to for with after into upon");
    return words.contains(form);
}

bool isGrammaticalPhrase(WordRange words, int index) {
    static const std::vector<std::vector<std::string_view>> phrases{
        {"in", "order", "to"}, {"going", "to"}, {"gon", "na"}, {"due", "to"}};
    return std::ranges::any_of(phrases, [&](const std::vector<std::string_view>& phrase) {
        const auto own = std::ranges::find(phrase, formAt(words, index));
        int next = index - static_cast<int>(own - phrase.begin());
        const auto follows = [&](std::string_view form) { return formAt(words, next++) == form; };
        if (own == phrase.end() || !std::ranges::all_of(phrase, follows))
            return false;
        // "Going to school" is going somewhere.
        return phrase.front() != "going" || (next < std::ssize(words) && words[next - 1].pos != "ADP" &&
                                             !isDeterminer(formAt(words, next)));
    });
}

bool isWeekday(std::string_view form) {
    static const WordSet words = wordSetOf("monday tuesday wednesday thursday friday saturday sunday");
    return words.contains(form);
}

int monthNumber(std::string_view form) {
    static const WordTable<int> months{{"january jan", 1},  {"february feb", 2},  {"march", 3},
                                       {"april apr", 4},    {"may", 5},           {"june", 6},
                                       {"july jul", 7},     {"august aug", 8},    {"september sep sept", 9},
                                       {"october oct", 10}, {"november nov", 11}, {"december dec", 12}};
    return months.find(form).value_or(0);
}

std::optional<Unit> unitOf(std::string_view form) {
    constexpr std::string_view time = "temporal-quantity";
    constexpr std::string_view distance = "distance-quantity";
    constexpr std::string_view mass = "mass-quantity";
    constexpr std::string_view volume = "volume-quantity";
    constexpr std::string_view area = "area-quantity";
    constexpr std::string_view speed = "speed-quantity";
    constexpr std::string_view money = "monetary-quantity";
    static const WordTable<Unit> units{
        {"second seconds sec secs", {"second", time}},
        {"minute minutes min mins", {"minute", time}},
        {"hour hours hr hrs", {"hour", time}},
        {"day days", {"day", time}},
        {"week weeks", {"week", time}},
        {"month months", {"month", time}},
        {"year years yr yrs", {"year", time}},
        {"decade decades", {"decade", time}},
        {"century centuries", {"century", time}},
        {"millimeter millimeters millimetre millimetres mm", {"millimeter", distance}},
        {"centimeter centimeters centimetre centimetres cm", {"centimeter", distance}},
        {"meter meters metre metres m", {"meter", distance}},
        {"kilometer kilometers kilometre kilometres km", {"kilometer", distance}},
        {"inch inches", {"inch", distance}},
        {"foot feet ft", {"foot", distance}},
        {"yard yards", {"yard", distance}},
        {"mile miles", {"mile", distance}},
        {"milligram milligrams mg", {"milligram", mass}},
        {"gram grams g", {"gram", mass}},
        {"kilogram kilograms kilo kilos kg", {"kilogram", mass}},
        {"ton tons tonne tonnes", {"ton", mass}},
        {"ounce ounces oz", {"ounce", mass}},
        {"pound pounds lb lbs", {"pound", mass}},
        {"milliliter milliliters millilitre millilitres ml", {"milliliter", volume}},
        {"liter liters litre litres", {"liter", volume}},
        {"gallon gallons", {"gallon", volume}},
        {"acre acres", {"acre", area}},
        {"hectare hectares", {"hectare", area}},
        {"mph", {"mile-per-hour", speed}},
        {"kph", {"kilometer-per-hour", speed}},
        {"dollar dollars $", {"dollar", money}},
        {"cent cents", {"cent", money}},
        {"euro euros €", {"euro", money}},
        {"£", {"pound", money}},
        {"yen ¥", {"yen", money}},
        {"rupee rupees ₹", {"rupee", money}}};
    return units.find(form);
}

std::string_view pronounConcept(std::string_view form) {
    static const WordTable<std::string_view> pronouns{{"i me my mine myself", "i"},
                                                      {"we us our ours ourselves", "we"},
                                                      {"he him his himself", "he"},
                                                      {"she her hers herself", "she"},
                                                      {"they them their theirs themselves", "they"},
                                                      {"it its itself", "it"},
                                                      {"you your yours yourself yourselves", "you"}};
    return pronouns.find(form).value_or("");
}

std::string_view conceptsOf(std::string_view form) {
    static const WordTable<std::string_view> concepts{
        {"these", "this"},
        {"those", "that person"},
        {"people", "person"},
        {"can ca could may might", "possible-01 permit-01"},
        {"maybe perhaps able", "possible-01"},
        {"must have has had", "obligate-01"},
        {"should ought", "recommend-01"},
        {"but while however whereas yet", "contrast-01"},
        {"although though despite nevertheless", "have-concession-91"},
        {"because since so due thus therefore", "cause-01"},
        {"what who whom whose how why where when which ?", "amr-unknown"},
        {"whether", "truth-value"},
        {"like", "resemble-01"},
        {"as", "equal"},
        {"instead rather", "instead-of-91"},
        {"fewer", "less"},
        {"or", "amr-choice"},
        {"&", "and"},
        {"never", "ever"},
        {"ago", "before"},
        {"% percent pct", "percentage-entity"}};
    return concepts.find(form).value_or(pronounConcept(form));
}

} // namespace subsume::english

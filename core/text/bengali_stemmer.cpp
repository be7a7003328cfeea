#include "core/text/stemmer.h"

#include <QHash>
#include <QSet>
#include <QStringList>

#include <algorithm>

// Model-written rules, for both the colloquial (cholito) and the literary (sadhu) language.
namespace subsume {
namespace {

/// With ড়, ঢ় and য় as one character each, so that letters can be counted and endings compared.
QString bengaliLetters(const QString& text) {
    return text.normalized(QString::NormalizationForm_C)
        .replace(QStringLiteral("\u09a1\u09bc"), QStringLiteral("\u09dc"))
        .replace(QStringLiteral("\u09a2\u09bc"), QStringLiteral("\u09dd"))
        .replace(QStringLiteral("\u09af\u09bc"), QStringLiteral("\u09df"));
}

/// "-" stands for nothing.
QStringList bengaliList(const char* spaced) {
    return bengaliLetters(spaced).remove(u'-').split(u' ');
}

/// Every way to take one item from each list, in order.
QStringList combinations(std::initializer_list<const char*> lists) {
    QStringList joined{QString()};
    for (const char* list : lists)
        for (const QString& start : std::exchange(joined, {}))
            for (const QString& item : bengaliList(list))
                joined << start + item;
    return joined;
}

constexpr auto presentPersons = "ি ে েন - ো িস";
constexpr auto pastPersons = "- ো াম ে েন ি ুম";
constexpr auto futurePersons = "- ো ে েন ি ার";

/// Roots that end in a vowel, and the pronouns, change too much for suffix rules.
QHash<QString, QString> irregularForms() {
    QHash<QString, QString> stems;
    const auto add = [&](const char* stem, const QStringList& forms) {
        for (const QString& form : forms)
            stems.insert(form, bengaliLetters(stem));
    };
    const auto addVerb = [&](const char* stem, const char* plain, const char* beforeTense,
                             const char* perfect) {
        add(stem,
            combinations({plain, "য় ন ও ই য়নি ননি ইনি ক"}) + combinations({plain, "ওয়া", "- র য় তে টা"}) +
                combinations({beforeTense, "ল ত চ্ছিল তেছিল", pastPersons}) +
                combinations({beforeTense, "ব", futurePersons}) +
                combinations({beforeTense, "চ্ছ তেছ", presentPersons}) + combinations({perfect}) +
                combinations({perfect, "ছ", presentPersons}) + combinations({perfect, "ছিল", pastPersons}));
    };
    addVerb("হওয়া", "হ হো", "হ হই", "হয়ে হইয়া");
    addVerb("দেওয়া", "দে দি", "দি দে", "দিয়ে দিয়া");
    addVerb("নেওয়া", "নে নি ল", "নি নে লই", "নিয়ে নিয়া লইয়া");
    addVerb("যাওয়া", "যা", "যা যে যাই গে", "গিয়ে গিয়া গে");
    addVerb("খাওয়া", "খা", "খা খে খাই", "খেয়ে খাইয়া");
    addVerb("পাওয়া", "পা", "পা পে পাই", "পেয়ে পাইয়া");
    addVerb("চাওয়া", "চা", "চাই", "চেয়ে চাহিয়া");
    addVerb("রওয়া", "র", "রই রহি", "রয়ে রহিয়া");
    add("আস", combinations({"এল", pastPersons}) + combinations({"এসেছ", presentPersons}) +
                  combinations({"এসেছিল", pastPersons}) + bengaliList("এসে এসো"));
    add("থাক", combinations({"ছিল", pastPersons}));
    // Nouns and particles that those patterns would also produce.
    for (const QString& other :
         bengaliList("পান খান নেই পাক পাল পাত খাল খেল খেলে খেলেন খেলি খাত পালি নেন নিল লন "
                     "রন রক হক পায় গে চাক লক নেক দিক দিন দেব নিন লও রও যাত"))
        if (other != "নেন" && other != "নিল" && other != "পায়")
            stems.remove(other);

    add("আমি", bengaliList("আমি আমার আমাকে আমায় আমরা আমাদের মোর"));
    add("তুমি", bengaliList("তুমি তোমার তোমাকে তোমায় তোমরা তোমাদের তুই তোর তোকে"));
    add("আপনি", bengaliList("আপনি আপনার আপনাকে আপনারা আপনাদের"));
    add("তিনি", combinations({"তাঁ তাঁহা তাহা তা", "র কে রা দের"}) + bengaliList("তিনি সে"));
    for (const QString& pointer : combinations({"এ ও সে যে", "টা টি"}))
        for (const QString& ending : combinations({"- কে র তে য়", "- ই ও"}))
            stems.insert(pointer + ending, pointer.chopped(1) + u'া');
    add("না", bengaliList("না নাই নেই নয় নহে নন নি"));
    add("দুই", combinations({"দু দুই", "- টি টো টা"}));
    add("এক", combinations({"এক", "- টি টা টু ই"}));
    return stems;
}

const QHash<QString, QString>& irregularStems() {
    static const QHash<QString, QString> stems = irregularForms();
    return stems;
}

/// The vowel of a short verb root alternates: লেখা and লিখে, ওঠা and উঠে.
QString withHighVowel(QString root) {
    return root.replace(u'ো', u'ু').replace(u'ে', u'ি').replace(u'ও', u'উ');
}

/// The common roots that end in a consonant. They tell a verb from a name that ends like one.
bool isVerbRoot(const QString& root) {
    static const QStringList roots = bengaliList(
        "কর বল চল ধর পর পড় মর ভর সর ঝর গড় নড় চড় লড় বস ঘট রট হট কম জম গল ফল টল দল জ্বল বক ঠক ঘষ চষ কহ রহ বহ সহ "
        "আস আন আছ আঁক থাক রাখ ডাক ঢাক মাখ পাক কাট খাট চাট ফাট হাঁট বাঁচ নাচ কাচ বাছ বাজ সাজ ভাজ মাজ জান মান টান "
        "পার মার হার সার বাড় ছাড় ঝাড় কাড় নাড় পাড় হাস ভাস কাশ ভাব চাপ মাপ কাঁপ কাঁদ বাঁধ রাঁধ সাধ লাগ জাগ রাগ ভাগ "
        "নাম থাম ঘাম ভাঙ ভাঙ্গ ঢাল জ্বাল পাত গাঁথ চাহ গাহ লিখ শিখ দিখ কিন চিন গিল মিল ফিল খিল ঠিল ফির ঘির ছিঁড় "
        "জিত "
        "মিশ মিট পিট টিক ঠিক টিপ ভিজ বিচ নিভ বিঁধ উঠ উড় শুন গুন বুন বুঝ খুঁজ খুল তুল ভুল ঝুল দুল ফুল ঘুর ছুট ফুট "
        "জুট লুট ঢুক ঝুঁক ডুব পুড় জুড় ছুড় ছুঁড় খুঁড় মুছ পুষ চুষ ভুগ পুঁত ভালবাস ভালোবাস");
    return roots.contains(root) || roots.contains(withHighVowel(root));
}

/// Each with every ending of case and emphasis.
QStringList inflectedPronouns() {
    return combinations({"এ ও সে এই ওই ঐ সেই যে", "টা টি গুলো গুলি গুলা", "- কে র তে য়", "- ই ও"}) +
           combinations(
               {"আমা তোমা আপনা তা তাঁ তাহা তাঁহা ও ওঁ এঁ ওনা উনা এনা যা যাঁ ইহা উহা", "র কে দের দেরকে", "- ই ও"}) +
           combinations({"আমি তুমি তুই আপনি সে তিনি উনি ইনি আমরা তোমরা তোরা আপনারা তারা তাঁরা ওরা ওঁরা এরা এঁরা "
                         "ওনারা আমায় তোমায় তোর তোকে তোদের এর এদের এদেরকে",
                         "- ই ও"});
}

QStringList longestFirst(QStringList endings) {
    endings.removeAll(QString());
    std::ranges::stable_sort(endings, std::greater(), &QString::size);
    return endings;
}

bool isBengaliVowelSign(QChar letter) {
    return letter >= u'া' && letter <= u'ৌ';
}

/// A conjunct counts as one, as it is written.
qsizetype writtenLetters(QStringView word) {
    return std::ranges::count_if(word, [](QChar c) { return c.isLetter(); }) - word.count(u'্');
}

/// Removes the longest of `endings` that leaves a stem of from `fewest` to `most` written letters.
bool dropEnding(QString& word, const QStringList& endings, int fewest, int most = 99) {
    for (const QString& ending : endings) {
        if (!word.endsWith(ending))
            continue;
        const QStringView rest = QStringView(word).chopped(ending.size());
        if (const qsizetype letters = writtenLetters(rest);
            letters >= fewest && letters <= most && rest.back() != u'্') {
            word.chop(ending.size());
            return true;
        }
    }
    return false;
}

bool dropVerbEnding(QString& word) {
    static const QStringList clear = longestFirst(
        combinations({"িতেছ িয়াছ েছ ছ াচ্ছ িয়েছ াইতেছ াইয়াছ", "ি ে েন - িস"}) +
        combinations({"িতেছিল িয়াছিল েছিল ছিল াচ্ছিল িয়েছিল াইতেছিল াইয়াছিল াইল াইত", pastPersons}) +
        combinations({"ি - া াই", "লেন লাম তেন তাম বেন"}) + combinations({"াইব", futurePersons}) +
        bengaliList("াইয়া ানো ানোর েননি েনি"));
    // These also end many nouns, so they go only after a short root that ends in a consonant.
    static const QStringList doubtful =
        longestFirst(bengaliList("িল িলে িত") + combinations({"িব", futurePersons}) +
                     bengaliList("িয়া িয়ে তে লে লো বে বো বার েন ুন ুক"));
    if (dropEnding(word, clear, 2))
        return true;
    QString root = word;
    if (!dropEnding(root, doubtful, 2, 2) || isBengaliVowelSign(root.back()))
        return false;
    // Names end in these too: রাকিব, জলিল, মামুন, হোসেন.
    if (const QString ending = word.mid(root.size());
        (ending.startsWith(u'ি') || ending.startsWith(u'ু') || ending == "েন") && !isVerbRoot(root))
        return false;
    word = root;
    return true;
}

/// -র, -য় and -তে follow a vowel, where a consonant takes -ের and -ে.
void dropNounEndings(QString& word) {
    static const QStringList afterAnything = longestFirst(
        combinations({"টি টা টুকু গুলো গুলি গুলা খানা খানি", "- র কে তে য়"}) +
        combinations({"গণ সমূহ", "- ের কে ে"}) + bengaliList("দের েদের দেরকে দিগকে দিগের েরা কে"));
    static const QStringList afterVowel = longestFirst(bengaliList("য়ের য়ে রা তে র য়"));
    static const QStringList genitive = bengaliList("ের");
    QString rest = word;
    if (dropEnding(word, afterAnything, 2))
        return;
    if (dropEnding(rest, afterVowel, 2) && (isBengaliVowelSign(rest.back()) || rest.back() == u'ই'))
        word = rest;
    else
        dropEnding(word, genitive, 2);
}

} // namespace

bool isBengaliPronoun(const QString& word) {
    static const QSet<QString> pronouns = [] {
        const QStringList all = inflectedPronouns();
        return QSet<QString>(all.begin(), all.end());
    }();
    return pronouns.contains(bengaliLetters(word));
}

bool endsInFusedNa(const QString& word) {
    // Nouns and names that look so: debt, dues, corona, departure, Hasina.
    static const QStringList nouns = bengaliList("দেনা পাওনা করোনা রওনা হাসিনা");
    static const QStringList finite =
        longestFirst(combinations({"- ি", "ব ল ত", "- ো ে েন ি াম"}) +
                     combinations({"- ে", "ছ ছিল", "ি ে েন - ো াম"}) + bengaliList(presentPersons));
    static const QStringList clear = longestFirst(combinations({"ব চ্ছ েছ", "ে েন"}) +
                                                  bengaliList("বো চ্ছি ছিল ছিলাম ছিলেন লাম লেন তাম তেন"));
    QString verb = bengaliLetters(word);
    if (!verb.endsWith("না") || nouns.contains(verb))
        return false;
    verb.chop(2);
    if (const QString stem = irregularStems().value(verb);
        stem.endsWith(bengaliLetters("ওয়া")) || stem == "আস" || stem == "থাক")
        return true;
    return std::ranges::any_of(
               finite,
               [&](const QString& it) { return verb.endsWith(it) && isVerbRoot(verb.chopped(it.size())); }) ||
           dropEnding(verb, clear, 2);
}

QString bengaliStem(const QString& word) {
    const QHash<QString, QString>& irregular = irregularStems();
    static const QStringList emphatics = bengaliList("ই ও");
    QString stem = bengaliLetters(word);
    if (!irregular.contains(stem))
        dropEnding(stem, emphatics, 2);
    if (irregular.contains(stem))
        return irregular[stem].normalized(QString::NormalizationForm_C);

    // A bare noun may end like an inflected one, as সরকার does; stripping until nothing changes keeps it
    // together with সরকারের.
    for (QString before; before != stem;) {
        before = stem;
        if (!dropVerbEnding(stem))
            dropNounEndings(stem);
        if (writtenLetters(stem) >= 2 && QStringView(u"াে").contains(stem.back()))
            stem.chop(1);
    }
    if (writtenLetters(stem) == 2 && !isBengaliVowelSign(stem.back()))
        stem = withHighVowel(stem);
    return stem.normalized(QString::NormalizationForm_C);
}

} // namespace subsume

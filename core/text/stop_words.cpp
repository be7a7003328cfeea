#include "core/text/stop_words.h"

#include "core/support/strings.h"
#include "core/text/stemmer.h"
#include "core/text/word_set.h"

namespace subsume {

bool isStopWord(std::string_view word) {
    static const WordSet words = wordSetOf(
        "a an the this that these those there here i me my mine we us our ours you your yours he him his she "
        "her hers it its they them their theirs myself yourself himself herself itself ourselves themselves "
        "who whom whose which what when where why how am is are was were be been being do does did doing "
        "have has had having will would shall to of in on at by for with from into onto as about and or but "
        "if so than then also just very too such some any each other another own s re ve ll d m rt "
        "এ এই ও ওই ঐ সেই সে তা তার তাঁর তাদের তাঁদের তাকে তাঁকে তারা তাঁরা তিনি এর এটি এটা সেটি সেটা ওটা "
        "এতে তাতে আমি আমার আমাকে আমরা আমাদের তুমি তোমার তোমরা তোমাদের আপনি আপনার যে যা যার যারা যিনি কি কী কে "
        "এবং আর বা অথবা কিংবা কিন্তু তবে তাই তো যদি যেন যখন তখন কারণ একটি একটা একজন টি টা জন জন্য থেকে হতে দিয়ে "
        "দ্বারা নিয়ে সঙ্গে সাথে মধ্যে মাঝে কাছে প্রতি হয় হন হল হলো হলেন হবে হয়ে হয়েছে হয়েছেন হয়েছিল হচ্ছে হওয়া "
        "হওয়ার আছে আছেন ছিল ছিলেন রয়েছে করা করার করে করেন করেছে করেছেন করছে করছেন করতে করবে করবেন করল করলেন "
        "খুব আরও আরো এখানে সেখানে কোনো কোন");
    return words.contains(word) || (!isAscii(word) && isBengaliPronoun(toQString(word)));
}

bool isBengaliNegation(std::string_view word) {
    static const WordSet words = wordSetOf("না নয় নেই নি নাই নন নও নহে হয়নি ছাড়া বিনা");
    return words.contains(word);
}

} // namespace subsume

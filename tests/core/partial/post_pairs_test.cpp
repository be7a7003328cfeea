#include "core/partial/post_pairs.h"
#include "core/partial/terms.h"
#include "core/support/random.h"
#include "tests/support/helpers.h"

#include <set>

using namespace subsume;
using namespace subsume::partial;
using namespace subsume::testing;

class PostPairsTest : public QObject {
    Q_OBJECT

    static QStringList idsFrom(const QString& file, Problems& problems) {
        const Corpus corpus = pairPosts(readTable(file), {}, problems);
        QStringList ids;
        for (const Pair& pair : corpus.pairs)
            ids << toQString(pair.id);
        return ids;
    }

    Folder m_folder;

private slots:
    void postsArePairedWithinTheirTopic() {
        Problems problems;
        QCOMPARE(idsFrom(sourcePath("tests/fixtures/partial/posts.csv"), problems).join(u' '),
                 "1_2 1_5 1_7 2_5 2_7 5_7 8_9 8_10 8_11 9_10 9_11 10_11");
        VERIFY_CONTAINS(allMessages(problems), "retweets: 1; too short: 1; repeats: 1");
    }

    void theIndexFindsWhatComparingAllWould() {
        StableRandom chance(7);
        std::vector<std::set<std::uint64_t>> posts(80);
        QString table = "topic,text\n";
        for (int index = 0; auto& words : posts) {
            words.insert(100 + index);
            while (words.size() < 4U + index % 5)
                words.insert(chance.next() % 25);
            table += QString::number(index++ % 2) + u',';
            for (const std::uint64_t word : words)
                table += QString::number(word) + u' ';
            table += u'\n';
        }
        QStringList expected;
        for (std::size_t first = 0; first < posts.size(); ++first)
            for (std::size_t second = first + 2; second < posts.size(); second += 2)
                if (binaryCosine(std::ranges::count_if(
                                     posts[first], [&](auto word) { return posts[second].contains(word); }),
                                 posts[first].size(), posts[second].size()) > 0.3)
                    expected << QString::number(first + 1) + u'_' + QString::number(second + 1);
        Problems problems;
        QCOMPARE(idsFrom(m_folder.write("random.csv", table.toUtf8()), problems), expected);
    }

    void aTableWithNoPostsNamesItsColumns() {
        Problems problems;
        VERIFY_CONTAINS(refusalOf([&] { idsFrom(m_folder.write("odd.csv", "when,who\n1,2\n"), problems); }),
                        "when, who");
    }
};

SUBSUME_TEST(PostPairsTest)
#include "post_pairs_test.moc"

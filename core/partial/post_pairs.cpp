#include "core/partial/post_pairs.h"

#include "core/import/column_roles.h"
#include "core/partial/terms.h"
#include "core/support/messages.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <atomic>
#include <unordered_set>

namespace subsume::partial {
namespace {

struct Post {
    std::size_t row;
    std::vector<int> stems; ///< Numbered anew in each topic, so posts of two topics share none.
};

struct Partner {
    int post;
    float cosine;
};

std::optional<int> postColumn(const Table& table, const QString& chosen,
                              std::initializer_list<std::string_view> usual) {
    if (!chosen.isEmpty())
        return table.requireColumn(chosen);
    for (const std::string_view name : usual)
        for (int column = 0; column < table.names.size(); ++column)
            if (plainColumnName(table.names[column].toStdString()) == name)
                return column;
    return std::nullopt;
}

bool isRetweet(std::string_view text) {
    static const QRegularExpression opening(R"(^\W{0,3}RT\s*:?\s*@)",
                                            QRegularExpression::CaseInsensitiveOption);
    return toQString(text.substr(0, 24)).contains(opening);
}

/// The posts that are worth pairing, and for each stem those that have it, in order.
struct PostIndex {
    std::vector<Post> posts;
    std::vector<std::vector<int>> postsOfStem;
    int retweets = 0;
    int repeats = 0;
    int tooShort = 0;

    PostIndex(const Table& table, int textColumn, std::optional<int> topicColumn, int fewestWords,
              const Work& work) {
        const std::vector<std::string_view>& texts = table.columns[textColumn];
        std::vector<Terms> terms(texts.size());
        parallelFor(texts.size(), work, [&](std::size_t row) { terms[row] = termsOf(texts[row]); });
        std::unordered_set<std::string> seen;
        std::unordered_map<std::string, int> numberOfStem;
        for (std::size_t row = 0; row < texts.size(); ++row) {
            const std::string topic = (topicColumn ? lowerCase(table.columns[*topicColumn][row]) : "") + '\n';
            std::string wording = topic;
            for (const Term& term : terms[row])
                wording += term.form + ' ';
            if (isRetweet(texts[row]))
                ++retweets;
            else if (std::ssize(terms[row]) < fewestWords)
                ++tooShort;
            else if (!seen.insert(wording).second)
                ++repeats;
            else
                add(row, topic, contentOf(terms[row]), numberOfStem);
        }
    }

    void add(std::size_t row, const std::string& topic, const Terms& content,
             std::unordered_map<std::string, int>& numberOfStem) {
        Post post{row, {}};
        for (const Term& term : content) {
            const auto [entry, isNew] =
                numberOfStem.try_emplace(topic + term.stem, static_cast<int>(postsOfStem.size()));
            (isNew ? postsOfStem.emplace_back() : postsOfStem[entry->second])
                .push_back(static_cast<int>(posts.size()));
            post.stems.push_back(entry->second);
        }
        posts.push_back(std::move(post));
    }

    /// Among the later posts. Only those that share a stem are looked at.
    [[nodiscard]] std::vector<Partner> partnersOf(int post, double threshold) const {
        thread_local std::vector<int> sharedStems;
        sharedStems.resize(std::max(sharedStems.size(), posts.size()));
        std::vector<int> met;
        for (const int stem : posts[post].stems)
            for (auto other = std::ranges::upper_bound(postsOfStem[stem], post);
                 other != postsOfStem[stem].end(); ++other)
                if (sharedStems[*other]++ == 0)
                    met.push_back(*other);
        std::vector<Partner> partners;
        for (const int other : met)
            if (const double cosine = binaryCosine(std::exchange(sharedStems[other], 0),
                                                   posts[post].stems.size(), posts[other].stems.size());
                cosine > threshold + 1e-12)
                partners.push_back({other, static_cast<float>(cosine)});
        std::ranges::sort(partners, {}, &Partner::post);
        return partners;
    }
};

} // namespace

Corpus pairPosts(const Table& posts, const PairingOptions& options, Problems& problems, const Work& work) {
    const std::optional<int> texts =
        postColumn(posts, options.textColumn,
                   {"text", "fulltext", "tweet", "post", "content", "message", "headline", "sentence"});
    const std::optional<int> topics =
        postColumn(posts, options.topicColumn, {"topic", "keyword", "category", "subject", "query"});
    if (!texts)
        throw InputError(fill(Tr::tr("has no column of posts, such as “text”; its columns are: %1"),
                              posts.names.mid(0, 30).join(", ").left(500)),
                         posts.file);
    problems.insert(problems.end(), posts.problems.begin(), posts.problems.end());
    if (!topics)
        problems.push_back({Severity::Warning,
                            Tr::tr("has no column “topic”, so all posts count as one topic"), posts.file});

    const PostIndex index(posts, *texts, topics, options.fewestWords, work.share(0, 1, 2));
    std::vector<std::vector<Partner>> partners(index.posts.size());
    std::atomic<std::size_t> found = 0;
    parallelFor(partners.size(), work.share(1, 1, 2), [&](std::size_t post) {
        partners[post] = index.partnersOf(static_cast<int>(post), options.cosine);
        found += partners[post].size();
        if (found > PairingOptions::mostPairs)
            throw InputError(fill(Tr::tr("would give more than %1 pairs. Ask for a higher cosine"),
                                  PairingOptions::mostPairs),
                             posts.file);
    });
    const QString summary =
        fill(Tr::tr("posts: %1; retweets: %2; too short: %3; repeats: %4; pairs kept: %5"), posts.rowCount(),
             index.retweets, index.tooShort, index.repeats, found.load());
    if (found == 0)
        throw InputError(summary, posts.file);
    problems.push_back({Severity::Note, summary, posts.file});

    Corpus corpus;
    corpus.name = QFileInfo(posts.file).baseName();
    corpus.store = posts.store;
    const std::optional<int> ids = postColumn(posts, {}, {"id", "idstr", "tweetid", "postid"});
    const auto idOf = [&](std::size_t row) {
        return ids ? std::string(posts.columns[*ids][row]) : std::to_string(row + 1);
    };
    auto topicCells = std::make_shared<std::vector<std::string_view>>();
    auto cosineCells = std::make_shared<std::vector<std::string_view>>();
    for (std::size_t post = 0; post < partners.size(); ++post)
        for (const Partner& partner : partners[post]) {
            const std::size_t first = index.posts[post].row;
            const std::size_t second = index.posts[partner.post].row;
            // Not a hyphen, with which a spreadsheet would make a date of "3-12".
            corpus.pairs.push_back({{{posts.columns[*texts][first]}, {posts.columns[*texts][second]}},
                                    corpus.store->copy(idOf(first) + '_' + idOf(second))});
            topicCells->push_back(topics ? posts.columns[*topics][first] : "");
            cosineCells->push_back(corpus.store->copy(QString::number(partner.cosine, 'f', 4).toStdString()));
        }
    corpus.columns = {{"topic", topicCells}, {"cosine", cosineCells}};
    return corpus;
}

} // namespace subsume::partial

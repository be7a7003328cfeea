#include "core/models/tokenizer/piece_models.h"

#include "core/support/messages.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <limits>
#include <queue>
#include <unordered_map>

namespace subsume::tokenizer {
namespace {

class Vocabulary {
public:
    static constexpr int absent = -1;

    Vocabulary() = default;
    explicit Vocabulary(const QJsonObject& ids) {
        m_ids.reserve(ids.size());
        for (auto entry = ids.begin(); entry != ids.end(); ++entry)
            add(entry.key(), entry.value().toInt());
    }

    void add(const QString& piece, int id) {
        m_ids[piece.toStdString()] = id;
        m_longest = std::max<std::size_t>(m_longest, piece.size());
    }
    [[nodiscard]] int find(std::string_view piece) const {
        const auto found = m_ids.find(piece);
        return found == m_ids.end() ? absent : found->second;
    }
    [[nodiscard]] int require(const QString& piece) const {
        const int id = find(piece.toStdString());
        if (id == absent)
            throw Unsupported{
                fill(Tr::tr("the piece %1 is not in its vocabulary"), inQuotes(piece.toStdString()))};
        return id;
    }
    /// No piece has more characters than this.
    [[nodiscard]] std::size_t longest() const { return m_longest; }

private:
    std::unordered_map<std::string, int, StringHash, std::equal_to<>> m_ids;
    std::size_t m_longest = 0;
};

/// Takes the longest piece that fits, from the left. A word that cannot be finished is unknown whole.
class WordPiece {
public:
    explicit WordPiece(const QJsonValue& model)
        : m_vocabulary(model["vocab"].toObject()),
          m_unknown(m_vocabulary.require(model["unk_token"].toString())),
          m_continuation(model["continuing_subword_prefix"].toString().toStdString()),
          m_longestWord(model["max_input_chars_per_word"].toInt(std::numeric_limits<int>::max())) {}

    [[nodiscard]] int unknownId() const { return m_unknown; }

    void operator()(CharacterView word, std::vector<Token>& tokens) const {
        const std::size_t before = tokens.size();
        CharacterView rest = word;
        while (!rest.empty() && word.size() <= m_longestWord) {
            const std::string prefix = rest.size() == word.size() ? std::string() : m_continuation;
            std::size_t length = std::min(rest.size(), m_vocabulary.longest());
            int id = Vocabulary::absent;
            while (length > 0 && (id = m_vocabulary.find(prefix + utf8Of(rest.first(length)))) < 0)
                --length;
            if (length == 0)
                break;
            tokens.push_back({id, sourceOf(rest.first(length))});
            rest = rest.subspan(length);
        }
        if (!rest.empty()) {
            tokens.resize(before);
            tokens.push_back({m_unknown, sourceOf(word)});
        }
    }

private:
    Vocabulary m_vocabulary;
    int m_unknown;
    std::string m_continuation;
    std::size_t m_longestWord;
};

/// Starts from single characters and joins neighbours in the order in which the merges were learnt.
class BytePairs {
public:
    explicit BytePairs(const QJsonValue& model)
        : m_vocabulary(model["vocab"].toObject()),
          m_unknown(model["unk_token"].isString()
                        ? m_vocabulary.find(model["unk_token"].toString().toStdString())
                        : Vocabulary::absent) {
        if (!model["continuing_subword_prefix"].toString().isEmpty() ||
            !model["end_of_word_suffix"].toString().isEmpty() || model["byte_fallback"].toBool() ||
            model["fuse_unk"].toBool() || model["ignore_merges"].toBool())
            throw Unsupported{Tr::tr("of the kinds of BPE only the byte-level one is supported")};
        for (int rank = 0; const auto merge : model["merges"].toArray()) {
            const QStringList halves =
                merge.isString() ? merge.toString().split(u' ') : merge.toVariant().toStringList();
            m_merges.insert({m_vocabulary.require(halves.value(0)), m_vocabulary.require(halves.value(1))},
                            {rank++, m_vocabulary.require(halves.join(QString()))});
        }
    }

    [[nodiscard]] int unknownId() const { return m_unknown; }

    void operator()(CharacterView word, std::vector<Token>& tokens) const {
        std::vector<Symbol> symbols;
        for (const Character& character : word)
            if (const int id = m_vocabulary.find(utf8Of({&character, 1})); id >= 0 || m_unknown >= 0) {
                const int index = static_cast<int>(symbols.size());
                symbols.push_back({{id >= 0 ? id : m_unknown, character.source}, index - 1, index + 1});
            }

        const auto mergeAt = [&](int left) {
            return left < 0 || symbols[left].next == std::ssize(symbols)
                       ? Merge()
                       : m_merges.value({symbols[left].token.id, symbols[symbols[left].next].token.id});
        };
        using RankAndPlace = std::pair<int, int>;
        std::priority_queue<RankAndPlace, std::vector<RankAndPlace>, std::greater<>> candidates;
        const auto offer = [&](int left) {
            if (const Merge merge = mergeAt(left); merge.rank >= 0)
                candidates.emplace(merge.rank, left);
        };
        for (int index = 0; index < std::ssize(symbols); ++index)
            offer(index);
        while (!candidates.empty()) {
            const auto [rank, place] = candidates.top();
            candidates.pop();
            const Merge merge = mergeAt(place);
            if (merge.rank != rank)
                continue; // An earlier merge took one of the two.
            Symbol& left = symbols[place];
            Symbol& right = symbols[left.next];
            left.token.id = merge.id;
            left.token.source.length = right.token.source.end() - left.token.source.offset;
            right.token.id = Vocabulary::absent;
            left.next = right.next;
            if (left.next < std::ssize(symbols))
                symbols[left.next].previous = place;
            offer(left.previous);
            offer(place);
        }
        for (int index = 0; index < std::ssize(symbols); index = symbols[index].next)
            tokens.push_back(symbols[index].token);
    }

private:
    struct Symbol {
        Token token;
        int previous;
        int next;
    };
    struct Merge {
        int rank = -1;
        int id = Vocabulary::absent;
    };

    Vocabulary m_vocabulary;
    int m_unknown;
    QHash<std::pair<int, int>, Merge> m_merges;
};

/// Finds the split whose pieces' log probabilities have the highest sum.
class Unigram {
public:
    explicit Unigram(const QJsonValue& model) : m_unknown(model["unk_id"].toInt(Vocabulary::absent)) {
        for (const auto entry : model["vocab"].toArray()) {
            m_vocabulary.add(entry[0].toString(), static_cast<int>(m_scores.size()));
            m_scores.push_back(entry[1].toDouble());
        }
        if (m_unknown < 0 || m_unknown >= std::ssize(m_scores) || model["byte_fallback"].toBool())
            throw Unsupported{
                Tr::tr("a SentencePiece vocabulary needs an unknown token and no byte fallback")};
        constexpr double unknownPenalty = 10;
        m_unknownScore = std::ranges::min(m_scores) - unknownPenalty;
    }

    [[nodiscard]] int unknownId() const { return m_unknown; }

    void operator()(CharacterView word, std::vector<Token>& tokens) const {
        struct LastPiece {
            double total = 0;
            std::size_t start = 0;
            int id = Vocabulary::absent;
        };
        std::vector<LastPiece> best(word.size() + 1);
        for (std::size_t start = 0; start < word.size(); ++start) {
            std::string piece;
            for (std::size_t end = start + 1; end <= std::min(word.size(), start + m_vocabulary.longest());
                 ++end) {
                const int id = m_vocabulary.find(piece += utf8Of(word.subspan(end - 1, 1)));
                if (id < 0 && end > start + 1)
                    continue;
                const double total = best[start].total + (id < 0 ? m_unknownScore : m_scores[id]);
                if (best[end].id < 0 || total > best[end].total)
                    best[end] = {total, start, id < 0 ? m_unknown : id};
            }
        }
        const auto before = std::ssize(tokens);
        for (std::size_t end = word.size(), start = 0; end > 0; end = start) {
            start = best[end].start;
            while (best[end].id == m_unknown && best[start].id == m_unknown)
                start = best[start].start;
            tokens.push_back({best[end].id, sourceOf(word.subspan(start, end - start))});
        }
        std::reverse(tokens.begin() + before, tokens.end());
    }

private:
    Vocabulary m_vocabulary;
    std::vector<double> m_scores;
    int m_unknown;
    double m_unknownScore = 0;
};

template <typename Algorithm>
PieceModel pieceModelOf(Algorithm algorithm) {
    return {algorithm.unknownId(), std::move(algorithm)};
}

} // namespace

PieceModel makePieceModel(const QJsonValue& model) {
    // Older files have no "type", so the fields tell.
    if (model["merges"].isArray())
        return pieceModelOf(BytePairs(model));
    if (model["vocab"].isArray())
        return pieceModelOf(Unigram(model));
    if (!model["max_input_chars_per_word"].isUndefined())
        return pieceModelOf(WordPiece(model));
    throw Unsupported{Tr::tr("it describes no WordPiece, byte-level BPE or SentencePiece vocabulary")};
}

} // namespace subsume::tokenizer

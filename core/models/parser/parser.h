#pragma once

#include "core/annotation/word.h"
#include "core/models/runtime/result_cache.h"
#include "core/support/work.h"

#include <memory>

namespace subsume {

/// A well-formed graph, or why there is none.
struct Parse {
    std::string penman = {};
    QStringList repairs = {}; ///< Where a rule overruled the network.
    QString failure = {};
    std::string anchors = {}; ///< The comment line that ties nodes to words, if the parser knows them.
    Words words = {};         ///< Tagged, if they were asked for and the parser tags.
};

/// Which parser to use. It belongs to the user, and is never stored in a project.
struct ParserChoice {
    QString folder = {};      ///< Of a model from scripts/train-parser; empty is the built-in one.
    QStringList command = {}; ///< A program and its arguments, used instead of any model.
    int seconds = 120;        ///< The command's time limit for one sentence.

    static constexpr int mostSeconds = 86'400;

    bool operator==(const ParserChoice&) const = default;
};

/// Turns English sentences into AMR graphs. It may be shared between threads. A fault of the parser
/// itself, rather than of one sentence, is an InputError.
class Parser {
public:
    /// Words take ten times the memory of a graph.
    enum class Detail { Graph, GraphAndWords };

    /// Loads and starts nothing yet.
    static std::shared_ptr<const Parser> make(const ParserChoice& choice);

    virtual ~Parser() = default;
    Q_DISABLE_COPY_MOVE(Parser)

    [[nodiscard]] const QString& name() const { return m_name; }
    /// Each distinct sentence is parsed once and kept in the disk cache, so a stopped run loses little.
    [[nodiscard]] std::vector<Parse> parse(std::span<const std::string_view> sentences, const Work& work = {},
                                           Detail detail = Detail::Graph) const;

protected:
    Parser(QString name, ResultCache cache, std::size_t blockSize);

    /// The text as the parser is given it: one line in Unicode's normal form, unless it needs another.
    [[nodiscard]] virtual std::string prepared(std::string_view text) const;
    /// The parser's own output for each sentence, which is what the cache keeps, unless it is empty.
    [[nodiscard]] virtual std::vector<QByteArray> write(std::span<const std::string> sentences,
                                                        const Work& work) const = 0;
    [[nodiscard]] virtual Parse read(std::string_view output, std::string_view sentence) const = 0;

private:
    QString m_name;
    ResultCache m_cache;
    std::size_t m_blockSize;
};

} // namespace subsume

#pragma once

#include "core/annotation/word.h"

#include <QByteArray>
#include <QString>

#include <unordered_map>

namespace subsume::parser {

/// What a model knows of words: its lexicon.tsv, which docs/parser-training.md describes.
class Lexicon {
public:
    /// A lemma, with "n", "v", "a" or "r" for its part of speech.
    struct Lemma {
        std::string text;
        char part;
    };

    /// Throws InputError.
    explicit Lexicon(const QString& file);
    ~Lexicon() = default;
    Q_DISABLE_COPY_MOVE(Lexicon)

    /// The fields of one row; none if there is no such row.
    [[nodiscard]] std::vector<std::string_view> row(std::string_view table, std::string_view key) const;
    [[nodiscard]] bool has(std::string_view table, std::string_view key) const;

    /// The known lemmas that a form is an inflection of, the commonest first.
    [[nodiscard]] std::vector<Lemma> inflectedFrom(std::string_view form) const;
    /// "Number=Plur" for "doves" and "wugs", "Number=Ptan" for "troops"; empty if the form leaves it open.
    [[nodiscard]] std::string_view numberIfNoun(std::string_view form) const;
    [[nodiscard]] bool isVerb(std::string_view lemma) const { return frequency(lemma, 'v') > 0; }
    /// The lemma of a tagged word. `written` keeps the capitals of a name.
    [[nodiscard]] std::string lemmaOf(const Word& word, std::string_view written) const;

private:
    /// How common the lemma is as that part of speech; 0 if it is not one.
    [[nodiscard]] int frequency(std::string_view lemma, char part) const;

    QByteArray m_text;
    std::unordered_map<std::string_view, std::string_view> m_rows;
};

} // namespace subsume::parser

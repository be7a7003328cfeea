#pragma once

#include <QString>

#include <string>
#include <string_view>
#include <vector>

namespace subsume {

/// A piece of a tweet or of any other short text.
struct PostToken {
    enum class Kind { Link, Mention, Hashtag, Number, Word, Emoji, Punctuation };

    Kind kind;
    std::string_view written; ///< A view into the text.
    std::string form;         ///< Normalised, without a leading # or @.

    /// Links, emoji and punctuation say nothing that the features compare.
    [[nodiscard]] bool isWordLike() const { return kind >= Kind::Mention && kind <= Kind::Word; }
};

std::vector<PostToken> splitPost(std::string_view text);

/// Lower case, ASCII digits, no joiners, and one spelling of each Bengali letter: য়, ড় and ো can each be
/// typed as one character or as two.
QString normalisedWord(const QString& word);

} // namespace subsume

#pragma once

#include <QStringList>

#include <functional>

// The built-in parser copies rare names and numbers piece by piece, and can slip. These keep them exact.
namespace subsume {

using WordTest = std::function<bool(const QString&)>;

/// A sentence in which each word that the model cannot spell, such as "Łódź", has a plain stand-in.
struct SpellableSentence {
    QString text;
    std::vector<std::pair<QString, QString>> standIns = {}; ///< Each with the word that it stands for.

    static SpellableSentence of(const QString& sentence, const WordTest& canSpell);
    /// Puts the sentence's own words back into the parser's.
    void restore(QStringList& words) const;
};

/// Replaces each name or number that the sentence lacks by the unused one there that is nearly the same,
/// and returns each with its replacement. A familiar word is left alone: AMR has "China" for "Chinese".
std::vector<std::pair<QString, QString>> mendCopies(QStringList& words, const QString& sentence,
                                                    const WordTest& isFamiliar);

/// Negates the top node if the sentence opens with "No" or "There is no" and the words deny nothing.
/// No slip is worse, since it turns the verdict round. Returns whether it did.
bool mendLostNegation(QStringList& words, const QString& sentence);

} // namespace subsume

#pragma once

#include "core/lexicon/wordnet_types.h"

#include <QString>

#include <memory>
#include <optional>

namespace subsume {

/// WordNet 3.0, searched in place in its memory-mapped files. Safe to use from several threads.
/// A lemma is in lower case, with underscores between its words.
class WordNet {
public:
    /// $WNSEARCHDIR, or else where Debian's wordnet-base puts the files.
    static QString defaultFolder();
    static bool isInstalled();

    /// Throws an InputError if the folder does not hold the database.
    explicit WordNet(const QString& folder = defaultFolder());
    ~WordNet();
    Q_DISABLE_COPY_MOVE(WordNet)

    /// The commonest sense comes first.
    [[nodiscard]] std::vector<Sense> senses(std::string_view lemma, PartOfSpeech partOfSpeech) const;
    /// Throws an InputError if the files have no synset there.
    [[nodiscard]] Synset synset(SynsetId id) const;

    /// The synset that Princeton's own files have at an offset. Debian's corrections move some a little.
    [[nodiscard]] std::optional<SynsetId> locate(SynsetId id) const;

    /// The lemmas that `word` may be a form of, itself included: "mouse" for "mice".
    [[nodiscard]] std::vector<std::string> baseForms(std::string_view word, PartOfSpeech partOfSpeech) const;
    /// The same over nouns, verbs, adjectives and adverbs, in that order.
    [[nodiscard]] std::vector<std::string> baseForms(std::string_view word) const;

private:
    struct Files;
    std::unique_ptr<Files> m_files;
};

} // namespace subsume

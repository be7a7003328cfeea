#pragma once

#include "core/annotation/word.h"
#include "core/lexicon/wordnet_types.h"

#include <map>
#include <set>

namespace subsume {

/// What the user has said of one side's meaning and a graph cannot hold. It outranks the parser, and is kept
/// in the graph's comments; docs/formats.md describes the line.
struct Corrections {
    static constexpr int noAntecedent = -1;

    // By variable.
    std::map<std::string, std::string> determiners = {}; ///< "none" for a bare noun.
    std::map<std::string, std::string> tenses = {};      ///< "past", "present" or "future".
    // By lemma.
    std::map<std::string, ChosenSense> senses = {};
    // By word, and so only for the sentence that they were made for.
    std::map<int, int> antecedents = {};
    std::set<int> struckWords = {}; ///< Those of deleted nodes, which say nothing any more.
    /// By ambiguous clause: whether its operators take scope against the order of their words.
    std::map<int, bool> inverseScopes = {};
    /// Keys of the assumptions that this pair may not use.
    std::set<std::string> refused = {};

    /// An entry that cannot be read is passed over.
    static Corrections of(std::string_view comments, std::string_view sentence);
    /// `comments` with these corrections in place of their own.
    [[nodiscard]] std::string writtenInto(std::string_view comments, std::string_view sentence) const;

    /// Makes the struck words punctuation.
    void strike(Words& words) const;

    bool operator==(const Corrections&) const = default;
};

} // namespace subsume

#pragma once

#include "core/amr/graph.h"
#include "core/logic/phrases/phrase.h"
#include "core/logic/words/lexicon.h"

namespace subsume::logic {

/// Which of a text's logical forms is wanted.
struct Reading {
    /// Numerals count sets, as "at least" does, and do not only give a group its size. That is needed as
    /// soon as either text of a pair counts.
    bool countsSets = false;
    bool isGiven = true;    ///< The text is the one that the other is proved from.
    int swappedClause = -1; ///< The ambiguous clause whose operators are to change places.
};

/// What a graph and its sentence say. Nothing after this looks at either.
class Meaning {
public:
    /// `comments` are the graph's, and may hold its annotation. The lexicon must outlive the meaning.
    Meaning(const amr::Graph& graph, std::string_view sentence, std::string_view comments,
            const Lexicon& lexicon);

    [[nodiscard]] Form form(const Reading& reading = {}) const;

private:
    const Lexicon* m_lexicon;
    Text m_text;
    std::optional<Doubt> m_failure; ///< Why the text can only be opaque.
};

} // namespace subsume::logic

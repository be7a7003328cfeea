#pragma once

#include "core/amr/graph.h"
#include "core/annotation/corrections.h"
#include "core/logic/phrases/phrase.h"
#include "core/logic/words/lexicon.h"

namespace subsume::logic {

/// Which of a text's logical forms is wanted.
struct Reading {
    /// Numerals count sets, as "at least" does, and do not only give a group its size. That is needed as
    /// soon as either text of a pair counts.
    bool countsSets = false;
    bool isGiven = true; ///< The text is the one that the other is proved from.
    /// In place of the text's own choices of scope and antecedent.
    const Corrections* choices = nullptr;
};

/// What a graph and its sentence say. Nothing after this looks at either.
class Meaning {
public:
    /// `comments` are the graph's, and may hold its annotation. The lexicon must outlive the meaning.
    Meaning(const amr::Graph& graph, std::string_view sentence, std::string_view comments,
            const Lexicon& lexicon);

    [[nodiscard]] Form form(const Reading& reading = {}) const;
    [[nodiscard]] const Corrections& corrections() const { return m_corrections; }
    /// Those that a form's origins count. There are none if the sentence was not used.
    [[nodiscard]] const Words& words() const { return m_words; }

private:
    const Lexicon* m_lexicon;
    Corrections m_corrections;
    Words m_words;
    Text m_text;
    std::optional<Doubt> m_failure; ///< Why the text can only be opaque.
};

} // namespace subsume::logic

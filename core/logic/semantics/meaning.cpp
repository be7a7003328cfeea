#include "core/logic/semantics/meaning.h"

#include "core/amr/metadata.h"
#include "core/logic/phrases/graph_tree.h"
#include "core/logic/phrases/phrases.h"
#include "core/logic/semantics/composer.h"

namespace subsume::logic {

Meaning::Meaning(const amr::Graph& graph, std::string_view sentence, std::string_view comments,
                 const Lexicon& lexicon)
    : m_lexicon(&lexicon), m_corrections(Corrections::of(comments, sentence)) {
    const PlainGraph plain(graph, lexicon.rules().has(Rule::Reification));
    // Stored anchors are those of the graph as it is written.
    const bool isAnchored = amr::metadataValue(comments, "anchors").has_value();
    AnchoredText text =
        lexicon.rules().has(Rule::SentenceHints) && !sentence.empty()
            ? AnchoredText::of(isAnchored ? graph : plain.graph, sentence, comments, &lexicon.wordNet())
            : AnchoredText{{}, Anchors(graph.nodes.size())};
    m_corrections.strike(text.words);
    const bool isTagged = !text.words.empty() && !text.words.front().pos.empty();
    const auto read = [&] {
        Text phrases = isTagged ? phrasesFromSyntax(graph, text, sentence, lexicon)
                                : phrasesFromGraph(plain, text, lexicon);
        applyCorrections(phrases, graph, m_corrections, lexicon);
        if (isTagged)
            addUnspokenNegations(phrases, graph, text.anchors);
        return phrases;
    };
    m_text = read();
    try {
        normaliseNouns(m_text, lexicon);
        separateContrasts(m_text);
        fillEllipses(m_text, lexicon);
        normaliseClauses(m_text, lexicon);
    } catch (const NoForm& failure) {
        m_text = read();
        m_failure = failure.reason;
    }
    m_words = std::move(text.words);
}

Form Meaning::form(const Reading& reading) const {
    const Corrections& choices = reading.choices != nullptr ? *reading.choices : m_corrections;
    if (m_failure)
        return Composer(m_text, *m_lexicon, reading, choices).composeOpaque(*m_failure);
    try {
        return Composer(m_text, *m_lexicon, reading, choices).compose();
    } catch (const NoForm& failure) {
        return Composer(m_text, *m_lexicon, reading, choices).composeOpaque(failure.reason);
    }
}

} // namespace subsume::logic

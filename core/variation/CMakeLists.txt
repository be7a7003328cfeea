subsume_add_layer(variation
    USES support amr text lexicon annotation corpus tokenizer runtime parser logic metrics
    SOURCES
        clause_edits.cpp edit.cpp morphology.cpp phrase_edits.cpp related_words.cpp sentence.cpp variations.cpp)

subsume_add_layer(annotation
    USES support amr text lexicon
    LIBRARIES ICU::uc ICU::i18n
    SOURCES
        aligner.cpp anchors.cpp annotation_formats.cpp closed_words.cpp corrections.cpp graph_editor.cpp
        guessed_grammar.cpp inflection.cpp node_grammar.cpp numerals.cpp sentence_ends.cpp splitting.cpp
        stored_syntax.cpp word.cpp)

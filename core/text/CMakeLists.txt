subsume_add_layer(text
    USES support
    LIBRARIES ICU::uc "${STEMMER_LIBRARY}"
    SOURCES
        bengali_stemmer.cpp post_tokens.cpp stemmer.cpp stop_words.cpp words.cpp)

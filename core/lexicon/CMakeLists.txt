subsume_add_layer(lexicon
    USES support text
    SOURCES
        propbank.cpp vector_file.cpp vector_source.cpp word_network.cpp wordnet.cpp)

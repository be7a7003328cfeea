subsume_add_layer(tokenizer
    USES support
    LIBRARIES ICU::uc
    SOURCES
        characters.cpp model_json.cpp normalisers.cpp piece_models.cpp precompiled.cpp steps.cpp tokenizer.cpp
        word_splitters.cpp)

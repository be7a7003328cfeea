subsume_add_layer(corpus
    USES support amr
    SOURCES
        corpus.cpp dataset.cpp graph_origin.cpp graph_sentence.cpp imported_column.cpp label.cpp
        partial_class.cpp score_column.cpp)

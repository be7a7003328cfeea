subsume_add_layer(amr
    USES support
    SOURCES
        diagnostic.cpp graph.cpp graph_file.cpp lexer.cpp metadata.cpp normalise.cpp packed_graphs.cpp
        pattern.cpp plain_words.cpp tree.cpp umr.cpp)

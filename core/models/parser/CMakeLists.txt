subsume_add_layer(parser
    USES support amr text annotation corpus tokenizer runtime
    SOURCES
        candidates.cpp command_parser.cpp corpus_parsing.cpp draft.cpp finishing.cpp labelling.cpp linking.cpp
        neural_parser.cpp parser.cpp parser_lexicon.cpp parser_model.cpp sentence_input.cpp spanning_tree.cpp
        tagging.cpp)

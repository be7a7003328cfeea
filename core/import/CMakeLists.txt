subsume_add_layer(import
    USES support amr corpus
    LIBRARIES "${CSV_LIBRARY}"
    SOURCES
        column_roles.cpp corpus_reader.cpp delimited_table.cpp graph_join.cpp json_table.cpp label_column.cpp
        prediction_columns.cpp records.cpp row_join.cpp rte_table.cpp score_import.cpp table.cpp)

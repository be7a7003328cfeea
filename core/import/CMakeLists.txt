subsume_add_layer(import
    USES support amr corpus
    LIBRARIES "${CSV_LIBRARY}" PkgConfig::Zip
    SOURCES
        cells.cpp class_order.cpp column_roles.cpp corpus_reader.cpp corpus_spec.cpp delimited_table.cpp
        distributions.cpp graph_join.cpp import_spec.cpp inspection.cpp json_table.cpp label_column.cpp plain_list.cpp
        prediction_spec.cpp presets.cpp records.cpp row_join.cpp score_import.cpp table.cpp table_file.cpp
        workbook.cpp xml_table.cpp)

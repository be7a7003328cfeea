subsume_add_layer(project
    USES support amr corpus logic metrics evaluation partial
    LIBRARIES sqlitecpp
    SOURCES
        pair_export.cpp project.cpp project_file.cpp project_lock.cpp project_reading.cpp project_writing.cpp)

add_library(subsume_core STATIC)
subsume_add_sources(subsume_core .)
target_include_directories(subsume_core PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(subsume_core
    PUBLIC Qt6::Core Threads::Threads
    PRIVATE Eigen3::Eigen ICU::uc PkgConfig::Cbc PkgConfig::Lemon ZLIB::ZLIB "${CSV_LIBRARY}"
        Qt6::Sql "${SQLITECPP_LIBRARY}" SQLite::SQLite3 onnxruntime_headers)

add_subdirectory(models/http)
set_source_files_properties(models/http/qt_transfer.cpp PROPERTIES HEADER_FILE_ONLY ON)
target_compile_definitions(subsume_core PRIVATE SUBSUME_BUILD_FOLDER="${PROJECT_BINARY_DIR}"
    SUBSUME_INSTALL_PREFIX="${CMAKE_INSTALL_PREFIX}")
add_dependencies(subsume_core subsume_http)

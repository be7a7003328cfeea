add_library(subsume_core STATIC)
subsume_add_sources(subsume_core . EXCEPT models/http/qt_transfer.cpp partial/learners/fit.cpp)
target_include_directories(subsume_core PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(subsume_core
    PUBLIC Qt6::Core Threads::Threads
    PRIVATE Eigen3::Eigen ICU::uc PkgConfig::Cbc PkgConfig::Lemon ZLIB::ZLIB "${CSV_LIBRARY}" "${STEMMER_LIBRARY}"
        Qt6::Sql "${SQLITECPP_LIBRARY}" SQLite::SQLite3 onnxruntime_headers)

set_source_files_properties(support/installation.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS
    "SUBSUME_BUILD_FOLDER=\"${PROJECT_BINARY_DIR}\";SUBSUME_INSTALL_PREFIX=\"${CMAKE_INSTALL_PREFIX}\"")

add_subdirectory(models/http)
add_subdirectory(partial/learners)

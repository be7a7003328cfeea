add_library(subsume_core STATIC)
subsume_add_sources(subsume_core . EXCEPT models/http/qt_transfer.cpp partial/learners/fit.cpp)
target_compile_features(subsume_core PUBLIC cxx_std_20)
target_include_directories(subsume_core PUBLIC
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>" "$<INSTALL_INTERFACE:include/subsume>")
target_include_directories(subsume_core SYSTEM PRIVATE "${PROTOZERO_INCLUDE_DIR}")
target_link_libraries(subsume_core
    PUBLIC Qt6::Core Threads::Threads
    PRIVATE ICU::uc ICU::i18n PkgConfig::Cbc PkgConfig::Lemon ZLIB::ZLIB "${CSV_LIBRARY}" "${STEMMER_LIBRARY}"
        "${SQLITECPP_LIBRARY}" SQLite::SQLite3 $<BUILD_INTERFACE:Eigen3::Eigen> $<BUILD_INTERFACE:onnxruntime_headers>)

set_source_files_properties(support/installation.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS
    "SUBSUME_BUILD_FOLDER=\"${PROJECT_BINARY_DIR}\";SUBSUME_INSTALL_PREFIX=\"${CMAKE_INSTALL_PREFIX}\"")

add_subdirectory(models/http)
add_subdirectory(partial/learners)

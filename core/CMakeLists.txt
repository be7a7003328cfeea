add_library(subsume_core STATIC)
subsume_add_sources(subsume_core .)
target_include_directories(subsume_core PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(subsume_core
    PUBLIC Qt6::Core Threads::Threads
    PRIVATE Eigen3::Eigen ICU::uc PkgConfig::Cbc PkgConfig::Lemon ZLIB::ZLIB "${CSV_LIBRARY}")

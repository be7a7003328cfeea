# A module of its own, opened by the first download: linking QtNetwork and its twenty libraries into
# the programs would add a tenth to the time of a short command-line run.
add_library(subsume_http MODULE qt_transfer.cpp)
target_include_directories(subsume_http PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(subsume_http PRIVATE Qt6::Network)
subsume_place_module(subsume_http)

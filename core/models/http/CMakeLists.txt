# A module of its own, opened by the first download: linking QtNetwork and its twenty libraries into
# the programs would add a tenth to the time of a short command-line run.
add_library(subsume_http MODULE qt_transfer.cpp)
target_include_directories(subsume_http PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(subsume_http PRIVATE Qt6::Network)
set_target_properties(subsume_http PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/subsume")
install(TARGETS subsume_http LIBRARY DESTINATION lib/subsume)

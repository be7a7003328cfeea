add_executable(subsume-cli)
subsume_add_sources(subsume-cli .)
target_link_libraries(subsume-cli PRIVATE subsume_core)

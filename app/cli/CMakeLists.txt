add_executable(subsume-cli)
subsume_add_view(subsume-cli PRIVATE)
subsume_add_sources(subsume-cli
    check.cpp command.cpp cover.cpp evaluate.cpp explain.cpp import_options.cpp inputs.cpp inspect.cpp main.cpp
    models.cpp parse.cpp parser_options.cpp printing.cpp score.cpp
    partial/classify.cpp partial/learning.cpp partial/pairs.cpp partial/partial_input.cpp)
target_link_libraries(subsume-cli PRIVATE subsume_core)

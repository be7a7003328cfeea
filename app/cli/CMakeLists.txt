add_executable(subsume-cli)
subsume_add_view(subsume-cli PRIVATE)
subsume_add_sources(subsume-cli
    analyse.cpp check.cpp command.cpp cover.cpp evaluate.cpp explain.cpp gatherer.cpp import_options.cpp inputs.cpp
    inspect.cpp lesson.cpp main.cpp model_options.cpp models.cpp parse.cpp parser_options.cpp printing.cpp score.cpp vary.cpp
    partial/classify.cpp partial/learning.cpp partial/pairs.cpp partial/partial_input.cpp)
target_link_libraries(subsume-cli PRIVATE subsume_core)

# The window is a library, so that tests and benchmarks drive the same code as the program.
add_library(subsume_desktop STATIC)
subsume_add_sources(subsume_desktop . EXCEPT main.cpp)
set_target_properties(subsume_desktop PROPERTIES AUTOMOC ON)
target_link_libraries(subsume_desktop PUBLIC subsume_widgets)
# Nothing here is hot, and it halves the time to build.
target_compile_options(subsume_desktop PRIVATE $<$<CONFIG:Release>:-O1>)
set(resources examples.tsv partial-examples.tsv lesson-page.html subsume.svg)
list(TRANSFORM resources PREPEND "${PROJECT_SOURCE_DIR}/resources/")
qt_add_resources(subsume_desktop resources PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${resources})

add_executable(subsume main.cpp)
target_link_libraries(subsume PRIVATE subsume_desktop)

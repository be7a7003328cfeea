set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

function(subsume_add_folder target folder)
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${folder}/*.cpp")
    subsume_add_sources(${target} ${sources})
endfunction()

add_library(test_support STATIC)
subsume_add_view(test_support PUBLIC)
subsume_add_folder(test_support support)
target_link_libraries(test_support PUBLIC subsume_core Qt6::Test PkgConfig::Zip PRIVATE Qt6::Network)
target_compile_definitions(test_support PRIVATE
    SUBSUME_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SUBSUME_CLI="$<TARGET_FILE:subsume-cli>")
add_dependencies(test_support subsume-cli)
if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
    target_sources(subsume-cli PRIVATE support/sanitized_clone.cpp)
endif()

# Each folder is one program, in which every class marked SUBSUME_TEST runs.
function(subsume_add_tests folder main)
    string(MAKE_C_IDENTIFIER "test_${folder}" target)
    add_executable(${target} ${main})
    subsume_add_folder(${target} ${folder})
    target_link_libraries(${target} PRIVATE test_support ${ARGN})
    target_compile_options(${target} PRIVATE -O0)
    add_test(NAME ${folder} COMMAND ${target})
    set_tests_properties(${folder} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;QTEST_DISABLE_STACK_DUMP=1")
endfunction()

file(GLOB core_folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" core/*)
foreach(folder IN LISTS core_folders ITEMS app/cli)
    subsume_add_tests(${folder} core_main.cpp)
endforeach()
# With the include path of core/amr, a header of core/support is found and one of core/metrics is not.
add_test(NAME layers COMMAND_EXPAND_LISTS COMMAND "${CMAKE_CXX_COMPILER}" -std=c++20 -fPIC -MM
    "-I$<JOIN:$<TARGET_PROPERTY:subsume_amr,INCLUDE_DIRECTORIES>,;-I>" -x c++
    "${CMAKE_CURRENT_SOURCE_DIR}/fixtures/upward_include.txt")
set_tests_properties(layers PROPERTIES ENVIRONMENT LC_ALL=C PASS_REGULAR_EXPRESSION "error: '?core/metrics/metric.h")

foreach(bench cover_latency discovery_speed parser_latency)
    add_executable(${bench} bench/${bench}.cpp)
    target_link_libraries(${bench} PRIVATE subsume_core)
endforeach()
if(SUBSUME_DESKTOP)
    subsume_add_tests(widgets desktop_main.cpp subsume_widgets)
    subsume_add_tests(app/desktop desktop_main.cpp subsume_desktop)
    target_compile_definitions(test_app_desktop PRIVATE SUBSUME_WINDOW="$<TARGET_FILE:subsume>")
    add_dependencies(test_app_desktop subsume)

    add_executable(window_speed bench/window_speed.cpp)
    target_link_libraries(window_speed PRIVATE subsume_desktop)
    target_compile_options(window_speed PRIVATE -O0)
endif()

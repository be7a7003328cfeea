set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual)
# A score must not depend on whether the processor fuses multiply and add.
add_compile_options(-ffp-contract=off)
add_compile_definitions(SUBSUME_VERSION="${PROJECT_VERSION}")
add_link_options(LINKER:--as-needed)

# Adds every C++ file under a folder to a target. With CMAKE_UNITY_BUILD each subfolder is one
# translation unit, so Qt's headers are read once for it; with SUBSUME_WHOLE_UNITS the whole target is.
function(subsume_add_sources target folder)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
        "${folder}/*.cpp" "${folder}/*.h")
    cmake_parse_arguments(arg "" "" EXCEPT ${ARGN})
    list(REMOVE_ITEM sources ${arg_EXCEPT})
    foreach(source IN LISTS sources)
        get_filename_component(subfolder "${source}" DIRECTORY)
        if(SUBSUME_WHOLE_UNITS)
            set(subfolder "all")
        endif()
        string(MAKE_C_IDENTIFIER "in_${subfolder}" group)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
    endforeach()
    target_sources(${target} PRIVATE ${sources})
endfunction()

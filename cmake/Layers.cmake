# The source tree's root is on no include path. Each target has a view instead: a folder in the build tree
# with one link, to its own sources. A header of a layer whose view a target lacks is simply not found.

# Makes the view of the current source folder, and puts it on the target's include path.
function(subsume_add_view target scope)
    file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
    set(view "${PROJECT_BINARY_DIR}/views/${target}")
    get_filename_component(parent "${view}/${folder}" DIRECTORY)
    file(MAKE_DIRECTORY "${parent}")
    file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${view}/${folder}" SYMBOLIC)
    target_include_directories(${target} ${scope} "${view}")
endfunction()

# Lets a target include the headers of these layers of core, and of no others through them.
function(subsume_use_layers target)
    foreach(layer IN LISTS ARGN)
        if(NOT TARGET subsume_${layer})
            message(FATAL_ERROR "${target} cannot use ${layer}, which core/CMakeLists.txt does not list before it")
        endif()
        target_include_directories(${target} PRIVATE "${PROJECT_BINARY_DIR}/views/subsume_${layer}")
    endforeach()
endfunction()

# With CMAKE_UNITY_BUILD each subfolder is one translation unit, so Qt's headers are read once for it;
# with SUBSUME_WHOLE_UNITS the whole target is.
function(subsume_add_sources target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS ARGN)
        get_filename_component(subfolder "${source}" DIRECTORY)
        if(SUBSUME_WHOLE_UNITS)
            set(subfolder "all")
        endif()
        string(MAKE_C_IDENTIFIER "in_${subfolder}" group)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
    endforeach()
    target_sources(${target} PRIVATE ${ARGN})
endfunction()

# subsume_add_layer(NAME [USES LAYER...] [LIBRARIES LIBRARY...] SOURCES FILE...)
function(subsume_add_layer name)
    cmake_parse_arguments(arg "" "" "USES;LIBRARIES;SOURCES" ${ARGN})
    set(target subsume_${name})
    add_library(${target} OBJECT)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
    subsume_add_view(${target} PRIVATE)
    subsume_use_layers(${target} ${arg_USES})
    subsume_add_sources(${target} ${arg_SOURCES})
    target_link_libraries(${target} PRIVATE Qt6::Core ${arg_LIBRARIES})
    target_link_libraries(subsume_core PRIVATE ${target})
    target_include_directories(subsume_core INTERFACE "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/views/${target}>")
endfunction()

cmake_minimum_required(VERSION 3.25)
project(Subsume VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "Shows whether, and why, a premise entails a hypothesis")

option(SUBSUME_DESKTOP "Build the window as well as the library and the command line" ON)

option(SUBSUME_FUZZ "Build the libFuzzer targets, which needs Clang" OFF)

include(CTest)
include(cmake/Compiler.cmake)
include(cmake/Carry.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(core)
if(SUBSUME_FUZZ)
    add_subdirectory(tests/fuzz)
    return()
endif()

add_subdirectory(app/cli)
if(SUBSUME_DESKTOP)
    add_subdirectory(widgets)
    add_subdirectory(app/desktop)
    add_subdirectory(translations)
endif()
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
include(cmake/Install.cmake)

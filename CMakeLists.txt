cmake_minimum_required(VERSION 3.25)
project(Subsume VERSION 0.1.0 LANGUAGES CXX)

option(SUBSUME_DESKTOP "Build the window as well as the library and the command line" ON)

include(CTest)
include(cmake/Compiler.cmake)
include(cmake/Carry.cmake)
include(cmake/Dependencies.cmake)

subsume_carry("${PROJECT_SOURCE_DIR}/resources/parser" share/subsume parser)
subsume_carry("${PROJECT_SOURCE_DIR}/scripts/amrlib_parser.py" share/subsume amrlib_parser.py)

add_subdirectory(core)

add_subdirectory(app/cli)
if(SUBSUME_DESKTOP)
    add_subdirectory(widgets)
    add_subdirectory(app/desktop)
endif()
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()

subsume_add_layer(support
    LIBRARIES ZLIB::ZLIB ${CMAKE_DL_LIBS}
    SOURCES
        grid.cpp input_file.cpp installation.cpp latex.cpp line_program.cpp output_file.cpp own_thread.cpp
        problem.cpp strings.cpp work.cpp)

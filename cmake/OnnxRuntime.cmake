# Finds ONNX Runtime: an installed copy, else the one that the scripts put in .deps/. It is optional,
# and is opened at run time rather than linked, so only its headers and its path are needed here.
option(SUBSUME_ONNXRUNTIME "Run neural models if ONNX Runtime is found" ON)

set(fetched "${PROJECT_SOURCE_DIR}/.deps/onnxruntime")
find_path(ONNXRUNTIME_INCLUDE_DIR onnxruntime_cxx_api.h
    PATHS "${fetched}/include" PATH_SUFFIXES onnxruntime onnxruntime/core/session)
find_library(ONNXRUNTIME_LIBRARY onnxruntime PATHS "${fetched}/lib")

add_library(onnxruntime_headers INTERFACE)
if(SUBSUME_ONNXRUNTIME AND ONNXRUNTIME_INCLUDE_DIR AND ONNXRUNTIME_LIBRARY)
    target_include_directories(onnxruntime_headers SYSTEM INTERFACE "${ONNXRUNTIME_INCLUDE_DIR}")
    target_compile_definitions(onnxruntime_headers INTERFACE SUBSUME_ONNXRUNTIME)
    file(REAL_PATH "${ONNXRUNTIME_LIBRARY}" runtime)
    subsume_carry("${runtime}" lib/subsume libonnxruntime.so.1)
else()
    message(STATUS "Building without ONNX Runtime: the parser, BertSco and NLI will say that it is missing")
endif()

# A module of its own, opened by the first training: OpenCV and its twenty libraries would otherwise
# be loaded by every run of the programs.
add_library(subsume_learners MODULE fit.cpp)
target_include_directories(subsume_learners PRIVATE "${PROJECT_SOURCE_DIR}")
target_include_directories(subsume_learners SYSTEM PRIVATE "${OPENCV_INCLUDE_DIR}")
target_link_libraries(subsume_learners PRIVATE "${OPENCV_ML_LIBRARY}" "${OPENCV_CORE_LIBRARY}" "${LIBLINEAR_LIBRARY}")
subsume_place_module(subsume_learners)

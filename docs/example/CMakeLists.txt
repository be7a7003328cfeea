cmake_minimum_required(VERSION 3.25)
project(Entails LANGUAGES CXX)

find_package(Subsume REQUIRED)
add_executable(entails entails.cpp)
target_link_libraries(entails PRIVATE Subsume::core)

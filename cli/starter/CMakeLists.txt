# The sketch as a program of its own, which takes the options of the kineo command:
#     cmake -B build && cmake --build build && build/sketch
cmake_minimum_required(VERSION 3.18)
if(NOT DEFINED CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Debug, Release or RelWithDebInfo")
endif()
project(sketch C)

find_package(kineo REQUIRED)
add_executable(sketch sketch.c)
target_link_libraries(sketch PRIVATE kineo::main)

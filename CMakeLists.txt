cmake_minimum_required(VERSION 3.18)
project(kineo VERSION 0.1.0 DESCRIPTION "2D animation engine" LANGUAGES C)

option(KINEO_THREADS "Paint on worker threads" ON)
option(KINEO_TESTS "Build the tests" ON)

include(cmake/Flags.cmake)
include(cmake/Core.cmake)

if(KINEO_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

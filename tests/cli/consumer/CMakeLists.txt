# A user's project, which tests/cli/package.sh builds.
cmake_minimum_required(VERSION 3.18)
project(consumer C CXX)

if(KINEO_CHECKOUT)
    add_subdirectory(${KINEO_CHECKOUT} kineo)
else()
    find_package(kineo REQUIRED)
endif()

add_executable(ball ../sketches/ball.c)
target_link_libraries(ball kineo::main)

add_executable(core-only core_only.c)
target_link_libraries(core-only kineo::core)

add_executable(own-main own_main.cpp)
target_link_libraries(own-main kineo::kineo)
target_compile_features(own-main PRIVATE cxx_std_20)

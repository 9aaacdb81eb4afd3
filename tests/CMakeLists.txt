find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# kineo_add_test(<name> SOURCES <file>... [LIBRARIES <target>...])
# Builds a cmocka program as the target test-<name>, which CTest runs as <name>. Tests of the core link
# kineo-core-objects, to reach what the library does not export.
function(kineo_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 TEST "" "" "SOURCES;LIBRARIES")
    add_executable(test-${name} ${TEST_SOURCES})
    kineo_set_flags(test-${name})
    target_include_directories(test-${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(test-${name} PRIVATE ${TEST_LIBRARIES} PkgConfig::CMOCKA)
    add_test(NAME ${name} COMMAND test-${name})
    # Far beyond any test's time, under sanitizers too: this only turns a hang into a failure.
    set_tests_properties(${name} PROPERTIES TIMEOUT 300)
endfunction()

file(GLOB lists CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/*/CMakeLists.txt)
foreach(list ${lists})
    get_filename_component(folder ${list} DIRECTORY)
    add_subdirectory(${folder})
endforeach()

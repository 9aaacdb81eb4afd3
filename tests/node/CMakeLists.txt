# The tests of the npm package, which are in node/test.
if(KINEO_CORE_ONLY)
    return()
endif()

find_program(NODE_PROGRAM node)
if(NOT NODE_PROGRAM OR NOT TARGET kineo-node)
    add_test(NAME node COMMAND ${CMAKE_COMMAND} -E echo "Skipped: install Node 20.19 or later, and run npm ci in node/")
    set_tests_properties(node PROPERTIES SKIP_REGULAR_EXPRESSION Skipped)
    message(STATUS "The npm package will not be tested: install Node 20.19 or later, and run npm ci in node/")
    return()
endif()
add_custom_target(test-node ALL DEPENDS kineo-node)

set(environment KINEO_ADDON=$<TARGET_FILE:kineo-node> KINEO_BUILD=${PROJECT_BINARY_DIR})
if(KINEO_SANITIZE MATCHES address)
    # Node itself is not instrumented, and leaves memory behind when it exits.
    execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=libasan.so
        OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
    list(APPEND environment LD_PRELOAD=${runtime} ASAN_OPTIONS=detect_leaks=0)
endif()

# They take turns, as two of them write the compiled JavaScript that the others read.
function(kineo_add_node_test name)
    add_test(NAME node.${name} COMMAND ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/node)
    set_tests_properties(node.${name} PROPERTIES TIMEOUT 300 RESOURCE_LOCK node-dist)
endfunction()

function(kineo_add_node_suite name)
    kineo_add_node_test(${name} ${NODE_PROGRAM} --test --test-reporter=spec ${ARGN})
    set_tests_properties(node.${name} PROPERTIES FIXTURES_REQUIRED node-dist ENVIRONMENT "${environment}")
endfunction()

# For a suite that runs nothing where what it needs is missing.
function(kineo_add_optional_node_suite name)
    kineo_add_node_suite(${name} test/${name}/${name}.test.mjs)
    set_tests_properties(node.${name} PROPERTIES SKIP_REGULAR_EXPRESSION "pass 0\n[^\n]*fail 0\n")
endfunction()

kineo_add_node_test(tsc npx tsc)
set_tests_properties(node.tsc PROPERTIES FIXTURES_SETUP node-dist)

file(GLOB suites CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/node/test/*.test.mjs)
kineo_add_node_suite(interface ${suites})
kineo_add_optional_node_suite(wpt)
if(NOT DEFINED ENV{KINEO_WPT})
    message(STATUS "The web platform tests will be skipped: set KINEO_WPT to a checkout of web-platform-tests")
endif()

if(NOT KINEO_SANITIZE)
    kineo_add_node_test(lint npm run lint)
    kineo_add_node_suite(memory test/memory/memory.test.mjs)
    kineo_add_node_suite(package test/package/package.test.mjs)
    kineo_add_optional_node_suite(browser)
endif()

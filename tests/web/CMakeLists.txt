if(KINEO_CORE_ONLY)
    return()
endif()

# The command compiles these with Emscripten. Building them here too puts them under the warnings and linters.
file(GLOB sources CONFIGURE_DEPENDS sketches/*.c ${PROJECT_SOURCE_DIR}/src/host/web/*.c)
add_library(test-web-sources OBJECT ${sources})
kineo_set_flags(test-web-sources)

kineo_add_test(web-outline SOURCES outline.c ${PROJECT_SOURCE_DIR}/src/host/web/outline.c LIBRARIES kineo-core-objects)

set(environment BUILD=${PROJECT_BINARY_DIR} SOURCE=${PROJECT_SOURCE_DIR} CC=${CMAKE_C_COMPILER})
foreach(case missing_emscripten_is_named misuse)
    add_test(NAME web.${case}
        COMMAND ${PROJECT_SOURCE_DIR}/tests/cli/run_case.sh ${CMAKE_CURRENT_SOURCE_DIR}/absent.sh test_${case})
    set_tests_properties(web.${case} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 120)
endforeach()

# Sanitizers see only the command, not what runs in a page.
set(topics command)
if(NOT KINEO_SANITIZE)
    list(APPEND topics player media gallery)
endif()

foreach(topic ${topics})
    add_test(NAME web.${topic} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run.sh ${CMAKE_CURRENT_SOURCE_DIR}/${topic}.test.mjs)
    set_tests_properties(web.${topic} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600 ENVIRONMENT "${environment}")
endforeach()

execute_process(COMMAND ${CMAKE_COMMAND} -E env SOURCE=${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/run.sh
    OUTPUT_VARIABLE lack OUTPUT_STRIP_TRAILING_WHITESPACE)
if(lack)
    message(STATUS "${lack}")
endif()

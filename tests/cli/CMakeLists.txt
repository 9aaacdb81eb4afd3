if(KINEO_CORE_ONLY)
    return()
endif()

# The scripts have the command compile these. Building them here too puts them under the warnings and linters.
file(GLOB sketches CONFIGURE_DEPENDS sketches/*.c consumer/*.c ${PROJECT_SOURCE_DIR}/cli/starter/*.c)
add_library(test-sketches OBJECT ${sketches})
kineo_set_flags(test-sketches)

# ffmpeg cannot read an animated WebP.
add_executable(test-decode-webp decode_webp.c)
kineo_set_flags(test-decode-webp)
target_link_libraries(test-decode-webp PRIVATE PkgConfig::KINEO_CODECS)

set(scripts export formats parts replay profile failures command package)
if(KINEO_HAS_WINDOW AND NOT APPLE)
    list(APPEND scripts window live)
    if(TARGET kineo-pages)
        list(APPEND scripts page_window)
    endif()
endif()

set(sanitize_flag "")
if(KINEO_SANITIZE)
    set(sanitize_flag -fsanitize=${KINEO_SANITIZE})
endif()
set(environment
    BUILD=${PROJECT_BINARY_DIR} SOURCE=${PROJECT_SOURCE_DIR} VERSION=${PROJECT_VERSION} CC=${CMAKE_C_COMPILER}
    LIBDIR=${CMAKE_INSTALL_LIBDIR} SANITIZE=${sanitize_flag})

# Each function test_<case> in <script>.sh is the test <script>.<case>.
foreach(script ${scripts})
    set(path ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(STRINGS ${path} cases REGEX "^test_[a-z0-9_]+\\(\\)")
    list(TRANSFORM cases REPLACE "^test_([a-z0-9_]+).*" "\\1")
    foreach(case ${cases})
        add_test(NAME ${script}.${case} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run_case.sh ${path} test_${case})
        set_tests_properties(${script}.${case} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 120)
    endforeach()
endforeach()

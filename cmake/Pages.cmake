# What runs web pages: the sandbox, and the runtime that lies beside the command as an npm package.

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    pkg_check_modules(KINEO_SECCOMP IMPORTED_TARGET libseccomp)
endif()
if(KINEO_SECCOMP_FOUND)
    target_link_libraries(kineo-app-objects PUBLIC PkgConfig::KINEO_SECCOMP)
    target_link_libraries(kineo PRIVATE PkgConfig::KINEO_SECCOMP)
else()
    message(WARNING "libseccomp was not found: this build will run web pages only with --trust")
endif()
target_compile_definitions(kineo-app-objects PRIVATE KN_SANDBOX=$<BOOL:${KINEO_SECCOMP_FOUND}>)

# Node cannot load a sanitized addon without a variable in its environment, which a page's process does not get.
set(runtime ${PROJECT_SOURCE_DIR}/node/page)
find_program(KINEO_NODE node)
if(NOT KINEO_NODE OR NOT TARGET kineo-node OR NOT EXISTS ${runtime}/node_modules OR KINEO_SANITIZE)
    message(STATUS "This build will not run web pages, which need Node, `npm ci` in node and node/page, and no sanitizer")
    return()
endif()

execute_process(COMMAND ${KINEO_NODE} --print "process.platform + '-' + process.arch"
    OUTPUT_VARIABLE platform OUTPUT_STRIP_TRAILING_WHITESPACE)
set(package ${PROJECT_BINARY_DIR}/share/kineo/node)
file(MAKE_DIRECTORY ${package}/page ${package}/native/${platform})
file(CREATE_LINK ${runtime}/node_modules ${package}/page/node_modules SYMBOLIC)
file(WRITE ${package}/package.json "{\"type\": \"commonjs\"}\n") # whatever package the installation lies within

file(GLOB sources CONFIGURE_DEPENDS ${runtime}/*.ts ${runtime}/../src/*.ts)
add_custom_command(OUTPUT ${package}/page/main.js DEPENDS ${sources} ${runtime}/tsconfig.json VERBATIM
    COMMAND ${KINEO_NODE} ${runtime}/../node_modules/typescript/bin/tsc --project ${runtime} --outDir ${package}
        --noEmitOnError)
set(addon ${package}/native/${platform}/kineo.node)
add_custom_command(OUTPUT ${addon} DEPENDS kineo-node VERBATIM
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:kineo-node> ${addon})
add_custom_target(kineo-pages ALL DEPENDS ${package}/page/main.js ${addon})

set(destination ${CMAKE_INSTALL_DATADIR}/kineo)
install(DIRECTORY ${package} DESTINATION ${destination} PATTERN node_modules EXCLUDE)
install(DIRECTORY ${runtime}/node_modules DESTINATION ${destination}/node/page
    PATTERN .bin EXCLUDE PATTERN *.map EXCLUDE PATTERN *.d.ts EXCLUDE)

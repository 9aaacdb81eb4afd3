file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(kineo-command ${sources})
kineo_set_hosted_flags(kineo-command)
target_link_libraries(kineo-command PRIVATE kineo ${CMAKE_DL_LIBS})

kineo_path_between(to_libraries ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
kineo_path_between(to_headers ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
kineo_path_between(to_data ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/kineo)
target_compile_definitions(kineo-command PRIVATE
    KN_PATH_TO_HEADERS="${to_headers}" KN_PATH_TO_EXAMPLES="${to_data}/examples"
    KN_PATH_TO_STARTER="${to_data}/starter" KN_PATH_TO_PAGE_RUNTIME="${to_data}/node")

# The generator expression keeps generators with several configurations from adding a folder for each.
set(bin ${PROJECT_BINARY_DIR}/bin)
set_target_properties(kineo-command PROPERTIES
    OUTPUT_NAME kineo RUNTIME_OUTPUT_DIRECTORY $<1:${bin}> INSTALL_RPATH ${KINEO_ORIGIN}/${to_libraries})

# Links give the build tree the layout of an installation, so the command finds its files in one way.
if(to_headers MATCHES "^\\.\\./[^.]" AND to_data MATCHES "^\\.\\./[^.]")
    file(MAKE_DIRECTORY ${bin} ${bin}/${to_headers} ${bin}/${to_data})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/include/kineo ${bin}/${to_headers}/kineo SYMBOLIC)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/starter ${bin}/${to_data}/starter SYMBOLIC)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/examples ${bin}/${to_data}/examples SYMBOLIC)
    file(CREATE_LINK ${PROJECT_BINARY_DIR}/web ${bin}/${to_data}/web SYMBOLIC)
else()
    message(STATUS "With these installation folders, the kineo command works only once installed")
endif()

include(${PROJECT_SOURCE_DIR}/cmake/Web.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/Pages.cmake)

install(TARGETS kineo-command)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/examples DESTINATION ${CMAKE_INSTALL_DATADIR}/kineo
    PATTERN CMakeLists.txt EXCLUDE)
install(PROGRAMS ${PROJECT_SOURCE_DIR}/scripts/render-in-parts.sh DESTINATION ${CMAKE_INSTALL_DATADIR}/kineo)
install(DIRECTORY starter DESTINATION ${CMAKE_INSTALL_DATADIR}/kineo)

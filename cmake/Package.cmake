# What is installed, and how other projects find it. Every path is relative, so an installation can be moved.
include(CMakePackageConfigHelpers)

# Sets `result` to the way from one installed folder to another.
function(kineo_path_between result from to)
    file(RELATIVE_PATH path "${from}" "${to}")
    string(REGEX REPLACE "/$" "" path "${path}")
    set(${result} "${path}" PARENT_SCOPE)
endfunction()

if(APPLE)
    set(KINEO_ORIGIN @loader_path)
else()
    set(KINEO_ORIGIN $ORIGIN)
endif()

# Until 1.0, a minor version may change the interface.
set(KINEO_SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

# kineo_publish(<target> <name> DESCRIPTION <text> [REQUIRES <target>] [PRIVATE_LIBS <flag>...])
# Makes a library available as kineo::<name> and through pkg-config.
function(kineo_publish target name)
    cmake_parse_arguments(PARSE_ARGV 2 LIBRARY "" "DESCRIPTION;REQUIRES" "PRIVATE_LIBS")
    add_library(kineo::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES
        EXPORT_NAME ${name}
        VERSION ${PROJECT_VERSION}
        SOVERSION ${KINEO_SOVERSION}
        INSTALL_RPATH ${KINEO_ORIGIN}
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
        ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
    install(TARGETS ${target} EXPORT kineo)

    set(pc_libs "")
    set(pc_cflags "")
    set(pc_requires "")
    if(LIBRARY_REQUIRES)
        target_link_libraries(${target} PUBLIC ${LIBRARY_REQUIRES})
        set(pc_requires "${LIBRARY_REQUIRES} = ${PROJECT_VERSION}")
    else()
        # The others inherit all this from the core. Contraction would make a sketch's frames differ by processor.
        target_include_directories(${target} INTERFACE
            $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
        target_compile_options(${target} INTERFACE $<$<COMPILE_LANGUAGE:C,CXX>:-ffp-contract=off>)
        target_link_libraries(${target} PUBLIC m)
        set(pc_cflags "-I\${includedir} -ffp-contract=off")
        set(pc_libs "-lm")
        if(NOT KINEO_STATIC_CORE AND NOT CMAKE_INSTALL_PREFIX STREQUAL "/usr") # where the loader may not look
            string(APPEND pc_libs " -Wl,-rpath,\${libdir}")
        endif()
    endif()
    list(JOIN LIBRARY_PRIVATE_LIBS " " pc_private_libs)
    kineo_path_between(pc_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
    kineo_path_between(pc_libdir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
    kineo_path_between(pc_includedir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    configure_file(${PROJECT_SOURCE_DIR}/cmake/library.pc.in ${PROJECT_BINARY_DIR}/package/${target}.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/package/${target}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/kineo)
configure_file(cmake/kineo-config.cmake.in package/kineo-config.cmake @ONLY)
write_basic_package_version_file(package/kineo-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/package/kineo-config.cmake ${PROJECT_BINARY_DIR}/package/kineo-config-version.cmake
    DESTINATION ${config_folder})
install(EXPORT kineo NAMESPACE kineo:: FILE kineo-targets.cmake DESTINATION ${config_folder})
install(DIRECTORY include/kineo TYPE INCLUDE)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/kineo)

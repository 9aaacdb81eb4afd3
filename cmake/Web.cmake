# What `kineo web` builds pages from, as share/kineo/web. Nothing here needs Emscripten: the command compiles these
# sources with whichever one it finds, the first time that it is used. For cli/CMakeLists.txt to include.
set(web ${PROJECT_BINARY_DIR}/web)

pkg_check_modules(KINEO_DEFLATE REQUIRED IMPORTED_TARGET libdeflate)
target_link_libraries(kineo-command PRIVATE PkgConfig::KINEO_DEFLATE)
target_include_directories(kineo-command SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_compile_definitions(kineo-command PRIVATE KN_PATH_TO_WEB="${to_data}/web")

# The core and the app as they are. The web host stands in for the other hosts, the fonts and the image codecs.
file(GLOB_RECURSE web_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src/*.[ch])
list(FILTER web_files EXCLUDE REGEX "^src/(main\\.c|text/)|/kernels/avx(2|512)\\.c$")
foreach(file ${web_files})
    if(file MATCHES "^src/(host|image)/.*\\.c$" AND NOT file MATCHES "^src/(host/web/|image/(load|decoder)\\.c)")
        list(REMOVE_ITEM web_files ${file})
    endif()
endforeach()
# The command hashes every file that is listed, to know when to compile again.
file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/include
    ${PROJECT_SOURCE_DIR}/include/kineo/*.h)
list(APPEND web_files ${headers} vendor/xxhash.h)

file(MAKE_DIRECTORY ${web})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src ${web}/src SYMBOLIC)
# A copy, since the folder that it lies in is full of headers for this machine.
configure_file(${XXHASH_INCLUDE_DIR}/xxhash.h ${web}/vendor/xxhash.h COPYONLY)
list(JOIN web_files "\n" lines)
file(WRITE ${web}/files.txt "${lines}\n")

set(destination ${CMAKE_INSTALL_DATADIR}/kineo/web)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/src ${web}/vendor DESTINATION ${destination})
install(FILES ${web}/files.txt DESTINATION ${destination})

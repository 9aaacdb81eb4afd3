# The libraries, each on the one before: kineo-core, kineo-media, kineo and kineo-main.

if(KINEO_STATIC_CORE)
    add_library(kineo-core STATIC $<TARGET_OBJECTS:kineo-core-objects>)
else()
    add_library(kineo-core SHARED $<TARGET_OBJECTS:kineo-core-objects>)
endif()
if(KINEO_THREADS)
    target_link_libraries(kineo-core PRIVATE Threads::Threads)
endif()
kineo_publish(kineo-core core DESCRIPTION "Kineo's canvas and motion" PRIVATE_LIBS ${CMAKE_THREAD_LIBS_INIT})

if(KINEO_CORE_ONLY)
    return()
endif()

# Gives a target the flags of code above the core, which may call on the operating system.
function(kineo_set_hosted_flags target)
    kineo_set_flags(${target})
    target_compile_definitions(${target} PRIVATE _GNU_SOURCE KN_VERSION="${PROJECT_VERSION}")
endfunction()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(PNG REQUIRED)
find_package(JPEG REQUIRED)
find_package(GIF 5.1 REQUIRED)
pkg_check_modules(KINEO_CODECS REQUIRED IMPORTED_TARGET libwebp libwebpdemux libdeflate)
pkg_check_modules(KINEO_FONTS REQUIRED IMPORTED_TARGET freetype2 harfbuzz>=2.6 fribidi>=1.0)

# Tests link these objects directly, to reach what the library does not export.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/image/*.c src/text/*.c)
add_library(kineo-media-objects OBJECT ${sources})
kineo_set_hosted_flags(kineo-media-objects)
set_target_properties(kineo-media-objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(kineo-media-objects SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
set(media_libraries PNG::PNG JPEG::JPEG GIF::GIF PkgConfig::KINEO_CODECS PkgConfig::KINEO_FONTS Threads::Threads)

set(KINEO_HAS_SYSTEM_FONTS OFF)
if(KINEO_SYSTEM_FONTS)
    pkg_check_modules(KINEO_FONTCONFIG IMPORTED_TARGET fontconfig>=2.13)
    if(KINEO_FONTCONFIG_FOUND)
        set(KINEO_HAS_SYSTEM_FONTS ON)
        list(APPEND media_libraries PkgConfig::KINEO_FONTCONFIG)
    else()
        message(WARNING "Fontconfig was not found: this build will draw text only in fonts that a program adds")
    endif()
endif()
target_compile_definitions(kineo-media-objects PRIVATE KN_FONTCONFIG=$<BOOL:${KINEO_HAS_SYSTEM_FONTS}>)
target_link_libraries(kineo-media-objects PUBLIC ${media_libraries})

add_library(kineo-media SHARED $<TARGET_OBJECTS:kineo-media-objects>)
target_link_libraries(kineo-media PRIVATE ${media_libraries})
kineo_publish(kineo-media media DESCRIPTION "Kineo's fonts and image files" REQUIRES kineo-core)

set(KINEO_HAS_WINDOW OFF)
if(KINEO_WINDOW)
    pkg_check_modules(KINEO_SDL2 IMPORTED_TARGET sdl2>=2.0.18)
    if(KINEO_SDL2_FOUND)
        set(KINEO_HAS_WINDOW ON)
    else()
        message(WARNING "SDL2 was not found: this build will render to files, but open no window")
    endif()
endif()

# Tests link these objects directly, to reach what the library does not export.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/app/*.c src/host/*.c)
list(FILTER sources EXCLUDE REGEX "/src/host/web/[^/]*$") # see Web.cmake
add_library(kineo-app-objects OBJECT)
kineo_set_hosted_flags(kineo-app-objects)
set_target_properties(kineo-app-objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(kineo-app-objects PUBLIC kineo-media PkgConfig::KINEO_CODECS Threads::Threads)
if(KINEO_HAS_WINDOW)
    list(FILTER sources EXCLUDE REGEX "/window/absent\\.c$")
    target_link_libraries(kineo-app-objects PUBLIC PkgConfig::KINEO_SDL2)
else()
    list(FILTER sources EXCLUDE REGEX "/window/[^/]*$")
    list(APPEND sources src/host/window/absent.c)
endif()
target_sources(kineo-app-objects PRIVATE ${sources})
# GCC vectorises their loops over pixels only at this level.
set_source_files_properties(src/host/export/yuv.c src/app/frame_copy.c src/app/motion_blur.c
    PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O3>)

add_library(kineo SHARED $<TARGET_OBJECTS:kineo-app-objects>)
target_link_libraries(kineo PRIVATE PkgConfig::KINEO_CODECS Threads::Threads
    $<$<BOOL:${KINEO_HAS_WINDOW}>:PkgConfig::KINEO_SDL2>)
kineo_publish(kineo kineo DESCRIPTION "Kineo's app, window and export" REQUIRES kineo-media)

add_library(kineo-main STATIC src/main.c)
kineo_set_flags(kineo-main)
set_target_properties(kineo-main PROPERTIES POSITION_INDEPENDENT_CODE ON)
kineo_publish(kineo-main main DESCRIPTION "A main function that runs a Kineo sketch" REQUIRES kineo)

# The npm package's addon, once `npm ci` in node/ has brought Node's headers.
set(KINEO_NODE_HEADERS ${PROJECT_SOURCE_DIR}/node/node_modules/node-api-headers/include)
if(EXISTS ${KINEO_NODE_HEADERS})
    add_subdirectory(node/addon EXCLUDE_FROM_ALL)
endif()

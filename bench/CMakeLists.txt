find_package(PkgConfig REQUIRED)
pkg_check_modules(CAIRO REQUIRED IMPORTED_TARGET cairo cairo-ft fontconfig)
find_package(blend2d CONFIG QUIET)

add_executable(kineo-bench
    bitmap.c catalogue.c child.c contenders.c font.c main.c options.c picture.c race.c report.c scene.c
    renderers/cairo.c renderers/kineo.c renderers/skia.c)
kineo_set_flags(kineo-bench)
target_include_directories(kineo-bench PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(kineo-bench PRIVATE
    HAVE_BLEND2D=$<BOOL:${blend2d_FOUND}> SKIA_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/renderers/skia.js")
# The objects, not the library: racing two SIMD levels in one process takes a call that it does not export.
target_link_libraries(kineo-bench PRIVATE kineo-core-objects kineo-media-objects PkgConfig::CAIRO)

if(blend2d_FOUND)
    target_sources(kineo-bench PRIVATE renderers/blend2d.c)
    target_link_libraries(kineo-bench PRIVATE blend2d::blend2d)
endif()

add_subdirectory(physics)

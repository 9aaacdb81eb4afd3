pkg_check_modules(CAIRO REQUIRED IMPORTED_TARGET cairo)

foreach(topic
        allocation animations arcs buffers cairo clips colors errors extremes fills layers paths reading rectangles
        shapes state strokes tracking transforms)
    kineo_add_test(canvas-${topic} SOURCES ${topic}.c LIBRARIES kineo-test-support kineo-core-objects)
endforeach()

target_link_libraries(test-canvas-cairo PRIVATE PkgConfig::CAIRO)
target_sources(test-canvas-allocation PRIVATE ../support/malloc_count.c)

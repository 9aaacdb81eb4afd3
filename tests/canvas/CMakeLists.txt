pkg_check_modules(CAIRO REQUIRED IMPORTED_TARGET cairo)

foreach(topic
        allocation animations arcs buffers cairo clips colors compositing conformance dashes errors extremes fills
        filters gradients hits images layers path_objects paths patterns reading rectangles references shadows shapes
        snapshots state strokes styles tracking transforms traps)
    kineo_add_test(canvas-${topic} SOURCES ${topic}.c LIBRARIES kineo-test-support kineo-core-objects)
endforeach()

target_link_libraries(test-canvas-cairo PRIVATE PkgConfig::CAIRO)
target_sources(test-canvas-allocation PRIVATE ../support/malloc_count.c)

foreach(topic caches drawing styles)
    kineo_add_test(text-${topic} SOURCES ${topic}.c tiny_font.c LIBRARIES kineo-test-support kineo-core-objects)
endforeach()

if(KINEO_CORE_ONLY OR NOT KINEO_HAS_SYSTEM_FONTS)
    return()
endif()

foreach(topic files lookups pairs shaping sharing)
    kineo_add_test(text-${topic} SOURCES ${topic}.c installed.c
        LIBRARIES kineo-test-support kineo-media-objects kineo-core-objects)
endforeach()
target_sources(test-text-sharing PRIVATE ../support/malloc_count.c)

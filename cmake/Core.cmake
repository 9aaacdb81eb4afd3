# The objects of kineo-core. Tests link them directly, to reach what the library does not export.
add_library(kineo-core-objects OBJECT)
kineo_set_flags(kineo-core-objects)
set_target_properties(kineo-core-objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_definitions(kineo-core-objects PRIVATE KN_THREADS=$<BOOL:${KINEO_THREADS}>)
target_link_libraries(kineo-core-objects PUBLIC m)

if(KINEO_THREADS)
    find_package(Threads REQUIRED)
    target_link_libraries(kineo-core-objects PUBLIC Threads::Threads)
endif()

find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
target_include_directories(kineo-core-objects SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})

foreach(folder base math motion physics raster canvas)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${folder}/*.c)
    list(FILTER sources EXCLUDE REGEX "/kernels/avx(2|512)\\.c$")
    target_sources(kineo-core-objects PRIVATE ${sources})
endforeach()

# The kernels, once for each SIMD level. src/base/simd.c checks for the same features at run time.
include(CheckSymbolExists)
check_symbol_exists(__x86_64__ stddef.h KINEO_X86_64)
target_compile_definitions(kineo-core-objects PRIVATE KN_X86_LEVELS=$<BOOL:${KINEO_X86_64}>)
if(KINEO_X86_64)
    set(avx2 -mavx2 -mbmi -mbmi2)
    set(avx512 ${avx2} -mavx512f -mavx512bw -mavx512dq -mavx512vl)
    foreach(level avx2 avx512)
        file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*/kernels/${level}.c)
        target_sources(kineo-core-objects PRIVATE ${sources})
        set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS "${${level}}")
    endforeach()
endif()

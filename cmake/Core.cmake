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

foreach(folder base math motion raster canvas)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${folder}/*.c)
    target_sources(kineo-core-objects PRIVATE ${sources})
endforeach()

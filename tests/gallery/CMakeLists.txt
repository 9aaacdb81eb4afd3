if(KINEO_CORE_ONLY)
    return()
endif()

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*.c)
add_library(test-gallery-objects OBJECT play.c)
kineo_set_flags(test-gallery-objects)
target_include_directories(test-gallery-objects PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test-gallery-objects PRIVATE PkgConfig::CMOCKA)
foreach(example ${examples})
    get_filename_component(name ${example} NAME_WE)
    kineo_add_test(gallery.${name} SOURCES ${example} LIBRARIES test-gallery-objects kineo::kineo)
endforeach()

if(KINEO_HAS_WINDOW AND NOT APPLE)
    # The tests of tests/cli, whose runner and environment these share.
    get_directory_property(environment DIRECTORY ../cli DEFINITION environment)
    foreach(case keys_fly_the_ship keys_make_the_character_walk_and_jump the_mouse_drags_the_ball)
        add_test(NAME gallery.${case}
            COMMAND ${PROJECT_SOURCE_DIR}/tests/cli/run_case.sh ${CMAKE_CURRENT_SOURCE_DIR}/controls.sh test_${case})
        set_tests_properties(gallery.${case} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 120)
    endforeach()
endif()

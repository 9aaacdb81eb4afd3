# What the canvas tests share. A program that links it links kineo-core-objects too.
add_library(kineo-test-support STATIC
    actor_paths.c actor_styles.c animation.c coverage.c paints.c picture.c player.c probe.c shade.c stage.c)
kineo_set_flags(kineo-test-support)
target_include_directories(kineo-test-support PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(kineo-test-support PUBLIC PkgConfig::CMOCKA)

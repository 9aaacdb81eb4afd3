if(NOT KINEO_CORE_ONLY)
    kineo_add_test(input-state SOURCES state.c LIBRARIES kineo)
    kineo_add_test(input-drag SOURCES drag.c LIBRARIES kineo)
endif()

kineo_add_test(clock SOURCES clock.c LIBRARIES kineo-core-objects)
kineo_add_test(frame-rate SOURCES frame_rate.c LIBRARIES kineo-core-objects)

kineo_add_test(elementary SOURCES elementary.c LIBRARIES kineo-core-objects)

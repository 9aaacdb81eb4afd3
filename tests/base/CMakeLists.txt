kineo_add_test(decimal SOURCES decimal.c LIBRARIES kineo-core-objects)
kineo_add_test(scanner SOURCES scanner.c LIBRARIES kineo-core-objects)

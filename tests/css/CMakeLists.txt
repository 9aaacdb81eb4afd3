foreach(topic colors filters mutations path_objects svg_paths)
    string(REPLACE _ - name ${topic})
    kineo_add_test(css-${name} SOURCES ${topic}.c LIBRARIES kineo-core-objects)
endforeach()

# The command compiles an example when it is asked for. Here each is built as a program too, under the project's
# warnings and linters.
file(GLOB sources CONFIGURE_DEPENDS *.c)
foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    add_executable(example-${name} ${source})
    kineo_set_flags(example-${name})
    target_link_libraries(example-${name} PRIVATE kineo::main)
endforeach()

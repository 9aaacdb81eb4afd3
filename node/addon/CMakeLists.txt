# The Node-API addon. It holds the core and media code itself, so the package needs no installed Kineo.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(kineo-node MODULE ${sources})
kineo_set_hosted_flags(kineo-node)
target_link_libraries(kineo-node PRIVATE kineo-core-objects kineo-media-objects)
target_include_directories(kineo-node SYSTEM PRIVATE ${KINEO_NODE_HEADERS})
set_target_properties(kineo-node PROPERTIES
    OUTPUT_NAME kineo PREFIX "" SUFFIX .node LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/node)

# The experimental version, though only stable functions are called. It has Node run finalizers within a collection,
# and not on a later turn of the event loop, which a loop that makes canvases may never reach.
target_compile_definitions(kineo-node PRIVATE NAPI_VERSION=2147483647)

if(APPLE)
    target_link_options(kineo-node PRIVATE -undefined dynamic_lookup)
else()
    # Calls within the addon are direct, and it stays loaded with its fonts when the last worker thread ends.
    target_link_options(kineo-node PRIVATE LINKER:-Bsymbolic LINKER:-z,nodelete)
endif()

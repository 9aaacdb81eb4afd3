if(KINEO_CORE_ONLY)
    return()
endif()

pkg_check_modules(ENCODERS REQUIRED IMPORTED_TARGET libpng zlib libjpeg libwebp libwebpmux)
foreach(topic formats faults writing)
    kineo_add_test(image-${topic} SOURCES ${topic}.c encode.c LIBRARIES kineo::media PkgConfig::ENCODERS GIF::GIF)
endforeach()

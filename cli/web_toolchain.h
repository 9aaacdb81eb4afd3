// Emscripten, and Kineo as it compiles it.
#ifndef KN_CLI_WEB_TOOLCHAIN_H
#define KN_CLI_WEB_TOOLCHAIN_H

#include "host/process.h"

#include <limits.h>

// The library is compiled as this many objects, all at once.
#define KN_WEB_PARTS 8

typedef struct kn_web_toolchain {
    char headers[PATH_MAX];
    char sources[PATH_MAX]; // the folder that cmake/Web.cmake lays out
    char parts[KN_WEB_PARTS][PATH_MAX];
} kn_web_toolchain;

// Finds Emscripten, and the library in the user's cache. That is built first if it is missing for these very sources
// and this Emscripten.
kn_status kn_web_toolchain_prepare(kn_web_toolchain *toolchain);

// Gives a process its program, $EMCC or emcc, and the flags that all code in a page needs.
void kn_web_compiler(const kn_web_toolchain *toolchain, kn_process *compiler);

// Runs a compiler, which prints its own messages, and closes it.
kn_status kn_web_compile(kn_process *compiler);

#endif

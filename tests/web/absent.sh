# shellcheck shell=bash
# What `kineo web` says before it needs Emscripten, or when there is none.

test_missing_emscripten_is_named() {
    local kineo=$BUILD/bin/kineo
    exits 1 "'emcc' was not found; pages need Emscripten" env -u EMCC PATH="$PWD" "$kineo" web bounce -o site
    exits 1 "'./other' was not found; pages need Emscripten" env EMCC=./other "$kineo" gallery -o site
    only_files
}

test_misuse() {
    exits 2 "web needs -o DIR" kineo web bounce
    exits 2 "gallery needs -o DIR" kineo gallery
    exits 2 "name a sketch" kineo web -o site
    exits 2 "gallery takes no sketch" kineo gallery bounce -o site
    exits 2 "--frames is not for a page" kineo web bounce -o site --frames 0:1
    exits 1 "cannot find 'nothing.c'" kineo web nothing.c -o site
    only_files
}

# shellcheck shell=bash
# How the command finds and builds sketches.

test_help_and_version() {
    equal "$(kineo --version)" "kineo $VERSION"
    equal "$("$BOUNCE" --version)" "kineo $VERSION"
    [[ $(kineo render --help) == "usage: kineo run"*--full-repaint* ]]
    [[ $("$BOUNCE" -h) == "usage: example-bounce [options]"*--full-repaint* ]]
}

test_every_example_is_listed_and_renders() {
    kineo examples >list
    equal "$(cut -d ' ' -f 1 list)" "$(basename -s .c "$SOURCE"/examples/*.c)"
    while read -r name summary; do
        test -n "$summary"
        kineo render "$name" --frames 0:1 -o first.png </dev/null
        kineo render "$name" --duration 1.5 -o later.png </dev/null
        exits 1 "" cmp -s first.png later.png
    done <list
}

test_the_command_and_a_program_give_the_same_bytes() {
    same_bytes <(kineo render bounce --frames 20:25 -o -) <("$BOUNCE" --frames 20:25 -o -)
}

test_a_sketch_may_lie_anywhere_under_any_name() {
    mkdir "my sketches"
    for name in "my sketches/it's \$1.c" @at.c ./-dash.c; do
        cp "$SKETCHES/flat.c" "$name"
        kineo render "$name" --size 1x1 --frames 0:1 -o - >raw
        equal "$(bytes raw 0 4)" "0 128 0 255"
    done
}

test_a_sketch_saved_with_a_bom_and_crlf_builds() {
    { printf '\357\273\277' && sed $'s/$/\r/' "$SKETCHES/ball.c"; } >windows.c
    same_bytes <(kineo render windows.c --frames 9:10 -o -) <(kineo render "$SKETCHES/ball.c" --frames 9:10 -o -)
}

test_several_sources_and_compiler_flags() {
    # The C library has a `random` too, and the sketch must get its own.
    echo 'long random(void) { return BLUE; }' >colour.c
    echo 'long random(void);' >colour.h
    kineo render "$SKETCHES/flat.c" colour.c --size 1x1 --frames 0:1 -o - -- \
        -include colour.h -DBLUE=0x0000ff -DCOLOR='kn_rgb(random())' >raw
    equal "$(bytes raw 0 4)" "0 0 255 255"
}

test_sketches_compile_without_contraction() {
    printf '#!/bin/sh\necho "$@" >arguments\nexec %s "$@"\n' "$CC" >spy
    chmod +x spy
    CC="./spy -DFROM_CC" kineo render bounce --frames 0:1 -o still.png
    [[ $(<arguments) == -DFROM_CC*" -ffp-contract=off "* ]]
}

test_assets_are_found_beside_the_source_or_the_program() {
    mkdir sketch
    cp "$SKETCHES/asset.c" sketch
    echo "beside it" >sketch/note.txt
    echo "in the current folder" >note.txt
    equal "$(kineo render sketch/asset.c --frames 0:1 -o still.png)" "beside it"

    "$CC" ${SANITIZE:+"$SANITIZE"} -I"$SOURCE/include" sketch/asset.c -o sketch/program \
        -L"$BUILD/lib" -Wl,-rpath,"$BUILD/lib" -lkineo-main -lkineo -lkineo-media -lkineo-core
    equal "$(PATH=sketch:$PATH program --frames 0:1 -o still.png)" "beside it"
}

test_new_replaces_no_file() {
    mkdir intro
    echo mine >intro/CMakeLists.txt
    exits 1 "'intro/CMakeLists.txt' exists already" kineo new intro
    equal "$(ls -A intro) $(<intro/CMakeLists.txt)" "CMakeLists.txt mine"
    exits 1 "cannot make the folder 'absent/intro'" kineo new absent/intro
}

test_the_manuals_sketches_build_and_run() {
    awk '/^```c$/ { file = "sample" ++count ".c"; next } /^```/ { file = "" } file { print >file }' \
        "$SOURCE/README.md" "$SOURCE"/docs/{sketches,input,physics,collision}.md
    for sample in sample*.c; do
        if grep -q 'kn_main(void)' "$sample"; then
            kineo render "$sample" --duration 0.2 -o still.png -- -Werror
        else
            "$CC" -Wall -Werror -fsyntax-only -I"$SOURCE/include" "$sample"
        fi
    done
    test -e still.png
}

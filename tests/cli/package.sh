# shellcheck shell=bash
# Kineo as other projects get it.

CONSUMER=$SOURCE/tests/cli/consumer

# Installs in one place and moves to another, where it must work all the same.
install_and_move() {
    cmake --install "$BUILD" --prefix "$PWD/first" >/dev/null
    mv first "$1"
}

renders_the_ball() {
    same_bytes <("$@" --frames 30:31 -o -) <(kineo render "$SKETCHES/ball.c" --frames 30:31 -o -)
}

test_the_installed_command_uses_its_own_files() {
    install_and_move "moved here"
    ln -s "moved here/bin/kineo" link
    renders_the_ball ./link render "$SKETCHES/ball.c"
    ./link render bounce --frames 0:1 -o still.png
    if command -v ldd >/dev/null; then
        equal "$(ldd "moved here/bin/kineo" | grep -c "libkineo.*moved here")" 3
    fi
    rm -r "moved here/include"
    exits 1 "the installation is incomplete" ./link render bounce -o still.png
}

test_a_new_project_renders_and_builds_with_plain_cmake() {
    install_and_move prefix
    prefix/bin/kineo new "my intro"
    cmake -G Ninja -S "my intro" -B build -DCMAKE_PREFIX_PATH="$PWD/prefix" -DCMAKE_EXE_LINKER_FLAGS="$SANITIZE"
    cmake --build build
    same_bytes <(build/sketch --frames 30:31 -o -) <(kineo render "my intro/sketch.c" --frames 30:31 -o - -- -Werror)
    exits 1 "" cmp -s <(build/sketch --frames 30:31 -o -) <(build/sketch --frames 0:1 -o -)
}

test_pkg_config() {
    install_and_move prefix
    export PKG_CONFIG_PATH=$PWD/prefix/$LIBDIR/pkgconfig
    equal "$(pkg-config --modversion kineo)" "$VERSION"
    local flags
    read -ra flags <<<"$SANITIZE $(pkg-config --cflags --libs kineo-main)"
    [[ ${flags[*]} == *-ffp-contract=off* ]]
    "$CC" "$SKETCHES/ball.c" -o ball "${flags[@]}"
    LD_LIBRARY_PATH=prefix/$LIBDIR renders_the_ball ./ball

    read -ra flags <<<"$SANITIZE $(pkg-config --cflags --libs kineo-core)"
    "$CC" "$CONSUMER/core_only.c" -o core-only "${flags[@]}"
    LD_LIBRARY_PATH=prefix/$LIBDIR ./core-only
}

test_find_package_from_c_and_cpp() {
    install_and_move prefix
    cmake -G Ninja -S "$CONSUMER" -B build -DCMAKE_PREFIX_PATH="$PWD/prefix" -DCMAKE_EXE_LINKER_FLAGS="$SANITIZE"
    cmake --build build --verbose >commands
    equal "$(grep -c -- -ffp-contract=off commands)" 3
    renders_the_ball build/ball
    build/core-only
    build/own-main --frames 0:1 -o - >raw
    equal "$(bytes raw 0 4)" "30 136 229 255"
}

test_a_subproject_brings_its_libraries_and_no_tests() {
    cmake -G Ninja -S "$CONSUMER" -B build -DKINEO_CHECKOUT="$SOURCE"
    ninja -C build -t targets all >list
    grep -q libkineo-main list
    exits 1 "" grep -E '^(test-|kineo-bench|example-)' list
    grep -qx 'CMAKE_BUILD_TYPE:STRING=' build/CMakeCache.txt
}

test_each_header_stands_alone_in_c_and_cpp() {
    local flags=(-Wall -Wextra -Wpedantic -Wconversion -Werror -fsyntax-only -I"$SOURCE/include")
    for header in "$SOURCE"/include/kineo/*.h; do
        printf '#include <kineo/%s>\nextern int not_empty;\n' "${header##*/}" >"${header##*/}.c"
    done
    "$CC" -std=c11 "${flags[@]}" ./*.c
    c++ -std=c++11 -x c++ "${flags[@]}" ./*.c
}

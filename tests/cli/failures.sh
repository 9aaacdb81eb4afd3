# shellcheck shell=bash
# Each failure names its cause, sets the exit code, and leaves the files that were there as they were.

make_old_files() {
    echo old | tee old.gif old.mp4 >old.png
}

# Any arguments are further files that should be there, and sort after these.
old_files_are_untouched() {
    equal "$(cat old.gif old.mp4 old.png | xargs)" "old old old"
    only_files old.gif old.mp4 old.png "$@"
}

test_missing_sketch() {
    make_old_files
    exits 1 "'absent.c': No such file" kineo render absent.c -o old.mp4
    exits 1 "'absent.c': No such file" kineo render "$SKETCHES/ball.c" absent.c -o old.mp4
    exits 1 "'bounse' is neither a .c file nor an example" kineo render bounse -o old.mp4
    old_files_are_untouched
}

test_sketch_that_does_not_build() {
    make_old_files
    printf '#include <kineo/kineo.h>\nint broken = ;\n' >sketch.c
    exits 1 "sketch.c:2" kineo render sketch.c -o old.mp4
    grep -q "cannot compile 'sketch.c'" "$ERR"
    echo 'int main(void) { return 0; }' >sketch.c
    exits 1 "does not define kn_sketch kn_main" kineo render sketch.c -o old.mp4
    echo 'void elsewhere(void); void f(void) { elsewhere(); }' >sketch.c
    exits 1 elsewhere kineo render "$SKETCHES/ball.c" sketch.c -o old.mp4
    exits 1 "'absent-cc' was not found" env CC=absent-cc kineo render bounce -o old.mp4
    old_files_are_untouched sketch.c
}

test_bad_usage() {
    make_old_files
    exits 2 "unknown option '--speed'" kineo render bounce -o old.mp4 --speed 2
    exits 2 "--fps needs" kineo render bounce -o old.mp4 --fps 0
    exits 2 "use .mp4, .webm, .mov, .gif, .apng, .webp, .png, or -" kineo render bounce -o new.avi
    exits 2 "render needs -o" kineo render bounce
    exits 2 "name a sketch" kineo render -o old.mp4
    exits 2 "use 'kineo render'" kineo run bounce -o old.mp4
    exits 2 "--frames is for rendering" kineo run bounce --frames 0:5
    exits 2 "--fullscreen is for a window" kineo render bounce -o old.mp4 --fullscreen
    exits 2 "has only 60 frames" kineo render bounce -o old.mp4 --frames 60:70 --duration 1
    exits 2 "'old.gif' cannot hold --audio" kineo render bounce -o old.gif --audio old.mp4
    exits 2 "are for rendering with -o" kineo run bounce --motion-blur 4
    exits 2 "--record saves live input" kineo render bounce -o old.mp4 --record old.gif
    exits 2 "--background needs a CSS colour" kineo render bounce -o old.mp4 --background blak
    exits 2 "new needs one name" kineo new
    exits 2 "unknown command 'play'" kineo play bounce
    exits 2 "kineo --help" kineo
    exits 2 "example-bounce: unexpected argument 'new.mp4'" "$BOUNCE" new.mp4
    exits 1 "--scale 100 makes the canvas 80000x45000" "$BOUNCE" -o old.mp4 --scale 100
    old_files_are_untouched
}

test_missing_ffmpeg() {
    make_old_files
    exits 1 "'ffmpeg' was not found; install it to write .mp4" env PATH="$TMPDIR" "$BOUNCE" -o old.mp4
    old_files_are_untouched
}

test_ffmpeg_that_fails() {
    make_old_files
    mkdir stand-in
    touch stand-in/ffmpeg
    chmod +x stand-in/ffmpeg
    for script in "echo no encoder >&2; exit 1|no encoder" "kill -9 \$\$|Killed" "exit 0|stopped reading" \
        "cat >/dev/null; exit 3|status 3"; do
        printf '#!/bin/sh\n%s\n' "${script%|*}" >stand-in/ffmpeg
        exits 1 "${script#*|}" env PATH="$PWD/stand-in:$PATH" "$BOUNCE" --frames 0:20 -o old.mp4
    done
    old_files_are_untouched stand-in
}

# A limit on file size fails a write as a full disk does, and needs no privileges.
with_room_for_kilobytes() (
    ulimit -f "$1"
    "${@:2}"
)

test_full_disk() {
    make_old_files
    for format in png mp4 gif apng webp; do
        "$BOUNCE" --frames 0:40 -o "whole.$format"
        local nearly_enough=$((($(wc -c <"whole.$format") - 1) / 1024))
        rm "whole.$format"
        for room in 1 $nearly_enough; do
            exits 1 "File too large" with_room_for_kilobytes "$room" "$BOUNCE" --frames 0:40 -o "old.$format"
            grep -q "cannot write 'old.$format'" "$ERR"
        done
    done
    old_files_are_untouched
    if [[ -c /dev/full ]]; then
        OUT=/dev/full exits 1 "No space left on device" "$BOUNCE" -o -
    fi
}

test_output_that_cannot_be_made() {
    mkdir folder.mp4
    exits 1 "cannot write 'absent/a.mp4': No such file" "$BOUNCE" -o absent/a.mp4
    exits 1 "cannot write 'folder.mp4': Is a directory" "$BOUNCE" -o folder.mp4
    exits 1 "File name too long" "$BOUNCE" -o '%099999999999999999999d.png'
    only_files folder.mp4
}

render_into_a_closed_pipe() {
    "$BOUNCE" -o - | true
}

test_closed_pipe() {
    exits 1 "Broken pipe" render_into_a_closed_pipe
}

test_sketch_that_goes_wrong_midway() {
    make_old_files
    ulimit -c 0
    for output in old.mp4 old.png; do
        exits 1 "frame 10: " kineo render "$SKETCHES/fault.c" -o $output -- -DFAULT='kn_arc(c, 0, 0, -1, 0, 1, false)'
        grep -q radius "$ERR"
        exits 1 "kn_app_quit" kineo render "$SKETCHES/fault.c" -o $output -- -DFAULT='exit(0)'
        exits 134 "" kineo render "$SKETCHES/fault.c" -o $output -- -DFAULT='abort()'
    done
    old_files_are_untouched
}

# interrupt SIGNAL COMMAND...: signals it alone once it has made the file "ready", and checks that it dies of that
# signal and leaves no process.
interrupt() {
    set -m # its own process group, with SIGINT not ignored
    "${@:2}" &
    set +m
    eventually test -e ready
    rm ready
    kill "-$1" $!
    exits $((128 + $(kill -l "$1"))) "" wait $!
    exits 1 "" kill -0 -- "-$!"
}

test_interrupted_while_the_sketch_hangs() {
    make_old_files
    for signal_and_format in INT.mp4 TERM.gif HUP.png INT.webp; do
        interrupt "${signal_and_format%.*}" kineo render "$SKETCHES/fault.c" -o "old.${signal_and_format#*.}" \
            --trace trace.json -- \
            -DFAULT='fclose(fopen("ready", "w")); for (;;)'
    done
    old_files_are_untouched
}

test_interrupted_while_a_gif_gets_its_palette() {
    make_old_files
    mkdir stand-in
    printf '#!/bin/sh\ncase "$*" in *paletteuse*) : >ready && exec sleep 100 ;; esac\nexec %s "$@"\n' \
        "$(command -v ffmpeg)" >stand-in/ffmpeg
    chmod +x stand-in/ffmpeg
    PATH=$PWD/stand-in:$PATH interrupt INT "$BOUNCE" --size 64x64 --frames 0:5 -o old.gif
    old_files_are_untouched stand-in
}

test_missing_or_silent_audio() {
    make_old_files
    exits 1 "cannot read 'absent.wav': No such file" "$BOUNCE" -o old.mp4 --audio absent.wav
    "$BOUNCE" --frames 0:1 -o picture.png
    exits 1 "cannot write 'old.mp4': ffmpeg says" "$BOUNCE" -o old.mp4 --audio picture.png
    old_files_are_untouched picture.png
}

test_interrupted_while_compiling() {
    printf '#!/bin/sh\n: >ready\nexec sleep 100\n' >slow-cc
    chmod +x slow-cc
    CC=./slow-cc interrupt INT kineo run bounce
    only_files slow-cc
}

# shellcheck shell=bash
# Statistics, traces and progress of a render.

test_stats_count_frames_and_repainted_tiles() {
    # Eight tiles at first; then the three that the square leaves or reaches, twice; then none.
    exits 0 "repainted 14 of 32 tiles" kineo render "$SKETCHES/swatches.c" --fps 1 --frames 0:4 --stats -o a.gif
    grep -Eq '^4 frames in [0-9.]+ s: [0-9.]+ fps$' "$ERR"
    equal "$(grep -Ec '^(update|record|paint|present) +[0-9.]+ +[0-9.]+$' "$ERR")" 4
}

# json FILE PATH...: a value, as CMake's parser reads it.
json() {
    # shellcheck disable=SC2016 # CMake's variables
    printf 'file(READ %s text)\nstring(JSON value GET "${text}" %s)\nmessage("${value}")\n' "$1" "${*:2}" >get.cmake
    cmake -P get.cmake 2>&1
}

test_a_trace_has_each_phase_of_each_frame_and_charges_time_to_the_right_one() {
    sed 's/[.]draw =/.title = "a \\"b\\" \\\\ \\n", &/' "$SKETCHES/fault.c" >slow.c
    kineo render slow.c --size 64x64 --frames 0:12 --trace trace.json -o - -- -include unistd.h -DFAULT='usleep(50000)' >raw
    equal "$(json trace.json traceEvents 0 args name)" "a \"b\" \\ "
    for name in frame update record paint present repainted; do
        equal "$(grep -c "\"name\":\"$name\"" trace.json)" 12
    done
    local record=$((1 + 10 * 6 + 1)) # in frame 10
    equal "$(json trace.json traceEvents $record name) $(json trace.json traceEvents $record ph)" "record X"
    (($(json trace.json traceEvents $record dur) >= 50000))
    exits 1 "cannot write 'absent/trace.json'" "$BOUNCE" --trace absent/trace.json -o a.mp4
    test ! -e a.mp4
}

test_progress_shows_the_time_left_on_a_terminal_alone() {
    sed 's/== 11/> 0/' "$SKETCHES/fault.c" >slow.c
    local render="kineo render slow.c --size 8x8 --frames 0:10 -o a.apng -- -include unistd.h '-DFAULT=usleep(60000)'"
    equal "$(eval "$render" 2>&1)" ""
    if [[ $(uname) == Linux ]]; then
        script -qec "$render" /dev/null >screen
        grep -Eq 'frame [0-9]+ of 10 \([0-9]+%\), [0-9]+ fps, [0-9]+:[0-9][0-9] left' screen
    fi
}

# shellcheck shell=bash
# shellcheck disable=SC2119 # `shows` needs no options here
# Working on a sketch in a window: reloading, the keys, statistics and recording.

# shellcheck source=tests/cli/display.sh
source "$SOURCE/tests/cli/display.sh"

count_of() {
    grep -c "$1" "${2:-log}" || true
}

has_more_than() {
    (($(count_of "${@:2}") > $1))
}

# screen_has X Y COLOUR: in a window that is 400 wide.
screen_has() {
    grab >screen
    [[ $(bytes screen $((($2 * 400 + $1) * 3)) 3) == "$3" ]]
}

press() {
    xdotool windowfocus --sync "$window" key "$@"
}

play_a_copy() {
    mkdir "my sketch"
    { echo '#include "place #1.h"' && cat "$SKETCHES/echo.c"; } >"my sketch/echo.c"
    echo '#define BALL 100, 100' >"my sketch/place #1.h"
    echo 'int other;' >other.c
    play_sketch "my sketch/echo.c" Echo other.c "$@"
}

test_saving_a_source_or_a_header_swaps_the_sketch_in_the_same_window() {
    play_a_copy -- -DUNUSED
    echo '#define BALL 300, 200' >"my sketch/place #1.h"
    shows
    sed -i 's/0xe5881e/0x00ff00/; s/"Echo"/"Again"/' "my sketch/echo.c" # replaces the file, as many editors do
    shows
    equal "$(xdotool getwindowname "$window")" Again
    printf '#ifndef UNUSED\n#error no flags\n#endif\n' >other.c
    eventually has_more_than 2 reloaded messages
    press Escape
    wait "$player"
    equal "$(grep -E '^(start|stop)' log | cut -c 1-4 | xargs)" "star stop star stop star stop star stop"
    equal "$(ls -A "$TMPDIR")" ""
}

test_a_broken_save_shows_its_error_while_the_last_good_version_plays() {
    play_a_copy
    echo '#include "missing.h"' >"my sketch/place #1.h"
    eventually grep -q "plays on" messages
    grep -q 'place #1.h:1.*missing.h' messages
    eventually screen_has 399 299 "127 29 29"
    # The panel has white text, and the sketch above it still answers.
    (($(tail -c $((400 * 3 * 60)) screen | od -An -v -tu1 -w3 | awk '$3 > 200' | wc -l) > 100))
    xdotool mousemove --window "$window" 200 30 click 1
    eventually screen_has 200 30 "229 136 30"
    equal "$(count_of start)" 1

    echo '#define BALL 50, 250' >"my sketch/missing.h"
    shows
}

test_a_version_that_fails_to_draw_waits_for_the_next() {
    play_a_copy
    sed -i 's/ball.y, 20/ball.y, -20/' "my sketch/echo.c"
    eventually screen_has 399 299 "127 29 29"
    sed -i 's/-20/30/' "my sketch/echo.c"
    shows
}

test_a_paused_or_slow_sketch_reloads_too() {
    play_a_copy --fps 0.01
    echo '#define BALL 300, 200' >"my sketch/place #1.h"
    shows
    kill "$player"
    wait "$player"
    kineo run "$sketch" >log 2>messages &
    window=$(xdotool search --sync --onlyvisible --name '^Echo$')
    press F8 F12
    eventually test -e still-001.png
    echo 'broken' >"my sketch/place #1.h"
    eventually screen_has 399 299 "127 29 29"
    echo '#define BALL 30, 200' >"my sketch/place #1.h"
    eventually screen_has 30 200 "229 136 30"
}

test_keys_pause_step_and_save_stills() {
    play
    echo mine >still-001.png
    press F8 F12
    eventually grep -q "saved still-002.png" messages
    kineo render "$SKETCHES/echo.c" --frames 0:1 -o expected.png >/dev/null
    same_bytes still-002.png expected.png
    equal "$(<still-001.png)" mine

    local frames
    frames=$(count_of frame)
    press a F10 F10
    eventually has_more_than $((frames + 1)) frame
    sleep 0.2
    equal "$(count_of frame) $(count_of KeyA) $(count_of 'key.* F')" "$((frames + 2)) 2 0"
    press F8
    eventually has_more_than $((frames + 5)) frame
    shows
}

test_stats_lie_over_the_picture_until_they_are_turned_off() {
    play --stats
    eventually screen_has 10 10 "4 6 8"
    press F3
    shows
    press Escape
    wait "$player"
    grep -q '^present ' messages
}

test_a_recording_replays_to_the_same_state_at_any_rate() {
    play_sketch "$SKETCHES/wanderer.c" Wanderer --record input.txt --seed 9 --size 150x90 --scale 1.5
    xdotool windowfocus --sync "$window" keydown space sleep 0.2 mousemove --window "$window" 100 101 click 1 click 4 \
        sleep 0.1 keyup space
    eventually logged "event 1 Space.*"
    eventually has_more_than "$(count_of frame)" frame
    kill -TERM "$player"
    wait "$player"
    equal "$(head -n 5 input.txt | xargs)" "kineo-input 1 seed 9 size 150x90 scale 1.5 fps 60"
    for fps in 60 25 144; do
        kineo render "$SKETCHES/wanderer.c" --input input.txt --fps $fps -o last.png | diff - log
    done
    kineo run "$SKETCHES/wanderer.c" --input input.txt | diff - log
}

test_a_flight_of_ship_replays_to_the_same_picture() {
    start_display
    kineo run ship --record flight.txt &
    player=$!
    window=$(xdotool search --sync --onlyvisible --name '^Ship$')
    xdotool windowfocus --sync "$window" keydown Up sleep 0.3 keydown Left sleep 0.3 key space keyup Up sleep 0.2 \
        keyup Left sleep 0.1 key F8 F12
    eventually test -e still-001.png
    kill -TERM $player
    wait $player
    equal "$(grep -c 'keyup \(Arrow\|Space\)' flight.txt)" 3
    for fps in 60 24; do
        kineo render ship --input flight.txt --fps $fps -o last.png
        same_bytes last.png still-001.png
    done
    kineo render ship --input <(grep -v ArrowLeft flight.txt) -o last.png
    exits 1 "" cmp -s last.png still-001.png
}

test_a_recording_outlives_a_crash() {
    ulimit -c 0
    play --record input.txt
    press a
    eventually logged "keyup KeyA"
    kill -KILL "$player"
    exits 137 "" wait "$player"
    kineo render "$SKETCHES/echo.c" --input input.txt --duration 60 -o last.png >replayed
    grep -qx "keyup KeyA" replayed
}

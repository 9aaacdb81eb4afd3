# shellcheck shell=bash
# Sketches in a window.

# shellcheck source=tests/cli/display.sh
source "$SOURCE/tests/cli/display.sh"

test_the_picture_is_that_of_a_render_and_follows_changes() {
    play
    shows
    xdotool mousemove --window "$window" 250 150 click 1
    shows -- -DBALL=250,150
}

test_a_resize_gives_the_sketch_the_new_size() {
    play
    xdotool windowmove "$window" 0 0 windowsize "$window" 701 333
    eventually logged "resize 701 333"
    shows --size 701x333
}

test_scale_enlarges_the_window_and_not_the_coordinates() {
    play --size 300x200 --scale 2
    logged "start 300 200"
    xdotool mousemove --window "$window" 500 101 click 3 click 5
    eventually logged "down 2 250 50.5"
    eventually logged "wheel 0 1"
    shows --size 300x200 --scale 2 -- -DBALL=250,50.5
}

test_keys_arrive_and_the_sketch_can_quit() {
    play
    xdotool windowfocus --sync "$window" key a Left Escape
    wait $player
    equal "$(grep -E '^key(down|up) [KA]|stop' log | xargs)" \
        "keydown KeyA keyup KeyA keydown ArrowLeft keyup ArrowLeft stop"
}

test_a_drag_ends_outside_the_window_and_lost_focus_releases_keys() {
    start_display
    kineo run "$SKETCHES/held.c" --scale 2 >log &
    eventually logged ready
    window=$(xdotool search --sync --onlyvisible --name '^Held$')
    xdotool windowmove --sync "$window" 100 100 mousemove 230 210 mousedown 1
    eventually logged "grabbed 60 60"
    xdotool mousemove 400 300 mousemove 900 700 mouseup 1
    eventually grep -q '^dropped' log

    xdotool windowfocus --sync "$window" keydown Left keydown space keyup Left
    eventually logged "left released, space 1"
    xdotool windowfocus "$(xdotool search --maxdepth 0 --name '')"
    eventually logged "space released"
}

test_a_request_to_end_stops_the_sketch() {
    play
    kill -TERM $player
    wait $player
    logged stop
}

is_fatal_again() {
    (((0x$(awk '/^SigCgt/ { print $2 }' "/proc/$player/status") >> ($(kill -l "$1") - 1) & 1) == 0))
}

test_a_second_request_ends_a_sketch_that_hangs() {
    start_display
    kineo run "$SKETCHES/fault.c" -- -DFAULT='fclose(fopen("ready", "w")); for (;;)' &
    player=$!
    eventually test -e ready
    kill -TERM $player
    eventually is_fatal_again TERM
    kill -TERM $player
    exits 143 "" wait $player
}

# How often the player's main thread has woken, and the processor time that all its threads have used.
activity() {
    grep ^voluntary "/proc/$player/status"
    cut -d ' ' -f 14,15 "/proc/$player/stat"
}

sleeps_undisturbed() {
    local before
    before=$(activity)
    sleep 0.5
    [[ $(activity) == "$before" ]]
}

test_a_hidden_window_sleeps_and_shows_its_picture_again() {
    play
    xdotool windowunmap --sync "$window"
    eventually sleeps_undisturbed
    xdotool windowmap --sync "$window"
    shows
}

test_duration_ends_play_and_fps_caps_it() {
    start_display
    kineo run "$SKETCHES/echo.c" --duration 1 --fps 10 >log
    logged stop
    (($(grep -c frame log) <= 11))
}

test_run_says_when_there_is_no_display() {
    exits 1 "there is no display; render to a file with -o" kineo run bounce --duration 1
}

test_with_no_display_the_demo_is_a_video() {
    mkdir bin
    ln -s "$BUILD/bin/kineo" bin
    equal "$(probe "$("$SOURCE/scripts/demo.sh" . | tail -n 1)" codec_name)" h264
}

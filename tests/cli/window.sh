# shellcheck shell=bash
# Sketches in a window, on an X server of the test's own.

# Leaks that are not Kineo's: those of D-Bus, which SDL opens, and of Mesa, which is unloaded before they can be traced.
if [[ $SANITIZE ]]; then
    echo leak:libdbus >suppressions
    export LSAN_OPTIONS=suppressions=$PWD/suppressions SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
fi

start_display() {
    Xvfb -displayfd 3 -screen 0 1024x768x24 -nolisten tcp -noreset 3>display 2>/dev/null &
    eventually test -s display
    DISPLAY=:$(<display)
    export DISPLAY
}

# Plays the sketch that logs what it sees, and sets `player` and `window`.
play() {
    start_display
    kineo run "$SKETCHES/echo.c" "$@" >log &
    player=$!
    eventually logged frame
    window=$(xdotool search --sync --onlyvisible --name '^Echo$')
}

logged() {
    grep -qx "$1" log
}

# shows OPTIONS...: the window has the very pixels that a render with those options has.
shows() {
    local X Y WIDTH HEIGHT
    eval "$(xdotool getwindowgeometry --shell "$window" | grep -E '^(X|Y|WIDTH|HEIGHT)=')"
    kineo render "$SKETCHES/echo.c" --frames 0:1 -o expected.png "$@" >/dev/null
    decode expected.png rgb24 >expected
    eventually screen_is_as_expected "${WIDTH}x$HEIGHT" "$X,$Y"
}

screen_is_as_expected() {
    ffmpeg -v error -nostdin -f x11grab -draw_mouse 0 -video_size "$1" -i "$DISPLAY+$2" -frames:v 1 \
        -f rawvideo -pix_fmt rgb24 - | cmp -s - expected
}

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

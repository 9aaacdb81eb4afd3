# shellcheck shell=bash
# For tests that open a window, on an X server of their own.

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

# play_sketch SKETCH TITLE OPTIONS...: plays it until it has logged a frame, and sets `player` and `window`.
play_sketch() {
    start_display
    sketch=$1
    kineo run "$sketch" "${@:3}" >log 2>messages &
    # shellcheck disable=SC2034 # for the tests
    player=$!
    eventually logged frame
    window=$(xdotool search --sync --onlyvisible --name "^$2\$")
}

# Plays the sketch that logs what it sees.
play() {
    play_sketch "$SKETCHES/echo.c" Echo "$@"
}

logged() {
    grep -qx "$1" log
}

# The window's pixels, as raw RGB.
grab() {
    local X Y WIDTH HEIGHT
    eval "$(xdotool getwindowgeometry --shell "$window" | grep -E '^(X|Y|WIDTH|HEIGHT)=')"
    ffmpeg -v error -nostdin -f x11grab -draw_mouse 0 -video_size "${WIDTH}x$HEIGHT" -i "$DISPLAY+$X,$Y" -frames:v 1 \
        -f rawvideo -pix_fmt rgb24 -
}

# shows OPTIONS...: the window has the very pixels that a render with those options has.
shows() {
    kineo render "$sketch" --frames 0:1 -o expected.png "$@" >/dev/null
    decode expected.png rgb24 >expected
    eventually screen_is_as_expected
}

screen_is_as_expected() {
    grab | cmp -s - expected
}

# shellcheck shell=bash
# Real key and mouse events, sent through an X server to sketches of the gallery.

# shellcheck source=tests/cli/window.sh
source "$SOURCE/tests/cli/window.sh"

# watch_sketch NAME VALUES [OPTION...]: plays an example in a window. After each frame in which the user is in control,
# and not the sketch's own script, it logs VALUES: up to four C expressions on its state.
watch_sketch() {
    cat >watched.c <<END
#define kn_main example_main
#include "$SOURCE/examples/$1.c"
#undef kn_main

static void draw_and_log(kn_app *app, kn_canvas *c) {
    draw(app, c);
    struct { double a, b, c, d; } seen = {$2};
    if (!unattended(app))
        printf("%f %f %f %f\n", seen.a, seen.b, seen.c, seen.d);
    fflush(stdout);
}

KN_API kn_sketch kn_main(void) {
    kn_sketch sketch = example_main();
    sketch.title = "Watched";
    sketch.draw = draw_and_log;
    return sketch;
}
END
    start_display
    kineo run watched.c "${@:3}" >>log &
    window=$(xdotool search --sync --onlyvisible --name '^Watched$')
    # While a key is held the sketch never takes over again, however slow the machine.
    xdotool windowfocus --sync "$window" keydown z
    seen 1
}

# matches CONDITION: some logged frame meets this awk condition on its four values, a to d.
matches() {
    awk "NF == 4 { a = \$1; b = \$2; c = \$3; d = \$4; if ($1) found = 1 } END { exit !found }" log
}

# seen CONDITION: waits for such a frame, and then forgets all frames so far.
seen() {
    eventually matches "$1"
    : >log
}

test_keys_fly_the_ship() {
    watch_sketch ship 'ship.angular_velocity, kn_body_speed(&ship), flame, ship.steered'
    xdotool keydown Right
    seen 'a > 1'
    xdotool keyup Right keydown Left
    seen 'a < -1'
    xdotool keyup Left key space keydown Down
    seen 'd == 1 && b == 0 && c < 0.01'
    xdotool keyup Down keydown Up
    seen 'b > 50 && c > 0.99'
}

test_keys_make_the_character_walk_and_jump() {
    watch_sketch character 'kn_machine_state(machine), present_pose().lift, position.x, way.x'
    local idle='a == 0' walking='a == 1' jumping='a == 2'
    seen "$idle"
    xdotool key space
    seen "$jumping && b > 45 && b <= 50"
    seen "$idle && b == 0"
    xdotool keydown Left
    seen "$walking && c < 200 && d == -1"
    xdotool keyup Left
    seen "$idle"
}

# At half size, so that the stage's coordinates are twice the window's. The ball's home is (480, 300).
test_the_mouse_drags_the_ball() {
    watch_sketch springs 'ball.x, ball.y, drag.state' --size 480x270
    seen 'a == 480 && b == 300'
    xdotool mousemove --window "$window" 250 145 mousedown 1
    seen 'a == 480 && b == 300 && c == 1' # held off-centre, it has not jumped
    xdotool mousemove --window "$window" 400 95
    seen 'a == 780 && b == 200 && c == 2'
    xdotool mouseup 1
    seen 'a < 450 && c == 0' # it overshoots
    seen 'a == 480 && b == 300'
}

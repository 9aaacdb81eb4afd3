// Prints what its steps see of a drag and two keys.
#include <kineo/kineo.h>

#include <stdio.h>

static kn_vec2 ball = {60, 60};
static kn_drag drag;

static void step(kn_app *app, double dt) {
    (void)dt;
    const kn_input *input = kn_app_input(app);
    kn_drag_points(&drag, input, &ball, 1, 20);
    if (kn_app_time(app) == 0)
        puts("ready");
    if (drag.grabbed || drag.dropped)
        printf("%s %g %g\n", drag.grabbed ? "grabbed" : "dropped", ball.x, ball.y);
    if (kn_key_released(input, KN_KEY_ARROW_LEFT))
        printf("left released, space %d\n", kn_key_down(input, KN_KEY_SPACE));
    if (kn_key_released(input, KN_KEY_SPACE))
        puts("space released");
    (void)fflush(stdout);
}

kn_sketch kn_main(void) {
    return (kn_sketch){.title = "Held", .width = 200, .height = 150, .step = step};
}

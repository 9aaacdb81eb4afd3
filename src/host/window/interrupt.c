#include "host/window/interrupt.h"

#include <SDL.h>
#include <signal.h>

static const int signals[] = {SIGINT, SIGTERM};
enum {
    SIGNAL_COUNT = sizeof signals / sizeof *signals
};

static void (*request_quit)(int number); // SDL's handler, which is the same for both

static void on_first_signal(int number) {
    request_quit(number);
    (void)signal(number, SIG_DFL);
}

static void (*handler_of(int number))(int) {
    struct sigaction action = {0};
    sigaction(number, NULL, &action);
    return action.sa_handler;
}

int kn_start_interruptible_video(void) {
    void (*before[SIGNAL_COUNT])(int);
    for (int i = 0; i < SIGNAL_COUNT; i++)
        before[i] = handler_of(signals[i]);
    int result = SDL_InitSubSystem(SDL_INIT_VIDEO);
    for (int i = 0; i < SIGNAL_COUNT; i++) {
        if (handler_of(signals[i]) != before[i]) {
            request_quit = handler_of(signals[i]);
            sigaction(signals[i], &(struct sigaction){.sa_handler = on_first_signal}, NULL);
        }
    }
    return result;
}

void kn_stop_interruptible_video(void) {
    for (int i = 0; i < SIGNAL_COUNT; i++)
        if (handler_of(signals[i]) == on_first_signal)
            (void)signal(signals[i], SIG_DFL);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    if (!SDL_WasInit(SDL_INIT_EVERYTHING)) // the program may use SDL too, as for sound
        SDL_Quit();
}

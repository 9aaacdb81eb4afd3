// SDL turns Ctrl-C and SIGTERM into a request to quit, which a sketch that hangs never gets to.
#ifndef KN_HOST_WINDOW_INTERRUPT_H
#define KN_HOST_WINDOW_INTERRUPT_H

// Starts SDL's video as SDL_InitSubSystem does, but so that the second such signal ends the process. A signal that the
// program handles or ignores is left alone.
int kn_start_interruptible_video(void);

// Undoes that, whether or not it succeeded.
void kn_stop_interruptible_video(void);

#endif

#include "host/export/relay.h"

#include <signal.h>
#include <string.h>

static void *encode_frames(void *argument) {
    kn_relay *relay = argument;
    pthread_mutex_lock(&relay->lock);
    for (;;) {
        while (!relay->encoding && !relay->closing)
            pthread_cond_wait(&relay->changed, &relay->lock);
        const kn_packed_frame *frame = relay->encoding;
        pthread_mutex_unlock(&relay->lock);
        if (!frame)
            return NULL;
        kn_status status = relay->sink->plan->format->sink->encode(relay->sink, frame);

        pthread_mutex_lock(&relay->lock);
        relay->status = status;
        if (status != KN_OK) // each thread has its own last error
            (void)snprintf(relay->message, sizeof relay->message, "%s", kn_last_error());
        relay->encoding = NULL;
        pthread_cond_signal(&relay->changed);
    }
}

kn_status kn_relay_open(kn_relay *relay, kn_sink *sink) {
    kn_packed_frame empty = {.packing = sink->plan->packing};
    *relay = (kn_relay){sink, {empty, empty}, .lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
    // The thread gets no signals, so that Ctrl-C stops the one that makes files and processes.
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    int error = pthread_create(&relay->thread, NULL, encode_frames, relay);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return error ? kn_fail(KN_ERROR_MEMORY, "cannot start a thread to encode frames: %s", strerror(error)) : KN_OK;
}

static kn_status await_encoding(kn_relay *relay) {
    pthread_mutex_lock(&relay->lock);
    while (relay->encoding)
        pthread_cond_wait(&relay->changed, &relay->lock);
    pthread_mutex_unlock(&relay->lock);
    return relay->status == KN_OK ? KN_OK : kn_fail(relay->status, "%s", relay->message);
}

kn_status kn_relay_send(kn_relay *relay, const kn_frame *frame, int number, bool last) {
    const kn_sink_type *type = relay->sink->plan->format->sink;
    kn_packed_frame *packed = &relay->frames[relay->turn];
    relay->turn = !relay->turn;
    kn_packed_frame_miss(&relay->frames[relay->turn], frame); // touches nothing that the encoder reads
    packed->number = number;
    kn_status status = kn_packed_frame_update(packed, frame);
    if (!relay->frames[relay->turn].bytes)
        packed->changed = (kn_irect){0, 0, packed->width, packed->height};
    if (status == KN_OK)
        status = await_encoding(relay);
    if (status == KN_OK && type->prepare)
        status = type->prepare(relay->sink, packed);
    if (status != KN_OK)
        return status;

    pthread_mutex_lock(&relay->lock);
    relay->encoding = packed;
    pthread_cond_signal(&relay->changed);
    pthread_mutex_unlock(&relay->lock);
    if (!last)
        return KN_OK;
    status = await_encoding(relay);
    return status == KN_OK && type->finish ? type->finish(relay->sink, packed) : status;
}

void kn_relay_close(kn_relay *relay) {
    pthread_mutex_lock(&relay->lock);
    relay->closing = true;
    pthread_cond_signal(&relay->changed);
    pthread_mutex_unlock(&relay->lock);
    pthread_join(relay->thread, NULL);
    kn_packed_frame_free(&relay->frames[0]);
    kn_packed_frame_free(&relay->frames[1]);
}

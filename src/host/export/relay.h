// Hands frames to a sink on a thread of its own, so that one is encoded while the next is drawn and converted.
#ifndef KN_HOST_EXPORT_RELAY_H
#define KN_HOST_EXPORT_RELAY_H

#include "base/fail.h"
#include "host/export/sink.h"

#include <pthread.h>

// It must not move while it is open.
typedef struct kn_relay {
    kn_sink *sink;
    kn_packed_frame frames[2]; // which take turns
    int turn;                  // the one to fill next

    pthread_t thread;
    pthread_mutex_t lock; // for the rest
    pthread_cond_t changed;
    const kn_packed_frame *encoding; // NULL while the thread has nothing to do
    bool closing;
    kn_status status; // of the latest encoding
    char message[KN_MESSAGE_SIZE];
} kn_relay;

// Close it only if this succeeds.
kn_status kn_relay_open(kn_relay *relay, kn_sink *sink);

// Copies a frame, and starts encoding it once the one before is done. A failure may be that one's.
// After the last frame, waits until the output is complete.
kn_status kn_relay_send(kn_relay *relay, const kn_frame *frame, int number, bool last);

// Waits for the frame that is being encoded.
void kn_relay_close(kn_relay *relay);

#endif

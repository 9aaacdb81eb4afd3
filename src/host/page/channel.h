// Messages to and from a page's process, whose end is node/page/channel.ts. Each is a kind and a size, as 32-bit words
// in the machine's order, and then that many bytes.
#ifndef KN_HOST_PAGE_CHANNEL_H
#define KN_HOST_PAGE_CHANNEL_H

#include "base/fail.h"
#include "host/page/child.h"

typedef enum kn_message_kind {
    // To the child.
    KN_MESSAGE_ADVANCE, // JSON: a time, events and the size to draw at. Answered by FRAME
    KN_MESSAGE_FILE,    // the contents that READ asked for
    KN_MESSAGE_REFUSAL, // or the reason why not
    // From the child.
    KN_MESSAGE_READY,    // the page has loaded: its canvas's width and height as words, then its title
    KN_MESSAGE_FRAME,    // the premultiplied colour beneath the pixels, then the damage as kn_irect
    KN_MESSAGE_READ,     // a path
    KN_MESSAGE_PROGRESS, // nothing: the page's clock is moving, though slowly
    KN_MESSAGE_PROBLEM,  // an error that the page survives
    KN_MESSAGE_FAILURE,  // one that it does not
} kn_message_kind;

typedef struct kn_page_channel {
    kn_page_child child;
    kn_page_files files;
    double time_limit, deadline; // seconds; the second on kn_seconds_now's clock
    char *message;               // the latest from the child, with a zero after it
    size_t size;
    char problem[KN_MESSAGE_SIZE]; // the latest, or empty
} kn_page_channel;

kn_status kn_page_channel_send(kn_page_channel *channel, kn_message_kind kind, const void *bytes, size_t size);

// Serves the child until it sends a message of this kind, which must have `least_size` bytes. Any text among the rest
// is made safe to show. Fails if the child fails, ends, or makes no progress within the time limit.
kn_status kn_page_channel_await(kn_page_channel *channel, kn_message_kind kind, size_t least_size);

void kn_page_channel_close(kn_page_channel *channel);

#endif

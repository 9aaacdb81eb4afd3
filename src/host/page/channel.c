#include "host/page/channel.h"

#include "app/profile.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define LARGEST_MESSAGE (1 << 24) // from the child: more than a rectangle for each tile of the largest canvas
#define PIPE_SIZE (1 << 16)

// Control characters could drive the user's terminal. 0xc2 begins the upper ones, in UTF-8.
static void defuse(char *text, size_t size) {
    for (unsigned char *at = (unsigned char *)text, *end = at + size; at < end; at++)
        if ((*at < ' ' && *at != '\n' && *at != '\t') || (*at == 0xc2 && (at + 1 == end || at[1] < 0xa0)))
            *at = '?';
}

static void relay_console(const kn_page_channel *channel) {
    char text[PIPE_SIZE];
    ssize_t size = read(channel->child.console, text, sizeof text);
    if (size > 0) {
        defuse(text, (size_t)size);
        (void)fwrite(text, 1, (size_t)size, stderr);
    }
}

static kn_status fail_as_ended(const kn_page_channel *channel) {
    relay_console(channel);
    return kn_fail(KN_ERROR_IO, "the page's process ended unexpectedly");
}

// Sends (POLLOUT) or receives (POLLIN) all of the bytes before the deadline.
static kn_status transfer(kn_page_channel *channel, short direction, char *bytes, size_t size) {
    int socket = channel->child.channel;
    while (size > 0) {
        double time_left = channel->deadline - kn_seconds_now();
        if (time_left <= 0)
            return kn_fail(KN_ERROR_LIMIT,
                           "the page ran for %g seconds without finishing a frame, as an endless loop would; "
                           "--time-limit gives it longer",
                           channel->time_limit);
        struct pollfd waits[] = {{socket, direction, 0}, {channel->child.console, POLLIN, 0}};
        (void)poll(waits, 2, (int)ceil(1000 * fmin(time_left, 1)));
        if (waits[1].revents)
            relay_console(channel);
        ssize_t count = direction == POLLIN ? recv(socket, bytes, size, 0) : send(socket, bytes, size, MSG_NOSIGNAL);
        if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
            return fail_as_ended(channel);
        bytes += count > 0 ? count : 0;
        size -= count > 0 ? (size_t)count : 0;
    }
    return KN_OK;
}

static kn_status send_message(kn_page_channel *channel, kn_message_kind kind, const void *bytes, size_t size) {
    uint32_t header[] = {kind, (uint32_t)size};
    kn_status status = transfer(channel, POLLOUT, (char *)header, sizeof header);
    return status == KN_OK ? transfer(channel, POLLOUT, (char *)bytes, size) : status;
}

static void restart_time_limit(kn_page_channel *channel) {
    channel->deadline = kn_seconds_now() + channel->time_limit;
}

kn_status kn_page_channel_send(kn_page_channel *channel, kn_message_kind kind, const void *bytes, size_t size) {
    restart_time_limit(channel);
    return send_message(channel, kind, bytes, size);
}

static kn_status fail_as_garbled(void) {
    return kn_fail(KN_ERROR_IO, "the page's process sent a message that makes no sense");
}

static kn_status receive(kn_page_channel *channel, uint32_t *kind) {
    uint32_t header[2] = {0};
    kn_status status = transfer(channel, POLLIN, (char *)header, sizeof header);
    if (status != KN_OK)
        return status;
    if (header[1] > LARGEST_MESSAGE)
        return fail_as_garbled();
    *kind = header[0];
    channel->size = header[1];
    char *message = realloc(channel->message, channel->size + 1);
    if (!message)
        return kn_fail(KN_ERROR_MEMORY, "out of memory for a page's message");
    channel->message = message;
    message[channel->size] = '\0';
    return transfer(channel, POLLIN, message, channel->size);
}

static kn_status serve_file(kn_page_channel *channel) {
    char *bytes = NULL;
    size_t size = 0;
    kn_status status = kn_page_files_read(&channel->files, channel->message, &bytes, &size) == KN_OK
                           ? send_message(channel, KN_MESSAGE_FILE, bytes, size)
                           : send_message(channel, KN_MESSAGE_REFUSAL, kn_last_error(), strlen(kn_last_error()));
    free(bytes);
    return status;
}

static kn_status serve(kn_page_channel *channel, uint32_t kind) {
    switch (kind) {
    case KN_MESSAGE_READ:
        return serve_file(channel);
    case KN_MESSAGE_PROGRESS:
        restart_time_limit(channel);
        return KN_OK;
    case KN_MESSAGE_PROBLEM:
        defuse(channel->message, channel->size);
        (void)snprintf(channel->problem, sizeof channel->problem, "%s", channel->message);
        return KN_OK;
    case KN_MESSAGE_FAILURE:
        defuse(channel->message, channel->size);
        return kn_fail(KN_ERROR_ARGUMENT, "%s", channel->message);
    default:
        return fail_as_garbled();
    }
}

kn_status kn_page_channel_await(kn_page_channel *channel, kn_message_kind kind, size_t least_size) {
    restart_time_limit(channel);
    for (;;) {
        uint32_t received = 0;
        kn_status status = receive(channel, &received);
        if (status == KN_OK && received == kind)
            break;
        if (status != KN_OK || (status = serve(channel, received)) != KN_OK)
            return status;
    }
    if (channel->size < least_size)
        return fail_as_garbled();
    if (kind == KN_MESSAGE_READY)
        defuse(channel->message + least_size, channel->size - least_size);
    return KN_OK;
}

void kn_page_channel_close(kn_page_channel *channel) {
    kn_page_child_stop(&channel->child);
    free(channel->message);
}

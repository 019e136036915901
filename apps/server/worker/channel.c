#include "server/worker/channel.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/socket.h>

static bool send_all(int channel, const char *bytes, size_t size) {
    while (size > 0) {
        ssize_t sent = send(channel, bytes, size, MSG_NOSIGNAL);
        if (sent > 0) {
            bytes += sent;
            size -= (size_t)sent;
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

static bool receive_all(int channel, void *buffer, size_t size) {
    char *bytes = buffer;
    while (size > 0) {
        ssize_t received = recv(channel, bytes, size, 0);
        if (received > 0) {
            bytes += received;
            size -= (size_t)received;
        } else if (received == 0 || errno != EINTR) {
            return false;
        }
    }
    return true;
}

bool message_send(int channel, const message *sent) {
    char *head = json_dumps(sent->head, JSON_COMPACT);
    size_t sizes[3] = {head ? strlen(head) : 0, sent->parts[0].size, sent->parts[1].size};
    bool done = head && send_all(channel, (const char *)sizes, sizeof sizes) &&
                send_all(channel, head, sizes[0]) &&
                send_all(channel, sent->parts[0].bytes, sizes[1]) &&
                send_all(channel, sent->parts[1].bytes, sizes[2]);
    free(head);
    return done;
}

bool message_receive(int channel, message *received, size_t limit) {
    *received = (message){0};
    size_t sizes[3];
    if (!receive_all(channel, sizes, sizeof sizes) || sizes[0] == 0 || sizes[0] > limit ||
        sizes[1] > limit - sizes[0] || sizes[2] > limit - sizes[0] - sizes[1]) {
        return false;
    }
    size_t size = sizes[0] + sizes[1] + sizes[2];
    char *bytes = malloc(size);
    json_t *head =
        bytes && receive_all(channel, bytes, size) ? json_loadb(bytes, sizes[0], 0, NULL) : NULL;
    if (!head) {
        free(bytes);
        return false;
    }
    *received = (message){
        head, {{bytes + sizes[0], sizes[1]}, {bytes + sizes[0] + sizes[1], sizes[2]}}, bytes};
    return true;
}

void message_release(message *self) {
    json_decref(self->head);
    free(self->memory);
    *self = (message){0};
}

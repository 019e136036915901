/* The socket between the server and a worker carries messages: a JSON object and two runs of bytes.
 * Both ends are one program on one machine, so sizes go as they lie in memory. */
#ifndef APPS_SERVER_WORKER_CHANNEL_H
#define APPS_SERVER_WORKER_CHANNEL_H

#include "server/fields.h"

typedef struct span {
    const void *bytes;
    size_t size;
} span;

/* To a worker: "job" is "describe" or "verify", "path" is that of a shipped stage, and the parts
 * are a pack and a replay. From it: a result or "error", whether the stage is "loaded", the job's
 * "cpu_ms", and a preview. */
typedef struct message {
    json_t *head;
    span parts[2];
    void *memory; /* of the parts, if the message owns them */
} message;

bool message_send(int channel, const message *sent);
/* False, with an empty message, if the other end has gone, or sends more than `limit` bytes. */
bool message_receive(int channel, message *received, size_t limit);
void message_release(message *self);

#endif

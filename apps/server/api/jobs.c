#include <inttypes.h>

#include "server/api/api.h"

enum {
    FINE_SECONDS = 20 /* of a client's rate allowance, for a job that passed a cap */
};

/* A reference of its own, so that no transaction stays open while the worker runs. */
static json_t *fetch_pack(call *self, const char *hash) {
    call_begin(self, false);
    json_t *pack = json_incref(store_file(self->store, hash, "pack"));
    require(self, pack, "stage");
    call_end(self);
    return pack;
}

static bool judge_end(call *self, job_end end, const json_t *result) {
    if (end == JOB_TOO_COSTLY) {
        const options *chosen = self->server->options;
        limiter_fine(self->server->limiter, self->address, FINE_SECONDS);
        return refuse(self, 422, "too_costly",
                      "it cannot be checked within %" PRId64 " s and %" PRId64 " MiB",
                      chosen->worker_seconds, chosen->worker_megabytes);
    }
    if (end == JOB_LOST) {
        return refuse(self, 503, "busy", "no worker could take it; try again soon");
    }
    return !*text_of(result, "error") ||
           refuse(self, 422, text_of(result, "error"), "%s", text_of(result, "message"));
}

bool consult_worker(call *self, const char *hash, message *reply) {
    *reply = (message){0};
    const char *path = text_of(self->server->shipped, hash);
    bool ready = false;
    worker *taken = pool_take(self->server->workers, hash, *path, &ready);
    if (!taken) {
        return judge_end(self, JOB_LOST, NULL);
    }
    json_t *pack = *hash && !*path && !ready ? fetch_pack(self, hash) : NULL;
    message job = {.head = json_pack("{ss ss}", "job", *hash ? "verify" : "describe", "path",
                                     ready ? "" : path),
                   .parts = {{json_string_value(pack), json_string_length(pack)}}};
    job.parts[*hash ? 1 : 0] = (span){self->body.items, self->body.count};
    job_end end = pool_run(self->server->workers, taken, *self->refusal ? NULL : &job, reply);
    message_release(&job);
    json_decref(pack);
    return !*self->refusal && judge_end(self, end, reply->head);
}

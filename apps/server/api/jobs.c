#include <inttypes.h>

#include "server/api/api.h"

enum {
    FREE_MS = 1000 /* a job that takes more CPU time pays for it from the client's rate allowance */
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
    const options *chosen = self->server->options;
    int64_t spent =
        end == JOB_TOO_COSTLY ? 1000 * chosen->worker_seconds : number_of(result, "cpu_ms");
    if (spent >= FREE_MS) {
        limiter_fine(self->server->limiter, self->address, 2 * (double)spent / 1000);
    }
    if (end == JOB_TOO_COSTLY) {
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
    if (limiter_is_overdrawn(self->server->limiter, self->address)) { /* while this one queued */
        self->retry_after = 60;
        refuse(self, 429, "rate_limited", "earlier requests took too long to check; wait a minute");
    }
    json_t *pack = *hash && !*path && !ready && !*self->refusal ? fetch_pack(self, hash) : NULL;
    message job = {.head = json_pack("{ss ss}", "job", *hash ? "verify" : "describe", "path",
                                     ready ? "" : path),
                   .parts = {{json_string_value(pack), json_string_length(pack)}}};
    job.parts[*hash ? 1 : 0] = (span){self->body.items, self->body.count};
    job_end end = pool_run(self->server->workers, taken, *self->refusal ? NULL : &job, reply);
    message_release(&job);
    json_decref(pack);
    return !*self->refusal && judge_end(self, end, reply->head);
}

#include <pthread.h>
#include <signal.h>
#include <sodium.h>

#include "format/files/path.h"
#include "server/http/listener.h"
#include "server/log.h"
#include "server/server.h"

database *open_database(const options *chosen) {
    if (chosen->database == chosen->own_database) {
        tr_arena arena = {0};
        make_folders(tr_path_folder(&arena, chosen->database), NULL);
        tr_arena_release(&arena);
        log_line("the database is %s", chosen->database);
    }
    database *opened = database_create(chosen->database);
    if (opened && store_migrate(opened)) {
        return opened;
    }
    database_destroy(opened);
    return NULL;
}

static bool learn_id(server *self) {
    transaction *store = transaction_begin(self->database, true);
    snprintf(self->id, sizeof self->id, "%s", store_setting(store, "server_id"));
    if (!*self->id) {
        uint8_t id[TR_SERVER_ID_SIZE / 2];
        randombytes_buf(id, sizeof id);
        store_set(store, "server_id", sodium_bin2hex(self->id, sizeof self->id, id, sizeof id));
    }
    return transaction_end(store, true);
}

static bool listen_until_stopped(server *self) {
    sigset_t endings;
    sigemptyset(&endings);
    sigaddset(&endings, SIGINT);
    sigaddset(&endings, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &endings, NULL); /* every thread inherits this */
    listener *open = listener_start(self);
    if (!open) {
        return false;
    }
    while (sigtimedwait(&endings, NULL, &(struct timespec){.tv_sec = 1}) < 0) {
        listener_tend(open);
    }
    log_line("stopping");
    listener_stop(open);
    return true;
}

bool server_open(server *self, const options *chosen) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); /* a file that may not grow is then a failure like a full disk */
    signal(SIGCHLD, SIG_DFL); /* if it came ignored, no worker's end could be read */
    *self = (server){
        .options = chosen,
        .database = open_database(chosen),
        .workers =
            pool_create((pool_plan){chosen->workers, chosen->worker_seconds,
                                    chosen->worker_megabytes, chosen->patience, chosen->data}),
        .limiter = limiter_create(chosen->rate),
        .shipped = json_object(),
    };
    return self->database && self->workers && self->limiter && learn_id(self) && add_shipped(self);
}

int serve(const options *chosen) {
    server self;
    bool served = server_open(&self, chosen) && listen_until_stopped(&self);
    json_decref(self.shipped);
    limiter_destroy(self.limiter);
    pool_destroy(self.workers);
    database_destroy(self.database);
    log_line(served ? "stopped" : "cannot start");
    return served ? 0 : 1;
}

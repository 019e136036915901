/* What an online match costs: a rollback on each shipped stage, and a guest's traffic. */
#include <dirent.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <trundle/load.h>
#include <trundle/replay.h>

#include "format/files/file.h"
#include "net/session.h"
#include "sections.h"
#include "table.h"

#define STAGES TRUNDLE_SOURCE_FOLDER "/data/stages"

enum {
    DEPTH = 30,    /* ticks */
    TRIALS = 5,    /* of each rollback, whose least time counts */
    TRAILING = 10, /* ticks between one ball's inputs and the next one's */
    LAG = 125,     /* ms each way */
    SECONDS = 6
};

/* The balls follow the author's run one after another, and so jostle along its way. */
static void step_crowd(const tr_stage *stage, tr_state *state, const tr_replay *run) {
    tr_input inputs[TR_MAX_PLAYERS];
    uint32_t tick = tr_state_tick(state);
    for (uint32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        uint32_t lag = player * TRAILING;
        const tr_input *input = tick >= lag ? tr_replay_inputs(run, tick - lag) : NULL;
        inputs[player] = input ? *input : (tr_input){0};
        inputs[player].buttons = TR_BUTTON_RESPAWN;
    }
    tr_events events;
    tr_step(stage, state, inputs, &events);
}

static double worst_rollback(const tr_stage *stage, const tr_replay *run) {
    tr_options options = {.players = TR_MAX_PLAYERS, .mode = TR_MODE_RACE};
    tr_state *confirmed = tr_state_create(stage, &options);
    tr_state *predicted = tr_state_create(stage, &options);
    double worst = 0;
    while (tr_state_tick(confirmed) < tr_replay_get_facts(run)->ticks) {
        double least = INFINITY;
        for (int trial = 0; trial < TRIALS && least > worst; trial++) {
            double began = cpu_seconds();
            tr_state_copy(predicted, confirmed);
            for (int tick = 0; tick < DEPTH; tick++) {
                step_crowd(stage, predicted, run);
            }
            least = fmin(least, cpu_seconds() - began);
        }
        worst = fmax(worst, least);
        tr_state_copy(confirmed, predicted);
    }
    tr_state_destroy(confirmed);
    tr_state_destroy(predicted);
    return worst;
}

static double time_stage(const char *name) {
    char path[1024];
    snprintf(path, sizeof path, STAGES "/%s", name);
    tr_stage *stage = tr_stage_load(path, NULL);
    snprintf(path, sizeof path, STAGES "/%s/author.replay", name);
    tr_file file = tr_file_read(path, TR_REPLAY_MAX_BYTES, NULL);
    tr_replay *run = file.bytes ? tr_replay_read(file.bytes, file.size, NULL, NULL) : NULL;
    double seconds = stage && run ? worst_rollback(stage, run) : INFINITY;
    tr_replay_destroy(run);
    free(file.bytes);
    tr_stage_destroy(stage);
    return seconds;
}

bool bench_rollback(int engines) {
    (void)engines;
    char name[300] = "";
    double worst = NAN;
    DIR *listing = opendir(STAGES);
    for (struct dirent *entry = listing ? readdir(listing) : NULL; entry;
         entry = readdir(listing)) {
        double seconds = entry->d_name[0] == '.' ? -1 : time_stage(entry->d_name);
        if (seconds >= 0 && !(seconds <= worst)) {
            worst = seconds;
            snprintf(name, sizeof name, "Worst rollback, on %s", entry->d_name);
        }
    }
    if (listing) {
        closedir(listing);
    }
    return print_row((row){name, " us", 1e6 * worst, NAN, AT_MOST, 1000, 0});
}

/* A stick that is never still, which packs worst. */
static tr_input fidget(void *context, uint32_t tick) {
    (void)context;
    return (tr_input){(int8_t)(tick % 7), (int8_t)(tick % 5), 0};
}

static void run_frame(tr_session *host, tr_session *guest) {
    tr_session_update(host, &(tr_match_player){.input = fidget});
    tr_session_update(guest, &(tr_match_player){.input = fidget});
    nanosleep(&(struct timespec){.tv_nsec = 1000000000 / TR_TICKS_PER_SECOND}, NULL);
}

/* Bytes for each second of the match, or NAN if it did not run. */
static double measure_traffic(tr_session *host, tr_session *guest, const tr_stage *stage) {
    uint64_t before = 0;
    uint32_t first = 0;
    uint32_t tick = 0;
    for (int frame = 0; frame < SECONDS * TR_TICKS_PER_SECOND; frame++) {
        run_frame(host, guest);
        tr_session_status status = tr_session_get_status(guest);
        if (status.wants_stage) {
            tr_session_supply(guest, stage);
        }
        if (status.lobby && tr_lobby_is_ready(status.lobby)) {
            tr_session_start(host);
        }
        tick = status.match ? tr_state_tick(tr_match_get_status(status.match).predicted) : 0;
        if (tick <= TR_TICKS_PER_SECOND) {
            first = tick;
            before = status.bytes_sent;
        }
    }
    double bytes = (double)(tr_session_get_status(guest).bytes_sent - before);
    return tick > first ? bytes * TR_TICKS_PER_SECOND / (tick - first) : NAN;
}

bool bench_traffic(int engines) {
    (void)engines;
    tr_session_description setup = {.transport = {.host = true, .fake_lag = LAG, .fake_loss = 25},
                                    .wishes.ready_for = 1,
                                    .seats = TR_MAX_PLAYERS,
                                    .delay = 2};
    tr_stage *stage = tr_stage_load(STAGES "/first-roll", NULL);
    tr_session *host = stage ? tr_session_open(&setup, NULL) : NULL;
    /* What the guest loses would never reach the count. */
    setup.transport = (tr_transport_description){
        .port = host ? tr_session_get_status(host).port : 0, .fake_lag = LAG};
    tr_session *guest = host ? tr_session_open(&setup, NULL) : NULL;
    double rate = NAN;
    if (guest) {
        tr_session_choose(host, (tr_choice){.mode = TR_MODE_RACE}, stage, (tr_file){0});
        rate = measure_traffic(host, guest, stage);
    }
    tr_session_close(guest);
    tr_session_close(host);
    tr_stage_destroy(stage);
    return print_row((row){"A guest sends, each second", " kB", rate / 1000, NAN, AT_MOST, 10, 0});
}

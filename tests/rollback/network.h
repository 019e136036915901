/* Matches on a seeded, simulated network that delays, loses, repeats and reorders. The first
 * machine is the host. The players steer at random, bumping about in a walled arena. */
#ifndef TESTS_ROLLBACK_NETWORK_H
#define TESTS_ROLLBACK_NETWORK_H

#include "rollback/match.h"
#include "support/sketch.h"

enum {
    MACHINES = 12
};

typedef struct weather {
    uint32_t round_trip, jitter; /* ticks */
    uint32_t loss, repeats;      /* percent */
} weather;

typedef struct machine {
    struct network *network;
    tr_match *match; /* NULL while it is away */
    uint8_t seat;
    weather weather;
    bool frozen;              /* it neither runs nor hears */
    uint32_t slowness;        /* it misses one frame in this many; 0 for none */
    tr_link to_host, at_host; /* the two ends of its connection */
    uint32_t sure_arrival;    /* of the last packet to it that may not be lost */
    uint32_t next_asked;      /* the tick whose input should be wanted next */
    uint32_t shown, jumps;    /* the predicted tick, and how often that has leapt */
    tr_list told;             /* tr_event */
    uint64_t packets, bytes;  /* sent to the host */
} machine;

typedef struct network {
    uint64_t seed, script;
    tr_stage *stage;
    tr_match_description setup; /* the host's */
    machine machines[MACHINES];
    tr_list flying;
    uint32_t frame;
} network;

/* Makes the arena, and a machine for each seat that is not absent. */
void network_start(network *self, uint64_t seed, tr_match_description setup, weather conditions);
void network_stop(network *self);

machine *network_join(network *self, uint8_t seat, weather conditions);
void network_leave(machine *guest);
void network_run(network *self, uint32_t frames);
/* Runs until all are over, and checks each against an offline run of the host's replay, which it
 * returns. */
struct tr_replay *network_finish(network *self);

/* What a seat's player does at a tick. */
tr_input scripted_input(const network *self, uint32_t seat, uint32_t tick);
tr_match_status status_of(const machine *self);

#endif

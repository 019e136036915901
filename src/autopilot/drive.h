/* A drive plays on from a saved state for a few seconds, steering by a seeded mix of following the
 * field, veering off it and waiting. It decides on the stick once a beat, and notes stops on the
 * way from which later drives may start. */
#ifndef TR_AUTOPILOT_DRIVE_H
#define TR_AUTOPILOT_DRIVE_H

#include "autopilot/guide.h"

enum {
    TR_MOST_BEATS = 160,
    TR_MOST_STOPS = 16
};

/* What a driver carries beside the state. */
typedef struct tr_driver {
    uint64_t situation, progress;
    uint32_t target, place, passed;
    tr_input stick;
} tr_driver;

typedef struct tr_stop {
    tr_state *state;
    tr_driver driver;
    uint32_t beats; /* of the drive, up to here */
    uint32_t cost;  /* to its target */
} tr_stop;

/* What all drives of a search share. */
typedef struct tr_outing {
    const tr_guide *guide;
    tr_plan plan;
    uint32_t goal;
    bool cautious;
    int32_t top_speed;  /* m/s */
    uint32_t last_tick; /* a drive gives up here */
} tr_outing;

typedef struct tr_drive {
    uint64_t seed;
    uint32_t trail; /* how its start was reached, for the archive */
    tr_state *state;
    tr_driver driver;
    tr_input beats[TR_MOST_BEATS];
    tr_stop stops[TR_MOST_STOPS];
    uint32_t beat_count, stop_count, steps;
    bool finished;
} tr_drive;

/* Starts from the drive's state and driver, and fills in the rest. */
void tr_drive_on(const tr_outing *outing, tr_drive *drive);

/* Plays one beat with the stick going to `wanted`, and brings the driver up to date. Each tick's
 * input is written to `inputs` at that tick, unless it is NULL. True if the right goal was met. */
bool tr_play_beat(const tr_outing *outing, tr_state *state, tr_driver *driver, tr_input wanted,
                  tr_input *inputs);

/* A driver for a state at tick 0. */
tr_driver tr_first_driver(const tr_outing *outing, const tr_state *state);

#endif

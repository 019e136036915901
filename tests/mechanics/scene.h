/* One game at a time, on a stage written as JSON with single quotes and read by the real loader.
 * Every tick also checks that event keys are unique, and that a saved copy of the state, stepped
 * without events, comes to the same hash. */
#ifndef TESTS_MECHANICS_SCENE_H
#define TESTS_MECHANICS_SCENE_H

#include <trundle/sim.h>

#include "base/arena.h"
#include "base/report.h"
#include "support/testing.h"

/* The figures of docs/making/mechanics.md. */
#define GRAVITY 35.28
#define DRAG 0.603
#define DEGREE (M_PI / 180)
#define FULL_PULL (GRAVITY * sin(23 * DEGREE))
#define TICK (1.0 / 120)

/* Parts of nodes. A floor's top is at y = 0. */
#define BOX "'type':'mesh','mesh':'builtin:box',"
#define VOLUME "'type':'volume','mesh':'builtin:box',"
#define FLOOR_WITH(keys) "{" BOX "'position':[0,-0.5,0],'scale':[2000,1,2000]" keys "}"
#define FLOOR FLOOR_WITH("")
#define WEIGHTLESS "'gravity':0,'drag':0"

typedef struct scene {
    const char *root;    /* more keys of the root */
    const char *physics; /* the keys of `physics` */
    const char *spawns;  /* by default one, resting on a floor at the origin */
    const char *nodes;
    const char *model; /* the text of model.obj */
    tr_options options;
} scene;

/* Ends the last game and starts another. Unless it says otherwise, it has no time limit and no
 * fall height within reach. */
#define PLAY(...) play_scene((scene){__VA_ARGS__})
void play_scene(scene parts);
/* What the loader says of a stage that it must refuse. Lasts until the next scene. */
const tr_report *refusal_of(scene parts);

/* Formats a part of a scene. It lasts until the next scene has been read. */
const char *text(const char *format, ...) TR_PRINTF(1, 2);
/* One spawn. */
const char *thrown(double x, double y, double z, double speed_x, double speed_y, double speed_z);

/* The stick stays where it is put. */
void steer(uint32_t player, int x, int y);
/* Steps once with the buttons down. */
void press(uint32_t player, uint8_t buttons);
void step(void);
void run(double seconds);
/* Steps until another event of the kind, which must come within ten seconds, and returns it. */
tr_event run_until(tr_event_kind kind);
void restart(void);

tr_player ball(uint32_t player);
tr_node_state node(uint32_t number);
uint64_t state_hash(void);
/* As a replay judges it. */
bool run_is_over(void);
double now(void);
const tr_events *latest_events(void);
/* Since the game began. `index` counts from 0. */
uint32_t count_of(tr_event_kind kind);
tr_event event_of(tr_event_kind kind, uint32_t index);

double real(tr_fixed value);
double length_of(tr_vector vector);
double degrees_between(tr_vector first, tr_vector second);

#endif

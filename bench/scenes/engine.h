/* What a trial needs of a physics engine: to build a scene, step it and say where the ball is. */
#ifndef BENCH_SCENES_ENGINE_H
#define BENCH_SCENES_ENGINE_H

#include "scenes/scene.h"

#include <trundle/sim.h>

typedef struct ball_sample {
    point position, velocity;
    bool stopped; /* the engine took it out of play, as by a crush */
} ball_sample;

typedef struct engine {
    /* The scene must outlive the world. `seconds` gets the CPU time of the engine's own part. */
    void *(*create)(const scene *made, double *seconds);
    void (*destroy)(void *world);
    void (*step)(void *world, uint32_t ticks);
    ball_sample (*ball)(const void *world);
} engine;

extern const engine trundle_engine;
extern const engine bullet_engine;

const tr_state *trundle_state(const void *world);

/* This thread's CPU time. */
double cpu_seconds(void);

#endif

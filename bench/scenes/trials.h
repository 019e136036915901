/* Runs scenes on any engine, and judges the ball's path in double precision. */
#ifndef BENCH_SCENES_TRIALS_H
#define BENCH_SCENES_TRIALS_H

#include "scenes/engine.h"

typedef struct trial_result {
    bool escaped; /* its centre was on the wrong side after some tick */
    bool stopped;
    double seconds[CONTAINMENT_TICKS]; /* each tick's, by the wall clock */
} trial_result;

typedef struct seam_result {
    double kick; /* the greatest upward speed, m/s */
    double loss; /* the share of its speed that it lost, or gained, in 5 s */
} seam_result;

trial_result run_containment(const engine *subject, const containment *kind, uint32_t trial);
seam_result run_seams(const engine *subject);
/* The greatest gap or overlap between the ball and the lift in 60 s, in metres. */
double run_lift(const engine *subject);
/* Steps a world that was made from a bowl once round. True if the ball stayed on the surface and
 * kept up with the lean, so that timing the world measures rolling. */
bool rolls_round_bowl(const engine *subject, void *world);

#endif

/* What is worth heading for, and the way there. Each goal, switch, needed coin and point of the
 * route is a target, with a field that gives every place its cost to get there and its next step.
 */
#ifndef TR_AUTOPILOT_GUIDE_H
#define TR_AUTOPILOT_GUIDE_H

#include "autopilot/autopilot.h"
#include "autopilot/terrain.h"

#define TR_NO_WAY (UINT32_C(1) << 28) /* the cost from a place with no known way */

typedef struct tr_bearing {
    uint32_t cost;
    uint32_t next; /* a place; 0 at the target, and where there is no way */
} tr_bearing;

typedef struct tr_target {
    const tr_object *object; /* NULL for a point of the route */
    tr_vector point;         /* in the frame of the object's body */
    tr_list places;          /* of uint32_t: where it is met */
    tr_bearing *field;       /* NULL past the memory allowed: then the way is a straight line */
    uint32_t failures;       /* searches that stuck on the way to it */
    bool out_of_memory;
} tr_target;

/* The targets are the route's points, then the goals, the switches and the coins. */
typedef struct tr_guide {
    tr_terrain terrain;
    tr_target *targets;
    uint32_t first_goal, first_switch, first_coin, count;
    uint64_t quota; /* by value, or in a bonus stage by number */
    bool bonus;
} tr_guide;

/* How one search differs from the next. */
typedef struct tr_plan {
    uint64_t seed;
    uint32_t whim;    /* percent by which a target may seem farther than it is */
    uint32_t greed;   /* 0 to 2: how much a coin's value counts */
    uint32_t homing;  /* quarters: how much it counts that a coin is on the way to the goal */
    bool skips_locks; /* it does not go out of its way for switches */
} tr_plan;

/* Leaves the fields to be filled. False when out of memory or given up; release it either way. */
bool tr_guide_create(tr_guide *guide, const tr_stage *stage, const tr_autopilot_options *options);
void tr_guide_release(tr_guide *guide);
/* Threads may fill different targets' fields at once. */
void tr_guide_fill(const tr_guide *guide, tr_target *target);
/* Makes the way on from a place dearer, so that the next search prefers another. */
void tr_guide_avoid(tr_guide *guide, uint32_t target, uint32_t place);

tr_vector tr_target_position(const tr_guide *guide, const tr_target *target, const tr_state *state);
/* For the ball of a state, which is at or has just left `place`. */
uint32_t tr_target_cost(const tr_guide *guide, const tr_target *target, const tr_state *state,
                        uint32_t place);

/* Coins towards the quota. */
uint64_t tr_guide_coins(const tr_guide *guide, const tr_state *state);
/* A key for what a state has changed in the stage, and a measure of it that never falls. */
uint64_t tr_guide_situation(const tr_guide *guide, const tr_state *state, uint64_t *progress);
/* The target to head for, with `passed` points of the route behind. */
uint32_t tr_guide_choose(const tr_guide *guide, const tr_plan *plan, const tr_state *state,
                         uint32_t place, uint32_t passed);

#endif

/* Inside a state: a header, the balls, and then an array for each thing in the stage that changes.
 * Velocities are in metres a tick. Whatever is added here must join state_hash.c. */
#ifndef TR_SIM_STATE_H
#define TR_SIM_STATE_H

#include <trundle/sim.h>

#include "stage/stage.h"

typedef struct tr_ball {
    tr_vector position, velocity;
    tr_fixed radius;
    tr_vector down, forward;           /* unit vectors at right angles */
    tr_vector lasting_down;            /* where `down` returns when `gravity_hold` runs out */
    tr_quaternion camera_lag;          /* from those two to what the camera shows */
    tr_fixed tilt_right, tilt_forward; /* degrees */
    tr_fixed steering;                 /* how strongly tilt acts, by the last tick's ground */
    tr_vector ground_normal, ground_velocity;
    tr_fixed end_time; /* in ticks, once it has stopped playing */
    uint64_t coins;
    uint32_t warp, teleports;
    uint32_t teleport_tick; /* it does not take a teleport that it is inside up to this tick */
    uint8_t phase, surface, boosts;
    uint8_t size;         /* the radius that it grows towards, in halves of the stage's */
    uint8_t gravity_hold; /* ticks */
    bool touching, squeezed;
} tr_ball;

/* A clock's reading is worked out when it is asked for, so idle clocks cost nothing. */
typedef struct tr_clock_state {
    uint32_t since; /* the tick from which `time` and `speed` hold */
    uint32_t owner; /* the action that last set it, counted from 1 */
    tr_fixed time, speed;
    tr_fixed earlier_time, earlier_speed; /* for the tick before `since` */
    tr_fixed resting_speed;               /* what a timed action goes back to */
} tr_clock_state;

typedef struct tr_action_state {
    tr_fixed expiry; /* in ticks; 0 for none */
    tr_fixed saved_speed;
    bool latched;
} tr_action_state;

typedef struct tr_seesaw_state {
    tr_fixed angle, rate;   /* degrees, and degrees a tick */
    tr_fixed impulse, load; /* within a tick: the balls' moment of impulse, and of inertia */
} tr_seesaw_state;

/* Who was last on or in an object. */
typedef struct tr_visit {
    uint32_t tick;                    /* the state's tick after that step; 0 for never */
    uint8_t players, earlier_players; /* bits, for that tick and the one before */
} tr_visit;

struct tr_state {
    uint32_t size;
    uint32_t tick;
    tr_options options;
    uint32_t clocks_at, actions_at, seesaws_at, visits_at, spent_at; /* byte offsets */
    uint32_t next_expiry; /* no action expires before the end of this tick */
    uint32_t coins_taken;
    uint64_t coin_value_taken;
    tr_ball balls[];
};

/* As with strchr, what comes back may be written only if the state may. */
TR_INLINE void *tr_state_part(const tr_state *state, uint32_t offset) {
    return (unsigned char *)state + offset;
}

TR_INLINE tr_clock_state *tr_clocks_of(const tr_state *state) {
    return tr_state_part(state, state->clocks_at);
}

TR_INLINE tr_action_state *tr_actions_of(const tr_state *state) {
    return tr_state_part(state, state->actions_at);
}

TR_INLINE tr_seesaw_state *tr_seesaws_of(const tr_state *state) {
    return tr_state_part(state, state->seesaws_at);
}

TR_INLINE tr_visit *tr_visits_of(const tr_state *state) {
    return tr_state_part(state, state->visits_at);
}

/* A bit for each pickup. */
TR_INLINE uint8_t *tr_spent_of(const tr_state *state) {
    return tr_state_part(state, state->spent_at);
}

TR_INLINE bool tr_is_spent(const tr_state *state, const tr_object *pickup) {
    return tr_spent_of(state)[(pickup->slot - 1) / 8] >> (pickup->slot - 1) % 8 & 1;
}

TR_INLINE bool tr_is_open(const tr_state *state, const tr_object *goal) {
    return state->coin_value_taken >= goal->quota && state->options.mode != TR_MODE_HUNT;
}

TR_INLINE bool tr_is_won_by_coins(const tr_stage *stage, const tr_state *state) {
    return (stage->facts.bonus || state->options.mode == TR_MODE_HUNT) && stage->facts.coins > 0 &&
           state->coins_taken == stage->facts.coins;
}

/* Puts a player at the start, as new but for coins and the count of teleports. */
void tr_spawn(const tr_stage *stage, tr_state *state, uint32_t player);

/* The tick at which time runs out; 0 if it never does. */
TR_INLINE uint32_t tr_tick_limit(const tr_stage *stage, const tr_state *state) {
    return state->options.rules & TR_RULE_NO_TIMER ? 0 : stage->rules.tick_limit;
}

#endif

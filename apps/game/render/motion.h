/* A run as it is shown. The simulation moves in ticks and frames fall between them, so this keeps
 * the last two states. It also keeps what is only for show: each ball's spin and character, recent
 * events, and the flourish once an attempt has ended. None of it flows back into a state. */
#ifndef GAME_RENDER_MOTION_H
#define GAME_RENDER_MOTION_H

#include "render/actors/roller.h"

#define RECENT_EVENTS 64

typedef struct motion {
    const tr_stage *stage;
    tr_state *previous, *current;
    uint32_t players;
    roller balls[TR_MAX_PLAYERS];
    tr_player after;  /* the first player in the current state */
    uint32_t ticks;   /* of the current state */
    bool still;       /* nothing led up to the current state: it is a start, or the end of a jump */
    tr_events events; /* of the last step or feed; none after a restart or a jump */
    tr_event recent[RECENT_EVENTS]; /* a ring of those that show, with the tick they were shown */
    uint32_t event_count;
} motion;

/* One instant of a motion, as one player's ball has it. */
typedef struct moment {
    const motion *motion;
    float ahead;    /* of the previous state, from 0 to 1 */
    double seconds; /* since the start */
    uint32_t followed;
    const tr_player *player; /* the followed one, in the current state */
    float since_end;
    mat4s ball;   /* with its size */
    vec3s centre; /* of the ball */
    vec3s anchor; /* what the camera follows, which stays behind in the flourish */
    vec3s forward, up, down;
    float radius, tilt_right, tilt_forward, descent; /* metres and radians */
} moment;

/* NULL options mean one player. False when out of memory. */
bool motion_create(motion *self, const tr_stage *stage, const tr_options *options);
void motion_release(motion *self);
void motion_restart(motion *self);

/* `inputs` has one entry a player. */
void motion_step(motion *self, const tr_input *inputs);

/* Below, every state and motion must be of the same stage and number of players as `self`. */

/* Shows a tick that was stepped elsewhere. `events`, which may be NULL, are shown as happening now,
 * whatever their own ticks. */
void motion_feed(motion *self, const tr_state *state, const tr_events *events);
/* Replaces the current state with a truer one of the same tick. Each ball stays where it was in the
 * picture, and glides to its new place over the next ticks. */
void motion_correct(motion *self, const tr_state *state);
/* Cuts to any state, with nothing in between. Sparks and flourishes are dropped. */
void motion_jump(motion *self, const tr_state *state);
/* Makes `self`, which has been created, the same in all that shows, except that it has no events
 * left to sound. */
void motion_copy(motion *self, const motion *source);

/* `followed` counts from 0. motion_moment follows the first player. */
moment motion_follow(const motion *self, uint32_t followed, float ahead);
moment motion_moment(const motion *self, float ahead);
tr_node_state moment_node(const moment *now, uint32_t node);
/* Seconds since a recent event; negative if it is yet to be shown. */
float moment_age(const moment *now, const tr_event *event);

#endif

/* The simulation. A state is one flat block with no pointers, so saving it is a copy. Stepping it
 * never allocates, and gives the same bits on every machine. Every call takes the stage that the
 * state was made for. Threads may step different states at once. Units are metres, seconds and
 * degrees; places and directions are in the world, which tilt does not turn. */
#ifndef TRUNDLE_SIM_H
#define TRUNDLE_SIM_H

#include <trundle/stage.h>

#define TR_MAX_TICKS 1000000000U /* 96 days; stepping past it does nothing */
#define TR_STICK_FULL 127
#define TR_MAX_EVENTS 128

typedef enum tr_button {
    TR_BUTTON_RESPAWN = 1, /* back to the spawn after a fall or a crush; the clock runs on */
    TR_BUTTON_JOIN = 2,    /* an absent player enters; after a drop, not in an attempt */
    TR_BUTTON_DROP = 4     /* the player becomes absent */
} tr_button;

/* One player's part of a tick. X is right and Y forward; -128 counts as -127. */
typedef struct tr_input {
    int8_t x, y;
    uint8_t buttons;
} tr_input;

typedef enum tr_phase {
    TR_PHASE_PLAYING,
    TR_PHASE_GOAL,
    TR_PHASE_FALLOUT,
    TR_PHASE_TIMEOUT,
    TR_PHASE_CRUSHED,
    TR_PHASE_ABSENT
} tr_phase;

typedef enum tr_mode {
    TR_MODE_ATTEMPT, /* a fall or a crush is final */
    TR_MODE_RACE,    /* respawns are allowed */
    TR_MODE_HUNT,    /* likewise; goals stay shut, and the last coin finishes it for all */
    TR_MODE_COUNT
} tr_mode;

typedef enum tr_rule {
    TR_RULE_NO_TIMER = 1 /* the clock runs, but time is never up */
} tr_rule;

typedef struct tr_options {
    uint8_t players; /* 1 to 8; 0 means 1 */
    uint8_t absent;  /* a bit for each player who starts absent */
    uint8_t mode;    /* a tr_mode */
    uint32_t rules;  /* tr_rule bits */
} tr_options;

typedef enum tr_event_kind {
    TR_EVENT_IMPACT,   /* amount: speed into the surface, m/s; direction: its normal */
    TR_EVENT_BALL_HIT, /* the same, against another ball; one for each of the two */
    TR_EVENT_COIN,     /* amount: its value */
    TR_EVENT_GOAL,     /* amount: the warp */
    TR_EVENT_GOAL_OPENED,
    TR_EVENT_FALLOUT,
    TR_EVENT_TIMEOUT,
    TR_EVENT_CRUSHED,
    TR_EVENT_SPAWNED, /* a join or a respawn */
    TR_EVENT_DROPPED,
    TR_EVENT_SPRING,  /* amount: the launch speed; direction: its way */
    TR_EVENT_BUMPER,  /* amount: the kick; direction: its way */
    TR_EVENT_MINE,    /* likewise */
    TR_EVENT_POWERUP, /* amount: its tr_effect */
    TR_EVENT_SWITCH,  /* a switch, touch platform or trigger fired */
    TR_EVENT_SWITCH_EXPIRED,
    TR_EVENT_WARP_IN,     /* into a wormhole or a teleport volume */
    TR_EVENT_WARP_OUT,    /* out of its target */
    TR_EVENT_VOLUME,      /* entered a wind or gravity volume; amount: its tr_effect */
    TR_EVENT_GRAVITY,     /* gravity turned by over 15 degrees at once; direction: the new down */
    TR_EVENT_SURFACE,     /* came onto another kind of surface; amount: its tr_surface */
    TR_EVENT_SEESAW_STOP, /* a seesaw met its limit; amount: degrees a second */
    TR_EVENT_KIND_COUNT
} tr_event_kind;

#define TR_NO_PLAYER 255

/* Tick, kind, player and node are a key: no two events share all four. */
typedef struct tr_event {
    uint32_t tick; /* the state's tick after the step that made it */
    tr_event_kind kind;
    uint8_t player;      /* or TR_NO_PLAYER */
    uint32_t node;       /* counted from 1; 0 for none */
    tr_vector position;  /* of the ball, or else of the node */
    tr_vector direction; /* a unit vector, or zero */
    tr_fixed amount;
} tr_event;

/* One tick's events, in the order that they happened. */
typedef struct tr_events {
    uint32_t count;
    uint32_t dropped; /* how many more did not fit */
    tr_event events[TR_MAX_EVENTS];
} tr_events;

/* A ball stops where its player leaves the playing phase, and keeps the velocity it had. */
typedef struct tr_player {
    tr_phase phase;
    tr_vector position; /* of its centre */
    tr_vector velocity; /* m/s */
    tr_fixed radius;
    tr_vector down;                      /* gravity before tilt */
    tr_vector camera_forward, camera_up; /* the heading, eased after gravity turns */
    tr_fixed tilt_right, tilt_forward;   /* degrees */
    bool touching;                       /* in the last tick; the next three tell what */
    tr_surface surface;
    tr_vector ground_normal;
    tr_vector ground_velocity; /* m/s at the contact, conveyors included */
    uint32_t boosts;           /* taken so far, up to 4 */
    uint32_t teleports; /* counts wormholes and respawns: do not interpolate across a change */
    uint64_t coins;     /* value taken */
    uint32_t warp;      /* 0 until a goal */
    uint64_t time_ms;   /* on the clock now, or when the attempt ended */
    uint64_t score;
} tr_player;

typedef struct tr_node_state {
    tr_pose pose;   /* in the world, without scale */
    tr_fixed clock; /* seconds on its clock, phase included */
    bool spent;     /* a pickup that was taken, or a mine that went off */
    bool active;    /* a goal that is open; a switch that is pressed or latched */
} tr_node_state;

typedef struct tr_state tr_state;

/* A state at tick 0. NULL options mean one player. Returns NULL for invalid options, or when out
 * of memory. */
TR_API tr_state *tr_state_create(const tr_stage *stage, const tr_options *options);
/* Only for what tr_state_create or tr_replay_start gave: a copy in your own memory is yours to
 * free. */
TR_API void tr_state_destroy(tr_state *state);
/* Back to tick 0, with the same options. */
TR_API void tr_state_restart(const tr_stage *stage, tr_state *state);

/* Bytes in the block, which never changes. They may be copied anywhere with 8-byte alignment and
 * used as a state there, within one build. To store or send a game, use a replay. */
TR_API size_t tr_state_size(const tr_state *state);
/* Overwrites `target` without allocating. Both must have been made for the same stage and number of
 * players. */
TR_API void tr_state_copy(tr_state *target, const tr_state *source);

/* Advances 1/120 s. `inputs` has one entry a player. `events` is overwritten, and may be NULL. It
 * keeps about 90 KiB of working memory on the stack. */
TR_API void tr_step(const tr_stage *stage, tr_state *state, const tr_input *inputs,
                    tr_events *events);

/* Steps taken so far: 120 a second. */
TR_API uint32_t tr_state_tick(const tr_state *state);
/* Those that it was made with, with `players` from 1 up. */
TR_API tr_options tr_state_options(const tr_state *state);
/* True while nobody is playing. */
TR_API bool tr_state_ended(const tr_state *state);
/* Covers everything that decides what happens next. The same on every machine. */
TR_API uint64_t tr_state_hash(const tr_stage *stage, const tr_state *state);

/* A player as of the last step. `player` counts from 0; one past the end is absent. */
TR_API tr_player tr_state_player(const tr_stage *stage, const tr_state *state, uint32_t player);

/* A node as it is `ahead` ticks after the state: from 0 to 1 this is exactly its motion in the next
 * step. Nodes count from 1, in the order of the description, or of a file with each parent before
 * its children. One past the end is at the origin. */
TR_API tr_node_state tr_state_node(const tr_stage *stage, const tr_state *state, uint32_t node,
                                   tr_fixed ahead);

/* A constant string: "playing", "goal", "fallout", "timeout", "crushed" or "absent". */
TR_API const char *tr_phase_name(tr_phase phase);

#endif

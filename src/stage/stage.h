/* Inside a stage. Nodes become bodies, which are the frames that move, and objects, which are what
 * a ball can meet. Whatever is fixed to a body is baked into its frame; body 0 is the world. Speeds
 * are in metres or degrees a tick unless they say otherwise. */
#ifndef TR_STAGE_STAGE_H
#define TR_STAGE_STAGE_H

#include <trundle/stage.h>

#include "collide/shell.h"
#include "stage/animation.h"

/* What an object does. It may do several things, and they answer the ball in this order. */
typedef enum tr_kind {
    TR_KIND_GRAVITY_FLOOR,
    TR_KIND_STICKY_FLOOR,
    TR_KIND_CONVEYOR,
    TR_KIND_FLOOR,
    TR_KIND_ICE,
    TR_KIND_QUICKSAND,
    TR_KIND_SEESAW, /* the first to answer after the ball's own bounce */
    TR_KIND_SPRING,
    TR_KIND_BUMPER,
    TR_KIND_SWITCH,
    TR_KIND_GRAVITY_FIELD,
    TR_KIND_GRAVITY_VOLUME,
    TR_KIND_WIND,
    TR_KIND_COIN,
    TR_KIND_POWERUP,
    TR_KIND_MINE,
    TR_KIND_GOAL,
    TR_KIND_WORMHOLE,
    TR_KIND_TELEPORT,
    TR_KIND_FALLOUT,
    TR_KIND_COUNT
} tr_kind;

/* How a ball meets an object. */
typedef enum tr_shape {
    TR_SHAPE_SOLID,  /* by colliding with its triangles; the rest are sensors */
    TR_SHAPE_SPHERE, /* by touching it, which uses it up */
    TR_SHAPE_GATE,   /* by its centre crossing the opening */
    TR_SHAPE_BUTTON, /* by rolling over it */
    TR_SHAPE_VOLUME, /* by its centre being inside */
    TR_SHAPE_FIELD   /* by being just over one of its faces */
} tr_shape;

/* Metres. A gate's opening stands on the origin, in the XY plane. */
#define TR_GATE_HALF_WIDTH TR_ONE
#define TR_GATE_HEIGHT tr_whole(2)
#define TR_BUTTON_HEIGHT TR_RATIO(1, 10)

/* A frame that is fixed to a body. */
typedef struct tr_anchor {
    uint32_t body;
    tr_pose pose;
} tr_anchor;

typedef struct tr_object {
    uint32_t kinds; /* a bit for each tr_kind */
    tr_shape shape;
    uint32_t node; /* counted from 1 */
    tr_anchor anchor;
    const tr_shell *shell; /* a volume or a field, in the body's frame */
    tr_vector flow;        /* in the body's frame: a conveyor's or a wind's velocity, or down */
    tr_vector launch;      /* in the body's frame */
    tr_fixed radius, kick;
    tr_effect effect;
    bool lasting;
    uint32_t value, warp, quota;
    uint32_t first_action, action_count;
    uint32_t target; /* a node, counted from 1 */
    uint32_t seesaw; /* the one that it presses on, counted from 1 */
    uint32_t slot;   /* its place in the state, counted from 1: a bit for a sphere, else a visit */
} tr_object;

/* A body's frame is its parent's, then `mount`, then its own position and rotation. */
typedef struct tr_body {
    uint32_t parent, depth;
    uint32_t node; /* counted from 1 */
    bool plays;    /* something that a ball can meet moves with it */
    tr_pose mount;
    bool mount_turned;          /* its rotation is not the identity */
    tr_vector position, angles; /* where no channel replaces them */
    tr_basis rotation;          /* when no channel turns it */
    bool turns;
    bool jumps; /* by its own animation, or one that carries it */
    const tr_animation *animation;
    uint32_t clock; /* counted from 1; 0 for the stage's time */
    tr_fixed phase;
    uint32_t seesaw; /* counted from 1; a seesaw's body has no animation */

    tr_triangle *triangles;
    uint32_t triangle_count;
    tr_tree solids;     /* of triangles */
    tr_tree sensors;    /* of objects */
    tr_box box;         /* round both, in its own frame */
    tr_fixed top_speed; /* of any point of them */
} tr_body;

typedef struct tr_seesaw {
    uint32_t body;
    int axis;                /* 0, 1 or 2 */
    tr_fixed responsiveness; /* the ball's mass over its own inertia, per square metre */
    tr_fixed spring;         /* per square tick */
    tr_fixed retained;       /* the share of its speed that friction leaves after a tick */
    tr_fixed limit;
    tr_fixed top_rate;
} tr_seesaw;

typedef struct tr_clock {
    tr_fixed speed, top_speed;
    bool drives;        /* it moves a body that plays */
    bool bounded;       /* all its animations play once, so it waits where they have all ended */
    tr_fixed low, high; /* seconds */
} tr_clock;

typedef struct tr_placement {
    tr_anchor anchor;
    uint32_t object; /* counted from 1 */
    uint32_t clock;
    tr_fixed phase;
} tr_placement;

typedef struct tr_start {
    tr_vector position, velocity, down, forward;
} tr_start;

typedef struct tr_rules {
    tr_fixed gravity;     /* metres per square tick */
    tr_fixed max_tilt;    /* degrees */
    tr_fixed tilt_follow; /* the share of the way to the stick that tilt goes in a tick */
    tr_fixed drag;        /* per tick */
    tr_fixed restitution, bounce_threshold, ball_radius;
    uint32_t tick_limit; /* 0 for none */
    bool fixed_camera;
} tr_rules;

/* An action with its clock renumbered, and the node that it belongs to. */
typedef struct tr_stage_action {
    tr_action action;
    uint32_t node;
} tr_stage_action;

struct tr_stage {
    tr_arena arena;
    tr_stage_facts facts;
    tr_rules rules;
    tr_start starts[TR_MAX_PLAYERS];
    tr_tree movers; /* of bodies, by everywhere that they ever go */

    tr_placement *placements; /* one a node */
    tr_body *bodies;
    tr_object *objects;
    tr_seesaw *seesaws;
    tr_clock *clocks; /* those that affect play come first */
    tr_stage_action *actions;
    tr_vector
        *belts; /* by a triangle's `belt` less 1: its surface's velocity in the body's frame */
    uint32_t node_count, body_count, object_count, seesaw_count, action_count, belt_count;
    uint32_t clock_count, playing_clock_count;
    uint32_t pickup_count, visit_count;
};

TR_INLINE bool tr_is_kind(const tr_object *object, tr_kind kind) {
    return object->kinds >> kind & 1;
}

TR_INLINE tr_fixed tr_per_tick(tr_fixed per_second) {
    return tr_over_rounded(per_second, TR_TICKS_PER_SECOND);
}

TR_INLINE tr_fixed tr_per_second(tr_fixed per_tick) {
    return tr_times(per_tick, TR_TICKS_PER_SECOND);
}

#endif

/* Everything about a stage that affects play, as plain data for tr_stage_create. Units are metres,
 * seconds and degrees. Zero means the default throughout: a value that may really be zero is
 * optional. References count from 1, so that 0 means none. A `label` says where a part came from,
 * and is used only in problems. */
#ifndef TRUNDLE_DESCRIPTION_H
#define TRUNDLE_DESCRIPTION_H

#include <stdbool.h>
#include <trundle/fixed.h>

typedef struct tr_optional {
    bool given;
    tr_fixed value;
} tr_optional;

typedef struct tr_uv {
    tr_fixed u, v;
} tr_uv;

typedef struct tr_mesh_description {
    const tr_vector *vertices;
    uint32_t vertex_count;
    const uint32_t *corners; /* three indices into `vertices` a triangle, counted from 0 */
    uint32_t triangle_count;
    const tr_uv *uvs; /* one a corner, or NULL; only conveyors read them */
} tr_mesh_description;

typedef enum tr_interpolation {
    TR_LINEAR,
    TR_BEZIER,
    TR_CONSTANT
} tr_interpolation;

/* A point of a curve. The TR_ROTATION channel reads `rotation`; the others read `value`. */
typedef struct tr_curve_point {
    tr_fixed time;
    tr_fixed value;
    tr_quaternion rotation;
} tr_curve_point;

typedef struct tr_key {
    tr_curve_point point;
    tr_interpolation interpolation; /* of the segment after this key */
    bool has_in, has_out;           /* a missing handle is flat, and a third of its segment long */
    tr_curve_point in, out;
} tr_key;

typedef enum tr_channel {
    TR_POSITION_X,
    TR_POSITION_Y,
    TR_POSITION_Z,
    TR_ROTATION_X,
    TR_ROTATION_Y,
    TR_ROTATION_Z,
    TR_ROTATION, /* quaternion keys, joined by the shortest arc; excludes the three above */
    TR_CHANNEL_COUNT
} tr_channel;

typedef struct tr_curve_description {
    const tr_key *keys; /* in order of time; two at one time make a jump */
    uint32_t key_count;
} tr_curve_description;

typedef enum tr_loop {
    TR_REPEAT,
    TR_ONCE,
    TR_PINGPONG
} tr_loop;

typedef struct tr_animation_description {
    const char *label;
    tr_curve_description channels[TR_CHANNEL_COUNT];
    tr_loop loop;
    tr_fixed loop_start;
    tr_fixed duration; /* lengthens it past its last key */
} tr_animation_description;

typedef struct tr_clock_description {
    const char *label;
    tr_optional speed; /* 1 */
} tr_clock_description;

/* What a touch does to a clock. It takes effect when the tick ends. */
typedef struct tr_action {
    uint32_t clock;
    tr_fixed speed;
    tr_fixed seconds;         /* revert after this long; 0 for never */
    bool toggle;              /* the next touch reverts it */
    bool repeat;              /* with `seconds`: ignore touches until then, and fire again at once
                                 if the ball is still there */
    tr_optional revert_speed; /* what reverting sets; by default the speed from before */
} tr_action;

typedef enum tr_node_type {
    TR_NODE_GROUP,
    TR_NODE_MESH,
    TR_NODE_VOLUME,
    TR_NODE_GOAL,
    TR_NODE_COIN,
    TR_NODE_POWERUP,
    TR_NODE_BUMPER,
    TR_NODE_MINE,
    TR_NODE_SWITCH,
    TR_NODE_WORMHOLE,
    TR_NODE_TYPE_COUNT
} tr_node_type;

typedef enum tr_surface {
    TR_SURFACE_NORMAL,
    TR_SURFACE_ICE,
    TR_SURFACE_STICKY,
    TR_SURFACE_GRAVITY,
    TR_SURFACE_QUICKSAND,
    TR_SURFACE_COUNT
} tr_surface;

typedef enum tr_effect {
    TR_EFFECT_NONE,
    TR_EFFECT_FALLOUT, /* volumes */
    TR_EFFECT_WIND,
    TR_EFFECT_GRAVITY,
    TR_EFFECT_GOAL,
    TR_EFFECT_TRIGGER,
    TR_EFFECT_TELEPORT,
    TR_EFFECT_BOOST, /* powerups */
    TR_EFFECT_GROW,
    TR_EFFECT_SHRINK,
    TR_EFFECT_COUNT
} tr_effect;

typedef enum tr_axis {
    TR_AXIS_NONE,
    TR_AXIS_X,
    TR_AXIS_Y,
    TR_AXIS_Z
} tr_axis;

typedef struct tr_seesaw_description {
    tr_axis axis;            /* TR_AXIS_NONE: not a seesaw */
    tr_optional sensitivity; /* 1: a plank with 20 kg m^2 of inertia under a 1 kg ball */
    tr_optional spring;      /* 4 per s^2: angular acceleration back to level, per unit of angle */
    tr_optional friction;    /* 2 per s: decay of its turning speed */
    tr_optional limit;       /* 30 degrees either way */
} tr_seesaw_description;

/* Vectors are in the node's own frame. Each type reads only the fields that name it. */
typedef struct tr_node_description {
    const char *label;
    tr_node_type type;
    uint32_t parent; /* an earlier node */
    tr_vector position;
    tr_vector angles;         /* about Z, then X, then Y */
    tr_quaternion quaternion; /* replaces `angles` unless all zero; normalised when read */
    tr_vector scale;          /* of its own mesh; all zero means (1, 1, 1) */
    uint32_t animation;
    uint32_t clock; /* 0: the stage's time */
    tr_fixed phase;

    uint32_t mesh;                /* mesh, volume */
    bool decoration;              /* mesh: not solid */
    tr_surface surface;           /* mesh */
    tr_vector conveyor_velocity;  /* mesh */
    tr_uv conveyor_uv_velocity;   /* mesh: UV units a second */
    tr_vector spring;             /* mesh: launch velocity */
    tr_seesaw_description seesaw; /* mesh */
    const tr_action *actions;     /* mesh, switch, trigger volume */
    uint32_t action_count;
    tr_effect effect;   /* volume, powerup */
    tr_vector velocity; /* wind volume */
    tr_vector down;     /* gravity volume */
    bool lasting;       /* gravity volume: gravity stays turned when the ball leaves */
    uint32_t warp;      /* goal, goal volume: 1 */
    uint32_t quota;     /* goal, goal volume: the coin value that opens it */
    tr_optional value;  /* coin: a whole number, 1 */
    tr_fixed radius;    /* bumper, mine: 0.5; coin, powerup: 0.25; switch: 0.5 */
    tr_optional kick;   /* bumper: 3 m/s; mine: 15 m/s */
    uint32_t target;    /* wormhole: another wormhole; teleport volume: any node */
} tr_node_description;

typedef struct tr_spawn_description {
    const char *label;
    tr_vector position; /* the ball's centre */
    tr_fixed yaw;       /* about +Y */
    tr_vector velocity;
    tr_vector down; /* (0, -1, 0) */
} tr_spawn_description;

typedef struct tr_physics_description {
    tr_optional gravity;          /* 35.28 m/s^2 */
    tr_optional max_tilt;         /* 23 degrees on each axis */
    tr_optional tilt_lag;         /* 0.075 s: the time constant of tilt after the stick */
    tr_optional drag;             /* 0.603 per second */
    tr_optional restitution;      /* 0.5 */
    tr_optional bounce_threshold; /* 2.94 m/s */
    tr_optional ball_radius;      /* 0.5 m */
} tr_physics_description;

typedef struct tr_stage_description {
    const char *file; /* named in problems */
    tr_physics_description physics;
    tr_optional time_limit;  /* 60 s */
    bool untimed;            /* no limit at all */
    bool bonus;              /* taking every coin finishes it */
    bool fixed_camera;       /* keeps the spawn's heading */
    tr_optional fall_height; /* 10 m under the lowest solid point */

    const tr_spawn_description *spawns;
    uint32_t spawn_count;
    const tr_mesh_description *meshes;
    uint32_t mesh_count;
    const tr_animation_description *animations;
    uint32_t animation_count;
    const tr_clock_description *clocks;
    uint32_t clock_count;
    const tr_node_description *nodes;
    uint32_t node_count;
} tr_stage_description;

#endif

/* The benchmark's scenes, as plain doubles that favour no engine: one ball among meshes that slide
 * along and turn about an axis. The tests run them too. Metres, seconds and turns. */
#ifndef BENCH_SCENES_SCENE_H
#define BENCH_SCENES_SCENE_H

#include "base/arena.h"

#include <stdint.h>

#define SCENE_RATE 120
#define SCENE_GRAVITY 9.81
#define SCENE_RADIUS 0.5
#define SCENE_RESTITUTION 0.5
#define SCENE_LEAN_DEGREES 15.0
#define SCENE_LEAN_TICKS 2400 /* for the lean to circle once */
#define TURN 6.283185307179586

typedef struct point {
    double x, y, z;
} point;

typedef struct scene_mesh {
    point *vertices;
    uint32_t *corners;
    uint32_t vertex_count, triangle_count;
} scene_mesh;

/* A motion with no period is none. */
typedef struct scene_motion {
    point axis;       /* a unit vector */
    double period;    /* it repeats after this */
    double amplitude; /* of a sine wave along the axis */
    double travel;    /* along the axis in a period, at an even speed */
    double turns;     /* about the axis in a period */
} scene_motion;

typedef struct scene_part {
    const scene_mesh *mesh;
    point position;
    bool moves;
    double phase; /* seconds ahead in the scene's motion */
} scene_part;

typedef struct scene {
    tr_arena arena;
    scene_mesh meshes[2];
    scene_part *parts;
    uint32_t part_count;
    scene_motion motion; /* shared by all parts that move */
    point ball, velocity;
    double drag;             /* per second */
    double bounce_threshold; /* m/s */
    bool leans;
    uint32_t coins, switches; /* far from the ball */
} scene;

typedef struct scene_pose {
    point position;
    double angle; /* radians about the motion's axis */
} scene_pose;

typedef enum hazard_kind {
    HAZARD_FIRED,  /* the ball, in a cube, in m/s */
    HAZARD_SHAKEN, /* the cube, at 1 Hz, in m/s at the peak */
    HAZARD_SPUN,   /* the cube, in turns a second */
    HAZARD_WALL    /* a 40 m wall, in m/s */
} hazard_kind;

typedef struct containment {
    const char *name;
    hazard_kind hazard;
    double speed;
} containment;

enum {
    CONTAINMENT_COUNT = 10,
    CONTAINMENT_TRIALS = 200,
    CONTAINMENT_TICKS = 2 * SCENE_RATE
};

extern const containment containments[CONTAINMENT_COUNT];

/* Each of these ends the program when out of memory. */
scene *make_bowl(uint32_t cells, uint32_t platforms);
scene *make_containment(const containment *kind, uint32_t trial);
scene *make_seams(void);
scene *make_lift(void);
void destroy_scene(scene *made);
void *must_have(void *memory);

scene_pose pose_at(const scene *made, const scene_part *part, double time);
/* Where a point lies in the frame of the scene's first part. */
point seen_from_part(const scene *made, point world, double time);
double bowl_height(double x, double z);

#endif

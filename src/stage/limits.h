/* What a stage may ask for. The envelope is what the collision guarantee covers; the other limits
 * keep fixed-point values from overflowing, and time and memory in proportion. */
#ifndef TR_STAGE_LIMITS_H
#define TR_STAGE_LIMITS_H

enum {
    TR_MAX_COORDINATE = 10000,   /* m */
    TR_MAX_SURFACE_SPEED = 2000, /* m/s */
    TR_MAX_TURN_RATE = 50,       /* turns a second */
    TR_MAX_BALL_SPEED = 5000,    /* m/s */
    TR_WORLD_EDGE = 100000,      /* m; a ball beyond it has fallen out */

    TR_MAX_TRIANGLES = 8000000,
    TR_MAX_NODES = 200000, /* also meshes, animations, clocks, spawns and actions, each */
    TR_MAX_NESTING = 32,   /* animated nodes and seesaws, one inside another */
    TR_MAX_CURVE_PIECES = 2000000,
    TR_MAX_PIECE_RATE = 120000, /* curve pieces a second, over a loop at its fastest */
    TR_MAX_ANGLE = 10000000,    /* degrees */
    TR_MAX_SECONDS = 1000000,
    TR_MAX_CLOCK_SPEED = 1000,
    TR_MAX_MESH_COORDINATE = 1000000, /* before scaling; also the largest scale */
    TR_MAX_COIN_VALUE = 1000000,
    TR_MAX_WARP = 1000
};

#endif

/* The part of a world that is drawn behind the stage, as its file describes it. Lengths are in the
 * landscape's own metres, round a clearing at the origin into which any stage is fitted. */
#ifndef GAME_RENDER_WORLD_LANDSCAPE_H
#define GAME_RENDER_WORLD_LANDSCAPE_H

#include "format/json/json.h"
#include "render/space.h"

#define CLEARING_RADIUS 45.0F
#define CLEARING_HEIGHT 14.0F /* above and below the origin */
#define TAKES_TINT 0x1000000U /* in place of a colour: the one that its layer gives it */

enum {
    RAMP_LIMIT = 16,
    COLOUR_LIMIT = 16,
    PROFILE_LIMIT = 32,
    SIDE_LIMIT = 128,
    COPY_LIMIT = 64,
    PART_LIMIT = 64,
    FIGURE_LIMIT = 32,
    LAYER_LIMIT = 64,
    CROWD_LIMIT = 4000,             /* in one layer */
    LANDSCAPE_PIECE_LIMIT = 50000,  /* figures in all, with those attached to others */
    FIGURE_TRIANGLE_LIMIT = 100000, /* in one figure */
};

typedef struct span {
    float low, high;
} span;

/* Colours at rising values, blended between. */
typedef struct ramp {
    vec4s stops[RAMP_LIMIT]; /* red, green, blue, value */
    size_t count;
} ramp;

typedef struct swatch {
    uint32_t colours[COLOUR_LIMIT];
    size_t count;
} swatch;

typedef struct sky_plan {
    ramp gradient; /* by the sine of the angle above the horizon */
    vec3s sun;     /* the way to its disc */
    float sun_size, sun_bands, stars, rays;
    uint32_t sun_colour;
    float cloud_height; /* of the bank on the horizon, as a sine; 0 for none */
    swatch clouds, aurora;
} sky_plan;

typedef enum sea_kind {
    SEA_NONE,
    SEA_WATER,
    SEA_ICE,
    SEA_LAVA,
    SEA_GRID,
    SEA_BOARDS
} sea_kind;

typedef struct ground_plan {
    sea_kind sea;
    float level;      /* of the sea; heights in `colours` count from it */
    ramp colours;     /* by height */
    uint32_t pattern; /* the colour of ripples, cracks or lines */
    float relief;     /* the height of the hills; 0 for none */
    float breadth;    /* of a hill */
    float land;       /* from 0 to 1: how much stands out of the sea */
    float peaks;      /* the height of the ranges towards the horizon */
    float basin;      /* from 0 to 1: how far the land sinks round the clearing */
    float terraces, rivers, flow;
    uint32_t seed;
} ground_plan;

/* Everything that applies is combined. */
typedef struct movement {
    vec3s spin;   /* degrees a second, about its own direction */
    vec3s sway;   /* degrees each way */
    vec3s bob;    /* m each way */
    vec3s travel; /* m from end to end, over and over */
    float period; /* s, of those three */
    float swell;  /* from 0 to 1: how far it grows as it travels */
    float orbit;  /* degrees a second round the clearing */
} movement;

typedef struct part {
    uint32_t figure;              /* counted from 1: an attachment, in place of a profile */
    vec2s profile[PROFILE_LIMIT]; /* radius and height, turned about Y */
    size_t profile_count;
    float outline[PROFILE_LIMIT]; /* multiplies the radius, from one side to the next */
    size_t outline_count;
    uint32_t sides, copies;
    float sweep, twist; /* turns that it covers, and at which it starts */
    float rough, glow;
    bool smooth, detail;
    mat4s placement;
    vec3s step, turn;     /* from one copy to the next */
    swatch colours;       /* for each band of the profile, or for each copy */
    swatch stripes, fade; /* for every other side; at the top */
    movement motion;
} part;

/* A model of the scenery. Attachments are figures that come before it. */
typedef struct figure {
    part *parts;
    size_t part_count;
    size_t pieces; /* itself and its attachments */
    float soft;    /* from 0 to 1: lit like a cloud */
} figure;

typedef enum footing {
    FOOTING_AIR,
    FOOTING_LAND,
    FOOTING_SEA,
    FOOTING_GROUND
} footing;

/* A figure, scattered. */
typedef struct layer {
    uint32_t figure; /* counted from 1 */
    uint32_t count, low_count;
    span distance, bearing, height, size, facing, lean;
    footing footing;
    bool shadow; /* on level ground */
    bool even;   /* in step: evenly spread in bearing and in time */
    swatch colours;
    movement motion;
} layer;

typedef struct landscape {
    sky_plan sky;
    ground_plan ground;
    float fog; /* m at which half of a colour is lost */
    figure figures[FIGURE_LIMIT];
    layer layers[LAYER_LIMIT];
    size_t figure_count, layer_count;
} landscape;

/* Each reads its keys of a world's file. */
void landscape_read_setting(landscape *self, tr_json_object *root);
void landscape_read_scenery(landscape *self, tr_json_object *root);

#endif

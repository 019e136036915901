/* A world is the look and sound that surround a stage, read from data/worlds/NAME/world.json as
 * docs/formats/world.md describes. It is plain data, and reading it needs no OpenGL. Colours are
 * 0xRRGGBB as a screen shows them, unless they are said to be linear. */
#ifndef GAME_RENDER_WORLD_WORLD_H
#define GAME_RENDER_WORLD_WORLD_H

#include "document/document.h"
#include "render/space.h"

/* Each is MOTIF_name here, and a word in lower case in the files. */
typedef enum motif {
    MOTIF_FLOWER,
    MOTIF_SUN,
    MOTIF_SNOWFLAKE,
    MOTIF_GEAR,
    MOTIF_FLAME,
    MOTIF_BOLT,
    MOTIF_STAR,
    MOTIF_COUNT
} motif;

/* How goals and coins are dressed. */
typedef struct world_dress {
    motif motif;
    uint32_t frame, accent; /* of a goal's structure, and of its ornaments */
    uint32_t coin, emblem;  /* of a coin worth 1, and of the motif on it */
    float glow;             /* from 0 to 1: how far the ornaments light themselves */
} world_dress;

/* Light is linear, and multiplies a surface's colour. */
typedef struct world_light {
    vec3s sun; /* the way to it, for a start that faces -Z: see world_sun */
    vec3s sun_colour, sky_colour, ground_colour;
    uint32_t haze;
    float haze_distance; /* m at which half of a stage's colour is lost */
    float bloom;         /* 1 is usual */
} world_light;

/* What a surface with no material looks like. */
typedef struct world_floor {
    uint32_t light, dark; /* the two squares */
    uint32_t side, underside, trim;
    float glow; /* from 0 to 1: how far the trim and the inlay light themselves */
    motif inlay;
} world_floor;

typedef struct world {
    tr_arena arena;
    const char *name;           /* of its folder */
    const char *music, *sounds; /* files to open, or NULL for those that ship under its name */
    world_light light;
    world_floor floor;
    world_dress dress;
    const struct landscape *landscape; /* the sky, the ground and the scenery */
} world;

/* The name of the world round a stage: "bonus" for a bonus stage, else the one that it chose. */
const char *world_name_for(const tr_document *stage);

/* A shipped world. One that is missing or damaged gives warnings that say why, and a plain world
 * stands in. NULL only when out of memory. Any thread may call it. */
world *world_load(const char *name, tr_report *report);
/* The same, from any file. */
world *world_read(const char *file, const char *name, tr_report *report);
void world_destroy(world *self);

/* The way to the sun, for a start with that heading. */
vec3s world_sun(const world *self, vec3s forward, vec3s up);

#endif

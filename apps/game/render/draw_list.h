/* What one view shows, as draw calls in no special order. The stage, its world and its actors each
 * add theirs, and the renderer sorts and draws them. It is filled anew for every view, also for the
 * far side of a wormhole, so filling it must change nothing else. */
#ifndef GAME_RENDER_DRAW_LIST_H
#define GAME_RENDER_DRAW_LIST_H

#include "render/drawing.h"
#include "render/lighting.h"

#define SCENERY_NEAR 0.5F /* what the scenery's camera sees, in the scenery's own units */
#define SCENERY_FAR 2000.0F

enum {
    DRAW_CASTS_SHADOW = 1 << 0,
    DRAW_NO_SHADOWS = 1 << 1, /* none fall on it, which is cheaper */
    /* Behind all of the stage, seen through camera.sky_view, with a depth buffer of its own and no
     * shadows. `eye` is the origin. */
    DRAW_SCENERY = 1 << 2,
    /* Like scenery, but behind that too, at any size. It is drawn in the order of adding, and only
     * where nothing solid covers it. It must cover the view: nothing clears the picture. */
    DRAW_SKY = 1 << 3,
    DRAW_LATE = 1 << 4,  /* after other things that blend, in the order of adding */
    DRAW_FADES = 1 << 5, /* instances that hide the ball turn see-through */

    /* The renderer's own. */
    DRAW_STAGE = 1 << 6,        /* one of the scene's batches */
    DRAW_FIXED = 1 << 7,        /* never moves */
    DRAW_UNSEEN = 1 << 8,       /* out of view, but its shadow may not be */
    DRAW_WHERE_HIDDEN = 1 << 9, /* drawn only behind other things */
    DRAW_SHARED = 1 << 10       /* drawn once: its instances are the poses of a batch's carriers */
};

typedef struct draw_item {
    const mesh *mesh;
    style style;
    unsigned flags;
    size_t first, count; /* of the list's instances */
    uint32_t wormhole;   /* the node whose far side it shows, or 0 */

    /* The renderer's own. */
    mesh_part part; /* with no count, all of the mesh */
    float fade;     /* the share of its opacity that it has lost */
    float rise;     /* its batch's */
    float order;
    GLuint far_side;
    float far_side_strength;
} draw_item;

/* A ball that has a shadow straight under it. */
typedef struct contact {
    vec3s centre, down;
    float radius;
} contact;

typedef struct draw_list {
    /* Given to those who fill it. */
    const drawing *drawing;
    const camera *camera; /* the drawing's, or the one beyond a wormhole */
    quality quality;      /* never automatic */
    float seconds;        /* the drawing's, as shader_seconds */
    bool warming; /* add every style that may be needed later, with an instance of size zero */
    bool beyond;  /* the view through a wormhole: small, so detail can be left out */
    vec4 planes[6], scenery_planes[6];

    /* Filled. */
    lighting lighting;
    tr_list items, instances;
    contact contacts[TR_MAX_PLAYERS];
    size_t contact_count;
} draw_list;

/* Starts over each hour, before a float loses its precision. */
static inline float shader_seconds(double seconds) {
    return (float)fmod(seconds, 3600);
}

/* One draw call, or none if `count` is 0. The style and the instances are copied. Instances that
 * blend are drawn in the order given. */
void draw_add(draw_list *self, const mesh *triangles, const style *look, unsigned flags,
              const instance *instances, size_t count);
/* The opening of a wormhole, whose pattern may call far_side(). */
void draw_add_portal(draw_list *self, const mesh *triangles, const style *look,
                     const instance *placed, uint32_t wormhole);
void draw_add_contact(draw_list *self, contact ball);

/* Whether any of a sphere is in view, among the stage or among the scenery. */
bool draw_sees(const draw_list *self, vec3s centre, float radius);
bool draw_sees_scenery(const draw_list *self, vec3s centre, float radius);

void draw_list_release(draw_list *self);

#endif

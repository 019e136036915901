/* Builds small models from smooth solids. Each call adds triangles at the current placement, which
 * may stretch but not mirror, and cuts them as finely as the solid's size and the detail ask. */
#ifndef GAME_RENDER_ACTORS_SOLIDS_SOLIDS_H
#define GAME_RENDER_ACTORS_SOLIDS_SOLIDS_H

#include "render/actors/solids/outline.h"
#include "render/mesh.h"

/* A paint is 0xRRGGBB and any of these. */
enum {
    TINTED = 1 << 24, /* multiplied by the instance's tint */
    GLOSSY = 1 << 25,
    METAL = 1 << 26,
    GLOWING = 1 << 27,
    FADED = 1 << 28, /* on a rib: it fades into the next rib's colour */
    TINT = TINTED | 0xffffff
};

typedef enum detail {
    DETAIL_FAR,
    DETAIL_PLAIN,
    DETAIL_FINE,
    DETAIL_COUNT
} detail;

/* An ellipsoid. */
typedef struct blob {
    vec3s centre, radii;
} blob;

/* A vertex's `uv` is its gloss and glow, and its `layout` its joint, metal and ambient shade. */
typedef struct solids {
    tr_list vertices;
    mat4s placement;
    detail detail;
    int joint;
    int sides;       /* if not 0, round solids have this many; under 9, with sharp edges */
    blob shading[8]; /* the first large blobs, which shade their neighbours */
    size_t shading_count;
} solids;

/* A point of a profile that is turned about Y. A paint of 0 keeps the one before. */
typedef struct ring {
    float radius, height;
    uint32_t paint; /* from here to the next */
} ring;

/* A point that a tube passes through. Its paint is as a ring's. */
typedef struct rib {
    float x, y, z, radius;
    uint32_t paint;
} rib;

void solids_blob(solids *self, blob shape, uint32_t paint);
void solids_ball(solids *self, vec3s centre, float radius, uint32_t paint);
/* An oval of colour on a blob: its middle's yaw from +Z and its pitch, then half its extent in
 * each, all in radians. */
void solids_patch(solids *self, blob host, vec4s oval, uint32_t paint);
void solids_box(solids *self, vec3s centre, vec3s size, float rounding, uint32_t paint);
/* The profile runs upwards on the outside. Gentle corners are smoothed. */
void solids_lathe(solids *self, const ring *profile, size_t count);
/* About Y. `stripe`, unless it is 0, paints every other eighth. */
void solids_torus(solids *self, float radius, float thickness, uint32_t paint, uint32_t stripe);
/* A smooth curve through the ribs, with round ends. */
void solids_tube(solids *self, const rib *ribs, size_t count);
/* Cut from a sheet, with edges bevelled to `depth` on both faces and a middle that rises to `peak`.
 */
void solids_plate(solids *self, const outline *edge, float depth, float peak, uint32_t paint);
/* A rectangle in the XY plane that faces +Z. */
void solids_sheet(solids *self, vec2s low, vec2s high, uint32_t paint);
/* Darkens what lies close under the large blobs. */
void solids_shade(solids *self);

/* On a blob's surface, with Z pointing out. */
mat4s blob_frame(blob host, float yaw, float pitch);

#define SOLIDS_LATHE(self, ...)                                                                    \
    solids_lathe(self, (ring[]){__VA_ARGS__}, sizeof((ring[]){__VA_ARGS__}) / sizeof(ring))
#define SOLIDS_TUBE(self, ...)                                                                     \
    solids_tube(self, (rib[]){__VA_ARGS__}, sizeof((rib[]){__VA_ARGS__}) / sizeof(rib))

static inline mat4s placed_at(float x, float y, float z) {
    return glms_translate_make(xyz(x, y, z));
}

/* Lays what is turned about Y so that it faces along Z. */
static inline mat4s facing_at(float x, float y, float z) {
    return pointing(xyz(x, y, z), xyz(0, 0, 1));
}

#endif

/* A stage made ready to draw, and constant from then on. Its meshes are merged into one batch for
 * each style and each thing that moves them, or for several such things where there are many, so
 * a stage of any size takes few draw calls. Objects are listed, to be drawn as instances of shared
 * models. */
#ifndef GAME_RENDER_SCENE_H
#define GAME_RENDER_SCENE_H

#include "document/document.h"
#include "render/mesh.h"
#include "render/style.h"
#include "render/texture.h"
#include "render/walls/runs.h"

#define SCENE_MAX_TRIANGLES 8000000U

/* What a surface does, which decides its look. A floor is a CHECKER unless it has a texture or is
 * unlit. */
typedef enum role {
    ROLE_PLAIN,
    ROLE_TRIM,
    ROLE_CHECKER,
    ROLE_ICE,
    ROLE_STICKY,
    ROLE_GRAVITY,
    ROLE_QUICKSAND,
    ROLE_CONVEYOR,
    ROLE_SPRING,
    ROLE_SEESAW,
    ROLE_TOUCH,
    ROLE_VOLUME,
    ROLE_COUNT
} role;

enum {
    MAX_CARRIERS = 32 /* as in surface.vert */
};

typedef struct batch_carrier {
    uint32_t node; /* whose frame some of a batch is in; 0 for the world's */
    bounds box;    /* round that part */
} batch_carrier;

typedef struct batch {
    batch_carrier
        carriers[MAX_CARRIERS]; /* with several, a vertex's alpha is the index of its own */
    uint32_t carrier_count;
    const tr_material *material;
    role role;
    style style; /* its material's, with no pattern */
    mesh mesh;
    float rise;     /* the mean of its normals' Y, by area */
    uint32_t *runs; /* of each triangle, in rising order */
} batch;

/* A node that is drawn with models: an object, or a mesh with something attached. */
typedef struct prop {
    uint32_t node;
    bool moves;
    mat4s pose; /* at the start */
    bounds box; /* in its own frame, scaled */
} prop;

typedef struct scene {
    const tr_document *document;
    const tr_stage *stage;
    tr_list batches, props;
    tr_list outline; /* points, as vec3s, round all that is drawn at the start */
    runs runs;
    album textures;
    uint32_t serial; /* no other scene of this process has it */
    struct world *world;
    struct backdrop *backdrop;
} scene;

/* The document and the stage must outlive it. NULL, with an error, if it is too large. */
scene *scene_create(const tr_document *document, const tr_stage *stage, tr_report *report);
void scene_destroy(scene *self);

#endif

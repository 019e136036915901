/* A stage as its author sees it: the play values of <trundle/description.h>, with names, looks,
 * sounds and metadata beside them. Readers, importers and generators fill one in, and it compiles
 * to a stage. It owns all that it points to: what its parts refer to lives in its arena. References
 * count from 1, so that 0 means none. A string that was not given is NULL. */
#ifndef TR_DOCUMENT_DOCUMENT_H
#define TR_DOCUMENT_DOCUMENT_H

#include <trundle/stage.h>

#include "base/arena.h"
#include "document/material.h"
#include "document/medals.h"
#include "document/text.h"
#include "stage/builtin/builtin.h"

typedef struct tr_metadata {
    const char *id, *author;
    tr_text name, description;
    const char *const *tags;
    uint32_t tag_count;
    tr_optional difficulty;
    const char *difficulty_name; /* where it was a word rather than a number */
    tr_medals medals;
} tr_metadata;

/* A file that the stage names. */
typedef struct tr_asset {
    const char *name;
    const char *path; /* as written, from the stage's folder */
    const char *file; /* what to open; NULL if it is missing, which has been reported */
} tr_asset;

/* The triangles of one `usemtl` name. */
typedef struct tr_slot {
    const char *name;  /* "" for those that have none */
    uint32_t material; /* from the model's MTL */
} tr_slot;

typedef struct tr_document_mesh {
    const char *name;          /* "model", "model:Object" or "builtin:box" */
    tr_mesh_description shape; /* anticlockwise from outside; v runs up a texture */
    const float *normals;      /* three a corner, unit; NULL for flat shading */
    const float *colours;      /* red, green and blue for each vertex, or NULL */
    const tr_slot *slots;
    uint32_t slot_count;            /* at least 1 */
    const uint32_t *triangle_slots; /* counted from 0; NULL when all are 0 */
    bool builtin;
    tr_builtin recipe; /* of a built-in mesh */
} tr_document_mesh;

typedef struct tr_document_animation {
    const char *name;
    tr_animation_description play;
    tr_curve_description looks[TR_LOOK_COUNT];
    const struct tr_baked_looks *baked; /* from tr_animation_bake_looks */
} tr_document_animation;

typedef struct tr_document_clock {
    const char *name;
    tr_clock_description play;
} tr_document_clock;

typedef struct tr_document_node {
    const char *name;
    tr_node_description play;
    const char *sound;         /* the name of one to play from here */
    uint32_t material;         /* for every slot that `materials` leaves at 0 */
    const uint32_t *materials; /* one for each slot of its mesh, or NULL */
} tr_document_node;

typedef struct tr_document {
    tr_arena arena;
    const char *folder;
    bool flawed; /* reading it found errors, so it has placeholders and must not be played */
    tr_metadata metadata;
    const char *world;
    const char *picture; /* the file of a preview that another game's level names */
    tr_asset music_intro, music_loop, sound_bank;
    const tr_vector *route; /* hints for the autopilot */
    uint32_t route_count;
    tr_stage_description play; /* the file's name and the rules; its arrays stay empty */

    tr_document_node *nodes; /* parents first, in the order of the compiled stage */
    tr_spawn_description *spawns;
    tr_document_mesh *meshes;
    tr_document_animation *animations;
    tr_document_clock *clocks;
    tr_material *materials;
    tr_asset *textures;
    const char **sources; /* every file that it was read from or names */
    uint32_t node_count, spawn_count, mesh_count, animation_count, clock_count, material_count,
        texture_count, source_count;
} tr_document;

/* NULL when out of memory. */
tr_document *tr_document_create(void);
void tr_document_destroy(tr_document *document);

/* Each appends a part at its defaults, whose reference is the new count. Earlier parts of that kind
 * may move. NULL when out of memory. */
tr_document_node *tr_document_add_node(tr_document *document);
tr_spawn_description *tr_document_add_spawn(tr_document *document);
tr_document_mesh *tr_document_add_mesh(tr_document *document);
tr_document_animation *tr_document_add_animation(tr_document *document);
tr_document_clock *tr_document_add_clock(tr_document *document);
tr_material *tr_document_add_material(tr_document *document);
tr_asset *tr_document_add_texture(tr_document *document);
const char **tr_document_add_source(tr_document *document);

/* Appends a built-in mesh whose parameters have passed tr_builtin_check, and returns its reference;
 * 0 when out of memory. */
uint32_t tr_document_add_builtin(tr_document *document, const tr_builtin *builtin);
/* The same in two steps, for a reader that must count them all first. Until made, it is empty. */
uint32_t tr_document_add_recipe(tr_document *document, const tr_builtin *builtin);
bool tr_document_make_builtin(tr_document *document, tr_document_mesh *mesh);

/* What affects play, pointing into the document and `scratch`. False when out of memory. */
bool tr_document_describe(const tr_document *document, tr_arena *scratch,
                          tr_stage_description *description);

/* NULL, with every error in the report, if the document is invalid or flawed. */
tr_stage *tr_document_compile(const tr_document *document, tr_report *report);

/* What a slot of a node's mesh is drawn with; NULL for the world's default. */
const tr_material *tr_document_material(const tr_document *document, const tr_document_node *node,
                                        uint32_t slot);

/* Its `duration` as the stage needs it: keys that drive a material may be its last. */
tr_fixed tr_animation_duration(const tr_document_animation *animation);

/* Prepares an animation's `looks` for playing, once they have been set or changed. Their keys must
 * be in order and within a million of zero. False if that takes more than `*budget` curve pieces.
 */
bool tr_animation_bake_looks(tr_document_animation *animation, tr_arena *arena, uint32_t *budget);

/* A material's numbers at a time of the stage. */
tr_looks tr_document_looks(const tr_document *document, const tr_material *material,
                           tr_fixed seconds);

#endif

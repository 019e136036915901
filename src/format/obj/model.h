/* A Wavefront OBJ file, read once as a library from which meshes are then taken: the whole of it,
 * or one object. Faces stay in the file's order whatever their materials, so looks never change
 * play. */
#ifndef TR_FORMAT_OBJ_MODEL_H
#define TR_FORMAT_OBJ_MODEL_H

#include "base/list.h"
#include "format/reader.h"

/* Indices count from 1; 0 means none. */
typedef struct tr_model_corner {
    uint32_t position, uv, normal;
} tr_model_corner;

typedef struct tr_model_face {
    uint32_t first_corner, corner_count;
    uint32_t material;  /* an index into the model's */
    uint32_t smoothing; /* its `s` group; 0 for flat */
    uint32_t line;
} tr_model_face;

/* Consecutive faces of one object or group. */
typedef struct tr_model_run {
    uint32_t first_face, end_face;
    uint32_t previous; /* the run of that name before this one, counted from 1 */
} tr_model_run;

typedef struct tr_model_material {
    tr_slot slot;
    uint32_t line; /* of its first `usemtl`; 0 if it is unused, or once it has been warned of */
} tr_model_material;

typedef struct tr_float3 {
    float values[3];
} tr_float3;

/* Which mesh last took a vertex or a material, and the index that it has there. */
typedef struct tr_model_mark {
    uint32_t mesh, index;
} tr_model_mark;

typedef struct tr_model {
    const char *name, *file;
    bool broken;          /* errors were reported, and it gives no meshes */
    bool library_missing; /* an MTL was, which explains any missing material */
    tr_list positions;    /* tr_vector */
    tr_list colours;      /* tr_float3, for the positions up to the last that has one */
    tr_list uvs;          /* tr_uv */
    tr_list normals;      /* tr_float3 */
    tr_list corners, faces, runs;
    tr_list materials; /* the first is for faces with no `usemtl` */
    tr_list vertex_marks, material_marks;
    tr_names objects, groups; /* each one's last run, counted from 1 */
    tr_names material_names;  /* indices into `materials` */
    tr_names libraries;       /* those already read */
} tr_model;

/* Reads `asset`, with its MTL files unless the stage has no use for them. */
void tr_model_read(tr_model *model, tr_reader *reader, tr_asset asset, bool with_libraries);
void tr_model_release(tr_model *model);

/* The material of that name, added if it is new; NULL when out of memory. */
tr_model_material *tr_model_name_material(tr_model *model, tr_reader *reader, const char *name);

/* Reads the MTL files that an `mtllib` at `place` names. `folder` is the model's, from the stage's.
 */
void tr_model_read_libraries(tr_model *model, tr_reader *reader, tr_place place, const char *folder,
                             char *names);

/* Adds to the document the faces of `last_run` and the runs before it, or all faces for 0. Returns
 * the mesh's reference, or 0 after an error at `place`. It keeps `name`. */
uint32_t tr_model_add_mesh(tr_model *model, tr_reader *reader, tr_place place, const char *name,
                           uint32_t last_run);

#endif

/* Meshes that need no file: solids and track pieces, made in fixed point so that every machine gets
 * the same ones. All but the plane are closed. Stages' hashes depend on every vertex and on the
 * order of triangles, so none may ever change. docs/formats/stage.md describes each shape. */
#ifndef TR_STAGE_BUILTIN_BUILTIN_H
#define TR_STAGE_BUILTIN_BUILTIN_H

#include <trundle/description.h>

#include "base/arena.h"

typedef enum tr_builtin_shape {
    TR_BUILTIN_BOX,
    TR_BUILTIN_PLANE,
    TR_BUILTIN_CYLINDER,
    TR_BUILTIN_SPHERE,
    TR_BUILTIN_RAMP,
    TR_BUILTIN_ARC,
    TR_BUILTIN_BANKED_TURN,
    TR_BUILTIN_HELIX,
    TR_BUILTIN_HALF_PIPE,
    TR_BUILTIN_RAIL,
    TR_BUILTIN_LOOP,
    TR_BUILTIN_FUNNEL,
    TR_BUILTIN_COUNT
} tr_builtin_shape;

/* Metres and degrees. */
typedef enum tr_builtin_parameter {
    TR_PIECE_RADIUS,
    TR_PIECE_WIDTH,
    TR_PIECE_THICKNESS,
    TR_PIECE_LENGTH,
    TR_PIECE_ANGLE,
    TR_PIECE_RISE,
    TR_PIECE_BANK,
    TR_PIECE_EASE,
    TR_PIECE_WALL,
    TR_PIECE_SHIFT,
    TR_PIECE_HOLE,
    TR_PIECE_DEPTH,
    TR_PIECE_SEGMENTS, /* facets in a whole turn */
    TR_PIECE_PARAMETER_COUNT
} tr_builtin_parameter;

typedef struct tr_builtin {
    tr_builtin_shape shape;
    tr_optional parameters[TR_PIECE_PARAMETER_COUNT];
} tr_builtin;

typedef struct tr_builtin_mesh {
    tr_mesh_description shape; /* anticlockwise from outside, with UVs */
    const tr_vector *normals;  /* one a corner, unit */
} tr_builtin_mesh;

/* As a stage file spells them: "builtin:box", "radius". Each list ends with NULL. */
extern const char *const tr_builtin_names[TR_BUILTIN_COUNT + 1];
extern const char *const tr_builtin_parameter_names[TR_PIECE_PARAMETER_COUNT + 1];

bool tr_builtin_takes(tr_builtin_shape shape, tr_builtin_parameter parameter);

/* NULL if that parameter is fine. Otherwise what it must be, such as "from 0 to 1000". */
const char *tr_builtin_check(const tr_builtin *builtin, tr_builtin_parameter parameter);

/* Every parameter's value, given or default. */
void tr_builtin_resolve(const tr_builtin *builtin, tr_fixed values[TR_PIECE_PARAMETER_COUNT]);

/* For checked parameters: a close bound on its triangles, found without making them. */
size_t tr_builtin_most_triangles(const tr_builtin *builtin);

/* Builds it in `arena`. False if a parameter fails its check, or memory runs out. */
bool tr_builtin_make(const tr_builtin *builtin, tr_arena *arena, tr_builtin_mesh *mesh);

#endif

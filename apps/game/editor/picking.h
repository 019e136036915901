/* The room that each part takes, and what a ray meets. Shapes come from the document that the
 * model's text was last loaded as, and places from the model, so a moved part is found at once. */
#ifndef GAME_EDITOR_PICKING_H
#define GAME_EDITOR_PICKING_H

#include "document/document.h"
#include "editor/model.h"

typedef struct ray {
    vec3s from, way; /* `way` is a unit vector */
} ray;

typedef struct hit {
    int part; /* NO_PART if it met nothing */
    vec3s point, normal;
} hit;

/* Its mesh, if it has one that loaded. The document may be NULL. */
const tr_mesh_description *mesh_of(model *self, const tr_document *document, int index);
/* In its own frame, scaled. */
bounds box_of(model *self, const tr_document *document, int index);

/* What a click means. Volumes give way to anything that is in or behind them. */
hit pick_part(model *self, const tr_document *document, ray line);
/* The nearest mesh to stand on. With `unselected`, the selection counts as absent. */
hit pick_surface(model *self, const tr_document *document, ray line, bool unselected);
/* False if it does not meet the plane ahead. */
bool meet_plane(ray line, vec3s point, vec3s normal, vec3s *met);

#endif

/* Turns the triangles of a node's mesh into vertices to draw: placed, laid out for their pattern,
 * and with a strip of trim along each sharp or open edge so that the ends of a floor are easy to
 * see. */
#ifndef GAME_RENDER_BAKE_H
#define GAME_RENDER_BAKE_H

#include "document/document.h"
#include "render/mesh.h"

typedef struct baking {
    const tr_document_mesh *mesh;
    const tr_node_description *node;
    mat4s placement;     /* in the frame of the batch, without scale */
    float metres_per_uv; /* for conveyors */
} baking;

vec3s bake_scale(const tr_node_description *node);
bool is_conveyor(const tr_node_description *node);
/* The mean size of a unit of UV. */
float bake_metres_per_uv(const baking *job);

/* False for a triangle with no area. */
bool bake_triangle(const baking *job, uint32_t triangle, vertex corners[3]);

/* For each triangle, bit n is set if the edge from corner n to the next takes trim. The caller
 * frees the result, which is NULL when out of memory. */
uint8_t *bake_find_edges(const tr_mesh_description *shape);
/* The edges that outline a floor: all of a level face's, and a wall's top. Trim on the rest would
 * only clutter the joints between walls. */
uint8_t bake_upper_edges(const vertex corners[3]);
void bake_trim(const vertex corners[3], uint8_t edges, float widest, tr_list *vertices);

#endif

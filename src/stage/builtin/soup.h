/* Loose triangles, gathered corner by corner and then welded into a mesh. A zeroed soup is empty.
 */
#ifndef TR_STAGE_BUILTIN_SOUP_H
#define TR_STAGE_BUILTIN_SOUP_H

#include "base/list.h"
#include "stage/builtin/builtin.h"

typedef struct tr_soup_corner {
    tr_vector position, normal;
    tr_uv uv;
} tr_soup_corner;

typedef struct tr_soup {
    tr_list corners; /* three a triangle */
} tr_soup;

/* Takes corners anticlockwise from outside. Where two coincide, one triangle is left. */
void tr_soup_add_quad(tr_soup *soup, const tr_soup_corner corners[4]);

/* Reflects X, keeping the triangles facing outwards. */
void tr_soup_mirror(tr_soup *soup);

/* False when out of memory. */
bool tr_soup_weld(const tr_soup *soup, tr_arena *arena, tr_builtin_mesh *mesh);

#endif

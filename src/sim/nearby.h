/* The fixed triangles round a ball's likely path. One walk of the tree then serves both its
 * contacts and its sweep. It is only a shortcut: no result depends on whether it is used. */
#ifndef TR_SIM_NEARBY_H
#define TR_SIM_NEARBY_H

#include "collide/walk.h"

enum {
    TR_MOST_NEARBY = 192
};

typedef struct tr_nearby {
    tr_box box; /* every triangle within reach of it is listed; empty if they did not fit */
    uint32_t count;
    uint32_t triangles[TR_MOST_NEARBY];
} tr_nearby;

/* `margin` allows for contacts changing the path a little. */
TR_INLINE bool tr_find_nearby(tr_nearby *nearby, tr_tree tree, tr_vector start, tr_vector path,
                              tr_fixed margin, tr_fixed reach) {
    nearby->box = tr_box_grow(tr_box_between(start, tr_vector_add(start, path)), margin);
    tr_walk walk;
    tr_walk_start(&walk, tree, nearby->box, reach);
    uint32_t count = 0;
    for (uint32_t triangle; tr_walk_next(&walk, &triangle); count++) {
        if (count == TR_MOST_NEARBY) {
            nearby->box = tr_empty_box();
            return false;
        }
        nearby->triangles[count] = triangle;
    }
    nearby->count = count;
    return true;
}

TR_INLINE bool tr_nearby_covers(const tr_nearby *nearby, tr_vector start, tr_vector end) {
    return tr_box_gap(nearby->box, start).raw <= 0 && tr_box_gap(nearby->box, end).raw <= 0;
}

#endif

/* A bounding volume tree, eight children to a node, over boxes on an integer grid. Every item has
 * its own box in its parent, so what a walk finds does not depend on the tree's shape: only the
 * order does, and no caller may depend on that. */
#ifndef TR_COLLIDE_TREE_H
#define TR_COLLIDE_TREE_H

#include "base/arena.h"
#include "collide/box.h"

enum {
    TR_TREE_WIDTH = 8,
    TR_TREE_DEPTH = 10, /* the tree is balanced, so this holds 2^30 items */
    TR_GRID_SHIFT = 20  /* a grid step is 2^-12 m, and 31 bits of them span 520 km */
};

#define TR_TREE_LEAF 0x80000000U

typedef struct tr_tree_node {
    int32_t low[3][TR_TREE_WIDTH];
    int32_t high[3][TR_TREE_WIDTH];
    uint32_t children[TR_TREE_WIDTH]; /* a node, or an item with TR_TREE_LEAF */
} tr_tree_node;

/* A zeroed tree is empty. */
typedef struct tr_tree {
    const tr_tree_node *nodes;
} tr_tree;

typedef struct tr_tree_item {
    int32_t low[3], high[3];
    uint32_t value; /* under 2^31 */
} tr_tree_item;

TR_INLINE tr_tree_item tr_tree_item_make(tr_box box, uint32_t value) {
    return (tr_tree_item){{(int32_t)(box.low.x.raw >> TR_GRID_SHIFT),
                           (int32_t)(box.low.y.raw >> TR_GRID_SHIFT),
                           (int32_t)(box.low.z.raw >> TR_GRID_SHIFT)},
                          {(int32_t) - (-box.high.x.raw >> TR_GRID_SHIFT),
                           (int32_t) - (-box.high.y.raw >> TR_GRID_SHIFT),
                           (int32_t) - (-box.high.z.raw >> TR_GRID_SHIFT)},
                          value};
}

/* Reorders the items. Out of memory, it gives an empty tree and the arena says so. */
tr_tree tr_tree_build(tr_arena *arena, tr_tree_item *items, uint32_t count);

#endif

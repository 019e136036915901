/* Walking a tree: every item whose box comes within some distance of a query box. It may also give
 * items up to two grid steps farther. The SIMD and portable tests give the same answers. */
#ifndef TR_COLLIDE_WALK_H
#define TR_COLLIDE_WALK_H

#include "collide/tree.h"

#if defined(__SSE2__) && !defined(TR_PORTABLE)
#define TR_WALK_SSE2 1
#include <emmintrin.h>
#endif

/* In grid steps. Gaps are cut off here, so that three squares add up within 31 bits. */
#define TR_WALK_LONGEST_GAP 26000

typedef struct tr_walk {
    const tr_tree_node *nodes;
#if defined(TR_WALK_SSE2)
    __m128i low[3], high[3], reach_squared; /* each in every lane */
#else
    int32_t low[3], high[3], reach_squared;
#endif
    uint32_t pending;
    uint32_t stack[TR_TREE_DEPTH * TR_TREE_WIDTH];
} tr_walk;

#if defined(TR_WALK_SSE2)
#define TR_WALK_SPREAD(value) _mm_set1_epi32(value)
#else
#define TR_WALK_SPREAD(value) (value)
#endif

TR_INLINE void tr_walk_start(tr_walk *walk, tr_tree tree, tr_box box, tr_fixed reach) {
    const tr_fixed longest = {(int64_t)(TR_WALK_LONGEST_GAP - 2) << TR_GRID_SHIFT};
    if (tr_less(longest, reach)) {
        box = tr_box_grow(box, tr_subtract(reach, longest));
        reach = longest;
    }
    int32_t steps = (int32_t)(reach.raw >> TR_GRID_SHIFT) + 1;
    walk->nodes = tree.nodes;
    tr_tree_item grid = tr_tree_item_make(box, 0);
    for (int axis = 0; axis < 3; axis++) {
        walk->low[axis] = TR_WALK_SPREAD(grid.low[axis]);
        walk->high[axis] = TR_WALK_SPREAD(grid.high[axis]);
    }
    walk->reach_squared = TR_WALK_SPREAD(steps * steps);
    walk->pending = tree.nodes != NULL;
    walk->stack[0] = 0;
}

#if defined(TR_WALK_SSE2)

/* Along one axis, the gaps to all eight children in 16 bits each. */
TR_INLINE __m128i tr_walk_gaps(const tr_walk *walk, const tr_tree_node *node, int axis) {
    const __m128i *lows = (const __m128i *)(const void *)node->low[axis];
    const __m128i *highs = (const __m128i *)(const void *)node->high[axis];
    __m128i low = walk->low[axis];
    __m128i high = walk->high[axis];
    __m128i above = _mm_packs_epi32(_mm_sub_epi32(_mm_loadu_si128(lows), high),
                                    _mm_sub_epi32(_mm_loadu_si128(lows + 1), high));
    __m128i below = _mm_packs_epi32(_mm_sub_epi32(low, _mm_loadu_si128(highs)),
                                    _mm_sub_epi32(low, _mm_loadu_si128(highs + 1)));
    __m128i gaps = _mm_max_epi16(_mm_max_epi16(above, below), _mm_setzero_si128());
    return _mm_min_epi16(gaps, _mm_set1_epi16(TR_WALK_LONGEST_GAP));
}

TR_INLINE __m128i tr_walk_squares(__m128i first, __m128i second) {
    return _mm_add_epi32(_mm_madd_epi16(first, first), _mm_madd_epi16(second, second));
}

/* A bit for each child within reach. */
TR_INLINE unsigned tr_walk_near_children(const tr_walk *walk, const tr_tree_node *node) {
    __m128i x = tr_walk_gaps(walk, node, 0);
    __m128i y = tr_walk_gaps(walk, node, 1);
    __m128i z = tr_walk_gaps(walk, node, 2);
    __m128i zero = _mm_setzero_si128();
    __m128i reach = walk->reach_squared;
    __m128i front = tr_walk_squares(_mm_unpacklo_epi16(x, y), _mm_unpacklo_epi16(z, zero));
    __m128i back = tr_walk_squares(_mm_unpackhi_epi16(x, y), _mm_unpackhi_epi16(z, zero));
    __m128i near = _mm_packs_epi32(_mm_cmplt_epi32(front, reach), _mm_cmplt_epi32(back, reach));
    return (unsigned)_mm_movemask_epi8(_mm_packs_epi16(near, zero));
}

#else

TR_INLINE unsigned tr_walk_near_children(const tr_walk *walk, const tr_tree_node *node) {
    unsigned near = 0;
    for (int lane = 0; lane < TR_TREE_WIDTH; lane++) {
        int32_t square = 0;
        for (int axis = 0; axis < 3; axis++) {
            int32_t above = node->low[axis][lane] - walk->high[axis];
            int32_t below = walk->low[axis] - node->high[axis][lane];
            int32_t gap = above > below ? above : below;
            gap = gap < 0 ? 0 : gap;
            gap = gap > TR_WALK_LONGEST_GAP ? TR_WALK_LONGEST_GAP : gap;
            square += gap * gap;
        }
        near |= (unsigned)(square < walk->reach_squared) << lane;
    }
    return near;
}

#endif

/* Gives the next item's value, or returns false at the end. */
TR_INLINE bool tr_walk_next(tr_walk *walk, uint32_t *value) {
    uint32_t pending = walk->pending;
    while (pending > 0) {
        uint32_t entry = walk->stack[--pending];
        if (entry & TR_TREE_LEAF) {
            walk->pending = pending;
            *value = entry & ~TR_TREE_LEAF;
            return true;
        }
        const tr_tree_node *node = &walk->nodes[entry];
        for (unsigned near = tr_walk_near_children(walk, node); near; near &= near - 1) {
            walk->stack[pending++] = node->children[tr_lowest_bit(near)];
        }
    }
    walk->pending = 0;
    return false;
}

#endif

#include "collide/tree.h"

/* An unused child is a box so far away that no walk reaches it. */
#define NOWHERE 0x50000000

typedef struct builder {
    tr_tree_node *nodes;
    uint32_t node_count;
    uint32_t random; /* picks pivots, so that no order of input is slow */
} builder;

static int32_t twice_centre(const tr_tree_item *item, int axis) {
    return item->low[axis] + item->high[axis];
}

static int widest_axis(const tr_tree_item *items, uint32_t count) {
    int32_t least[3] = {INT32_MAX, INT32_MAX, INT32_MAX};
    int32_t most[3] = {INT32_MIN, INT32_MIN, INT32_MIN};
    for (uint32_t index = 0; index < count; index++) {
        for (int axis = 0; axis < 3; axis++) {
            int32_t centre = twice_centre(&items[index], axis);
            least[axis] = centre < least[axis] ? centre : least[axis];
            most[axis] = centre > most[axis] ? centre : most[axis];
        }
    }
    int widest = 0;
    for (int axis = 1; axis < 3; axis++) {
        if ((int64_t)most[axis] - least[axis] > (int64_t)most[widest] - least[widest]) {
            widest = axis;
        }
    }
    return widest;
}

/* Returns the last index of a front part whose centres are at most those behind it. */
static int32_t partition(tr_tree_item *items, int32_t first, int32_t last, int axis) {
    int32_t pivot = twice_centre(&items[first], axis);
    int32_t left = first - 1;
    int32_t right = last + 1;
    for (;;) {
        while (twice_centre(&items[++left], axis) < pivot) {
        }
        while (twice_centre(&items[--right], axis) > pivot) {
        }
        if (left >= right) {
            return right;
        }
        tr_tree_item swapped = items[left];
        items[left] = items[right];
        items[right] = swapped;
    }
}

/* Brings the `wanted` lowest items along the widest axis to the front. */
static void split(builder *build, tr_tree_item *items, uint32_t count, uint32_t wanted) {
    int axis = widest_axis(items, count);
    int32_t first = 0;
    int32_t last = (int32_t)count - 1;
    while (first < (int32_t)wanted && last >= (int32_t)wanted) {
        build->random = build->random * 1664525U + 1013904223U;
        int32_t pick =
            first + (int32_t)((uint64_t)build->random * (uint32_t)(last - first + 1) >> 32);
        tr_tree_item pivot = items[pick];
        items[pick] = items[first];
        items[first] = pivot;
        int32_t middle = partition(items, first, last, axis);
        if (middle < (int32_t)wanted) {
            first = middle + 1;
        } else {
            last = middle;
        }
    }
}

/* Orders the items into runs of `size` that each lie close together. */
static void group(builder *build, tr_tree_item *items, uint32_t count, uint32_t size) {
    if (count > size && size > 1) {
        uint32_t front = (count + size - 1) / size / 2 * size;
        split(build, items, count, front);
        group(build, items, front, size);
        group(build, items + front, count - front, size);
    }
}

static void set_child(tr_tree_node *node, uint32_t lane, const tr_tree_item *child) {
    for (int axis = 0; axis < 3; axis++) {
        node->low[axis][lane] = child->low[axis];
        node->high[axis][lane] = child->high[axis];
    }
    node->children[lane] = child->value;
}

static void enclose(tr_tree_item *whole, const tr_tree_item *part) {
    for (int axis = 0; axis < 3; axis++) {
        whole->low[axis] = part->low[axis] < whole->low[axis] ? part->low[axis] : whole->low[axis];
        whole->high[axis] =
            part->high[axis] > whole->high[axis] ? part->high[axis] : whole->high[axis];
    }
}

static tr_tree_item build_node(builder *build, tr_tree_item *items, uint32_t count) {
    const tr_tree_item unused = {{NOWHERE, NOWHERE, NOWHERE}, {-NOWHERE, -NOWHERE, -NOWHERE}, 0};
    tr_tree_item whole = unused;
    whole.value = build->node_count++;
    uint32_t size = 1;
    while (size * TR_TREE_WIDTH < count) {
        size *= TR_TREE_WIDTH;
    }
    group(build, items, count, size);
    for (uint32_t lane = 0; lane < TR_TREE_WIDTH; lane++) {
        uint32_t first = lane * size;
        tr_tree_item child = unused;
        if (first < count && (size == 1 || first + 1 == count)) {
            child = items[first];
            child.value |= TR_TREE_LEAF;
        } else if (first < count) {
            child = build_node(build, items + first, count - first < size ? count - first : size);
        }
        set_child(&build->nodes[whole.value], lane, &child);
        enclose(&whole, &child);
    }
    return whole;
}

tr_tree tr_tree_build(tr_arena *arena, tr_tree_item *items, uint32_t count) {
    if (count == 0) {
        return (tr_tree){0};
    }
    /* Only the last node of each level can be less than full. */
    uint32_t most_nodes = count / (TR_TREE_WIDTH - 1) + 1;
    for (uint32_t rest = count; rest > TR_TREE_WIDTH; rest /= TR_TREE_WIDTH) {
        most_nodes++;
    }
    builder build = {.nodes = TR_ARENA_ARRAY(arena, tr_tree_node, most_nodes)};
    if (build.nodes) {
        build_node(&build, items, count);
    }
    return (tr_tree){build.nodes};
}

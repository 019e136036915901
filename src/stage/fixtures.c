#include "stage/fixtures.h"

#include "fixed/angle.h"

#define POST_THICKNESS TR_RATIO(1, 5)
#define BUMPER_HEIGHT TR_ONE

enum {
    BOX_TRIANGLES = 12,
    BUMPER_SIDES = 40
};

uint32_t tr_fixture_triangle_count(tr_node_type type) {
    if (type == TR_NODE_GOAL) {
        return 3 * BOX_TRIANGLES;
    }
    return type == TR_NODE_BUMPER ? 4 * BUMPER_SIDES : 0;
}

/* 0 is the left post, 1 the right one and 2 the lintel. */
static tr_box goal_part(uint32_t part) {
    tr_fixed outer = tr_add(TR_GATE_HALF_WIDTH, POST_THICKNESS);
    tr_fixed depth = tr_over(POST_THICKNESS, 2);
    tr_vector low = {part == 1 ? TR_GATE_HALF_WIDTH : tr_negate(outer),
                     part == 2 ? TR_GATE_HEIGHT : TR_ZERO, tr_negate(depth)};
    tr_vector high = {part == 0 ? tr_negate(TR_GATE_HALF_WIDTH) : outer,
                      tr_add(TR_GATE_HEIGHT, POST_THICKNESS), depth};
    return (tr_box){low, high};
}

static void box_triangle(tr_box box, uint32_t index, tr_vector corners[3]) {
    uint32_t axis = index / 4;
    int face = index & 2 ? 1 << axis : 0;
    int across = 1 << (axis + 1) % 3;
    int along = 1 << (axis + 2) % 3;
    corners[0] = tr_box_corner(box, face);
    corners[1] = tr_box_corner(box, face | (index & 1 ? across : along));
    corners[2] = tr_box_corner(box, face | across | along);
}

static tr_vector on_rim(tr_fixed radius, uint32_t step, tr_fixed height) {
    tr_sine_cosine turn = tr_sine_and_cosine(tr_whole((int64_t)step * (360 / BUMPER_SIDES)));
    return (tr_vector){tr_multiply(radius, turn.sine), height, tr_multiply(radius, turn.cosine)};
}

/* Each side has a slice of the base, one of the top, and two triangles of wall. */
static void drum_triangle(tr_fixed radius, uint32_t index, tr_vector corners[3]) {
    uint32_t side = index / 4;
    bool top = index & 1;
    tr_fixed height = top ? BUMPER_HEIGHT : TR_ZERO;
    corners[0] = on_rim(radius, side, height);
    corners[1] = on_rim(radius, side + 1, height);
    corners[2] = index & 2 ? on_rim(radius, side + top, tr_subtract(BUMPER_HEIGHT, height))
                           : (tr_vector){TR_ZERO, height, TR_ZERO};
}

void tr_fixture_triangle(tr_node_type type, tr_fixed radius, uint32_t index, tr_vector corners[3]) {
    if (type == TR_NODE_GOAL) {
        box_triangle(goal_part(index / BOX_TRIANGLES), index % BOX_TRIANGLES, corners);
    } else {
        drum_triangle(radius, index, corners);
    }
}

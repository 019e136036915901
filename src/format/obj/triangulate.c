#include "format/obj/triangulate.h"

#include "fixed/vector.h"

enum {
    SEARCH_LIMIT = 4 /* fresh looks at every corner, which only a tangled polygon needs */
};

typedef tr_polygon_corner corner;

static int sign_of(tr_wide value) {
    return tr_wide_high(value) < 0 ? -1 : (tr_wide_high(value) > 0 || tr_wide_low(value) > 0);
}

/* Flattens the polygon along the axis from which it looks largest, so that it winds anticlockwise.
 */
static void project(corner *corners, uint32_t count) {
    tr_wide largest = tr_wide_make(0, 0);
    int across = 0;
    int up = 1;
    for (int first = 0; first < 3; first++) {
        int second = (first + 1) % 3;
        tr_wide area = tr_wide_make(0, 0);
        for (uint32_t index = 0; index < count; index++) {
            tr_vector from = corners[index].position;
            tr_vector to = corners[index + 1 < count ? index + 1 : 0].position;
            area =
                tr_wide_add(area, tr_product(tr_component(from, first), tr_component(to, second)));
            area = tr_wide_subtract(
                area, tr_product(tr_component(to, first), tr_component(from, second)));
        }
        if (tr_wide_less(largest, tr_wide_absolute(area))) {
            largest = tr_wide_absolute(area);
            across = sign_of(area) > 0 ? first : second;
            up = first + second - across;
        }
    }
    for (uint32_t index = 0; index < count; index++) {
        corners[index].x = tr_component(corners[index].position, across);
        corners[index].y = tr_component(corners[index].position, up);
        corners[index].previous = index > 0 ? index - 1 : count - 1;
        corners[index].next = index + 1 < count ? index + 1 : 0;
    }
}

/* 1 if the path a, b, c turns left, -1 if it turns right. */
static int turn(const corner *a, const corner *b, const corner *c) {
    return sign_of(tr_wide_subtract(tr_product(tr_subtract(b->x, a->x), tr_subtract(c->y, a->y)),
                                    tr_product(tr_subtract(b->y, a->y), tr_subtract(c->x, a->x))));
}

static bool coincide(const corner *a, const corner *b) {
    return a->x.raw == b->x.raw && a->y.raw == b->y.raw;
}

/* For three corners in a line: whether the middle one repeats a neighbour or is a spike's tip. */
static bool doubles_back(const corner *a, const corner *b, const corner *c) {
    return sign_of(tr_wide_add(tr_product(tr_subtract(b->x, a->x), tr_subtract(c->x, b->x)),
                               tr_product(tr_subtract(b->y, a->y), tr_subtract(c->y, b->y)))) <= 0;
}

static bool is_ear(const corner *corners, uint32_t index) {
    const corner *b = &corners[index];
    const corner *a = &corners[b->previous];
    const corner *c = &corners[b->next];
    int bend = turn(a, b, c);
    if (bend <= 0) {
        return bend == 0 && doubles_back(a, b, c);
    }
    tr_fixed left = tr_minimum(a->x, tr_minimum(b->x, c->x));
    tr_fixed right = tr_maximum(a->x, tr_maximum(b->x, c->x));
    for (const corner *other = &corners[c->next]; other != a; other = &corners[other->next]) {
        if (!tr_less(other->x, left) && !tr_less(right, other->x) && turn(c, a, other) >= 0 &&
            turn(a, b, other) >= 0 && turn(b, c, other) >= 0 && !coincide(other, a) &&
            !coincide(other, b) && !coincide(other, c)) {
            return false;
        }
    }
    return true;
}

static void mark_ears(corner *corners, uint32_t start) {
    uint32_t index = start;
    do {
        corners[index].ear = is_ear(corners, index);
        index = corners[index].next;
    } while (index != start);
}

/* The next ear from `start`, or `start` itself if there is none. */
static uint32_t find_ear(const corner *corners, uint32_t start) {
    uint32_t index = start;
    while (!corners[index].ear && corners[index].next != start) {
        index = corners[index].next;
    }
    return corners[index].ear ? index : start;
}

static bool is_convex(const corner *corners, uint32_t count) {
    for (const corner *at = corners; at < corners + count; at++) {
        if (turn(&corners[at->previous], at, &corners[at->next]) <= 0) {
            return false;
        }
    }
    return true;
}

void tr_triangulate(tr_polygon_corner *corners, uint32_t count, uint32_t *triangles) {
    if (count > 3) {
        project(corners, count);
    }
    if (count == 3 || is_convex(corners, count)) {
        for (uint32_t index = 1; index + 1 < count; index++) {
            *triangles++ = 0;
            *triangles++ = index;
            *triangles++ = index + 1;
        }
        return;
    }
    uint32_t index = 1;
    int searches = 0;
    mark_ears(corners, index);
    for (uint32_t left = count; left >= 3; left--) {
        index = find_ear(corners, index);
        if (!corners[index].ear && searches++ < SEARCH_LIMIT) {
            mark_ears(corners, index);
            index = find_ear(corners, index);
        }
        uint32_t previous = corners[index].previous;
        uint32_t next = corners[index].next;
        *triangles++ = previous;
        *triangles++ = index;
        *triangles++ = next;
        corners[previous].next = next;
        corners[next].previous = previous;
        if (left > 3) {
            corners[previous].ear = is_ear(corners, previous);
            corners[next].ear = is_ear(corners, next);
        }
        index = corners[next].next; /* skipping one spreads the cuts, and avoids a fan of slivers */
    }
}

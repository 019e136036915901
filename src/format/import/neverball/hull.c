#include "format/import/neverball/hull.h"

#include "fixed/vector.h"
#include "stage/limits.h"

enum {
    SQUARE_REACH = 32768, /* m */
    POLYGON_LIMIT = TR_HULL_PLANE_LIMIT + 4,
    /* The rest are raw fixed-point lengths. */
    SLACK = 1 << 6, /* 15 nm: more than rounding, so that a repeated plane never cuts its twin */
    GRID = 1 << 12, /* 1 micrometre: hides the slack, and leaves round numbers exact */
    WELD = 1 << 16  /* 15 micrometres: nearer corners are one, so that faces share their edges */
};

typedef struct polygon {
    tr_vector points[POLYGON_LIMIT];
    uint32_t count;
} polygon;

bool tr_plane_is_sound(const tr_sol_plane *plane) {
    return tr_less(tr_vector_largest(plane->normal), tr_whole(2)) &&
           tr_longer_than(plane->normal, TR_RATIO(99, 100)) &&
           !tr_longer_than(plane->normal, TR_RATIO(101, 100)) &&
           tr_less(tr_absolute(plane->distance), tr_whole(INT64_C(2) * TR_MAX_COORDINATE));
}

static tr_fixed height_over(const tr_sol_plane *plane, tr_vector point) {
    return tr_subtract(tr_dot(plane->normal, point), plane->distance);
}

/* Anticlockwise from outside. */
static void start_square(const tr_sol_plane *plane, polygon *face) {
    tr_vector unit = tr_normalise(plane->normal);
    tr_vector across = tr_perpendicular(unit);
    tr_vector along = tr_cross(unit, across);
    tr_fixed length = tr_dot(plane->normal, unit);
    face->count = 4;
    for (int corner = 0; corner < 4; corner++) {
        tr_vector point =
            tr_vector_times(corner % 2 ? along : across, corner < 2 ? SQUARE_REACH : -SQUARE_REACH);
        /* The second step removes the rounding of the first. */
        for (int step = 0; step < 2; step++) {
            point = tr_vector_step(point, unit,
                                   tr_negate(tr_divide(height_over(plane, point), length)));
        }
        face->points[corner] = point;
    }
}

static void keep(polygon *face, tr_vector point) {
    if (face->count < POLYGON_LIMIT) {
        face->points[face->count++] = point;
    }
}

static tr_vector crossing(tr_vector from, tr_vector to, tr_fixed before, tr_fixed after) {
    tr_vector edge = tr_vector_subtract(to, from);
    tr_fixed span = tr_subtract(before, after);
    return tr_vector_add(from, (tr_vector){tr_multiply_divide(edge.x, before, span),
                                           tr_multiply_divide(edge.y, before, span),
                                           tr_multiply_divide(edge.z, before, span)});
}

static void cut(const polygon *face, const tr_sol_plane *plane, polygon *rest) {
    const tr_fixed slack = {SLACK};
    tr_vector from = face->points[face->count - 1];
    tr_fixed before = tr_subtract(height_over(plane, from), slack);
    rest->count = 0;
    for (uint32_t index = 0; index < face->count; index++) {
        tr_vector to = face->points[index];
        tr_fixed after = tr_subtract(height_over(plane, to), slack);
        if ((before.raw > 0) != (after.raw > 0)) {
            keep(rest, crossing(from, to, before, after));
        }
        if (after.raw <= 0) {
            keep(rest, to);
        }
        from = to;
        before = after;
    }
}

/* The number of the hull's vertex at a point, which is added if it is new. */
static uint32_t weld(tr_hulls *hulls, size_t first, tr_vector point) {
    const tr_vector *vertices = hulls->vertices.items;
    for (size_t index = first; index < hulls->vertices.count; index++) {
        if (tr_vector_largest(tr_vector_subtract(vertices[index], point)).raw <= WELD) {
            return (uint32_t)index;
        }
    }
    tr_vector *added = TR_LIST_ADD(&hulls->vertices, tr_vector);
    if (added) {
        *added = tr_vector_times(tr_vector_over(point, GRID), GRID);
    }
    return (uint32_t)hulls->vertices.count - 1;
}

static bool add_fan(tr_hulls *hulls, size_t first, const polygon *face) {
    uint32_t hub = 0;
    uint32_t last = 0;
    for (uint32_t index = 0; index < face->count; index++) {
        if (tr_less(tr_whole(TR_MAX_COORDINATE), tr_vector_largest(face->points[index]))) {
            return false;
        }
        uint32_t vertex = weld(hulls, first, face->points[index]);
        hub = index == 0 ? vertex : hub;
        bool has_area = vertex != hub && vertex != last && last != hub;
        uint32_t *corners = has_area ? tr_list_grow(&hulls->corners, 3, sizeof *corners) : NULL;
        if (corners) {
            corners[0] = hub;
            corners[1] = last;
            corners[2] = vertex;
        }
        last = vertex;
    }
    return true;
}

bool tr_hulls_add(tr_hulls *hulls, const tr_sol_plane *planes, const uint32_t *chosen,
                  uint32_t count, uint64_t *work) {
    size_t first = hulls->vertices.count;
    polygon faces[2];
    for (uint32_t own = 0; own < count; own++) {
        polygon *face = &faces[0];
        start_square(&planes[chosen[own]], face);
        for (uint32_t other = 0; other < count && face->count >= 3; other++) {
            if (other != own) {
                polygon *rest = &faces[face == faces];
                *work += face->count;
                cut(face, &planes[chosen[other]], rest);
                face = rest;
            }
        }
        *work += (uint64_t)face->count * (hulls->vertices.count - first) / 4;
        if (face->count >= 3 && !add_fan(hulls, first, face)) {
            return false;
        }
    }
    return true;
}

void tr_hulls_release(tr_hulls *hulls) {
    tr_list_release(&hulls->vertices);
    tr_list_release(&hulls->corners);
}

#include "collide/triangle.h"

static tr_side make_side(tr_fixed x, tr_fixed y, tr_fixed x_if_empty) {
    tr_vector edge = {x, y, TR_ZERO};
    if (tr_vector_is_zero(edge)) {
        return (tr_side){x_if_empty, TR_ZERO, TR_ZERO};
    }
    tr_vector direction = tr_normalise(edge);
    return (tr_side){direction.x, direction.y, tr_dot(direction, edge)};
}

/* For corners whose longest edge is from the first to the second. */
static tr_triangle make_on_base(tr_vector first, tr_vector second, tr_vector apex) {
    tr_vector base = tr_vector_subtract(second, first);
    tr_vector left = tr_vector_subtract(apex, first);
    tr_basis axes = {.x = tr_vector_is_zero(base) ? tr_vector_whole(1, 0, 0) : tr_normalise(base),
                     .z = tr_unit_cross(base, left)};
    if (tr_vector_is_zero(axes.z)) {
        axes.z = tr_perpendicular(axes.x);
    }
    axes.y = tr_cross(axes.z, axes.x);
    tr_triangle triangle = {.frame = {axes, first},
                            .base = tr_dot(base, axes.x),
                            .height = tr_maximum(tr_dot(left, axes.y), TR_ZERO)};
    tr_fixed foot = tr_clamp(tr_dot(left, axes.x), TR_ZERO, triangle.base);
    triangle.left = make_side(foot, triangle.height, TR_ONE);
    triangle.right = make_side(tr_subtract(foot, triangle.base), triangle.height, tr_whole(-1));
    return triangle;
}

static tr_wide squared_distance(tr_vector a, tr_vector b) {
    tr_vector between = tr_vector_subtract(a, b);
    return tr_wide_dot(between, between);
}

tr_triangle tr_triangle_make(tr_vector a, tr_vector b, tr_vector c) {
    tr_wide ab = squared_distance(a, b);
    tr_wide bc = squared_distance(b, c);
    tr_wide ca = squared_distance(c, a);
    if (!tr_wide_less(ab, bc) && !tr_wide_less(ab, ca)) {
        return make_on_base(a, b, c);
    }
    return tr_wide_less(bc, ca) ? make_on_base(c, a, b) : make_on_base(b, c, a);
}

/* A point or a path along a side (X), to its left (Y) and above the triangle (Z). */
TR_INLINE tr_vector in_side(const tr_side *side, tr_vector a) {
    return (tr_vector){tr_multiply_add(side->x, a.x, side->y, a.y),
                       tr_multiply_subtract(side->x, a.y, side->y, a.x), a.z};
}

TR_INLINE tr_vector from_right_end(const tr_triangle *triangle, tr_vector point) {
    return (tr_vector){tr_subtract(point.x, triangle->base), point.y, point.z};
}

TR_INLINE tr_vector offset_from_side(const tr_side *side, tr_vector point, tr_fixed along) {
    along = tr_clamp(along, TR_ZERO, side->length);
    return (tr_vector){tr_subtract(point.x, tr_multiply(side->x, along)),
                       tr_subtract(point.y, tr_multiply(side->y, along)), point.z};
}

/* Both angles at the base are acute, which leaves few cases. */
TR_INLINE tr_vector offset_in_frame(const tr_triangle *triangle, tr_vector point) {
    if (point.y.raw <= 0) {
        point.x = tr_subtract(point.x, tr_clamp(point.x, TR_ZERO, triangle->base));
        return point;
    }
    const tr_side *left = &triangle->left;
    const tr_side *right = &triangle->right;
    tr_vector shifted = from_right_end(triangle, point);
    bool past_left = tr_wide_less(tr_product(left->y, point.x), tr_product(left->x, point.y));
    bool past_right =
        tr_wide_less(tr_product(right->x, shifted.y), tr_product(right->y, shifted.x));
    if (past_left) {
        tr_fixed along = in_side(left, point).x;
        if (!past_right || tr_less(along, left->length)) {
            return offset_from_side(left, point, along);
        }
    }
    if (past_right) {
        return offset_from_side(right, shifted, in_side(right, shifted).x);
    }
    return (tr_vector){TR_ZERO, TR_ZERO, point.z};
}

TR_INLINE tr_vector to_frame(const tr_triangle *triangle, tr_vector a) {
    const tr_basis *axes = &triangle->frame.rotation;
    return (tr_vector){tr_dot(axes->x, a), tr_dot(axes->y, a), tr_dot(axes->z, a)};
}

tr_vector tr_triangle_offset(const tr_triangle *triangle, tr_vector point) {
    return offset_in_frame(triangle,
                           to_frame(triangle, tr_vector_subtract(point, triangle->frame.position)));
}

/* A segment from the origin along X, with its rounded ends. */
static tr_fixed sweep_segment(tr_vector start, tr_vector path, tr_fixed radius, tr_fixed length) {
    tr_fixed share = tr_sweep_sphere((tr_vector){TR_ZERO, start.y, start.z},
                                     (tr_vector){TR_ZERO, path.y, path.z}, radius);
    if (!tr_happens(share)) {
        return TR_NEVER;
    }
    tr_fixed along = tr_add(start.x, tr_multiply(path.x, share));
    if (along.raw >= 0 && along.raw <= length.raw) {
        return share;
    }
    start.x = along.raw < 0 ? start.x : tr_subtract(start.x, length);
    return tr_sweep_sphere(start, path, radius);
}

static tr_fixed sweep_edges(const tr_triangle *triangle, tr_vector start, tr_vector path,
                            tr_fixed radius) {
    const tr_side *left = &triangle->left;
    const tr_side *right = &triangle->right;
    tr_fixed on_base = sweep_segment(start, path, radius, triangle->base);
    tr_fixed on_left =
        sweep_segment(in_side(left, start), in_side(left, path), radius, left->length);
    tr_fixed on_right = sweep_segment(in_side(right, from_right_end(triangle, start)),
                                      in_side(right, path), radius, right->length);
    return tr_minimum(on_base, tr_minimum(on_left, on_right));
}

/* A triangle lies wholly behind the plane through its nearest point, square to the offset. So a
 * path that starts and ends clear of that plane misses it. The thousandth covers rounding. */
static bool stays_clear(tr_vector offset, tr_vector path, tr_fixed radius) {
    if (tr_less(tr_whole(1000), tr_maximum(tr_vector_largest(offset), tr_vector_largest(path)))) {
        return false;
    }
    radius.raw += radius.raw / 1024;
    tr_fixed distance_squared = tr_dot(offset, offset);
    tr_fixed lead = tr_add(distance_squared, tr_minimum(tr_dot(offset, path), TR_ZERO));
    tr_fixed radius_squared = {tr_multiply(radius, radius).raw + 4};
    return lead.raw > 1 << 16 &&
           tr_wide_less(tr_product(radius_squared, distance_squared), tr_square(lead));
}

tr_fixed tr_triangle_sweep(const tr_triangle *triangle, tr_vector start, tr_vector path,
                           tr_fixed radius) {
    start = to_frame(triangle, tr_vector_subtract(start, triangle->frame.position));
    path = to_frame(triangle, path);
    tr_fixed gap = tr_subtract(tr_absolute(start.z), radius);
    tr_fixed descent = start.z.raw < 0 ? path.z : tr_negate(path.z);
    if (gap.raw > 0 && tr_less(descent, gap)) {
        return TR_NEVER;
    }
    tr_fixed share = gap.raw > 0 ? tr_divide(gap, descent) : TR_ZERO;
    tr_vector offset =
        offset_in_frame(triangle, gap.raw > 0 ? tr_vector_step(start, path, share) : start);
    if (offset.x.raw == 0 && offset.y.raw == 0) {
        return share;
    }
    return stays_clear(offset, path, radius) ? TR_NEVER
                                             : sweep_edges(triangle, start, path, radius);
}

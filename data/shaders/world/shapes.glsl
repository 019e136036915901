// Small shapes for the worlds' patterns, made without trigonometry.

// Like a cosine with a period of 1.
vec2 swing(vec2 turns) {
    vec2 ramp = abs(fract(turns) - 0.5) * 2.0;
    return ramp * ramp * (6.0 - 4.0 * ramp) - 1.0;
}

// From the middle of the unit square that holds a point.
vec2 in_cell(vec2 point) {
    return fract(point) - 0.5;
}

// Where a point lies in its cell of a honeycomb.
vec2 in_comb(vec2 point) {
    const vec2 CELL = vec2(1.0, 1.732);
    vec2 first = mod(point, CELL) - CELL * 0.5;
    vec2 second = mod(point + CELL * 0.5, CELL) - CELL * 0.5;
    return dot(first, first) < dot(second, second) ? first : second;
}

// 0.5 on the edge of such a cell.
float hexagon(vec2 cell) {
    return max(abs(cell.x), dot(abs(cell), vec2(0.5, 0.866)));
}

// Mirrors a point to the near side of a line through the origin.
vec2 fold(vec2 point, vec2 normal) {
    return point - 2.0 * max(dot(point, normal), 0.0) * normal;
}

// Into the first 45 degrees from +X.
vec2 fold_eight(vec2 point) {
    point = abs(point);
    return vec2(max(point.x, point.y), min(point.x, point.y));
}

// Into the first 36 degrees from +Y.
vec2 fold_five(vec2 point) {
    point = fold(vec2(abs(point.x), point.y), vec2(0.309, -0.951));
    point = fold(point, vec2(0.809, -0.588));
    return vec2(abs(point.x), point.y);
}

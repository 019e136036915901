// The patterns on a world's sea. `place` is where a pixel lies, and how strongly they show there.
// uv is the depth, and the bloom. parameters[0] is their colour, and how fast they flow.
#include "world/shapes.glsl"

// 0 along a net of winding lines, and 1 in the middles of its uneven cells.
float net(vec2 point, float time) {
    vec2 bent = point + 0.3 * swing(point.yx * 0.27 + time) + 0.09 * swing(point.yx * 0.83 - time);
    vec2 cell = in_comb(bent);
    float sharp = hexagon(cell);
    return max(1.0 - 2.0 * mix(sharp, length(cell), 0.3), 0.0);
}

void paint(inout Surface surface) {
    vec2 point = surface.place.xy;
    float mark = 0.0;
#if defined(PATTERN_WATER) && !LOW
    float depth = surface.uv.x;
    float ripples = net(point / 17.0, eye.w * 0.05);
    float near = surface.place.z * surface.place.z;
    float surf = under(abs(fract(depth * 0.45 + eye.w * 0.2) - 0.5), 0.12) * max(1.0 - depth / 3.5, 0.0);
    mark = near * (0.14 * under(ripples, 0.035) + 0.07 * under(ripples, 0.2) + 0.7 * surf);
#elif defined(PATTERN_FROZEN) && !LOW
    float cracks = net(point / 45.0, 0.0);
    mark = surface.place.z * (0.18 * under(cracks, 0.012) + 0.1 * max(1.0 - 4.0 * cracks, 0.0));
#elif defined(PATTERN_LAVA)
    float veins = net(point / 17.0, eye.w * 0.025);
    float crust = clamp((veins - 0.5 + min(surface.uv.x * 0.03, 0.42)) * 9.0, 0.0, 1.0) * min(surface.uv.x * 0.2, 1.0) * surface.place.z;
    surface.colour *= 1.0 - crust * vec3(0.3, 0.66, 0.0);
    mark = max(1.0 - veins * 9.0, 0.0) * (0.55 + 0.35 * pulse.x);
#elif defined(PATTERN_GRID)
    vec2 cell = vec2(point.x, point.y - mod(eye.w * parameters[0].w, 30.0)) / 30.0;
    vec2 edge = abs(fract(cell) - 0.5) * 2.0;
    edge *= edge * edge;
    mark = max(grid(cell, 0.016), 0.16 * dot(edge, edge)) * (0.75 + 0.25 * pulse.x);
#elif defined(PATTERN_BOARDS)
    float board = floor(point.x / 26.0);
    vec2 cell = vec2(point.x / 26.0, point.y / 190.0 + board * 0.382);
    float tone = fract(board * 0.618 + floor(cell.y) * 0.43);
    mark = 0.22 * tone + 0.6 * max(grid(cell.xx, 0.022), grid(cell.yy, 0.003));
#if !LOW
    mark += 0.07 * stripes(cell.x * 11.0 + 0.9 * swing(cell.yx * vec2(2.0, 1.0) + tone).x);
#endif
#endif
#if !defined(PATTERN_) && (!LOW || !(defined(PATTERN_WATER) || defined(PATTERN_FROZEN)))
    surface.colour = mix(surface.colour, parameters[0].rgb, mark * surface.place.z);
#endif
#if !LOW
    surface.emission = surface.colour * surface.colour * surface.uv.y;
#endif
}

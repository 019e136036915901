// A checker of 1 m squares, with its world's inlay. place.z is 1 on tops and 0 elsewhere.
#include "world/shapes.glsl"

// The distance out of the inlay, from the middle of a square.
float inlay(vec2 point) {
#if defined(PATTERN_FLOWER)
    return max(length(fold_five(point) - vec2(0.0, 0.125)) - 0.075, 0.045 - length(point));
#elif defined(PATTERN_SUN)
    float diamond = abs(point.x) + abs(point.y);
    return 0.7 * min(abs(diamond - 0.27) - 0.035, diamond - 0.11);
#elif defined(PATTERN_SNOWFLAKE)
    point = abs(fold(abs(point), vec2(0.866, -0.5)));
    point = abs(fold(point, vec2(0.866, -0.5)));
    float twig = max(abs(point.y - point.x - 0.13) * 0.7, point.x - 0.05);
    return min(max(point.x, point.y - 0.24), twig) - 0.016;
#elif defined(PATTERN_GEAR)
    float reach = length(point);
    point = fold(fold_eight(point), vec2(-0.383, 0.924));
    return max(min(reach - 0.185, max(point.y - 0.045, point.x - 0.245)), 0.085 - reach);
#elif defined(PATTERN_STAR)
    return dot(fold_five(point) - vec2(0.0, 0.24), vec2(0.87, 0.49));
#else
    point = fold_eight(point);
    return max(point.x - 0.06, point.y - 0.012);
#endif
}

void paint(inout Surface surface) {
    vec2 point = surface.place.xy;
    float top = surface.place.z;
    vec2 pixel = fwidth(point) + 1e-4;
    vec2 wave = clamp((abs(fract(point * 0.5 - 0.25) - 0.5) * 4.0 - 1.0) / pixel, -1.0, 1.0);
    wave *= clamp(1.6 - 1.6 * pixel, 0.0, 1.0);
    float dark = 0.5 + 0.5 * wave.x * wave.y;
    float width = max(pixel.x, pixel.y);
    float near = clamp(1.3 - 6.0 * width, 0.0, 1.0) * top;
    vec2 cell = in_cell(point);
    float mark = clamp(0.5 - inlay(cell) / width, 0.0, 1.0) * near;
    float shade = 1.0 - 0.1 * dark * (1.0 - top);
#if !LOW
    // Each square is a tile: a tone of its own, a soft crown and a bevel.
    vec2 bevel = clamp((abs(cell) - 0.47) / pixel + 0.5, 0.0, 1.0);
    float tone = fract(dot(floor(point), vec2(0.618, 0.383)) * (1.0 + mod(floor(point.x), 3.0)));
    shade += near * (0.035 * tone - 0.13 * dot(cell, cell) + 0.055 * dot(bevel, sign(cell)));
    surface.roughness = min(surface.roughness, 0.42 + 0.06 * dark);
#endif
#if defined(PATTERN_FLAME) || defined(PATTERN_BOLT)
    // Light leaks between the tiles.
    float seam = grid(point * 0.5, 0.009) * (0.35 + 0.65 * top);
#if defined(PATTERN_BOLT)
    seam = max(seam, 0.6 * mark);
#endif
    surface.colour *= mix(vec3(1.0), parameters[1].rgb, dark * top) * shade;
    surface.colour = mix(surface.colour, palette[0].rgb, seam);
    surface.emission += palette[0].rgb * palette[0].rgb * (seam * palette[0].a * (0.35 + 0.5 * pulse.x));
#else
    surface.colour *= mix(vec3(1.0), parameters[1].rgb, dark * (top - 0.75 * mark)) * shade;
#endif
}

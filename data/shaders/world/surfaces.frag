// The trim, and the special surfaces. Each has a colour, a shape and a motion that no other has,
// and looks the same in every world. `place` is in metres.
#include "world/shapes.glsl"

// A mechanic's own look, with a hint of the material that the author gave it.
vec3 marked(vec3 look, vec3 material) {
#if TEXTURED
    return mix(look, material, 0.35);
#else
    return look * mix(vec3(1.0), material, 0.2);
#endif
}

void paint(inout Surface surface) {
    vec2 point = surface.place.xy;
    float time = eye.w;
    // Fine detail gives way to its mean in the distance.
    float near = clamp(1.4 - 3.0 * length(fwidth(point)), 0.0, 1.0);
    surface.glow = 0.3;
#if defined(PATTERN_TRIM)
    // parameters[0] is its colour, and its glow.
    surface.colour = parameters[0].rgb;
    surface.glow = 0.25 + 0.6 * parameters[0].a;
    surface.emission = surface.colour * surface.colour * parameters[0].a * (0.45 + 0.55 * pulse.x);
#else
#if defined(PATTERN_ICE)
    // Gleams slide with the eye, and a second layer of cracks lies below the first.
    float gleam = point.x + point.y + 2.5 * (surface.to_eye.x - surface.to_eye.z);
    vec2 bent = mat2(0.8, 0.6, -0.6, 0.8) * (point * 0.4 + 0.3 * abs(in_cell(point.yx * vec2(0.53, 0.41))));
    vec3 look = mix(vec3(0.36, 0.76, 0.98), vec3(0.82, 0.96, 1.0), 0.75 - 0.75 * surface.facing);
    look = mix(look, vec3(0.2, 0.6, 0.92), 0.4 * grid(bent * 1.7 - 0.14 * surface.to_eye.xz, 0.02));
    look = mix(look, vec3(1.0), 0.3 * stripes(gleam * 0.5) * stripes(gleam * 1.3) + 0.7 * grid(bent, 0.007));
    surface.roughness = 0.08;
    surface.glow = 0.45;
#elif defined(PATTERN_STICKY)
    vec2 cell = in_comb(point * 1.3);
    float comb = hexagon(cell);
    vec3 honey = mix(vec3(1.0, 0.72, 0.06), vec3(0.85, 0.38, 0.0), comb * comb * 5.0);
    honey = mix(honey, vec3(1.0, 0.97, 0.8), 0.8 * under(length(cell + 0.15), 0.065));
    vec3 look = mix(vec3(0.97, 0.66, 0.13), mix(vec3(1.0, 0.86, 0.36), honey, under(comb, 0.43)), near);
    surface.roughness = 0.15;
#elif defined(PATTERN_GRAVITY)
    // Rings close in on each stud, as if pulled.
    float reach = length(in_cell(point / 1.5));
    float ring = under(abs(fract(reach * 3.0 + time * 0.75) - 0.5), 0.1) * clamp(3.0 - 6.0 * reach, 0.0, 1.0);
    float lit = mix(0.2, max(ring, under(reach, 0.07)), near);
    vec3 look = mix(vec3(0.52, 0.2, 0.9), vec3(0.27, 0.1, 0.6), min(reach * 1.8, 1.0));
    look = mix(look, vec3(0.95, 0.68, 1.0), lit);
    surface.emission += vec3(0.5, 0.2, 0.7) * lit * 0.6;
    surface.glow = 0.6;
#elif defined(PATTERN_QUICKSAND)
    // Whirls that sink towards dark middles.
    vec2 cell = in_cell(point / 3.0 + 0.025 * swing(point.yx * 0.55));
    float reach = length(cell);
    float whirl = swing(vec2(reach * 6.0 + atan(cell.y, cell.x) * 0.15915 + time * 0.4)).x;
    vec3 look = mix(vec3(0.84, 0.72, 0.47), vec3(0.98, 0.9, 0.66), 0.5 + 0.5 * near * clamp(whirl * 3.0, -1.0, 1.0) * clamp(5.0 - 9.0 * reach, 0.0, 1.0));
    look *= mix(vec3(0.5, 0.4, 0.34), vec3(1.0), min(reach * 4.5, 1.0));
    float grain = length(in_cell(mat2(6.1, 2.7, -2.7, 6.1) * point + 0.4 * swing(point.yx * 2.3)));
    look *= 1.0 - 0.2 * under(grain, 0.13) * near * near;
    surface.roughness = 1.0;
#elif defined(PATTERN_CONVEYOR)
    // x runs with the belt, whose speed is place.z. The arrows point its way. parameters[0].x is the
    // stage's time, so they keep pace with what they carry in a pause, a rewind or slow motion.
    // A fast one's are longer, or they would seem to run backwards from frame to frame.
    float speed = round(surface.place.z * 64.0) / 64.0; // or its noise would grow with time
    float run = (point.x - speed * parameters[0].x) / max(abs(speed) / 5.0, 1.0);
    float aside = abs(fract(point.y / 1.4 + 0.5) - 0.5) * 1.4;
    float along = (run + aside) * 1.25;
    float arrow = stripes(along) * stripes(along + 0.4) * under(aside, 0.48) * min(abs(speed) * 20.0, 1.0);
    vec3 look = mix(vec3(0.17, 0.19, 0.26) + 0.06 * stripes(run * 5.0), vec3(1.0, 0.82, 0.1), arrow);
    surface.glow = 0.3 + 0.5 * arrow;
#elif defined(PATTERN_SPRING)
    // Dots that bounce.
    float size = 0.24 + 0.06 * abs(sin(time * 3.14159));
    float reach = length(in_comb(point * 1.4));
    vec3 look = mix(vec3(1.0, 0.17, 0.42), vec3(1.0, 0.96, 0.9), mix(0.28, under(reach, size), near));
    look *= 1.0 - 0.15 * near * under(abs(reach - size - 0.03), 0.03);
    surface.roughness = 0.3;
#elif defined(PATTERN_SEESAW)
    // Planks, nailed down.
    vec2 plank = vec2(point.x * 2.0, point.y * 0.5 + 0.5 * floor(point.x * 2.0));
    vec3 look = mix(vec3(0.74, 0.42, 0.2), vec3(0.86, 0.55, 0.28), stripes(plank.x));
    look *= 1.0 - 0.06 * stripes(plank.x * 7.0 + 0.7 * swing(plank.yy * 1.5).x);
    float nail = under(length((abs(in_cell(plank)) - vec2(0.22, 0.44)) * vec2(0.5, 2.0)), 0.028);
    look = mix(look, vec3(0.36, 0.18, 0.1), max(grid(plank.xx, 0.035), near * max(nail, under(0.492, abs(fract(plank.y) - 0.5)))));
#elif defined(PATTERN_TOUCH)
    // Buttons in parameters[0], the colour of a switch.
    float reach = length(in_cell(point));
    float lamp = mix(0.3, under(reach, 0.27), near);
    vec3 look = mix(vec3(0.3, 0.34, 0.46), vec3(0.93), near * under(reach, 0.35));
    look = mix(look, parameters[0].rgb * (1.1 - reach), lamp);
    surface.emission += parameters[0].rgb * parameters[0].rgb * lamp * 0.3;
    surface.roughness = 0.3;
#endif
    surface.colour = marked(look, surface.colour);
#endif
}

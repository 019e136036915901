// The skins of volumes. Each effect has a shape of its own as well as a colour.
#include "world/shapes.glsl"

void paint(inout Surface surface) {
    vec2 point = surface.place.xy;
    float time = eye.w;
    float veil = 0.14;
#if defined(PATTERN_FALLOUT)
    // Crosses.
    vec2 cell = fold_eight(in_cell(point / 1.2));
    float mark = under(max(cell.x - cell.y, cell.x - 0.2), 0.075) * (0.55 + 0.12 * sin(time * 3.14159));
    veil = 0.24;
#elif defined(PATTERN_WIND)
    // Curls that turn on the spot, since the wind may blow any way.
    vec2 cell = in_cell(point / 1.3);
    float reach = length(cell);
    float curl = fract(reach * 7.0 + atan(cell.y, cell.x) * 0.15915 - time);
    float mark = 0.45 * under(abs(curl - 0.5), 0.14) * clamp(5.0 - 18.0 * reach, 0.0, 1.0);
    veil = 0.05;
#elif defined(PATTERN_GRAVITY)
    // Rings that close in, like those of a gravity floor.
    float reach = length(in_cell(point / 1.5));
    float mark = 0.5 * under(abs(fract(reach * 3.0 + time * 0.75) - 0.5), 0.07) * clamp(3.0 - 6.0 * reach, 0.0, 1.0);
    surface.colour = mix(surface.colour, vec3(1.0), mark);
    veil = 0.2;
#elif defined(PATTERN_GOAL)
    // A waving flag.
    float mark = 0.36 * checker(point * 2.0 + 0.12 * swing(point.yx * 0.4 + time * 0.5) + 0.002);
    surface.colour = mix(surface.colour, vec3(1.0), 2.0 * mark);
#else
    // Rising sparks.
    vec2 cell = abs(in_cell(vec2(point.x, point.y - time * 0.7 + 0.37 * floor(point.x * 1.5)) * 1.5));
    float mark = 0.65 * under(sqrt(cell.x) + sqrt(cell.y), 0.6);
    veil = 0.26;
    surface.colour = mix(surface.colour, vec3(1.0), 0.6 * mark);
#endif
    surface.alpha *= veil + mark + 0.14 * (1.0 - surface.facing);
}

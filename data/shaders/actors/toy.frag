// An instance's `custom` is how far it flashes, and how brightly its lamps burn.
#include "actors/finishes.glsl"
in vec4 finish;
in vec3 key;

void paint(inout Surface surface) {
#ifdef PATTERN_GHOST
    surface.colour = mix(surface.colour, vec3(0.8, 0.95, 1.0), 0.8 - 0.65 * surface.facing);
#else
    vec3 own = surface.colour;
#ifdef PATTERN_DISC
    // A far coin has its rim and its emblem, whose colour is the first parameter, only painted on.
    float reach = dot(surface.place.xy, surface.place.xy);
    own = mix(own * vec3(0.93, 0.8, 0.7), own, smoothstep(0.46, 0.58, reach));
    own = mix(parameters[0].rgb, own, smoothstep(0.14, 0.26, reach));
#endif
    surface.colour = toy_colour(own, finish, surface.normal, surface.to_eye, key, -down.xyz);
#ifndef PATTERN_FIGURE
    surface.colour *= 1.05 - 0.3 * finish.y * max(1.0 - surface.custom.y, 0.0);
    surface.emission = own * own * (0.7 * finish.y * surface.custom.y) + 0.7 * surface.custom.x;
#endif
#endif
}

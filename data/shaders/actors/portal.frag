// A wormhole's opening: its far side, with ripples of the pair's colour round the edge.
void paint(inout Surface surface) {
    vec2 point = abs(surface.place.xy - vec2(0.0, 1.0));
    point *= point;
    float edge = sqrt(dot(point, point));
    float ripple = abs(fract(edge * 2.5 + eye.w * 0.8) - 0.5);
    float veil = clamp(edge * edge * (0.4 + 0.7 * ripple), 0.0, 1.0);
    vec4 beyond = far_side(vec2(0.006 * edge * (ripple - 0.25)));
    vec3 seen = mix(mix(vec3(0.14, 0.07, 0.36), surface.colour, ripple * edge), beyond.rgb, beyond.a);
    surface.colour = mix(seen, surface.colour + 0.3 * ripple, 0.85 * veil);
}

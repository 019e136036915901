// Where the ball is, when something that does not fade is in the way: a light ring with a dark edge.
void paint(inout Surface surface) {
    float reach = length(surface.place.xy);
    surface.colour = mix(vec3(0.1, 0.14, 0.3), vec3(1.0), under(reach, 0.93));
    surface.alpha *= under(reach, 0.98) * mix(0.85, 0.2 + 0.25 * reach * reach, under(reach, 0.84));
}

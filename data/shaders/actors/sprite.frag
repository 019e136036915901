// An instance's `custom` is its shape, from square (-1) by round to star (1); the radius of a hole;
// the softness of its edge; and its glow.
void paint(inout Surface surface) {
    vec4 shape = surface.custom;
    vec2 point = abs(surface.place.xy);
    float reach = length(point);
    float star = point.x + point.y + 1.5 * sqrt(point.x * point.y);
    reach = mix(reach, shape.x > 0.0 ? star : max(point.x, point.y), abs(shape.x));
    float inside = 1.0 - abs(reach - shape.y) / (1.0 - shape.y);
    surface.alpha *= clamp(inside / shape.z, 0.0, 1.0);
    float core = clamp(inside * 1.7 - 0.5, 0.0, 1.0) * shape.w;
    surface.colour = mix(surface.colour * (1.05 + 0.07 * surface.place.y), vec3(1.1, 1.1, 1.0), core);
    surface.emission = surface.colour * surface.colour * shape.w * (0.35 + 0.7 * pulse.y);
}

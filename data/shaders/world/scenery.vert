// Lights and fogs the ground and the scenery, at their corners only. uv is how far a corner glows,
// and how deep in shadow it is. On the ground, `place` is 1 at sea, and the depth there. `custom` is
// a piece's phase, and its softness. parameters[1] is the way to the sun, and the fog's distance.
void move(inout Corner corner) {
    vec3 seen = (corner.placement * vec4(corner.position, 1.0)).xyz;
    vec3 outward = normalize(mat3(corner.placement) * corner.normal);
    float facing = dot(outward, parameters[1].xyz);
    vec3 light = mix(ground_light.rgb, sky_light.rgb, 0.5 + 0.5 * outward.y) +
                 sun_light.rgb * clamp(facing * 1.1, 0.0, 1.0) * (1.0 - 0.8 * corner.uv.y);
    vec3 soft = mix(ground_light.rgb * 0.5 + sky_light.rgb * 1.1, sky_light.rgb * 0.85 + sun_light.rgb * 0.9,
                    smoothstep(-0.7, 0.7, 0.5 * facing + 0.6 * outward.y));
    vec3 shade = sqrt(min(mix(light, soft, corner.custom.y), 1.1));

    // The pieces share out the music's four bands. The ground has the bass.
    float beat = dot(pulse, vec4(equal(ivec4(fract(corner.custom.x * 13.0) * 4.0), ivec4(0, 1, 2, 3))));
    float glow = corner.uv.x;
    vec3 shown = corner.colour.rgb * mix(shade, vec3(0.92 + 0.3 * beat), glow) + 0.12 * beat * glow;

    // Even what is near lies behind a veil, palette[1], which sets it apart from the stage.
    float veil = palette[1].a * (1.0 - 0.5 * glow);
    shown = mix(shown, palette[1].rgb, veil);

    // What glows cuts through the fog, until the very edge of the ground.
    float range = length(seen);
    float clear = exp2(-range / parameters[1].w * (1.0 - 0.75 * glow)) * smoothstep(1700.0, 1150.0, range);
    corner.colour.rgb = mix(horizon.rgb, shown, clear);
    corner.uv = vec2(corner.place.y, -glow * clear * (0.3 + 0.7 * beat));
    corner.place = vec3(corner.position.xz, corner.place.x * clear * (1.0 - veil));
}

// Objects and characters. A vertex's `uv` is its gloss and glow, and its `place` its joint, metal
// and ambient shade.
#if defined(PATTERN_FIGURE) || defined(PATTERN_GHOST)
uniform mat4 joints[17];
#endif
out vec4 finish;
out vec3 key;

void move(inout Corner corner) {
#if defined(PATTERN_FIGURE) || defined(PATTERN_GHOST)
    mat4 joint = joints[int(corner.place.x + 0.5)];
    corner.position = (joint * vec4(corner.position, 1.0)).xyz;
    corner.normal = mat3(joint) * corner.normal;
#endif
    finish = vec4(corner.uv, corner.place.yz);
    vec3 to_eye = normalize(eye.xyz - corner.placement[3].xyz);
#ifdef PATTERN_GHOST
    // Its far half fades, or the face would show through the back of the head.
    float nearness = dot(corner.position, normalize(to_eye * mat3(corner.placement)));
    corner.colour.a *= smoothstep(-0.3, -0.05, nearness);
#endif
    corner.place = corner.position;
    key = normalize(sun.xyz * 0.7 - down.xyz * 0.3 + 0.6 * to_eye);
}

// A coarse globe only marks where a ball is on screen: glass.frag finds the true sphere in it. A
// mirrored placement shows the back wall.
flat out vec4 sphere; // centre and radius
flat out mat3 to_own;
flat out vec4 light; // the way to it; w: 1 for the front, -1 for the back

void move(inout Corner corner) {
    mat3 turn = mat3(corner.placement);
    float side = dot(cross(turn[0], turn[1]), turn[2]) < 0.0 ? -1.0 : 1.0;
    sphere = vec4(corner.placement[3].xyz, length(turn[0]));
    to_own = transpose(turn) * (side / sphere.w);
    vec3 to_eye = normalize(eye.xyz - sphere.xyz);
    vec3 right = cross(to_eye, down.xyz);
    light = vec4(0.2 * sun.xyz - down.xyz + right * clamp(4.0 * dot(sun.xyz, right), -0.8, 0.8), side);
    if (side < 0.0) {
        // Along the line of sight, out of the floor that the globe would sink into.
        float nearer = min(0.1 * sphere.w / distance(eye.xyz, sphere.xyz), 0.5);
        corner.placement[3].xyz = mix(sphere.xyz, eye.xyz, nearer);
        corner.position *= 1.0 - nearer;
    }
}

layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv;
layout(location = 3) in vec3 vertex_layout;
layout(location = 4) in vec4 vertex_colour;
layout(location = 5) in mat4 placement;
layout(location = 9) in vec4 tint;
layout(location = 10) in vec4 instance_custom;

out vec3 position;
out vec3 normal;
out vec2 uv;
out vec3 place;
out vec4 colour;
out vec4 custom;
out vec3 shadow_place;

void main() {
    Corner corner = Corner(placement, vertex_position, vertex_normal, vertex_uv, vertex_layout,
        vec4(vertex_colour.rgb * mix(vec3(1.0), tint.rgb, vertex_colour.a), tint.a), instance_custom);
    move(corner);
    position = (corner.placement * vec4(corner.position, 1.0)).xyz;
    normal = normalize(mat3(corner.placement) * corner.normal);
    uv = (corner.uv * looks[2].xy + looks[2].zw) * vec2(1.0, -1.0); // pictures start at the top
    place = corner.place;
    colour = corner.colour;
    custom = corner.custom;
    // Lifting the point off its sunny side keeps a surface from shadowing itself.
    vec3 lifted = position + (normal * sign(dot(normal, sun.xyz)) * 1.6 + sun.xyz) * sun.w;
    shadow_place = (to_shadow * vec4(lifted, 1.0)).xyz * 0.5 + 0.5;
    gl_Position = to_screen * vec4(position, 1.0);
#if SKY
    gl_Position.z = gl_Position.w * 0.99999;
#endif
}

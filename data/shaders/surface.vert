layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv;
layout(location = 3) in vec3 vertex_layout;
layout(location = 4) in vec4 vertex_colour;
layout(location = 5) in mat4 placement;
layout(location = 9) in vec4 tint;

out vec3 position;
out vec3 normal;
out vec2 uv;
out vec3 place;
out vec4 colour;
out vec3 shadow_place;

void main() {
    position = (placement * vec4(vertex_position, 1.0)).xyz;
    normal = normalize(mat3(placement) * vertex_normal);
    uv = (vertex_uv * looks[2].xy + looks[2].zw) * vec2(1.0, -1.0); // pictures start at the top
    place = vertex_layout;
    colour = vec4(vertex_colour.rgb * mix(vec3(1.0), tint.rgb, vertex_colour.a), tint.a);
    // Lifting the point off its sunny side keeps a surface from shadowing itself.
    vec3 lifted = position + (normal * sign(dot(normal, sun.xyz)) * 1.6 + sun.xyz) * sun.w;
    shadow_place = (to_shadow * vec4(lifted, 1.0)).xyz * 0.5 + 0.5;
    gl_Position = to_screen * vec4(position, 1.0);
}

// A character in its ball for a menu, seen along -Z with no perspective. One of FIGURE, GLASS and
// OVERLAY is defined.
layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv;
layout(location = 3) in vec3 vertex_layout;
layout(location = 4) in vec4 vertex_colour;
layout(location = 5) in mat4 placement;
layout(location = 9) in vec4 tint;
layout(location = 10) in vec4 instance_custom;

const float FILL = 0.97; // the ball's share of the square

uniform mat4 joints[17];
out vec3 place;
out vec3 colour;
out vec4 custom;
flat out mat3 to_own;

void main() {
    to_own = transpose(mat3(placement));
#ifdef FIGURE
    mat4 moved = placement * joints[int(vertex_layout.x + 0.5)];
    place = mat3(moved) * vertex_normal;
    colour = vertex_colour.rgb;
    custom = vec4(vertex_uv, vertex_layout.yz);
    gl_Position = vec4((moved * vec4(vertex_position, 1.0)).xyz * vec3(FILL, FILL, -0.5), 1.0);
#else
    place = vec3(vertex_position.xy / FILL, FILL);
    colour = tint.rgb;
    custom = instance_custom;
    gl_Position = vec4(vertex_position, 1.0);
#endif
}

// The minimap's face: a turned square of its sheet.
uniform mat3x2 to_sheet;
out vec2 place;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    place = to_sheet * vec3(corner, 1.0) + 0.5;
    gl_Position = vec4(corner, 0.0, 1.0);
}

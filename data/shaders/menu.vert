// One triangle that fills the screen. `place` is in screen heights from the top middle.
uniform float aspect;
out vec2 place;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    place = vec2(corner.x * aspect, 1.0 - corner.y) * 0.5;
    gl_Position = vec4(corner, 0.0, 1.0);
}

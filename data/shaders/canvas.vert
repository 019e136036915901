// A rectangle, in pixels from the top left.
uniform vec4 box; // left, top, width and height
uniform vec2 screen;
out vec2 corner;

void main() {
    corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(((box.xy + corner * box.zw) / screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}

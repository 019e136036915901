// The canvas's triangles, in pixels from the top left. See batch_vertex.
uniform vec2 screen;
layout(location = 0) in vec4 given_place;
layout(location = 1) in vec4 given_box;
layout(location = 2) in vec4 given_glyph;
layout(location = 3) in vec4 given_colour;
layout(location = 4) in float given_sharpness;
out vec4 place; // from the box's middle, and in the texture
out vec2 field;
out vec4 colour;
flat out vec4 box;
flat out float sharpness;

void main() {
    place = vec4(given_place.zw, given_glyph.xy);
    field = given_glyph.zw;
    colour = given_colour;
    box = given_box;
    sharpness = given_sharpness;
    gl_Position = vec4((given_place.xy / screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}

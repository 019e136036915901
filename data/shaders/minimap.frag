// Floors over dark glass, with a line wherever the height steps.
uniform sampler2D sheet; // alpha: 0 for no floor, else from 0.3 to 1 with the height
uniform float line;      // its width, as a share of the sheet
in vec2 place;
out vec4 pixel;

void main() {
    vec4 here = texture(sheet, place);
    float across = texture(sheet, place + vec2(line, 0.0)).a;
    float along = texture(sheet, place + vec2(0.0, line)).a;
    float edge = smoothstep(0.03, 0.14, abs(across - here.a) + abs(along - here.a));
    float covered = min(here.a / 0.3, 1.0);
    vec3 glass = vec3(0.07, 0.11, 0.36);
    pixel = vec4(mix(here.rgb + glass * (1.0 - covered), glass, 0.6 * edge), 0.88 + 0.12 * covered);
}

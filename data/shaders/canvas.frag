// A line of text, or a panel with round corners.
uniform vec4 box;
uniform vec4 colour;
uniform float rounding; // pixels
uniform sampler2D coverage;
in vec2 corner;
out vec4 pixel;

void main() {
#ifdef TEXT
    float covered = texture(coverage, corner).r;
#else
    vec2 beyond = abs(corner - 0.5) * box.zw - box.zw * 0.5 + rounding;
    float covered = clamp(max(rounding, 0.5) + 0.5 - length(max(beyond, 0.0)), 0.0, 1.0);
#endif
    pixel = vec4(colour.rgb, colour.a * covered);
}

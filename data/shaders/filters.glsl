// For every pattern: shapes filtered by the size of a pixel, so that they stay calm in the distance.

// A square wave from -1 to 1 with a period of 2, averaged over a pixel.
vec2 waves(vec2 point) {
    vec2 width = fwidth(point) + 1e-4;
    return 2.0 * (abs(fract((point - 0.5 * width) * 0.5) - 0.5) -
                  abs(fract((point + 0.5 * width) * 0.5) - 0.5)) / width;
}

float checker(vec2 point) {
    vec2 wave = waves(point);
    return 0.5 + 0.5 * wave.x * wave.y;
}

float stripes(float along) {
    return 0.5 + 0.5 * waves(vec2(along)).x;
}

// 1 where `value` is under `limit`.
float under(float value, float limit) {
    return clamp((limit - value) / (fwidth(value) + 1e-4) + 0.5, 0.0, 1.0);
}

float grid(vec2 point, float thickness) {
    vec2 pixel = fwidth(point) + 1e-4;
    vec2 line = clamp((thickness - abs(fract(point + 0.5) - 0.5)) / pixel + 0.5, 0.0, 1.0);
    line = mix(line, vec2(2.0 * thickness), clamp(pixel * 3.0, 0.0, 1.0));
    return max(line.x, line.y);
}

// From 0 to 1 across and up the picture.
vec2 screen_place() {
    return (gl_FragCoord.xy - screen.xy) * screen.zw;
}

uniform sampler2D far_side_map;

// What a wormhole's opening shows at this pixel, moved by a share of the screen: a colour as on
// screen, and an alpha of 1, or of 0 where the far side has not been drawn.
vec4 far_side(vec2 shift) {
    return vec4(textureLod(far_side_map, screen_place() + shift, 0.0).rgb, looks[3].w);
}

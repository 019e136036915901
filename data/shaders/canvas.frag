// Covers a pixel by its distance from a rounded box, or a ring of one, and from a glyph.
uniform sampler2D sheet;
in vec4 place;
in vec2 field;
in vec4 colour;
flat in vec4 box; // half its width and height, its rounding, the ring's thickness
flat in float sharpness;
out vec4 pixel;

void main() {
    vec2 beyond = abs(place.xy) - box.xy + box.z;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - box.z;
    outside = max(outside, -outside - box.w);
    vec4 texel = texture(sheet, place.zw);
    pixel = clamp(colour, 0.0, 1.0);
#ifdef IMAGE
    pixel *= texel;
#else
    outside = max(outside, field.x + field.y * texel.r);
#endif
#ifndef PLAIN
    pixel.a *= clamp(0.5 - outside * sharpness, 0.0, 1.0);
#endif
}

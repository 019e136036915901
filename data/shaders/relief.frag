// Floors below the ball sink into blue and those above it pale, but none fades away.
in float height;
flat in vec4 colour;
out vec4 pixel;

void main() {
    float level = height / (abs(height) + 7.0); // from -1 to 1
    float faded = abs(level) * (1.0 - 0.7 * colour.a);
    vec3 far_off = height < 0.0 ? vec3(0.2, 0.32, 0.62) : vec3(0.62, 0.6, 0.76);
    pixel = vec4(mix(colour.rgb, far_off, faded * 0.85), 0.65 + 0.35 * level);
    // A rail shows on its floor, and a ceiling gives way to what is under it.
    gl_FragDepth = height > 1.5 ? 0.5 + 0.49 * level : 0.25 - 0.24 * level;
}

// The sky's lights flicker and wave. uv.x is a corner's opacity, and `place` how far it flickers,
// its phase, and how far it waves.
void move(inout Corner corner) {
#ifdef PATTERN_LIGHTS
    float phase = corner.place.y;
    corner.position.y += 1900.0 * corner.place.z * sin(corner.position.x * 0.004 + corner.position.z * 0.003 + eye.w * 0.5236);
    float dip = 0.5 + 0.5 * sin(phase + eye.w * 1.5708);
    corner.colour.a = corner.uv.x * (1.0 - corner.place.x * dip * (1.0 - 0.8 * pulse.z));
#endif
}

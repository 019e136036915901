// Light on a rough surface and its way to the screen, for corners and for pixels alike.

vec3 diffuse_light(float direct, float rise, float glow) {
    vec3 light = mix(ground_light.rgb, sky_light.rgb, 0.5 + 0.5 * rise) + sun_light.rgb * direct;
    return mix(light, vec3(1.05), glow);
}

// From linear light to the screen. What is too bright for its colour turns towards white.
vec3 tone_mapped(vec3 light) {
#if !MATTE
    light += 0.12 * max(max(light.r, max(light.g, light.b)) - 1.3, 0.0);
#endif
    light = min(light, 1.3);
    vec3 over = max(light - 0.7, 0.0);
    return sqrt(light - over * over / 1.2);
}

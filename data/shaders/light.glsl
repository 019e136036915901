// Sun, sky and shadows for surface.frag.
uniform sampler2DShadow shadow_map;

float sunlight() {
#if !SHADOWED
    return 1.0;
#else
#if LOW
    float lit = texture(shadow_map, shadow_place);
#else
    vec3 first = vec3(1.1, 0.45, 0.0) * shadow_window.w;
    vec3 second = vec3(-first.y, first.x, 0.0);
    float lit = 0.25 * (texture(shadow_map, shadow_place + first) + texture(shadow_map, shadow_place - first) +
                        texture(shadow_map, shadow_place + second) + texture(shadow_map, shadow_place - second));
#endif
    return max(lit, min(dot(shadow_edge, shadow_edge) * 4.0 - 3.0, 1.0));
#endif
}

// Straight under a ball, and softer the higher it is, to show where it will land.
float contact_darkness(float aside_squared, float drop, float upward) {
    float sharpness = 1.0 / min(0.75 + 0.05 * abs(drop), 1.4);
    float dark = clamp((1.0 - aside_squared) * sharpness + 0.22, 0.0, 1.0);
    return dark * (2.0 - dark) * dark * clamp(min(drop, upward) * 3.0, 0.0, 1.0) * 0.8 * min(sharpness + 0.1, 1.0);
}

// The share of its light that a surface keeps. `side` is -1 on the back of a triangle.
float contact_shadow(float side) {
    float kept = 1.0;
#if CONTACT
    kept -= contact_darkness(dot(beneath.xy, beneath.xy), beneath.z, beneath.w * side);
#elif CONTACTS
    for (int index = 0; index < int(ground_light.w); index++) {
        vec3 fall = contacts[2 * index + 1].xyz;
        vec3 offset = (position - contacts[2 * index].xyz) * contacts[2 * index].w;
        float drop = dot(offset, fall);
        vec3 aside = offset - fall * drop;
        kept *= 1.0 - contact_darkness(dot(aside, aside), drop, -dot(normal, fall) * side);
    }
#endif
    return kept;
}

// What a mirror would show along `ray`: the sky, a bright horizon, and darker ground.
vec3 surroundings(vec3 ray, float roughness) {
    float blur = 0.04 + roughness * roughness * 1.5;
    vec3 above = mix(horizon.rgb, zenith.rgb, clamp(ray.y * 1.4 + 0.5 * roughness, 0.0, 1.0));
    vec3 below = ground_light.rgb * (0.3 - 0.75 * ray.y);
    return mix(below, above * above * 1.15 + 0.06, clamp(ray.y / blur + 0.6, 0.0, 1.0));
}

// `sheen` is the share of light that is mirrored, which shows however clear the surface is.
vec3 shiny_colour(Surface surface, vec3 albedo, float specular, out float sheen) {
    float direct = clamp(dot(surface.normal, sun.xyz) * 1.1, 0.0, 1.0) * sunlight();
    float facing = clamp(dot(surface.normal, surface.to_eye), 0.0, 1.0);
    float smoothness = clamp(1.0 - surface.roughness, 0.0, 1.0);
    float gloss = max(1.0 - surface.roughness / 0.6, 0.0) * 2.0 * specular;
    float power = 3.0 + 240.0 * smoothness * smoothness * smoothness * smoothness;
    float shine = clamp(dot(surface.normal, normalize(surface.to_eye + sun.xyz)), 0.0, 1.0);
    shine = shine / (power - (power - 1.0) * shine); // close to a high power, and cheaper
    float rim = (1.0 - facing) * (1.0 - facing);
    vec3 mirror = mix(vec3(gloss * (0.04 + 0.45 * rim * rim)), mix(albedo, vec3(1.0), 0.5 * rim * rim) * 0.95, surface.metal);
    vec3 highlight = mix(vec3(gloss), (albedo + 0.25) * (0.4 + 1.6 * smoothness), surface.metal);
    sheen = min(gloss * (0.7 * rim * rim + shine * shine * direct), 1.0);
    return albedo * diffuse_light(direct, surface.normal.y, surface.glow) * (1.0 - 0.75 * surface.metal) +
           mirror * surroundings(reflect(-surface.to_eye, surface.normal), surface.roughness) +
           highlight * sun_light.rgb * (shine * shine * direct * 1.5);
}

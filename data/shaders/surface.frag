// A pixel of any surface: its material, its pattern, light, tone mapping and fog.
#define BETWEEN in
#include "between.glsl"
#include "tone.glsl"
#include "light.glsl"
out vec4 pixel;

uniform sampler2D picture, normal_map, emission_map, roughness_map, metal_map, specular_map;
uniform sampler2D refraction_map, behind_map;

// Meshes have no tangents, so they are found from how the UVs run across the screen.
vec3 bumped(vec3 outward) {
    vec3 along_x = cross(dFdy(position), outward);
    vec3 along_y = cross(outward, dFdx(position));
    vec2 uv_x = dFdx(uv), uv_y = dFdy(uv);
    vec3 right = along_x * uv_x.x + along_y * uv_y.x;
    vec3 up = -(along_x * uv_x.y + along_y * uv_y.y);
    float scale = inversesqrt(max(max(dot(right, right), dot(up, up)), 1e-30));
    vec3 bump = texture(normal_map, uv).xyz * 2.0 - 1.0;
    return normalize((right * bump.x + up * bump.y) * scale + outward * max(bump.z, 0.05));
}

Surface material_surface(float side) {
    vec4 base = colour;
    vec3 outward = normalize(normal) * side;
    vec3 emission = max(looks[1].rgb, 0.0);
    float roughness = looks[1].a;
    float metal = looks[3].x;
#if TEXTURED
    base *= texture(picture, uv);
#endif
#if NORMAL_MAP
    outward = bumped(outward);
#endif
#if EMISSION_MAP
    vec3 emitted = texture(emission_map, uv).rgb;
    emission *= emitted * emitted;
#endif
#if ROUGHNESS_MAP
    roughness *= texture(roughness_map, uv).g;
#endif
#if METAL_MAP
    metal *= texture(metal_map, uv).b;
#endif
    vec3 to_eye = normalize(eye.xyz - position);
    return Surface(position, to_eye, abs(dot(outward, to_eye)), uv, place, custom, outward,
                   base.rgb, base.a, emission, 0.0, roughness, metal);
}

vec3 shown_colour(inout Surface surface, float side) {
#if CORNER_LIT
    float shade = sunny - sunny * sunlight();
    vec3 shown = surface.colour * (1.0 - shade * vec3(1.1, 1.0, 0.82)) * sqrt(contact_shadow(side));
#else
    vec3 light = surface.colour * surface.colour;
#if MATTE
    float direct = clamp(lean.x * side * 1.1, 0.0, 1.0) * sunlight();
    light *= diffuse_light(direct, lean.y * side, surface.glow);
#elif !UNLIT
    float specular = looks[3].y;
#if SPECULAR_MAP
    specular *= texture(specular_map, uv).g;
#endif
    float sheen;
    light = shiny_colour(surface, light, specular, sheen);
#if !MASKED && !ADDITIVE
    surface.alpha += (1.0 - surface.alpha) * sheen * min(surface.alpha * 10.0, 1.0);
#endif
#endif
    vec3 shown = tone_mapped((light + surface.emission) * (contact_shadow(side) * sun_light.w));
#endif
    float fog = min(depth / (depth + 1.0), 0.8);
#if ADDITIVE
    return shown * (1.0 - fog);
#else
    return mix(shown, haze.rgb, fog);
#endif
}

// What lies behind, shifted by how the surface leans across the screen.
vec3 refracted(Surface surface) {
    float strength = looks[3].z;
#if REFRACTION_MAP
    strength *= texture(refraction_map, uv).g;
#endif
    vec4 here = to_screen * vec4(position, 1.0);
    vec4 bent = to_screen * vec4(position - surface.normal * strength * 0.3, 1.0);
    vec2 shift = 0.5 * (bent.xy / max(bent.w, 0.05) - here.xy / here.w);
    return textureLod(behind_map, screen_place() + clamp(shift, -0.1, 0.1), 0.0).rgb;
}

void main() {
    float side = gl_FrontFacing ? 1.0 : -1.0;
    Surface surface = material_surface(side);
    paint(surface);
#if RAW || DEPTH_ONLY
    vec3 shown = surface.colour;
#else
    vec3 shown = shown_colour(surface, side);
#endif
#if MASKED
    if (surface.alpha < 0.5) {
        discard;
    }
#endif
#if LOW
    float glowing = 0.0;
#else
    vec3 emission = surface.emission;
    float glowing = min(max(emission.r, max(emission.g, emission.b)), 1.0) * sky_light.w;
#endif
    // Where nothing is blended, alpha is how much of the pixel does not glow.
    float opacity = mix(1.0, clamp(surface.alpha, 0.0, 1.0), looks[4].y);
#if ADDITIVE
    pixel = vec4(shown * opacity * looks[4].x, 1.0 - glowing * opacity);
#elif REFRACTS
    pixel = vec4(mix(refracted(surface), shown, opacity), looks[4].x);
#elif BLENDED
    pixel = vec4(shown, opacity * looks[4].x);
#else
    pixel = vec4(shown, 1.0 - glowing);
#endif
}

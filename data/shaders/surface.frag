in vec3 position;
in vec3 normal;
in vec2 uv;
in vec3 place;
in vec4 colour;
in vec4 custom;
in vec3 shadow_place;
out vec4 pixel;

uniform sampler2D picture;
uniform sampler2DShadow shadow_map;

float sunlight() {
#if !LOW
    vec2 texel = 0.6 / vec2(textureSize(shadow_map, 0));
    float lit = 0.25 * (texture(shadow_map, shadow_place + vec3(texel, 0.0)) +
                        texture(shadow_map, shadow_place - vec3(texel, 0.0)) +
                        texture(shadow_map, shadow_place + vec3(texel.x, -texel.y, 0.0)) +
                        texture(shadow_map, shadow_place + vec3(-texel.x, texel.y, 0.0)));
#else
    float lit = texture(shadow_map, shadow_place);
#endif
    vec3 edge = abs(shadow_place - 0.5);
    return max(lit, clamp((max(edge.x, max(edge.y, edge.z)) - 0.44) * 18.0, 0.0, 1.0));
}

// Straight under the ball, and softer the higher it is, to show where it will land.
float contact_shadow(vec3 outward) {
    vec3 offset = (position - ball.xyz) / ball.w;
    float drop = dot(offset, down.xyz);
    float aside = length(offset - down.xyz * drop);
    float softness = min(0.22 + 0.02 * drop, 0.6);
    float dark = clamp((1.0 - aside) / max(softness, 0.1) + 0.4, 0.0, 1.0) * step(0.0, drop);
    return 1.0 - dark * clamp(-3.0 * dot(outward, down.xyz), 0.0, 1.0) * 0.72 / (1.0 + 0.012 * abs(drop));
}

vec3 lit_colour(vec3 albedo, vec3 outward, vec3 to_eye, float gloss, float glow) {
    float direct = clamp(dot(outward, sun.xyz) * 1.1, 0.0, 1.0);
#if SHADOWED
    direct *= sunlight();
#endif
    vec3 light = mix(ground_light.rgb, sky_light.rgb, 0.5 + 0.5 * outward.y) + sun_light.rgb * direct;
    light = mix(light, vec3(1.05), glow);
#if SHADOWED
    light *= contact_shadow(outward);
#endif
    float shine = max(dot(outward, normalize(to_eye + sun.xyz)), 0.0);
    shine = shine / (110.0 - 109.0 * shine); // close to a high power, and cheaper
    float rim = 1.0 - clamp(dot(outward, to_eye), 0.0, 1.0);
    rim *= rim;
    return albedo * light + gloss * (shine * shine * direct * 1.2 + rim * rim * 0.35 * sky_light.rgb);
}

void main() {
    vec4 base = vec4(sqrt(max(looks[0].rgb, 0.0)), looks[0].a) * colour;
#if TEXTURED
    base *= texture(picture, uv);
#endif
    vec3 outward = normalize(gl_FrontFacing ? normal : -normal);
    float range = length(eye.xyz - position);
    vec3 to_eye = (eye.xyz - position) / range;
    Surface surface = Surface(position, to_eye, abs(dot(outward, to_eye)), uv, place, custom, outward,
                              base.rgb, base.a, max(looks[1].rgb, 0.0), 0.0, looks[1].a, looks[3].x);
    paint(surface);
#if RAW || DEPTH_ONLY
    pixel = vec4(surface.colour, surface.alpha);
#else
    vec3 linear = surface.colour * surface.colour;
#if !UNLIT
    linear = lit_colour(linear, surface.normal, to_eye, max(1.0 - surface.roughness / 0.6, 0.0), surface.glow);
#endif
    vec3 shown = sqrt((linear + surface.emission) * sun_light.w);
    pixel = vec4(mix(shown, haze.rgb, min(range / (range + haze.w), 0.75)), surface.alpha);
#endif
#if MASKED
    if (surface.alpha < 0.5) {
        discard;
    }
#endif
}

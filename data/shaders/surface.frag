in vec3 position;
in vec3 normal;
in vec2 uv;
in vec3 shadow_place;
out vec4 pixel;

uniform sampler2D picture;
uniform sampler2DShadow shadow_map;

const vec3 SUN_LIGHT = vec3(0.82, 0.73, 0.56);
const vec3 SKY_LIGHT = vec3(0.35, 0.42, 0.57);
const vec3 SEA_LIGHT = vec3(0.44, 0.46, 0.54);

float sunlight() {
#if SOFT_SHADOWS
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

// Whether this point lies near the line from the eye to the ball, on a surface between the two.
bool hides_ball(vec3 outward) {
    vec3 sight = ball.xyz - eye.xyz;
    vec3 offset = position - eye.xyz;
    float share = dot(offset, sight) / dot(sight, sight);
    float aside = length(offset - sight * share) / (down.w * max(share, 0.35));
    float grain = fract(dot(gl_FragCoord.xy, vec2(0.754878, 0.56984)));
#if defined(PATTERN_MODEL) || defined(PATTERN_PORTAL) || defined(PATTERN_TAPE)
    return share < 0.7 && aside < 0.75 + 0.1 * grain;
#else
    return share < 1.0 && aside < 0.85 + 0.15 * grain && dot(outward, ball.xyz - position) < 0.0;
#endif
}

vec3 lit_colour(vec3 albedo, vec3 outward, vec3 to_eye, float gloss, float glow) {
    float direct = clamp(dot(outward, sun.xyz) * 1.1, 0.0, 1.0) * sunlight();
    vec3 light = mix(SEA_LIGHT, SKY_LIGHT, 0.5 + 0.5 * outward.y) + SUN_LIGHT * direct;
    light = mix(light, vec3(1.05), glow);
#ifndef PATTERN_BALL
    light *= contact_shadow(outward);
#endif
    float shine = max(dot(outward, normalize(to_eye + sun.xyz)), 0.0);
    shine = shine / (110.0 - 109.0 * shine); // close to a high power, and cheaper
    float rim = 1.0 - clamp(dot(outward, to_eye), 0.0, 1.0);
    rim *= rim;
    return albedo * light + gloss * (shine * shine * direct * 1.2 + rim * rim * 0.35 * SKY_LIGHT);
}

void main() {
#ifdef PATTERN_SKY
    pixel = colour;
#else
    vec4 base = vec4(sqrt(max(looks[0].rgb, 0.0)), looks[0].a * colour.a);
#ifndef PATTERN_TOUCH
    base.rgb *= colour.rgb;
#endif
#if TEXTURED
    base *= texture(picture, uv);
#endif
#if DEPTH_ONLY
    pixel = base;
#else
    vec3 outward = normalize(gl_FrontFacing ? normal : -normal);
    float range = length(eye.xyz - position);
    vec3 to_eye = (eye.xyz - position) / range;
    float gloss = max(0.7 - looks[1].a, 0.0);
    float glow = 0.0;
    base = pattern(base, abs(dot(outward, to_eye)), gloss, glow);
    vec3 linear = base.rgb * base.rgb;
#if !UNLIT
    linear = lit_colour(linear, outward, to_eye, gloss, glow);
#endif
    vec3 shown = sqrt(linear + max(looks[1].rgb, 0.0));
    pixel = vec4(mix(shown, haze.rgb, min(range / (range + haze.w), 0.75)), base.a);
#if CUTAWAY
    if (hides_ball(outward)) {
        discard;
    }
#endif
#endif
#if MASKED
    if (base.a < 0.5) {
        discard;
    }
#endif
#endif
}

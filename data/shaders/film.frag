// The steps that bring a picture to the screen, as apps/game/render/pipeline/film.c runs them.
in vec2 uv;
out vec4 pixel;

uniform sampler2D picture;
uniform sampler2D glow;
uniform vec2 setting; // the size of a pixel that is drawn; for PRINT, x is the strength of bloom

vec3 read(vec2 place) {
    vec4 texel = textureLod(picture, place, 0.0);
#ifdef PICK
    return texel.rgb * texel.rgb * (1.0 - texel.a);
#else
    return texel.rgb;
#endif
}

vec3 blurred(vec2 reach) {
    vec2 other = vec2(reach.x, -reach.y);
    return 0.25 * (read(uv + reach) + read(uv - reach) + read(uv + other) + read(uv - other));
}

// Stands in for multisampling: blurs the picture along its edges, and not across them.
vec3 smoothed() {
    const vec3 WEIGHTS = vec3(0.4, 0.45, 0.15);
    vec2 texel = 1.0 / vec2(textureSize(picture, 0));
    // Each read between four texels gives their mean, so three reads find the slope of the light.
    float corner = dot(read(uv - 0.5 * texel), WEIGHTS);
    vec2 slope = vec2(dot(read(uv + vec2(0.5, -0.5) * texel), WEIGHTS),
                      dot(read(uv + vec2(-0.5, 0.5) * texel), WEIGHTS)) - corner;
    vec2 along = vec2(-slope.y, slope.x) / (length(slope) + 0.02) * texel * 0.8;
    return 0.5 * (read(uv + along) + read(uv - along));
}

void main() {
#if defined(PICK)
    pixel = vec4(blurred(0.3 * setting), 1.0);
#elif defined(SHRINK)
    pixel = vec4(blurred(0.5 * setting), 1.0);
#elif defined(SPREAD)
    pixel = vec4(blurred(1.2 * setting), 0.68);
#else
#ifdef SMOOTH
    vec3 shown = smoothed();
#else
    vec3 shown = read(uv);
#endif
    // Thin glowing things would hardly show, so a faint halo is raised more than a strong one.
    vec3 halo = textureLod(glow, uv, 0.0).rgb * setting.x;
    halo *= 3.6 / (1.0 + 4.5 * max(halo.r, max(halo.g, halo.b)));
    pixel = vec4(shown + halo * (1.0 - shown), 1.0);
#endif
}

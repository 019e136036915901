// The patterns of apps/game/render/style.h. Each is filtered by the size of a pixel, so it stays
// calm in the distance with no texture. They work in colours as on screen.

float cell_distance(vec2 point) {
    return length(fract(point) - 0.5);
}

// A mechanic's own look, with a hint of the material that the author gave it.
vec4 marked(vec3 look, vec4 base) {
#if TEXTURED
    return vec4(mix(look, base.rgb, 0.35), base.a);
#else
    return vec4(look * mix(vec3(1.0), base.rgb, 0.2), base.a);
#endif
}

// `base` is the material's colour, and `facing` the cosine between the surface and the eye.
vec4 pattern(vec3 place, vec4 custom, vec4 base, float facing, inout float gloss, inout float glow) {
    vec2 point = place.xy;
    float time = eye.w;
#if defined(PATTERN_CHECKER)
    // Walls are calmer than floors.
    float light = checker(point + 0.002) * (1.0 - 0.6 * place.z);
    // A pale floor cannot get lighter, so its dark squares turn cooler instead.
    float pale = smoothstep(0.6, 1.0, min(base.r, min(base.g, base.b)));
    vec3 dark = base.rgb * mix(vec3(0.92), vec3(0.66, 0.73, 0.84), pale);
    return vec4(mix(dark, mix(base.rgb, vec3(1.0, 1.0, 0.9), 0.36) * (1.0 - 0.09 * pale), light), base.a);
#elif defined(PATTERN_TRIM)
    return vec4(mix(base.rgb, vec3(1.0, 0.98, 0.9), 0.86), base.a);
#elif defined(PATTERN_ICE)
    gloss = 1.0;
    glow = 0.25;
    float sheen = stripes((point.x + point.y) * 0.55) * 0.5 + stripes((point.x + point.y) * 1.9) * 0.2;
    vec2 bent = point * 0.45 + 0.22 * abs(fract(point.yx * vec2(0.83, 0.61)) - 0.5);
    vec3 ice = mix(vec3(0.52, 0.83, 0.98), vec3(0.85, 0.97, 1.0), sheen);
    return marked(mix(ice, vec3(1.0), grid(mat2(0.8, 0.6, -0.6, 0.8) * bent, 0.012)), base);
#elif defined(PATTERN_STICKY)
    gloss = 0.9;
    vec2 cell = vec2(1.0, 1.732);
    vec2 first = abs(mod(point * 1.3, cell) - cell * 0.5);
    vec2 second = abs(mod(point * 1.3 + cell * 0.5, cell) - cell * 0.5);
    vec2 nearest = dot(first, first) < dot(second, second) ? first : second;
    float comb = max(nearest.x, dot(nearest, cell * 0.5));
    vec3 honey = mix(vec3(1.0, 0.74, 0.1), vec3(0.9, 0.46, 0.02), comb * 2.0);
    return marked(mix(vec3(1.0, 0.88, 0.42), honey, under(comb, 0.43)), base);
#elif defined(PATTERN_GRAVITY)
    float lines = max(grid(point, 0.03), under(cell_distance(point), 0.1 + 0.04 * sin(time * 3.14159)));
    glow = 0.35 + 0.65 * lines;
    vec3 field = mix(vec3(0.3, 0.14, 0.62), vec3(0.42, 0.2, 0.78), checker(point));
    return marked(mix(field, vec3(0.55, 0.95, 1.0), lines), base);
#elif defined(PATTERN_QUICKSAND)
    gloss = 0.0;
    float sink = cell_distance(point / 3.0) * 13.0 + 0.35 * sin(point.x * 2.3) * sin(point.y * 2.1);
    return marked(mix(vec3(0.72, 0.53, 0.3), vec3(0.88, 0.72, 0.45), stripes(sink + time * 0.5)), base);
#elif defined(PATTERN_CONVEYOR)
    float aside = abs(fract(point.y / 1.4 + 0.5) - 0.5) * 1.4;
    float along = (point.x - place.z * time + aside) * 1.25;
    float chevron = stripes(along) * stripes(along + 0.4) * under(aside, 0.48);
    return marked(mix(vec3(0.22, 0.24, 0.32), vec3(1.0, 0.8, 0.12), chevron), base);
#elif defined(PATTERN_SPRING)
    glow = 0.3;
    return marked(mix(vec3(1.0, 0.25, 0.42), vec3(1.0, 0.95, 0.85), under(cell_distance(point * 1.5), 0.27)), base);
#elif defined(PATTERN_SEESAW)
    vec3 wood = mix(vec3(0.82, 0.55, 0.3), vec3(0.92, 0.68, 0.4), stripes(point.x * 2.0));
    return marked(mix(wood, vec3(0.5, 0.3, 0.16), 0.7 * grid(vec2(point.x * 2.0, 0.5), 0.04)), base);
#elif defined(PATTERN_TOUCH)
    // Buttons in the colours of a switch.
    float reach = cell_distance(point);
    glow = 0.5 * under(reach, 0.26);
    vec3 plate = mix(vec3(0.3, 0.33, 0.44), vec3(0.95), under(reach, 0.34));
    return vec4(mix(plate, custom.rgb, under(reach, 0.26)), base.a);
#elif defined(PATTERN_VOLUME)
    float bands = stripes((point.x + point.y) * 1.5 - time);
    return vec4(base.rgb, base.a * (0.17 + 0.1 * bands + 0.2 * (1.0 - facing)));
#elif defined(PATTERN_BALL)
    // Two halves, a belt and spots, so that a spin about any axis shows.
    gloss = 1.0;
    glow = 0.2;
    vec3 way = normalize(place);
    vec3 cream = vec3(1.0, 0.98, 0.93);
    vec3 shell = mix(base.rgb, vec3(0.13, 0.5, 1.0), under(way.y, 0.0));
    vec3 spots = abs(way);
    float spot = max(spots.y, 0.7071 * (spots.y + max(spots.x, spots.z)));
    shell = mix(cream, shell, under(spot, 0.972));
    return vec4(mix(shell, vec3(1.0, 0.82, 0.2), under(spots.y, 0.1)), 1.0);
#elif defined(PATTERN_BUBBLE)
    float rim = 1.0 - facing;
    return vec4(mix(vec3(1.0), base.rgb, rim), 0.15 + 1.3 * rim * rim);
#elif defined(PATTERN_PORTAL)
    vec2 middle = point - vec2(0.0, 1.0);
    float reach = length(middle);
    float swirl = 0.5 + 0.5 * sin(3.0 * atan(middle.y, middle.x) + reach * 11.0 + time * 6.28318);
    vec3 whirl = mix(base.rgb * 0.45, mix(base.rgb, vec3(1.0), 0.45), smoothstep(0.3, 0.7, swirl));
    return vec4(mix(vec3(0.06, 0.02, 0.16), whirl, smoothstep(0.05, 0.6, reach)), 0.92);
#elif defined(PATTERN_TAPE)
    float tape = under(abs(point.y - 0.75 - 0.08 * point.x * point.x), 0.08);
    vec3 ribbon = mix(base.rgb, vec3(1.0), stripes((point.x + point.y) * 5.0));
    return mix(vec4(base.rgb, 0.42 - 0.18 * point.y), vec4(ribbon, 1.0), tape);
#elif defined(PATTERN_MODEL)
    gloss = 0.8;
    glow = 0.3;
    return base;
#else
    return base;
#endif
}

void paint(inout Surface surface) {
    float gloss = 1.0 - surface.roughness / 0.6;
    vec4 painted = pattern(surface.place, surface.custom, vec4(surface.colour, surface.alpha),
                           surface.facing, gloss, surface.glow);
    surface.colour = painted.rgb;
    surface.alpha = painted.a;
    surface.roughness = 0.6 * (1.0 - gloss);
}

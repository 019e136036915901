// How toys and glass look. They carry their own studio light, which only takes its direction from
// the sun, so that they read as well in a dark world as in a bright one. Colours are as on screen.

// `finish` is gloss, glow, metal and ambient shade, each from 0 to 1.
vec3 toy_colour(vec3 paint, vec4 finish, vec3 outward, vec3 to_eye, vec3 key, vec3 up) {
    float facing = dot(outward, to_eye);
    float lit = smoothstep(-0.2, 0.8, dot(outward, key)) * (1.0 - 0.85 * finish.w);
    // Shadows deepen the hue and turn it cool, where grey would look dirty.
    vec3 shadow = paint * mix(paint, vec3(0.72, 0.56, 0.8), 0.6) * (1.0 - 0.25 * finish.w);
    vec3 colour = mix(shadow, paint, lit);
    vec3 mirrored = 2.0 * facing * outward - to_eye;
    float sky = dot(mirrored, up) + 0.5 * dot(mirrored, key);
    vec3 metal = mix(paint * paint * 0.85, paint, smoothstep(-0.75, 0.0, sky)) +
                 0.3 * smoothstep(0.45, 1.1, sky);
    colour = mix(colour, metal, finish.z);
    float rim = 1.0 - clamp(facing, 0.0, 1.0);
    colour += rim * rim * rim * (0.2 + 0.2 * dot(outward, up)) * (1.0 - finish.w);
    colour += finish.x * 0.55 * smoothstep(0.9, 0.97, dot(mirrored, key));
    return mix(colour, paint, finish.y);
}

// One wall of a ball, where its normal is `outward` in the world and `own` in the ball's frame.
// `side` is 1 for the front and -1 for the back, which is the denser: it sets the character off
// without hiding it. `seamed` is 0 for a plain bubble. `blur` is a pixel in radii.
vec4 glass_colour(vec3 deep, vec3 clear, float seamed, float side, vec3 own, vec3 outward,
                  float facing, vec3 to_eye, vec3 key, float blur) {
    float wave = own.y + 0.3 * (own.x * own.x - own.z * own.z);
    blur /= max(facing, 0.2);
    float clearness = clamp(wave / blur + 0.5, 0.0, 1.0) * seamed;
    float seam = clamp((0.028 - abs(wave)) / blur + 0.5, 0.0, 1.0) * seamed;
    float rim = 1.0 - facing;
    // A crisp outline with a pale line inside it, which between them read against any floor.
    float edge = smoothstep(0.66, 0.8, rim);
    float lining = smoothstep(0.4, 0.64, rim) * (1.0 - edge) * 0.38;
    rim *= rim;
    float front = max(side, 0.0);
    vec3 colour = mix(deep, clear, clearness * (1.0 - front * max(edge, 0.5 * rim)));
    colour *= 1.0 - 0.3 * edge * (1.0 - deep);
    float back_alpha = mix(0.92 - 0.14 * seamed, 0.5, clearness);
    float front_alpha = min(mix(0.07, 0.02, clearness) + 0.75 * rim + 0.5 * edge, 0.95);
    float alpha = mix(back_alpha, front_alpha, front);
    // The highlight keeps to the sunny shoulder, clear of the character. The back wall gathers
    // the same light on the other side.
    vec3 aside = outward - to_eye * (facing * side);
    vec3 shoulder = normalize(key - to_eye * dot(key, to_eye));
    float sunny = dot(aside, shoulder);
    float across = dot(aside, aside) - sunny * sunny;
    float band = (sqrt(1.0 - facing * facing) - 0.8) * 3.4;
    float shine = smoothstep(0.075, 0.05, across + band * band) * step(0.0, sunny) * 0.9;
    float gathered = smoothstep(0.1, 1.0, -sunny) * 0.3;
    float white = max(seam * (0.8 - 0.6 * front * facing), mix(gathered, max(shine, lining), front));
    float sum = alpha + white * (1.0 - alpha);
    return vec4(mix(colour, vec3(1.0), white / sum), sum);
}

// Colours leave multiplied by their opacity.
#include "actors/finishes.glsl"
in vec3 place;
in vec3 colour;
in vec4 custom;
flat in mat3 to_own;
out vec4 pixel;

uniform sampler2D picture;

const vec3 TO_EYE = vec3(0.0, 0.0, 1.0);

void main() {
#if defined(FIGURE)
    pixel = vec4(toy_colour(colour, custom, normalize(place), TO_EYE, vec3(-0.36, 0.6, 0.71),
                            vec3(0.0, 1.0, 0.0)), 1.0);
#elif defined(GLASS)
    float reach = length(place.xy);
    float blur = dFdx(place.x);
    float facing = sqrt(max(1.0 - reach * reach, 0.0));
    vec3 outward = vec3(place.xy, facing * custom.a);
    vec4 glass = glass_colour(colour, custom.rgb, 1.0, custom.a, to_own * outward, outward, facing,
                              TO_EYE, vec3(-0.66, 0.72, -0.21), blur);
    pixel = vec4(glass.rgb, 1.0) * glass.a * clamp((1.0 - reach) / blur, 0.0, 1.0);
#else
    pixel = texelFetch(picture, ivec2((place.xy * place.z * 0.5 + 0.5) * custom.x), 0);
#endif
}

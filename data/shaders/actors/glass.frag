// The glass of a ball or a bubble. The tint is its deep half, and `custom` its clear half.
#include "actors/finishes.glsl"
flat in vec4 sphere;
flat in mat3 to_own;
flat in vec4 light;

void paint(inout Surface surface) {
    vec3 offset = (surface.position - sphere.xyz) / sphere.w;
    vec3 aside = offset - surface.to_eye * dot(offset, surface.to_eye);
    float reach = length(aside);
    float blur = max(length(dFdx(aside)), 1e-4);
    float facing = sqrt(max(1.0 - reach * reach, 0.0));
    vec3 outward = aside + surface.to_eye * (facing * light.w);
    vec4 glass = glass_colour(surface.colour, surface.custom.rgb, surface.custom.a, light.w,
                              to_own * outward, outward, facing, surface.to_eye, light.xyz, blur);
    surface.colour = glass.rgb;
    surface.alpha *= glass.a * clamp((1.0 - reach) / blur, 0.0, 1.0);
}

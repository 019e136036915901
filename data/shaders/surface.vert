layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv;
layout(location = 3) in vec3 vertex_layout;
layout(location = 4) in vec4 vertex_colour;
layout(location = 5) in mat4 placement;
layout(location = 9) in vec4 tint;
layout(location = 10) in vec4 instance_custom;

#define BETWEEN out
#include "between.glsl"

#if SHARED
uniform mat4 joints[32]; // the poses of the batch's carriers; a vertex's alpha says which is its own
#endif

#if CORNER_LIT
#include "tone.glsl"

// A texture is multiplied in later, so its colours cannot be tone mapped.
void light_corner() {
    bool back = looks[4].z == 0.0 && dot(normal, eye.xyz - position) < 0.0;
    vec3 outward = back ? -normal : normal;
    vec3 lit = diffuse_light(clamp(dot(outward, sun.xyz) * 1.1, 0.0, 1.0), outward.y, 0.0);
    sunny = 1.0 - sqrt(diffuse_light(0.0, outward.y, 0.0).g / max(lit.g, 1e-4));
    lit *= colour.rgb * colour.rgb * sun_light.w;
    colour.rgb = TEXTURED == 1 ? sqrt(lit) : tone_mapped(lit);
}
#endif

void main() {
    vec4 tinted = vec4(vertex_colour.rgb * mix(vec3(1.0), tint.rgb, vertex_colour.a), tint.a);
    Corner corner = Corner(placement, vertex_position, vertex_normal, vertex_uv, vertex_layout,
                           tinted, instance_custom);
#if SHARED
    corner.placement = joints[int(vertex_colour.a * 255.0 + 0.5)];
#endif
    move(corner);
    position = (corner.placement * vec4(corner.position, 1.0)).xyz;
    normal = normalize(mat3(corner.placement) * corner.normal);
    uv = (corner.uv * looks[2].xy + looks[2].zw) * vec2(1.0, -1.0); // pictures start at the top
    place = corner.place;
    colour = corner.colour * vec4(sqrt(max(looks[0].rgb, 0.0)), looks[0].a);
    custom = corner.custom;
    gl_Position = to_screen * vec4(position, 1.0);
    depth = gl_Position.w / haze.w;
#if SKY
    gl_Position.z = 0.0;
#endif
#if CORNER_LIT
    light_corner();
#elif MATTE
    lean = vec2(dot(normal, sun.xyz), normal.y);
#endif
#if SHADOWED
    // Lifting the point off its sunny side keeps a surface from shadowing itself.
    vec3 lifted = position + (normal * sign(dot(normal, sun.xyz)) * (LOW == 1 ? 1.3 : 2.0) + sun.xyz) * sun.w;
    vec3 mapped = (to_shadow * vec4(lifted, 1.0)).xyz;
    shadow_place = mapped * 0.5 + 0.5;
    shadow_edge = (mapped.xy - shadow_window.xy) * shadow_window.z;
#endif
#if CONTACT
    vec3 fall = contacts[1].xyz;
    vec3 across = normalize(cross(fall, abs(fall.x) < 0.9 ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0)) + 1e-9);
    vec3 offset = (position - contacts[0].xyz) * contacts[0].w;
    beneath = vec4(dot(offset, across), dot(offset, cross(fall, across)), dot(offset, fall),
                   -dot(normal, fall));
#endif
}

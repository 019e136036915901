// What surface.vert hands to surface.frag. Whatever is linear across a triangle is worked out at its
// corners.
BETWEEN vec3 position;
BETWEEN vec3 normal;
BETWEEN vec2 uv;
BETWEEN vec3 place;
BETWEEN vec4 colour;
BETWEEN vec4 custom;
BETWEEN float depth; // in fog distances
#if MATTE
BETWEEN vec2 lean; // of the normal, towards the sun and upwards
#endif
#if CORNER_LIT
BETWEEN float sunny; // the share of its light that a shadow would take
#endif
#if SHADOWED
BETWEEN vec3 shadow_place;
BETWEEN vec2 shadow_edge; // shadows end at a length of 1
#endif
#if CONTACT
BETWEEN vec4 beneath; // the ball, in its radii: aside, aside and down; how far the normal faces it
#endif

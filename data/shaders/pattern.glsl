// What a pattern works on. NAME.vert defines `void move(inout Corner corner)`, and NAME.frag
// `void paint(inout Surface surface)`; they may declare outputs and inputs of their own, and
// `#include "folder/file.glsl"`. LOW and TEXTURED are 0 or 1. What a pattern never reads or
// changes costs nothing.
struct Corner {
    mat4 placement; // the instance's
    vec3 position;  // before placement
    vec3 normal;
    vec2 uv;
    vec3 place;  // the vertex's `layout`
    vec4 colour; // as on screen: the vertex's with the instance's tint, and opacity
    vec4 custom; // the instance's
};

struct Surface {
    // To read.
    vec3 position; // in the world
    vec3 to_eye;
    float facing; // the cosine between the normal and the way to the eye
    vec2 uv;
    vec3 place;
    vec4 custom;

    // To change. They start as the material's, with the corners' colour and the textures.
    vec3 normal; // on the side that is seen
    vec3 colour; // as on screen
    float alpha;
    vec3 emission;   // linear light, added; this alone blooms, fully at about 1
    float glow;      // from 0 to 1: evens out light and shadow, for what must always read well
    float roughness; // from 0.6 up there is no shine
    float metal;
};

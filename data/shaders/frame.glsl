// What every surface shader is told. Light is linear: the square of a colour as on screen.
layout(std140) uniform Frame {
    mat4 to_screen;
    mat4 to_shadow;
    vec4 eye;          // w: seconds, for idle motion
    vec4 ball;         // the one that is followed: its centre, and its radius
    vec4 down;         // its gravity
    vec4 sun;          // the way to it; w: metres in a texel of the shadow map
    vec4 sun_light;    // w: exposure
    vec4 sky_light;    // on what faces up; w: 1 if the picture blooms
    vec4 ground_light; // on what faces down; w: the number of balls
    vec4 zenith;       // as on screen
    vec4 horizon;      // as on screen
    vec4 haze;         // as on screen; w: the distance that hides half of a colour
    vec4 pulse;        // the music in four bands, from 0 to 1
    vec4 palette[8];   // the world's
    vec4 shadow_window; // the middle of the shadows in their map, their scale, and a texel's size
    vec4 screen;        // the picture's first pixel, and 1 over its size
    vec4 contacts[16];  // for each ball: its centre and 1 over its radius; its gravity
};

// The material: colour and opacity; emission and roughness; UV scale and offset; metal, specular,
// refraction, and how far a wormhole's far side shows; what fading leaves of it, whether its own
// opacity counts, and whether it has only one side.
uniform vec4 looks[5];
uniform vec4 parameters[4]; // the style's, for its pattern

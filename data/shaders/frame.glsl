// What every surface shader is told. Light is linear: the square of a colour as on screen.
layout(std140) uniform Frame {
    mat4 to_screen;
    mat4 to_shadow;
    vec4 eye;          // w: seconds, for idle motion
    vec4 ball;         // the one that is followed: its centre, and its radius
    vec4 down;         // its gravity
    vec4 sun;          // the way to it; w: metres in a texel of the shadow map
    vec4 sun_light;    // w: exposure
    vec4 sky_light;    // on what faces up
    vec4 ground_light; // on what faces down
    vec4 zenith;       // as on screen
    vec4 horizon;      // as on screen
    vec4 haze;         // as on screen; w: the distance that hides half of a colour
    vec4 pulse;        // the music in four bands, from 0 to 1
    vec4 palette[8];   // the world's
};

// The material: colour and opacity; emission and roughness; UV scale and offset; metal, specular
// and refraction.
uniform vec4 looks[4];
uniform vec4 parameters[4]; // the style's, for its pattern

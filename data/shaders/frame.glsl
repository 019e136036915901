// What every surface shader is told. Colours that are lit are linear, with a gamma of 2.
layout(std140) uniform Frame {
    mat4 to_screen;
    mat4 to_shadow;
    vec4 eye;  // w: seconds, for idle motion
    vec4 ball; // its centre, and its radius
    vec4 down; // the ball's gravity; w: the radius that is cleared of whatever hides the ball
    vec4 sun;  // the way to it; w: metres in a texel of the shadow map
    vec4 haze; // as on screen; w: the distance that hides half of a colour
};

// The material: colour and opacity; emission and roughness; UV scale and offset.
uniform vec4 looks[3];

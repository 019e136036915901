// The parameters are the colours of the light squares, of the dark ones over those, of the sides
// and of the underside. place.z is 0 on a top, 1 on a side and 2 underneath.
void move(inout Corner corner) {
    float face = corner.place.z;
    corner.colour.rgb *= face < 0.5 ? parameters[0].rgb : face < 1.5 ? parameters[2].rgb : parameters[3].rgb;
    corner.place = vec3(corner.place.xy + 0.002, step(face, 0.5));
}

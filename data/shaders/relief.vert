// The minimap's floors, from above. Their height never clips them.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 paint;
uniform mat4 placement; // x and y across the map; z in metres above the ball's floor
out float height;
flat out vec4 colour; // alpha: how much it glows

void main() {
    vec3 placed = (placement * vec4(position, 1.0)).xyz;
    height = placed.z;
    colour = paint;
    gl_Position = vec4(placed.xy, 0.0, 1.0);
}

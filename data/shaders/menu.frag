// Behind the menus: a bright sky with a slanted checker that drifts across it.
uniform float drift;        // squares
uniform float pixel_height; // screen heights
in vec2 place;
out vec4 pixel;

const float SQUARES = 5.5;

void main() {
    vec2 board = mat2(0.966, -0.259, 0.259, 0.966) * place * SQUARES + drift;
    vec2 wave = (abs(fract(board * 0.5) - 0.5) - 0.25) * (4.0 / SQUARES) / pixel_height;
    wave = clamp(wave, -1.0, 1.0);
    vec3 sky = mix(vec3(0.16, 0.52, 0.98), vec3(0.42, 0.88, 0.98), place.y + place.x * 0.15);
    pixel = vec4(sky + wave.x * wave.y * (0.012 + 0.03 * place.y), 1.0);
}

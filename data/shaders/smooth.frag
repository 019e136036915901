// Stands in for multisampling: blurs the picture along its edges, and not across them.
in vec2 uv;
out vec4 pixel;

uniform sampler2D picture;

vec3 read(vec2 place) {
    return textureLod(picture, place, 0.0).rgb;
}

void main() {
    const vec3 WEIGHTS = vec3(0.4, 0.45, 0.15);
    vec2 texel = 1.0 / vec2(textureSize(picture, 0));
    // Each read between four texels gives their mean, so three reads find the slope of the light.
    float corner = dot(read(uv - 0.5 * texel), WEIGHTS);
    vec2 slope = vec2(dot(read(uv + vec2(0.5, -0.5) * texel), WEIGHTS),
                      dot(read(uv + vec2(-0.5, 0.5) * texel), WEIGHTS)) - corner;
    vec2 along = vec2(-slope.y, slope.x) / (length(slope) + 0.02) * texel * 0.8;
    pixel = vec4(0.5 * (read(uv + along) + read(uv - along)), 1.0);
}

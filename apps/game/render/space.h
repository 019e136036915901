/* Drawing works in floats. These convert the simulation's numbers one way, and fill cglm's gaps. */
#ifndef GAME_RENDER_SPACE_H
#define GAME_RENDER_SPACE_H

#include <cglm/struct.h>
#include <trundle/real.h>

#define FULL_TURN (2 * GLM_PIf)

typedef struct bounds {
    vec3s low, high;
} bounds;

static inline vec3s xyz(float x, float y, float z) {
    return (vec3s){{x, y, z}};
}

static inline float to_float(tr_fixed value) {
    return (float)tr_fixed_to_double(value);
}

static inline vec3s to_vec3(tr_vector vector) {
    return xyz(to_float(vector.x), to_float(vector.y), to_float(vector.z));
}

static inline mat4s matrix_of(vec3s x, vec3s y, vec3s z, vec3s position) {
    return (mat4s){
        .col = {glms_vec4(x, 0), glms_vec4(y, 0), glms_vec4(z, 0), glms_vec4(position, 1)}};
}

static inline mat4s to_mat4(tr_pose pose) {
    return matrix_of(to_vec3(pose.rotation.x), to_vec3(pose.rotation.y), to_vec3(pose.rotation.z),
                     to_vec3(pose.position));
}

static inline vec3s along(vec3s start, vec3s direction, float distance) {
    return glms_vec3_add(start, glms_vec3_scale(direction, distance));
}

/* The unit vector of the part of `vector` that is square to a unit `normal`; zero if none is. */
static inline vec3s flatten(vec3s vector, vec3s normal) {
    return glms_vec3_normalize(along(vector, normal, -glms_vec3_dot(vector, normal)));
}

static inline vec3s face_normal(vec3s a, vec3s b, vec3s c) {
    return glms_vec3_normalize(glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a)));
}

/* A placement whose Y axis points along a direction that is not zero. */
static inline mat4s pointing(vec3s position, vec3s direction) {
    vec3s y = glms_vec3_normalize(direction);
    vec3s x = flatten(fabsf(y.x) < 0.9F ? xyz(1, 0, 0) : xyz(0, 0, 1), y);
    return matrix_of(x, y, glms_vec3_cross(x, y), position);
}

/* Red, green and blue as a screen shows them, from 0xRRGGBB. */
static inline vec4s rgba(uint32_t hex, float alpha) {
    return (vec4s){{(float)(hex >> 16 & 255) / 255, (float)(hex >> 8 & 255) / 255,
                    (float)(hex & 255) / 255, alpha}};
}

/* From 0 to 1, and the same whenever the arguments are. */
static inline float scatter(uint32_t seed, uint32_t index) {
    uint32_t bits = seed * 0x9e3779b9U + index * 0x85ebca6bU + 1;
    bits = (bits ^ bits >> 16) * 0x7feb352dU;
    bits = (bits ^ bits >> 15) * 0x846ca68bU;
    return (float)(bits >> 8) / 16777216.0F;
}

static inline vec3s scatter_in_cube(uint32_t seed, uint32_t index) {
    return xyz(scatter(seed, index * 3), scatter(seed, index * 3 + 1),
               scatter(seed, index * 3 + 2));
}

static inline float fraction(float value) {
    return value - floorf(value);
}

static inline bounds bounds_empty(void) {
    return (bounds){glms_vec3_broadcast(FLT_MAX), glms_vec3_broadcast(-FLT_MAX)};
}

static inline void bounds_add(bounds *box, vec3s point) {
    *box = (bounds){glms_vec3_minv(box->low, point), glms_vec3_maxv(box->high, point)};
}

static inline vec3s bounds_corner(bounds box, int index) {
    return xyz(index & 1 ? box.high.x : box.low.x, index & 2 ? box.high.y : box.low.y,
               index & 4 ? box.high.z : box.low.z);
}

static inline vec3s bounds_centre(bounds box) {
    return glms_vec3_center(box.low, box.high);
}

static inline float bounds_radius(bounds box) {
    return glms_vec3_distance(box.low, box.high) / 2;
}

#endif

#include "render/camera.h"

#define DISTANCE 3.16F /* m from the focus, for a ball of the usual size */
#define FOCUS_HEIGHT 0.5F
#define USUAL_RADIUS 0.5F
#define PITCH 18.0F /* degrees down */
#define FIELD 60.0F
#define TILT_SHOWN 0.6F
#define DESCENT_SHOWN 0.8F /* looking down a slope keeps the eye off it, and the way in view */
#define SHADOW_REACH 22.0F

#define OVERVIEW_PITCH 36.0F
#define OVERVIEW_TURN 38.0F
#define OVERVIEW_FIELD 40.0F
#define OVERVIEW_FILL 0.94F /* of the picture */

static vec3s pitched(vec3s forward, vec3s up, float degrees) {
    return along(glms_vec3_scale(forward, cosf(glm_rad(degrees))), up, -sinf(glm_rad(degrees)));
}

/* A window that is taller than wide keeps the field from side to side instead. */
static float field_for(float degrees, float aspect) {
    return 2 * atanf(tanf(glm_rad(degrees) / 2) / glm_clamp(aspect, 0.25F, 1));
}

camera camera_follow(const moment *now, float aspect, float approach) {
    float size = sqrtf(now->radius / USUAL_RADIUS);
    bool won = now->motion->after.phase == TR_PHASE_GOAL;
    float outro = won ? 1 - expf(-1.6F * now->since_end) : 0;
    float pitch = PITCH + DESCENT_SHOWN * glm_deg(now->descent) + 16 * approach - 6 * outro;
    float distance = DISTANCE * size * (1 + 1.8F * approach + 0.9F * outro);
    vec3s heading = glms_vec3_rotate(now->forward, 0.5F * approach + 0.5F * outro, now->up);
    vec3s right = glms_vec3_cross(now->forward, now->up);
    vec3s up = along(now->up, now->forward, -tanf(TILT_SHOWN * now->tilt_forward));
    up = glms_vec3_normalize(along(up, right, -tanf(TILT_SHOWN * now->tilt_right)));
    vec3s look = pitched(flatten(heading, up), up, pitch);
    vec3s level_look = pitched(heading, now->up, pitch);
    vec3s focus = along(now->anchor, up, FOCUS_HEIGHT * size + 0.9F * outro);
    vec3s eye = along(focus, look, -distance);
    if (now->motion->after.phase == TR_PHASE_FALLOUT) {
        vec3s to_ball = glms_vec3_normalize(glms_vec3_sub(now->centre, eye));
        float share = 0.9F * (1 - expf(-12 * now->since_end));
        look = glms_vec3_lerp(look, to_ball, share);
        level_look = glms_vec3_lerp(level_look, to_ball, share);
    }
    float reach = SHADOW_REACH * sqrtf(to_float(now->motion->after.radius) / USUAL_RADIUS);
    return (camera){.eye = eye,
                    .view = glms_look(eye, look, up),
                    .sky_view = glms_look(glms_vec3_zero(), level_look, now->up),
                    .field = field_for(FIELD, aspect),
                    .aspect = aspect,
                    .near = 0.25F * size,
                    .far = 40000,
                    .haze = 330,
                    .cutaway = 3 * now->radius,
                    .shadow_centre = along(now->anchor, now->forward, reach * 0.55F),
                    .shadow_radius = reach};
}

/* Moves the eye, in the frame of `turn`, until two opposite sides of the view touch the points
 * along one axis. Returns where it is on that axis, and raises `back` to how far back it must be.
 */
static float fit_axis(mat4s turn, const vec3s *points, size_t count, int axis, float slope,
                      float *back) {
    float high = -FLT_MAX;
    float low = FLT_MAX;
    for (size_t index = 0; index < count; index++) {
        vec3s point = glms_mat4_mulv3(turn, points[index], 1);
        high = fmaxf(high, point.raw[axis] + slope * point.z);
        low = fminf(low, point.raw[axis] - slope * point.z);
    }
    *back = fmaxf(*back, (high - low) / (2 * slope));
    return (high + low) / 2;
}

/* Slides the eye along one axis until the points have equal margins on both sides. */
static void centre_axis(mat4s turn, const vec3s *points, size_t count, int axis, vec3s *eye) {
    for (int round = 0; round < 8; round++) {
        float high = -FLT_MAX;
        float low = FLT_MAX;
        float nearest = FLT_MAX;
        for (size_t index = 0; index < count; index++) {
            vec3s point = glms_vec3_sub(glms_mat4_mulv3(turn, points[index], 1), *eye);
            high = fmaxf(high, point.raw[axis] / -point.z);
            low = fminf(low, point.raw[axis] / -point.z);
            nearest = fminf(nearest, -point.z);
        }
        eye->raw[axis] += (high + low) / 2 * nearest;
    }
}

camera camera_overview(const moment *now, float aspect, const vec3s *points, size_t count) {
    bounds box = bounds_empty();
    for (size_t index = 0; index < count; index++) {
        bounds_add(&box, points[index]);
    }
    vec3s heading = glms_vec3_rotate(now->forward, glm_rad(OVERVIEW_TURN), now->up);
    vec3s look = pitched(heading, now->up, OVERVIEW_PITCH);
    mat4s turn = glms_look(glms_vec3_zero(), look, now->up);
    float field = field_for(OVERVIEW_FIELD, aspect);
    float slope = tanf(field / 2) * OVERVIEW_FILL;
    float back = -FLT_MAX;
    float x = fit_axis(turn, points, count, 0, slope * aspect, &back);
    float y = fit_axis(turn, points, count, 1, slope, &back);
    vec3s eye = xyz(x, y, back);
    centre_axis(turn, points, count, 0, &eye);
    centre_axis(turn, points, count, 1, &eye);
    eye = glms_mat4_mulv3(glms_mat4_transpose(turn), eye, 0);
    float far = glms_vec3_distance(eye, bounds_centre(box)) + bounds_radius(box);
    /* The backdrop is seen from lower down, which brings the horizon into the picture. */
    return (camera){.eye = eye,
                    .view = glms_look(eye, look, now->up),
                    .sky_view = glms_look(glms_vec3_zero(), pitched(heading, now->up, 13), now->up),
                    .field = field,
                    .aspect = aspect,
                    .near = far / 200,
                    .far = far * 2,
                    .haze = far * 9,
                    .shadow_centre = bounds_centre(box),
                    .shadow_radius = bounds_radius(box) * 1.15F};
}

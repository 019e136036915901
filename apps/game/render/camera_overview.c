/* Frames a cloud of points. A long stage looks best along the picture's diagonal and a tall one
 * from low down, so several sides are tried. */
#include "render/camera.h"

#include "base/arena.h"

#define FIELD 36.0F
#define FILL 0.92F   /* of the picture */
#define SAMPLES 2000 /* points that judge a side */

typedef struct side {
    float turn, pitch; /* degrees left of the start's heading, and down */
} side;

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

static vec3s heading_from(const moment *now, side from) {
    return glms_vec3_rotate(now->forward, glm_rad(from.turn), now->up);
}

static mat4s turn_from(const moment *now, side from) {
    return glms_look(glms_vec3_zero(),
                     pitched(heading_from(now, from), now->up, glm_rad(from.pitch)), now->up);
}

/* In the frame of `turn`. */
static vec3s place_eye(mat4s turn, float aspect, const vec3s *points, size_t count) {
    float slope = tanf(camera_field(FIELD, aspect) / 2) * FILL;
    float back = -FLT_MAX;
    float x = fit_axis(turn, points, count, 0, slope * aspect, &back);
    float y = fit_axis(turn, points, count, 1, slope, &back);
    vec3s eye = xyz(x, y, back);
    centre_axis(turn, points, count, 0, &eye);
    centre_axis(turn, points, count, 1, &eye);
    return eye;
}

/* Grows with the size of the points' outline in the picture, and with their scale in it. */
static float merit(mat4s turn, float aspect, const vec3s *points, size_t count, vec3s centre) {
    enum {
        CORNERS = 12
    };
    vec3s eye = place_eye(turn, aspect, points, count);
    vec2s corners[CORNERS] = {0};
    for (int corner = 0; corner < CORNERS; corner++) {
        float angle = FULL_TURN * (float)corner / CORNERS;
        vec2s outward = {{cosf(angle), sinf(angle)}};
        float furthest = -FLT_MAX;
        for (size_t index = 0; index < count; index++) {
            vec3s point = glms_vec3_sub(glms_mat4_mulv3(turn, points[index], 1), eye);
            vec2s seen = {{point.x / -point.z, point.y / -point.z}};
            if (glms_vec2_dot(seen, outward) > furthest) {
                furthest = glms_vec2_dot(seen, outward);
                corners[corner] = seen;
            }
        }
    }
    float area = 0;
    for (int corner = 0; corner < CORNERS; corner++) {
        area += glms_vec2_cross(corners[corner], corners[(corner + 1) % CORNERS]);
    }
    float nearest = FLT_MAX;
    for (size_t index = 0; index < count; index++) {
        nearest = fminf(nearest, eye.z - glms_mat4_mulv3(turn, points[index], 1).z);
    }
    /* Seen end on, the near end would fill the picture and hide the rest. */
    float distance = glms_vec3_distance(eye, glms_mat4_mulv3(turn, centre, 1));
    float evenness = fminf(nearest / distance / 0.55F, 1);
    return sqrtf(fmaxf(area, 0)) / distance * evenness * evenness * evenness;
}

static side choose_side(const moment *now, float aspect, const vec3s *points, size_t count,
                        vec3s centre) {
    static const float turns[] = {35, -35, 20, -20, 55, -55, 80, -80, 125, -125};
    static const struct {
        float degrees, liking; /* from straight above, everything is large and nothing has depth */
    } pitches[] = {{36, 1}, {22, 1.02F}, {48, 0.86F}};
    vec3s sample[SAMPLES];
    size_t taken = 0;
    for (size_t index = 0; index < count; index += count / SAMPLES + 1) {
        sample[taken++] = points[index];
    }
    side best = {turns[0], pitches[0].degrees};
    float highest = 0;
    for (size_t turn = 0; turn < TR_COUNT_OF(turns); turn++) {
        for (size_t pitch = 0; pitch < TR_COUNT_OF(pitches); pitch++) {
            side tried = {turns[turn], pitches[pitch].degrees};
            float worth = merit(turn_from(now, tried), aspect, sample, taken, centre) *
                          pitches[pitch].liking * (1 - fabsf(fabsf(tried.turn) - 35) / 400);
            if (worth > highest * 1.02F) {
                highest = worth;
                best = tried;
            }
        }
    }
    return best;
}

camera camera_overview(const moment *now, float aspect, const vec3s *points, size_t count) {
    bounds box = bounds_empty();
    for (size_t index = 0; index < count; index++) {
        bounds_add(&box, points[index]);
    }
    side from = choose_side(now, aspect, points, count, bounds_centre(box));
    vec3s heading = heading_from(now, from);
    mat4s turn = turn_from(now, from);
    vec3s eye =
        glms_mat4_mulv3(glms_mat4_transpose(turn), place_eye(turn, aspect, points, count), 0);
    float far = glms_vec3_distance(eye, bounds_centre(box)) + bounds_radius(box);
    /* The backdrop is seen from lower down, which brings the horizon into the picture. */
    vec3s sky_look = pitched(heading, now->up, glm_rad(11));
    return (camera){.eye = eye,
                    .view = glms_translate(turn, glms_vec3_negate(eye)),
                    .sky_view = glms_look(glms_vec3_zero(), sky_look, now->up),
                    .field = camera_field(FIELD, aspect),
                    .aspect = aspect,
                    .near = far / 200,
                    .far = far * 20,
                    .haze = far * 9,
                    .shadow_centre = bounds_centre(box),
                    .shadow_radius = bounds_radius(box) * 1.15F};
}

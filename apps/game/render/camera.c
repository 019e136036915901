#include "render/camera.h"

#define DISTANCE 3.16F /* m from the focus, for a ball of the usual size */
#define FOCUS_HEIGHT 0.5F
#define USUAL_RADIUS 0.5F
#define PITCH 18.0F        /* degrees down */
#define DESCENT_SHOWN 0.8F /* looking down a slope keeps the eye off it, and the way in view */
#define SHADOW_REACH 22.0F

#define INTRO_TURN 3.4F /* radians */
#define WIDE_PITCH 0.56F
#define WIDEST 160.0F /* m: from further off, a stage is too small to read */

static camera_options or_usual(const camera_options *options) {
    return options ? *options : CAMERA_USUAL;
}

static float ball_size(const moment *now) {
    return sqrtf(now->radius / USUAL_RADIUS);
}

/* From 0 towards 1, starting gently. */
static float settle(float seconds, float rate) {
    return 1 - (1 + rate * seconds) * expf(-rate * seconds);
}

/* `shown_up` is the rig's own, tilted. */
static camera look_through(const free_camera *rig, vec3s shown_up, float aspect, float degrees) {
    vec3s look = pitched(flatten(rig->heading, shown_up), shown_up, rig->pitch);
    vec3s eye = along(rig->focus, look, -rig->distance);
    float reach = fmaxf(SHADOW_REACH, rig->distance * 0.9F);
    float lead = 0.55F * fmaxf(SHADOW_REACH - rig->distance * 0.3F, 0);
    return (camera){.eye = eye,
                    .view = glms_look(eye, look, shown_up),
                    .sky_view = glms_look(glms_vec3_zero(),
                                          pitched(rig->heading, rig->up, rig->pitch), rig->up),
                    .field = camera_field(degrees, aspect),
                    .aspect = aspect,
                    .near = fminf(rig->distance * 0.08F, 0.25F + rig->distance * 0.01F),
                    .far = 40000,
                    .haze = rig->distance * 8,
                    .shadow_centre = along(rig->focus, rig->heading, lead),
                    .shadow_radius = reach};
}

free_camera free_camera_start(const moment *now, const camera_options *options) {
    camera_options taste = or_usual(options);
    float size = ball_size(now);
    float pitch = atanf(tanf(glm_rad(PITCH)) * taste.height) + DESCENT_SHOWN * now->descent;
    return (free_camera){.focus = along(now->anchor, now->up, FOCUS_HEIGHT * size),
                         .heading = now->forward,
                         .up = now->up,
                         .pitch = fminf(pitch, 1.4F),
                         .distance = DISTANCE * size * taste.distance};
}

/* Swings round the winner, dives under a faller to look back up, and backs away from the rest. */
static void stage_outcome(free_camera *rig, const moment *now, tr_phase phase) {
    float age = now->since_end;
    if (phase == TR_PHASE_GOAL) {
        float share = settle(age, 2.6F);
        vec3s on_ball = along(now->centre, now->up, 0.1F * ball_size(now));
        rig->focus = glms_vec3_lerp(rig->focus, on_ball, settle(age, 5));
        rig->heading = glms_vec3_rotate(rig->heading, share * (1.9F + 0.22F * age), rig->up);
        rig->pitch = glm_lerp(rig->pitch, glm_rad(13), share);
        rig->distance = glm_lerp(rig->distance, 5.2F * ball_size(now), share);
    } else if (phase == TR_PHASE_FALLOUT) {
        float share = settle(age, 4.5F);
        /* The ball falls on from the anchor at once, so the focus must not lag. */
        rig->focus = glms_vec3_add(
            now->centre, glms_vec3_scale(glms_vec3_sub(rig->focus, now->anchor), 1 - share));
        rig->heading = glms_vec3_rotate(rig->heading, 2.7F * share, rig->up);
        rig->pitch = glm_lerp(rig->pitch, glm_rad(-24), share);
        rig->distance = glm_lerp(rig->distance, 4.6F * ball_size(now), share);
    } else if (phase == TR_PHASE_TIMEOUT || phase == TR_PHASE_CRUSHED) {
        float share = settle(age, 1.8F);
        rig->heading = glms_vec3_rotate(rig->heading, -0.5F * share, rig->up);
        rig->pitch = glm_lerp(rig->pitch, glm_rad(38), share);
        rig->distance *= 1 + 0.9F * share;
    }
}

static vec3s tilted_up(const moment *now, float share) {
    vec3s right = glms_vec3_cross(now->forward, now->up);
    vec3s up = along(now->up, now->forward, -tanf(share * now->tilt_forward));
    return glms_vec3_normalize(along(up, right, -tanf(share * now->tilt_right)));
}

camera camera_follow(const moment *now, float aspect, const camera_options *options) {
    camera_options taste = or_usual(options);
    tr_phase phase = now->player->phase;
    vec3s up = tilted_up(now, taste.tilt);
    free_camera rig = free_camera_start(now, options);
    rig.focus = along(now->anchor, up, FOCUS_HEIGHT * ball_size(now));
    stage_outcome(&rig, now, phase);
    camera view = look_through(&rig, up, aspect, taste.field);
    view.cutaway = 3 * now->radius;

    return view;
}

static free_camera wide_rig(const moment *now, bounds stage, float turn) {
    float distance = glm_clamp(bounds_radius(stage) * 1.45F, 12, WIDEST);
    vec3s to_centre = glms_vec3_sub(bounds_centre(stage), now->anchor);
    float share = fminf(distance / fmaxf(glms_vec3_norm(to_centre), 1), 1);
    return (free_camera){along(now->anchor, to_centre, share),
                         glms_vec3_rotate(now->forward, turn, now->up), now->up, WIDE_PITCH,
                         distance};
}

camera camera_intro(const moment *now, float aspect, const camera_options *options, bounds stage,
                    float progress) {
    float left = 1 - glm_clamp_zo(progress);
    free_camera close = free_camera_start(now, options);
    free_camera rig = wide_rig(now, stage, INTRO_TURN * left * left * (2 - left));
    float nearness = glm_smoothstep(0.3F, 1, progress);
    /* Closing in by equal ratios looks like an even pace. */
    float distance = rig.distance * powf(close.distance / rig.distance, nearness);
    float way = fmaxf(rig.distance - close.distance, 1e-3F);
    float away = glm_clamp_zo((distance - close.distance) / way);
    rig.focus = glms_vec3_lerp(close.focus, rig.focus, away * (1 - nearness * nearness));
    rig.pitch = glm_lerp(rig.pitch, close.pitch, nearness * nearness);
    rig.distance = distance;
    camera view = look_through(&rig, rig.up, aspect, or_usual(options).field);
    view.cutaway = nearness > 0.6F ? 3 * now->radius : 0;
    return view;
}

camera camera_circle(const moment *now, float aspect, bounds stage, double seconds) {
    free_camera rig = wide_rig(now, stage, (float)fmod(0.6 + seconds * 0.12, FULL_TURN));
    return camera_free(&rig, aspect, NULL);
}

void free_camera_turn(free_camera *self, float right, float down) {
    self->heading = flatten(glms_vec3_rotate(self->heading, -right, self->up), self->up);
    self->pitch = glm_clamp(self->pitch + down, -1.5F, 1.5F);
}

void free_camera_move(free_camera *self, float right, float forward, float up) {
    float pace = fmaxf(self->distance, 6);
    self->focus = along(self->focus, glms_vec3_cross(self->heading, self->up), right * pace);
    self->focus = along(along(self->focus, self->heading, forward * pace), self->up, up * pace);
}

void free_camera_zoom(free_camera *self, float factor) {
    self->distance = glm_clamp(self->distance * factor, 1.2F, 2000);
}

camera camera_free(const free_camera *self, float aspect, const camera_options *options) {
    return look_through(self, self->up, aspect, or_usual(options).field);
}

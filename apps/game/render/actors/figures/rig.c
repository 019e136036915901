#include "render/actors/figures/rig.h"

#define BLINK_PERIOD 3.3F /* s */
#define STATURE 0.95F     /* leaves room in the ball for a hop */

/* An angle about X tips a top forwards, and one about Z raises a left limb outwards. Right joints
 * are given as if they were left ones. */
typedef struct stance {
    vec3s angles[JOINT_COUNT];
    float lift, stretch; /* of the whole body */
    float reach;         /* that the arms gain, to clear the head */
} stance;

typedef struct cue {
    const figure *figure;
    const gait *moves;
    float seconds;
} cue;

static float wave(float turns) {
    return sinf(turns * FULL_TURN);
}

static void set_pair(stance *self, joint left, vec3s shared, vec3s opposed) {
    self->angles[left] = glms_vec3_add(shared, opposed);
    self->angles[left + 1] = glms_vec3_sub(shared, opposed);
}

/* From 0 up to 1 and back, once in each period, between two shares of it. */
static float now_and_then(float seconds, float period, float from, float to) {
    float share = fraction(seconds / period);
    return glm_smoothstep(from, from + 0.05F, share) - glm_smoothstep(to - 0.05F, to, share);
}

static stance idle(const cue *at) {
    float time = at->seconds;
    float breath = wave(time / 2.4F);
    float glance = now_and_then(time, 8, 0.2F, 0.42F) - now_and_then(time, 8, 0.62F, 0.84F);
    float twitch = now_and_then(time, 2.9F, 0.8F, 0.9F);
    stance pose = {.stretch = 0.022F * breath};
    pose.angles[JOINT_BODY] = xyz(0, 0.3F * glance, 0.025F * wave(time / 4.8F));
    pose.angles[JOINT_HEAD] = xyz(-0.06F - 0.03F * breath, 0.8F * glance, 0.12F * glance);
    pose.angles[JOINT_TAIL] = xyz(0.06F * breath, 0.3F * wave(time / 1.6F), 0);
    set_pair(&pose, JOINT_ARM, xyz(0, 0, 0.06F * breath), xyz(0.15F * glance, 0, 0));
    set_pair(&pose, JOINT_EAR, xyz(0, 0, 0.05F * breath - 0.1F * twitch),
             xyz(0, 0, -0.1F * twitch));
    set_pair(&pose, JOINT_WING, xyz(0, 0.15F * wave(time * at->figure->flutter / 6), 0),
             xyz(0, 0, 0));
    return pose;
}

static stance run(const cue *at) {
    float stride = at->moves->stride;
    float pace = at->moves->pace;
    float swing = wave(stride) * (0.55F + 0.6F * pace);
    float lag = wave(2 * stride - 0.2F);
    float bank = glm_clamp(at->moves->swerve * -0.1F, -0.35F, 0.35F);
    stance pose = {.lift = at->figure->bounce * (0.03F + 0.035F * pace) * fabsf(wave(stride)),
                   .stretch = 0.035F * at->figure->bounce * wave(2 * stride - 0.25F)};
    pose.angles[JOINT_BODY] =
        xyz(0.06F + 0.24F * pace, 0.14F * swing, at->figure->waddle * wave(stride) + bank * pace);
    pose.angles[JOINT_HEAD] = xyz(-0.2F * pace + 0.04F * lag, -0.12F * swing - bank,
                                  -0.6F * at->figure->waddle * wave(stride - 0.1F));
    pose.angles[JOINT_TAIL] = xyz(-0.3F * pace + 0.1F * lag, 0.4F * wave(stride - 0.2F) + bank, 0);
    set_pair(&pose, JOINT_LEG, xyz(0, 0, 0.04F), xyz(swing, 0, 0));
    set_pair(&pose, JOINT_ARM, xyz(0, 0, 0.15F + 0.4F * pace), xyz(-swing, 0, 0));
    set_pair(&pose, JOINT_EAR, xyz(-0.45F * pace + 0.1F * lag, 0.2F * pace, 0.08F * lag),
             xyz(0, 0, 0));
    set_pair(&pose, JOINT_WING,
             xyz(0.2F * pace, 0.3F + 0.35F * wave(at->seconds * at->figure->flutter), 0.15F * lag),
             xyz(0, 0, 0));
    return pose;
}

static stance tumble(const cue *at) {
    float shake = wave(at->seconds * 5);
    stance pose = {.lift = 0.08F, .stretch = -0.06F};
    pose.angles[JOINT_BODY] =
        xyz(0, 0.4F * wave(at->seconds * 1.1F), 0.25F * wave(at->seconds * 0.7F));
    pose.angles[JOINT_HEAD] = xyz(0.15F, 0, 0.1F * shake);
    pose.angles[JOINT_TAIL] = xyz(0.3F, 0.4F * shake, 0);
    set_pair(&pose, JOINT_LEG, xyz(-1.1F, 0, 0.4F), xyz(0.3F * shake, 0, 0));
    set_pair(&pose, JOINT_ARM, xyz(-0.4F, 0, 1), xyz(0, 0, 0.3F * shake));
    set_pair(&pose, JOINT_EAR, xyz(-0.3F, 0, -0.3F), xyz(0, 0, 0.15F * shake));
    return pose;
}

static stance cheer(const cue *at) {
    float beat = at->seconds * 1.7F;
    float hop = fabsf(wave(beat / 2));
    float sway = wave(beat / 2);
    stance pose = {.lift = 0.12F * hop, .stretch = 0.08F * hop - 0.09F, .reach = 0.4F};
    pose.angles[JOINT_BODY] = xyz(-0.08F, 0.15F * sway, 0.1F * sway);
    pose.angles[JOINT_HEAD] = xyz(-0.14F * hop, 0, 0.12F * sway);
    pose.angles[JOINT_TAIL] = xyz(0, 0.5F * wave(2 * beat), 0);
    set_pair(&pose, JOINT_ARM, xyz(-0.1F, -0.45F, 1 + 0.55F * hop), xyz(0, 0, 0.2F * sway));
    set_pair(&pose, JOINT_LEG, xyz(0, 0, 0.35F * hop), xyz(0.5F * sway, 0, 0));
    set_pair(&pose, JOINT_EAR, xyz(0, 0, 0.12F * wave(beat - 0.3F) - 0.15F), xyz(0, 0, 0));
    set_pair(&pose, JOINT_WING, xyz(0, 0.4F * wave(at->seconds * at->figure->flutter), 0.2F),
             xyz(0, 0, 0));
    return pose;
}

static stance fall(const cue *at) {
    float flail = at->seconds * 4.2F;
    stance pose = {.lift = 0.06F, .reach = 0.3F};
    pose.angles[JOINT_BODY] = xyz(-0.3F, 0.3F * wave(flail / 5), 0.16F * wave(flail / 3));
    pose.angles[JOINT_HEAD] = xyz(-0.1F, 0.25F * wave(flail / 2), 0);
    pose.angles[JOINT_TAIL] = xyz(0.4F, 0.3F * wave(flail), 0);
    set_pair(&pose, JOINT_ARM, xyz(0, -0.2F, 1.1F),
             xyz(0, 0.6F * wave(flail + 0.25F), 0.55F * wave(flail)));
    set_pair(&pose, JOINT_LEG, xyz(-0.4F, 0, 0.35F), xyz(0.9F * wave(flail), 0, 0));
    set_pair(&pose, JOINT_EAR, xyz(0, 0, 0.2F + 0.1F * wave(2 * flail)), xyz(0, 0, 0));
    set_pair(&pose, JOINT_WING, xyz(0, 0.5F * wave(at->seconds * at->figure->flutter * 1.5F), 0.5F),
             xyz(0, 0, 0));
    return pose;
}

static stance blended(const cue *at) {
    static stance (*const animations[ANIMATION_COUNT])(const cue *) = {idle, run, tumble, cheer,
                                                                       fall};
    stance sum = {.stretch = -0.2F * at->moves->jolt * cosf(9 * (1 - at->moves->jolt))};
    for (int which = 0; which < ANIMATION_COUNT; which++) {
        float weight = at->moves->weights[which];
        if (weight == 0) {
            continue;
        }
        stance pose = animations[which](at);
        for (int index = 0; index < JOINT_COUNT; index++) {
            sum.angles[index] = along(sum.angles[index], pose.angles[index], weight);
        }
        sum.lift += pose.lift * weight;
        sum.stretch += pose.stretch * weight;
        sum.reach += pose.reach * weight;
    }
    sum.angles[JOINT_KEY].z = FULL_TURN * (at->seconds / 4 + at->moves->stride / 2);
    return sum;
}

/* 0 hides a part. */
static vec3s size_of(joint which, const stance *pose, const cue *at) {
    const float *weights = at->moves->weights;
    bool happy = weights[ANIMATION_CHEER] > 0.5F;
    bool shut = weights[ANIMATION_TUMBLE] > 0.5F || (at->moves->jolt > 0.5F && !happy);
    bool shouts = weights[ANIMATION_IDLE] + weights[ANIMATION_RUN] < 0.5F;
    float blink = glm_clamp(fabsf(fraction(at->seconds / BLINK_PERIOD) - 0.5F) * 36, 0.12F, 1);
    float wide = 1 + 0.2F * weights[ANIMATION_FALL];
    switch (which) {
    case JOINT_OPEN_EYES:
        return happy || shut ? glms_vec3_zero() : xyz(1, blink * wide, 1);
    case JOINT_HAPPY_EYES:
        return glms_vec3_broadcast(happy);
    case JOINT_SHUT_EYES:
        return glms_vec3_broadcast(shut);
    case JOINT_SMILE:
        return glms_vec3_broadcast(!shouts);
    case JOINT_OPEN_MOUTH:
        return glms_vec3_broadcast(shouts);
    case JOINT_ARM:
    case JOINT_RIGHT_ARM:
        return glms_vec3_broadcast(1 + pose->reach);
    case JOINT_BODY:
        return xyz(1 - pose->stretch / 2, 1 + pose->stretch, 1 - pose->stretch / 2);
    default:
        return glms_vec3_one();
    }
}

skeleton rig_pose(character who, const gait *moves, float seconds) {
    cue at = {&figures[who], moves, seconds};
    stance pose = blended(&at);
    skeleton result;
    mat4s root = glms_rotate_x(glms_mat4_identity(), moves->somersault * FULL_TURN);
    root = glms_scale_uni(glms_translate_y(root, pose.lift - 0.045F), STATURE);
    for (joint which = JOINT_BODY; which < JOINT_COUNT; which++) {
        bool right = which >= JOINT_ARM && which <= JOINT_RIGHT_WING && (which - JOINT_ARM) % 2;
        bool on_head = which == JOINT_EAR || which == JOINT_RIGHT_EAR || which >= JOINT_OPEN_EYES;
        vec3s angles = glms_vec3_mul(pose.angles[which], right ? xyz(1, -1, -1) : xyz(1, 1, 1));
        vec3s pivot = figure_pivot(at.figure, which);
        mat4s place = which == JOINT_BODY ? root : result.joints[on_head ? JOINT_HEAD : JOINT_BODY];
        place = glms_rotate_y(glms_translate(place, pivot), angles.y);
        place = glms_rotate_z(glms_rotate_x(place, angles.x), angles.z);
        result.joints[which] =
            glms_translate(glms_scale(place, size_of(which, &pose, &at)), glms_vec3_negate(pivot));
    }
    return result;
}

#include "render/motion.h"

#define TICK (1.0F / TR_TICKS_PER_SECOND)
#define GRIP 0.35F        /* the share of the way to rolling that spin goes in a tick */
#define BRISK 9.0F        /* m/s */
#define FALL_PULL 25.0F   /* m/s^2, in the flourish */
#define GOAL_COAST 1.5F   /* m past the goal, at most */
#define GOAL_RISE_AT 0.6F /* s */

bool motion_create(motion *self, const tr_stage *stage, const tr_options *options) {
    *self = (motion){.stage = stage,
                     .previous = tr_state_create(stage, options),
                     .current = tr_state_create(stage, options)};
    if (!self->previous || !self->current) {
        motion_release(self);
        return false;
    }
    motion_restart(self);
    return true;
}

void motion_release(motion *self) {
    tr_state_destroy(self->previous);
    tr_state_destroy(self->current);
    *self = (motion){0};
}

void motion_restart(motion *self) {
    tr_state_restart(self->stage, self->current);
    tr_state_copy(self->previous, self->current);
    tr_player player = tr_state_player(self->stage, self->current, 0);
    *self = (motion){self->stage,
                     self->previous,
                     self->current,
                     player,
                     player,
                     .orientation = glms_quatv(0.5F, xyz(1, 0.6F, 0.3F)),
                     .shown_radius = to_float(player.radius)};
}

static versors spun(const motion *self, float seconds) {
    float angle = glms_vec3_norm(self->spin) * seconds;
    return angle > 0 ? glms_quat_normalize(
                           glms_quat_mul(glms_quatv(angle, self->spin), self->orientation))
                     : self->orientation;
}

static void update_spin(motion *self) {
    const tr_player *player = &self->after;
    self->orientation = spun(self, TICK);
    if (player->phase == TR_PHASE_TIMEOUT || player->phase == TR_PHASE_CRUSHED) {
        self->spin = glms_vec3_zero();
    } else if (player->phase == TR_PHASE_GOAL) {
        self->spin =
            glms_vec3_lerp(self->spin, along(xyz(0, 0, 0), to_vec3(player->down), 9), 0.03F);
    } else if (player->touching && player->phase == TR_PHASE_PLAYING) {
        vec3s slip = glms_vec3_sub(to_vec3(player->velocity), to_vec3(player->ground_velocity));
        vec3s rolling = glms_vec3_divs(glms_vec3_cross(to_vec3(player->ground_normal), slip),
                                       to_float(player->radius));
        self->spin =
            glms_vec3_lerp(self->spin, rolling, player->surface == TR_SURFACE_ICE ? 0.01F : GRIP);
    }
}

/* Slow motion counts for little, so a hop or a lift does not nod the camera. */
static void update_descent(motion *self) {
    vec3s velocity = to_vec3(self->after.velocity);
    float sinking = -glms_vec3_dot(velocity, to_vec3(self->after.camera_up));
    float share = sinking / fmaxf(glms_vec3_norm(velocity), BRISK);
    float wanted = self->after.phase == TR_PHASE_GOAL ? 0 : asinf(glm_clamp(share, 0, 0.7F));
    self->earlier_descent = self->descent;
    self->descent = glm_lerp(self->descent, wanted, 0.035F);
}

static bool makes_sparks(const tr_event *event) {
    switch (event->kind) {
    case TR_EVENT_IMPACT:
        return to_float(event->amount) > 6;
    case TR_EVENT_COIN:
    case TR_EVENT_GOAL:
    case TR_EVENT_CRUSHED:
    case TR_EVENT_SPRING:
    case TR_EVENT_BUMPER:
    case TR_EVENT_MINE:
    case TR_EVENT_POWERUP:
    case TR_EVENT_WARP_OUT:
        return true;
    default:
        return false;
    }
}

void motion_step(motion *self, const tr_input *inputs) {
    tr_events events;
    tr_state_copy(self->previous, self->current);
    tr_step(self->stage, self->current, inputs, &events);
    self->before = self->after;
    self->after = tr_state_player(self->stage, self->current, 0);
    self->ticks++;
    self->ticks_since_end = self->before.phase == TR_PHASE_PLAYING ? 0 : self->ticks_since_end + 1;
    self->shown_radius = glm_lerp(self->shown_radius, to_float(self->after.radius), 0.1F);
    update_spin(self);
    update_descent(self);
    for (uint32_t index = 0; index < events.count; index++) {
        events.events[index].tick = self->ticks;
        if (makes_sparks(&events.events[index])) {
            self->recent[self->event_count++ % RECENT_EVENTS] = events.events[index];
        }
    }
}

static vec3s blend(tr_vector before, tr_vector after, float share) {
    return glms_vec3_lerp(to_vec3(before), to_vec3(after), share);
}

/* The simulation stops a ball when its attempt ends. A winner coasts and soars; a faller falls on.
 */
static void add_flourish(moment *now, const tr_player *player) {
    float age = now->since_end;
    vec3s velocity = to_vec3(player->velocity);
    float speed = glms_vec3_norm(velocity);
    if (player->phase == TR_PHASE_GOAL) {
        float coast = fminf(GOAL_COAST, speed * 0.3F);
        float travel = coast > 0 ? coast * (1 - expf(-age * speed / coast)) : 0;
        float rise = fmaxf(age - GOAL_RISE_AT, 0);
        now->centre = along(now->centre, flatten(velocity, now->up), travel);
        now->centre = along(now->centre, now->up, fminf(rise * rise, 1) * 0.7F);
    } else if (player->phase == TR_PHASE_FALLOUT) {
        age = fminf(age, 10);
        now->centre =
            along(along(now->centre, velocity, age), now->down, FALL_PULL * age * age / 2);
    }
}

moment motion_moment(const motion *self, float ahead) {
    const tr_player *after = &self->after;
    const tr_player *before = self->before.teleports == after->teleports ? &self->before : after;
    moment now = {self, ahead, .radius = self->shown_radius, .down = to_vec3(after->down)};
    now.seconds = self->ticks ? ((double)self->ticks - 1 + ahead) / TR_TICKS_PER_SECOND : 0;
    now.since_end = self->ticks_since_end ? ((float)self->ticks_since_end - 1 + ahead) * TICK : 0;
    now.anchor = now.centre = blend(before->position, after->position, ahead);
    now.up = glms_vec3_normalize(blend(before->camera_up, after->camera_up, ahead));
    now.forward = flatten(blend(before->camera_forward, after->camera_forward, ahead), now.up);
    float tilt = glm_rad(expf(-4 * now.since_end));
    now.tilt_right =
        tilt * glm_lerp(to_float(before->tilt_right), to_float(after->tilt_right), ahead);
    now.tilt_forward =
        tilt * glm_lerp(to_float(before->tilt_forward), to_float(after->tilt_forward), ahead);
    now.descent = glm_lerp(self->earlier_descent, self->descent, ahead);
    add_flourish(&now, after);
    float size = now.radius * (after->phase == TR_PHASE_CRUSHED ? expf(-12 * now.since_end) : 1);
    now.ball = glms_scale_uni(
        glms_mat4_mul(glms_translate_make(now.centre), glms_quat_mat4(spun(self, ahead * TICK))),
        size);
    return now;
}

tr_node_state moment_node(const moment *now, uint32_t node) {
    const motion *self = now->motion;
    return tr_state_node(self->stage, self->previous, node,
                         tr_fixed_from_double(self->ticks ? now->ahead : 0));
}

float moment_age(const moment *now, const tr_event *event) {
    return (float)(now->seconds - (double)event->tick / TR_TICKS_PER_SECOND);
}

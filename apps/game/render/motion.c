#include "render/motion.h"

#define FALL_PULL 25.0F    /* m/s^2, in the flourish */
#define GOAL_COAST 1.5F    /* m past the goal, at most */
#define GOAL_RISE_AT 0.6F  /* s */
#define LONGEST_GLIDE 4.0F /* m: a larger correction is a cut */

bool motion_create(motion *self, const tr_stage *stage, const tr_options *options) {
    *self = (motion){.stage = stage,
                     .previous = tr_state_create(stage, options),
                     .current = tr_state_create(stage, options)};
    if (!self->previous || !self->current) {
        motion_release(self);
        return false;
    }
    for (uint32_t index = 0; index < TR_MAX_PLAYERS; index++) {
        self->balls[index].character = (character)(index % CHARACTER_COUNT);
    }
    motion_restart(self);
    return true;
}

void motion_release(motion *self) {
    tr_state_destroy(self->previous);
    tr_state_destroy(self->current);
    *self = (motion){0};
}

static void read_current(motion *self) {
    uint32_t players = tr_state_options(self->current).players;
    self->players = players ? players : 1;
    self->after = tr_state_player(self->stage, self->current, 0);
    self->ticks = tr_state_tick(self->current);
}

static void forget_past(motion *self) {
    tr_state_copy(self->previous, self->current);
    read_current(self);
    self->still = true;
    self->events.count = self->events.dropped = self->event_count = 0;
}

void motion_restart(motion *self) {
    tr_state_restart(self->stage, self->current);
    forget_past(self);
    for (uint32_t index = 0; index < self->players; index++) {
        tr_player player = tr_state_player(self->stage, self->current, index);
        roller_start(&self->balls[index], self->balls[index].character, &player);
    }
}

void motion_jump(motion *self, const tr_state *state) {
    if (state != self->current) {
        tr_state_copy(self->current, state);
    }
    forget_past(self);
    for (uint32_t index = 0; index < self->players; index++) {
        tr_player player = tr_state_player(self->stage, self->current, index);
        roller_jump(&self->balls[index], &player);
    }
}

void motion_copy(motion *self, const motion *source) {
    tr_state *previous = self->previous;
    tr_state *current = self->current;
    tr_state_copy(previous, source->previous);
    tr_state_copy(current, source->current);
    *self = *source;
    self->previous = previous;
    self->current = current;
    self->events.count = 0;
}

static bool shows(const tr_event *event) {
    switch (event->kind) {
    case TR_EVENT_IMPACT:
    case TR_EVENT_BALL_HIT:
        return to_float(event->amount) > 4;
    case TR_EVENT_FALLOUT:
    case TR_EVENT_TIMEOUT:
    case TR_EVENT_VOLUME:
    case TR_EVENT_GRAVITY:
    case TR_EVENT_SURFACE:
    case TR_EVENT_SEESAW_STOP:
        return false;
    default:
        return true;
    }
}

/* Takes in the current state and the events, which are new. */
static void advance(motion *self) {
    read_current(self);
    self->still = false;
    for (uint32_t index = 0; index < self->events.count; index++) {
        tr_event event = self->events.events[index];
        event.tick = self->ticks;
        if (event.player < self->players) {
            roller_feel(&self->balls[event.player], &event);
        }
        if (shows(&event)) {
            self->recent[self->event_count++ % RECENT_EVENTS] = event;
        }
    }
    for (uint32_t index = 0; index < self->players; index++) {
        tr_player player = tr_state_player(self->stage, self->current, index);
        roller_step(&self->balls[index], &player, self->ticks);
    }
}

void motion_step(motion *self, const tr_input *inputs) {
    tr_state_copy(self->previous, self->current);
    tr_step(self->stage, self->current, inputs, &self->events);
    advance(self);
}

void motion_feed(motion *self, const tr_state *state, const tr_events *events) {
    tr_state_copy(self->previous, self->current);
    tr_state_copy(self->current, state);
    self->events.count = self->events.dropped = 0;
    if (events) {
        self->events = *events;
    }
    advance(self);
}

void motion_correct(motion *self, const tr_state *state) {
    tr_state_copy(self->current, state);
    read_current(self);
    for (uint32_t index = 0; index < self->players; index++) {
        roller *ball = &self->balls[index];
        tr_player player = tr_state_player(self->stage, self->current, index);
        vec3s error = glms_vec3_sub(to_vec3(ball->after.position), to_vec3(player.position));
        ball->offset = glms_vec3_add(ball->offset, error);
        if (glms_vec3_norm(ball->offset) > LONGEST_GLIDE) {
            ball->offset = glms_vec3_zero();
        }
        if (player.phase == TR_PHASE_PLAYING) {
            ball->ticks_since_end = 0;
        }
        ball->before = ball->after = player;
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

moment motion_follow(const motion *self, uint32_t followed, float ahead) {
    const roller *ball = &self->balls[followed];
    const tr_player *after = &ball->after;
    const tr_player *before = ball->before.teleports == after->teleports ? &ball->before : after;
    ahead = self->still ? 0 : ahead;
    moment now = {self,
                  ahead,
                  .followed = followed,
                  .player = after,
                  .radius = ball->shown_radius,
                  .down = to_vec3(after->down)};
    now.seconds = ((double)self->ticks - (self->still ? 0 : 1 - ahead)) / TR_TICKS_PER_SECOND;
    now.since_end =
        ball->ticks_since_end ? ((float)ball->ticks_since_end - 1 + ahead) * TICK_SECONDS : 0;
    now.anchor = now.centre =
        glms_vec3_add(blend(before->position, after->position, ahead), ball->offset);
    now.up = glms_vec3_normalize(blend(before->camera_up, after->camera_up, ahead));
    now.forward = flatten(blend(before->camera_forward, after->camera_forward, ahead), now.up);
    float tilt = glm_rad(expf(-4 * now.since_end));
    now.tilt_right =
        tilt * glm_lerp(to_float(before->tilt_right), to_float(after->tilt_right), ahead);
    now.tilt_forward =
        tilt * glm_lerp(to_float(before->tilt_forward), to_float(after->tilt_forward), ahead);
    now.descent = glm_lerp(ball->earlier_descent, ball->descent, ahead);
    add_flourish(&now, after);
    float size = now.radius * (after->phase == TR_PHASE_CRUSHED ? expf(-12 * now.since_end) : 1);
    now.ball = glms_scale_uni(
        glms_mat4_mul(glms_translate_make(now.centre),
                      glms_quat_mat4(roller_orientation(ball, ahead * TICK_SECONDS))),
        size);
    return now;
}

moment motion_moment(const motion *self, float ahead) {
    return motion_follow(self, 0, ahead);
}

tr_node_state moment_node(const moment *now, uint32_t node) {
    const motion *self = now->motion;
    return tr_state_node(self->stage, self->previous, node, tr_fixed_from_double(now->ahead));
}

float moment_age(const moment *now, const tr_event *event) {
    return (float)(now->seconds - (double)event->tick / TR_TICKS_PER_SECOND);
}

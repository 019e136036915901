#include "render/actors/roller.h"

#define GRIP 0.35F        /* the share of the way to rolling that spin goes in a tick */
#define ICE_GRIP 0.01F    /* likewise */
#define OFFSET_KEPT 0.92F /* in a tick */
#define BRISK 9.0F        /* m/s */
#define WALKING 0.35F     /* m/s: slower is standing */
#define TOO_FAST 24.0F    /* m/s: faster, no legs keep up */
#define HARD_HIT 9.0F     /* m/s into a surface */
#define PLUNGE 7.0F       /* m/s downwards */
#define SOMERSAULTS 1.9F  /* a second */

/* Velocity over the ground, or through the air. */
static vec3s slip_of(const tr_player *player) {
    vec3s ground = player->touching ? to_vec3(player->ground_velocity) : glms_vec3_zero();
    return glms_vec3_sub(to_vec3(player->velocity), ground);
}

static animation choose_animation(const roller *self) {
    const tr_player *player = &self->after;
    if (player->phase == TR_PHASE_GOAL) {
        return ANIMATION_CHEER;
    }
    if (player->phase == TR_PHASE_TIMEOUT) {
        return ANIMATION_IDLE;
    }
    if (player->phase != TR_PHASE_PLAYING) {
        return ANIMATION_FALL;
    }
    vec3s slip = slip_of(player);
    if (self->airborne > 0.3F && glms_vec3_dot(slip, to_vec3(player->down)) > PLUNGE) {
        return ANIMATION_FALL;
    }
    float speed = glms_vec3_norm(slip);
    float limit = self->animation == ANIMATION_TUMBLE ? 0.9F * TOO_FAST : TOO_FAST;
    if (self->daze > 0 || speed > limit) {
        return ANIMATION_TUMBLE;
    }
    return speed > WALKING ? ANIMATION_RUN : ANIMATION_IDLE;
}

void roller_start(roller *self, character who, const tr_player *player) {
    *self = (roller){.character = who,
                     .before = *player,
                     .after = *player,
                     .orientation = glms_quatv(0.35F, xyz(0.4F, 0.2F, 1)),
                     .shown_radius = to_float(player->radius),
                     .facing = to_vec3(player->camera_forward)};
    self->animation = choose_animation(self);
    self->gait.weights[self->animation] = 1;
}

static versors turned_by(versors start, vec3s turn) {
    float angle = glms_vec3_norm(turn);
    return angle > 1e-6F ? glms_quat_normalize(glms_quat_mul(glms_quatv(angle, turn), start))
                         : start;
}

static vec3s rolling(const tr_player *player, vec3s travel) {
    return glms_vec3_divs(glms_vec3_cross(to_vec3(player->ground_normal), travel),
                          fmaxf(to_float(player->radius), 1e-3F));
}

static float pace_of(const tr_player *player) {
    return glm_clamp_zo(glms_vec3_norm(slip_of(player)) / BRISK);
}

void roller_jump(roller *self, const tr_player *player) {
    vec3s travel = glms_vec3_sub(to_vec3(player->position), to_vec3(self->after.position));
    versors orientation = roller_orientation(self, TICK_SECONDS);
    float stride = self->gait.stride;
    float descent = self->descent;
    roller_start(self, self->character, player);
    self->gait.pace = pace_of(player);
    self->spin = player->touching ? rolling(player, slip_of(player)) : glms_vec3_zero();
    vec3s heading = flatten(slip_of(player), to_vec3(player->camera_up));
    if (self->animation == ANIMATION_RUN && glms_vec3_norm2(heading) > 0) {
        self->facing = heading;
    }
    if (glms_vec3_norm(travel) < 2) {
        self->orientation =
            player->touching ? turned_by(orientation, rolling(player, travel)) : orientation;
        self->gait.stride = stride + glms_vec3_dot(travel, self->facing) / 2;
        self->descent = self->earlier_descent = descent;
    }
}

void roller_feel(roller *self, const tr_event *event) {
    bool knock = event->kind == TR_EVENT_IMPACT || event->kind == TR_EVENT_BALL_HIT;
    float strength = knock ? to_float(event->amount) / HARD_HIT : 0;
    if (event->kind == TR_EVENT_BUMPER || event->kind == TR_EVENT_MINE) {
        strength = event->kind == TR_EVENT_MINE ? 2 : 1;
    }
    self->gait.jolt = fmaxf(self->gait.jolt, fminf(strength, 1));
    if (strength >= 1) {
        self->daze = fmaxf(self->daze, 0.5F * fminf(strength, 2));
    }
    if (event->kind == TR_EVENT_GOAL) {
        self->goal = event->node;
    }
}

versors roller_orientation(const roller *self, float seconds) {
    return turned_by(self->orientation, glms_vec3_scale(self->spin, seconds));
}

static void update_spin(roller *self) {
    const tr_player *player = &self->after;
    self->orientation = roller_orientation(self, TICK_SECONDS);
    if (player->phase == TR_PHASE_TIMEOUT || player->phase == TR_PHASE_CRUSHED) {
        self->spin = glms_vec3_zero();
    } else if (player->phase == TR_PHASE_GOAL) {
        self->spin = glms_vec3_lerp(self->spin, glms_vec3_scale(to_vec3(player->down), 5), 0.03F);
    } else if (player->touching && player->phase == TR_PHASE_PLAYING) {
        self->spin = glms_vec3_lerp(self->spin, rolling(player, slip_of(player)),
                                    player->surface == TR_SURFACE_ICE ? ICE_GRIP : GRIP);
    }
}

/* Slow motion counts for little, so a hop or a lift does not nod the camera. */
static void update_descent(roller *self) {
    vec3s velocity = to_vec3(self->after.velocity);
    float sinking = -glms_vec3_dot(velocity, to_vec3(self->after.camera_up));
    float share = sinking / fmaxf(glms_vec3_norm(velocity), BRISK);
    float wanted = self->after.phase == TR_PHASE_GOAL ? 0 : asinf(glm_clamp(share, 0, 0.7F));
    self->earlier_descent = self->descent;
    self->descent = glm_lerp(self->descent, wanted, 0.035F);
}

/* The character turns the way that it runs. */
static void update_facing(roller *self) {
    vec3s up = to_vec3(self->after.camera_up);
    vec3s slip = slip_of(&self->after);
    vec3s level = along(slip, up, -glms_vec3_dot(slip, up));
    vec3s facing = flatten(self->facing, up);
    if (glms_vec3_norm2(facing) == 0) {
        facing = to_vec3(self->after.camera_forward);
    }
    float turn = 0;
    if (glms_vec3_norm(level) > WALKING) {
        turn = 0.09F * atan2f(glms_vec3_dot(glms_vec3_cross(facing, level), up),
                              glms_vec3_dot(facing, level));
    }
    self->facing = glms_vec3_rotate(facing, turn, up);
    self->gait.swerve = glm_lerp(self->gait.swerve, turn / TICK_SECONDS, 0.08F);
}

/* A somersault that has begun is always finished, so that the character lands on its feet. */
gait roller_gait(const roller *self, float seconds) {
    gait moves = self->gait;
    moves.stride = fraction(moves.stride + (1.3F + 3.4F * moves.pace) * seconds);
    if (self->animation == ANIMATION_TUMBLE) {
        moves.somersault = fraction(moves.somersault + SOMERSAULTS * seconds);
    } else if (moves.somersault > 0) {
        moves.somersault += SOMERSAULTS * seconds;
        moves.somersault = moves.somersault < 1 ? moves.somersault : 0;
    }
    return moves;
}

static void update_animation(roller *self) {
    self->airborne = self->after.touching ? 0 : self->airborne + TICK_SECONDS;
    self->daze = fmaxf(self->daze - TICK_SECONDS, 0);
    self->gait.jolt = fmaxf(self->gait.jolt - 3 * TICK_SECONDS, 0);
    self->animation = choose_animation(self);
    for (int which = 0; which < ANIMATION_COUNT; which++) {
        float wanted = which == (int)self->animation ? 1 : 0;
        self->gait.weights[which] = glm_lerp(self->gait.weights[which], wanted, 0.09F);
        if (self->gait.weights[which] < 1e-6F) {
            self->gait.weights[which] = 0;
        }
    }
    self->gait.pace = glm_lerp(self->gait.pace, pace_of(&self->after), 0.1F);
    self->gait = roller_gait(self, TICK_SECONDS);
}

static void leave_wake(roller *self, uint32_t tick) {
    const tr_player *player = &self->after;
    if (tick % WAKE_TICKS == 0 && player->phase == TR_PHASE_PLAYING) {
        self->wake[tick / WAKE_TICKS % WAKE_LENGTH] =
            (wake_point){glms_vec3_add(to_vec3(player->position), self->offset),
                         player->touching ? to_vec3(player->ground_normal) : glms_vec3_zero(),
                         slip_of(player),
                         tick,
                         player->surface,
                         player->boosts > 0};
    }
}

void roller_step(roller *self, const tr_player *player, uint32_t tick) {
    if (self->after.phase != TR_PHASE_PLAYING && player->phase == TR_PHASE_PLAYING) {
        roller_start(self, self->character, player);
        return;
    }
    self->before = self->after;
    self->after = *player;
    bool kept = self->before.teleports == player->teleports && glms_vec3_norm(self->offset) > 1e-4F;
    self->offset = glms_vec3_scale(self->offset, kept ? OFFSET_KEPT : 0);
    self->ticks_since_end = self->before.phase == TR_PHASE_PLAYING ? 0 : self->ticks_since_end + 1;
    self->shown_radius = glm_lerp(self->shown_radius, to_float(player->radius), 0.1F);
    update_spin(self);
    update_descent(self);
    update_facing(self);
    update_animation(self);
    leave_wake(self, tick);
}

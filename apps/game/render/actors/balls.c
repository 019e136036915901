/* The players' balls and the ghosts', each with its character upright inside. */
#include "render/actors/particles/particles.h"

#define GHOST_OPACITY 0.6F

/* A winner turns to the camera, and so does one who has run out of time. */
static mat4s upright(const cast *self, const moment *own, const roller *ball, float size) {
    vec3s facing = flatten(ball->facing, own->up);
    facing = glms_vec3_norm2(facing) > 0 ? facing : own->forward;
    if (own->player->phase != TR_PHASE_PLAYING) {
        /* It starts as an about-turn, so that it never changes its mind about which way to go. */
        float turned = glm_smoothstep(0, 0.4F, own->since_end);
        vec3s to_eye =
            flatten(glms_vec3_sub(self->list->drawing->camera->eye, own->centre), own->up);
        facing = glms_vec3_lerp(glms_vec3_rotate(facing, GLM_PIf * turned, own->up), to_eye,
                                0.99F * turned);
        facing = flatten(facing, own->up);
    }
    return glms_scale_uni(matrix_of(glms_vec3_cross(own->up, facing), own->up, facing, own->centre),
                          size);
}

static void add_ball(cast *self, const moment *own, float opacity) {
    const roller *ball = &own->motion->balls[own->followed];
    float size = glms_vec4_norm(own->ball.col[0]);
    if (own->player->phase == TR_PHASE_ABSENT || size < 0.01F * own->radius || opacity <= 0 ||
        self->figure_count == MAX_FIGURES || !draw_sees(self->list, own->centre, size)) {
        return;
    }
    const uint32_t *colours = characters[ball->character].colours;
    bool crowd = own->motion->players > 1;
    vec4s deep = rgba(crowd ? player_colour(own->followed) : colours[0], opacity);
    vec4s clear = crowd ? glms_vec4_lerp(deep, glms_vec4_one(), 0.6F) : rgba(colours[1], 1);
    clear.w = 1;
    cast_add_glass(self, own->ball, deep, clear);
    gait moves = roller_gait(ball, own->ahead * TICK_SECONDS);
    cast_figure *added = &self->figures[self->figure_count++];
    *added = (cast_figure){
        ball->character, cast_detail(self, own->centre, size * 0.6F), opacity < 1,
        instance_at(upright(self, own, ball, size)),
        rig_pose(ball->character, &moves, self->list->seconds + 1.7F * (float)own->followed)};
    added->placed.tint.w = opacity;
    added->placed.custom.y = 0.6F;
}

/* A ghost gives way to the player's ball and to the camera. */
static float ghost_opacity(const cast *self, const moment *ghost) {
    float from_ball = glms_vec3_distance(ghost->centre, self->now->centre) / self->now->radius;
    float from_eye = glms_vec3_distance(ghost->centre, self->list->camera->eye) / ghost->radius;
    return GHOST_OPACITY * glm_smoothstep(0.1F, 2, from_ball) * glm_smoothstep(1.5F, 5, from_eye);
}

void cast_add_balls(cast *self) {
    const moment *now = self->now;
    /* The followed ball goes first, for presets that have few contact shadows. */
    for (uint32_t rank = 0; rank < now->motion->players; rank++) {
        uint32_t index = (now->followed + rank) % now->motion->players;
        moment own = rank ? motion_follow(now->motion, index, now->ahead) : *now;
        add_ball(self, &own, 1);
        add_wake(self, &own);
        if (own.player->phase != TR_PHASE_ABSENT && own.player->phase != TR_PHASE_CRUSHED) {
            draw_add_contact(self->list, (contact){own.centre, own.down, own.radius});
        }
    }
    const drawing *view = self->list->drawing;
    for (size_t index = 0; index < view->ghost_count; index++) {
        add_ball(self, &view->ghosts[index], ghost_opacity(self, &view->ghosts[index]));
    }
}

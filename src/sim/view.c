/* A state as the public API shows it, in metres and seconds. */
#include "sim/clocks.h"
#include "sim/mover.h"

enum {
    POINTS_A_SECOND = 100,
    POINTS_A_COIN = 100,
    POINTS_A_WARP = 10000 /* for warp 2, and twice that for any longer one */
};

uint32_t tr_state_tick(const tr_state *state) {
    return state->tick;
}

tr_options tr_state_options(const tr_state *state) {
    return state->options;
}

bool tr_state_ended(const tr_state *state) {
    for (uint32_t player = 0; player < state->options.players; player++) {
        if (state->balls[player].phase == TR_PHASE_PLAYING) {
            return false;
        }
    }
    return true;
}

const char *tr_phase_name(tr_phase phase) {
    static const char names[][8] = {"playing", "goal", "fallout", "timeout", "crushed", "absent"};
    return names[(unsigned)phase < TR_PHASE_ABSENT ? phase : TR_PHASE_ABSENT];
}

static uint64_t milliseconds(tr_fixed ticks) {
    tr_wide scaled = tr_wide_add(tr_wide_product(ticks.raw, 1000),
                                 tr_wide_product(TR_FIXED_ONE, TR_TICKS_PER_SECOND / 2));
    return (uint64_t)tr_wide_divide(scaled, TR_FIXED_ONE * TR_TICKS_PER_SECOND);
}

static uint64_t finish_points(const tr_stage *stage, const tr_state *state,
                              const tr_player *player) {
    uint64_t limit = milliseconds(tr_whole(tr_tick_limit(stage, state)));
    uint64_t left = limit > player->time_ms ? limit - player->time_ms : 0;
    uint64_t warp_points = (uint64_t)POINTS_A_WARP * (player->warp < 3 ? player->warp - 1 : 2);
    uint64_t points = (left * POINTS_A_SECOND / 1000 + warp_points) * player->warp;
    return 2 * left > limit ? 2 * points : points;
}

tr_player tr_state_player(const tr_stage *stage, const tr_state *state, uint32_t player) {
    if (player >= state->options.players) {
        return (tr_player){.phase = TR_PHASE_ABSENT};
    }
    const tr_ball *ball = &state->balls[player];
    tr_player view = {
        .phase = (tr_phase)ball->phase,
        .position = ball->position,
        .velocity = tr_vector_times(ball->velocity, TR_TICKS_PER_SECOND),
        .radius = ball->radius,
        .down = ball->down,
        .camera_forward = ball->forward,
        .camera_up = tr_vector_negate(ball->down),
        .tilt_right = ball->tilt_right,
        .tilt_forward = ball->tilt_forward,
        .touching = ball->touching,
        .surface = (tr_surface)ball->surface,
        .ground_normal = ball->ground_normal,
        .ground_velocity = tr_vector_times(ball->ground_velocity, TR_TICKS_PER_SECOND),
        .boosts = ball->boosts,
        .teleports = ball->teleports,
        .coins = ball->coins,
        .warp = ball->warp,
        .time_ms =
            milliseconds(ball->phase == TR_PHASE_PLAYING ? tr_whole(state->tick) : ball->end_time),
        .score = POINTS_A_COIN * ball->coins};
    if (!tr_vector_is_zero(tr_quaternion_vector(ball->camera_lag))) {
        view.camera_forward = tr_quaternion_rotate(ball->camera_lag, view.camera_forward);
        view.camera_up = tr_quaternion_rotate(ball->camera_lag, view.camera_up);
    }
    if (view.phase == TR_PHASE_GOAL) {
        view.score += finish_points(stage, state, &view);
    }
    return view;
}

static bool is_pressed(const tr_state *state, const tr_object *object) {
    uint32_t visited = tr_visits_of(state)[object->slot - 1].tick;
    bool pressed = visited != 0 && state->tick - visited < TR_SWITCH_RELEASE_TICKS;
    for (uint32_t index = 0; index < object->action_count; index++) {
        pressed |= tr_actions_of(state)[object->first_action + index].latched;
    }
    return pressed;
}

tr_node_state tr_state_node(const tr_stage *stage, const tr_state *state, uint32_t node,
                            tr_fixed ahead) {
    if (node == 0 || node > stage->node_count) {
        return (tr_node_state){.pose = tr_identity_pose()};
    }
    const tr_placement *placement = &stage->placements[node - 1];
    ahead = tr_clamp(ahead, TR_ZERO, TR_ONE);
    tr_reading reading = tr_read_clock(state, placement->clock);
    tr_node_state view = {.pose = tr_anchor_frame(stage, state, &placement->anchor, ahead).pose,
                          .clock = tr_add(tr_reading_at(reading, ahead), placement->phase)};
    const tr_object *object = placement->object ? &stage->objects[placement->object - 1] : NULL;
    if (object) {
        view.spent = object->shape == TR_SHAPE_SPHERE && tr_is_spent(state, object);
        view.active = (tr_is_kind(object, TR_KIND_GOAL) && tr_is_open(state, object)) ||
                      (tr_is_kind(object, TR_KIND_SWITCH) && is_pressed(state, object));
    }
    return view;
}

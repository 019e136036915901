#include "sim/state.h"

#include <stdlib.h>
#include <string.h>

static uint32_t reserve(tr_state *header, uint32_t count, size_t size) {
    uint32_t offset = header->size;
    header->size += (uint32_t)((count * size + 7) / 8 * 8);
    return offset;
}

static void lay_out(const tr_stage *stage, tr_options options, tr_state *header) {
    *header = (tr_state){.size = sizeof(tr_state), .options = options, .next_expiry = UINT32_MAX};
    reserve(header, options.players, sizeof(tr_ball));
    header->clocks_at = reserve(header, stage->clock_count, sizeof(tr_clock_state));
    header->actions_at = reserve(header, stage->action_count, sizeof(tr_action_state));
    header->seesaws_at = reserve(header, stage->seesaw_count, sizeof(tr_seesaw_state));
    header->visits_at = reserve(header, stage->visit_count, sizeof(tr_visit));
    header->spent_at = reserve(header, (stage->pickup_count + 7) / 8, 1);
}

void tr_spawn(const tr_stage *stage, tr_state *state, uint32_t player) {
    const tr_start *start = &stage->starts[player];
    tr_ball *ball = &state->balls[player];
    *ball = (tr_ball){.position = start->position,
                      .velocity = start->velocity,
                      .radius = stage->rules.ball_radius,
                      .down = start->down,
                      .forward = start->forward,
                      .lasting_down = start->down,
                      .camera_lag = TR_IDENTITY_QUATERNION,
                      .steering = TR_ONE,
                      .ground_normal = tr_vector_negate(start->down),
                      .coins = ball->coins,
                      .teleports = ball->teleports,
                      .phase = TR_PHASE_PLAYING,
                      .size = 2};
}

static void start(const tr_stage *stage, tr_options options, tr_state *state) {
    lay_out(stage, options, state);
    memset(state->balls, 0, state->size - sizeof *state);
    for (uint32_t player = 0; player < options.players; player++) {
        tr_spawn(stage, state, player);
        if (options.absent >> player & 1) {
            state->balls[player].phase = TR_PHASE_ABSENT;
        }
    }
    for (uint32_t index = 0; index < stage->clock_count; index++) {
        tr_clock_state *clock = &tr_clocks_of(state)[index];
        clock->speed = clock->resting_speed = stage->clocks[index].speed;
    }
}

tr_state *tr_state_create(const tr_stage *stage, const tr_options *options) {
    tr_options chosen = options ? *options : (tr_options){0};
    chosen.players = chosen.players ? chosen.players : 1;
    if (chosen.players > TR_MAX_PLAYERS || chosen.absent >> chosen.players ||
        chosen.mode >= TR_MODE_COUNT || (chosen.rules & ~(uint32_t)TR_RULE_NO_TIMER)) {
        return NULL;
    }
    tr_state header;
    lay_out(stage, chosen, &header);
    tr_state *state = malloc(header.size);
    if (state) {
        start(stage, chosen, state);
    }
    return state;
}

void tr_state_destroy(tr_state *state) {
    free(state);
}

void tr_state_restart(const tr_stage *stage, tr_state *state) {
    start(stage, state->options, state);
}

size_t tr_state_size(const tr_state *state) {
    return state->size;
}

void tr_state_copy(tr_state *target, const tr_state *source) {
    memmove(target, source, source->size);
}

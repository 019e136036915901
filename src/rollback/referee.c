#include "rollback/referee.h"

#include "sim/state.h"

uint32_t tr_referee_deadline(const tr_stage *stage, const tr_state *state) {
    uint32_t limit = tr_tick_limit(stage, state);
    uint32_t deadline = limit && limit < TR_LONGEST_MATCH ? limit : TR_LONGEST_MATCH;
    uint32_t grace = state->options.mode == TR_MODE_HUNT ? 0 : TR_RACE_GRACE;
    for (uint32_t player = 0; player < state->options.players; player++) {
        const tr_ball *ball = &state->balls[player];
        uint32_t end = (uint32_t)(ball->end_time.raw / TR_FIXED_ONE) + grace;
        deadline = ball->phase == TR_PHASE_GOAL && end < deadline ? end : deadline;
    }
    return deadline;
}

bool tr_referee_is_over(const tr_stage *stage, const tr_state *state) {
    uint32_t phases = 0;
    for (uint32_t player = 0; player < state->options.players; player++) {
        phases |= 1U << state->balls[player].phase;
    }
    bool all_home = (phases & ~(1U << TR_PHASE_ABSENT)) == 1U << TR_PHASE_GOAL;
    return all_home || state->tick >= tr_referee_deadline(stage, state);
}

static bool is_ahead(const tr_state *state, const tr_ball *one, const tr_ball *other) {
    if ((one->phase == TR_PHASE_ABSENT) != (other->phase == TR_PHASE_ABSENT)) {
        return other->phase == TR_PHASE_ABSENT;
    }
    bool one_home = one->phase == TR_PHASE_GOAL;
    bool other_home = other->phase == TR_PHASE_GOAL;
    if (state->options.mode != TR_MODE_HUNT && (one_home || other_home)) {
        return one_home && (!other_home || one->end_time.raw < other->end_time.raw);
    }
    return one->coins > other->coins;
}

uint32_t tr_referee_place(const tr_state *state, uint32_t player) {
    uint32_t place = 1;
    for (uint32_t other = 0; other < state->options.players; other++) {
        place += is_ahead(state, &state->balls[other], &state->balls[player]);
    }
    return place;
}

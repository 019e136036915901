/* One tick, from the inputs to the rules that end an attempt. */
#include "sim/step.h"

#include "sim/ball.h"
#include "sim/clocks.h"
#include "sim/objects/objects.h"
#include "sim/travel.h"

/* Pickups do not come back, so a ball keeps what they gave it. */
static void enter(tr_tick *tick, uint32_t player) {
    tr_ball *ball = &tick->state->balls[player];
    tr_ball before = *ball;
    tr_spawn(tick->stage, tick->state, player);
    ball->boosts = before.boosts;
    ball->size = before.size;
    ball->teleports++;
    tr_emit(tick, (tr_event){.kind = TR_EVENT_SPAWNED,
                             .player = (uint8_t)player,
                             .position = ball->position});
}

bool tr_may_enter(const tr_state *state, uint32_t player) {
    const tr_ball *ball = &state->balls[player];
    bool respawns = state->options.mode != TR_MODE_ATTEMPT;
    if (ball->phase == TR_PHASE_ABSENT) {
        /* In an attempt, leaving and joining again would be a respawn by another name. */
        return respawns || ball->end_time.raw == 0;
    }
    return respawns && (ball->phase == TR_PHASE_FALLOUT || ball->phase == TR_PHASE_CRUSHED);
}

static void press_buttons(tr_tick *tick, uint32_t player, uint8_t buttons) {
    uint8_t phase = tick->state->balls[player].phase;
    bool absent = phase == TR_PHASE_ABSENT;
    bool may_enter = tr_may_enter(tick->state, player);
    if (buttons & TR_BUTTON_DROP) {
        if (phase == TR_PHASE_PLAYING || (may_enter && !absent)) {
            tr_finish(tick, player, TR_PHASE_ABSENT, TR_ZERO, 0);
        }
    } else if (may_enter && (buttons & (absent ? TR_BUTTON_JOIN : TR_BUTTON_RESPAWN))) {
        enter(tick, player);
    }
}

static bool is_time_up(const tr_tick *tick, uint32_t ticks) {
    uint32_t limit = tr_tick_limit(tick->stage, tick->state);
    return limit != 0 && ticks >= limit;
}

static void judge(tr_tick *tick, uint32_t player) {
    tr_ball *ball = &tick->state->balls[player];
    if (tr_is_won_by_coins(tick->stage, tick->state)) {
        ball->warp = 1;
        tr_finish(tick, player, TR_PHASE_GOAL, TR_ONE, 0);
    } else if (tr_less(tr_whole(TR_WORLD_EDGE), tr_vector_largest(ball->position))) {
        tr_finish(tick, player, TR_PHASE_FALLOUT, TR_ONE, 0);
    } else if (is_time_up(tick, tick->state->tick + 1)) {
        tr_finish(tick, player, TR_PHASE_TIMEOUT, TR_ONE, 0);
    }
}

static uint32_t begin_balls(tr_tick *tick, const tr_input *inputs) {
    uint32_t playing = 0;
    for (uint32_t player = 0; player < tick->state->options.players; player++) {
        if (inputs[player].buttons && !is_time_up(tick, tick->state->tick)) {
            press_buttons(tick, player, inputs[player].buttons);
        }
        if (tick->state->balls[player].phase == TR_PHASE_PLAYING) {
            tr_begin_ball(tick, player, inputs[player]);
            playing |= 1U << player;
        }
    }
    return playing;
}

void tr_step(const tr_stage *stage, tr_state *state, const tr_input *inputs, tr_events *events) {
    if (events) {
        events->count = events->dropped = 0;
    }
    if (state->tick >= TR_MAX_TICKS) {
        return;
    }
    tr_tick memory; /* left uncleared, since it is large and mostly unused */
    tr_tick *tick = &memory;
    tick->stage = stage;
    tick->state = state;
    tick->events = events;
    tick->movers.count = tick->movers.link_count = 0;
    for (uint32_t player = 0; player < state->options.players; player++) {
        memory.presses[player].seesaw = 0;
    }
    for (uint32_t playing = tr_travel(tick, begin_balls(tick, inputs)); playing;
         playing &= playing - 1) {
        tr_end_ball(tick, tr_lowest_bit(playing));
        judge(tick, tr_lowest_bit(playing));
    }
    if (state->tick >= state->next_expiry) {
        tr_expire_actions(tick);
    }
    if (stage->seesaw_count > 0) {
        tr_step_seesaws(tick);
    }
    state->tick++;
}

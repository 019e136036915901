/* The state hash: explicit values in a frozen order, never the block's bytes. */
#include "base/hash.h"
#include "sim/clocks.h"

static void hash_ball(tr_hasher *hasher, const tr_ball *ball) {
    const tr_vector vectors[] = {ball->position,      ball->velocity,
                                 ball->down,          ball->forward,
                                 ball->lasting_down,  tr_quaternion_vector(ball->camera_lag),
                                 ball->ground_normal, ball->ground_velocity};
    const int64_t numbers[] = {ball->camera_lag.w.raw, ball->radius.raw,   ball->tilt_right.raw,
                               ball->tilt_forward.raw, ball->steering.raw, ball->end_time.raw,
                               (int64_t)ball->coins,   ball->warp,         ball->teleports,
                               ball->teleport_tick,    ball->phase,        ball->surface,
                               ball->boosts,           ball->size,         ball->gravity_hold,
                               ball->touching,         ball->squeezed};
    for (size_t index = 0; index < TR_COUNT_OF(vectors); index++) {
        tr_hash_vector(hasher, vectors[index]);
    }
    for (size_t index = 0; index < TR_COUNT_OF(numbers); index++) {
        tr_hash_integer(hasher, numbers[index]);
    }
}

static void hash_clocks(tr_hasher *hasher, const tr_stage *stage, const tr_state *state) {
    for (uint32_t index = 0; index < stage->playing_clock_count; index++) {
        const tr_clock_state *clock = &tr_clocks_of(state)[index];
        /* Where only decorations follow a clock, its time depends on them. */
        if (stage->clocks[index].drives) {
            tr_hash_integer(hasher, clock->time.raw);
        }
        tr_hash_integer(hasher, clock->since);
        tr_hash_integer(hasher, clock->owner);
        tr_hash_integer(hasher, clock->speed.raw);
        tr_hash_integer(hasher, clock->resting_speed.raw);
    }
    for (uint32_t index = 0; index < stage->action_count; index++) {
        const tr_action_state *action = &tr_actions_of(state)[index];
        tr_hash_integer(hasher, action->expiry.raw);
        tr_hash_integer(hasher, action->saved_speed.raw);
        tr_hash_integer(hasher, action->latched);
    }
}

static void hash_objects(tr_hasher *hasher, const tr_stage *stage, const tr_state *state) {
    for (uint32_t index = 0; index < stage->seesaw_count; index++) {
        tr_hash_integer(hasher, tr_seesaws_of(state)[index].angle.raw);
        tr_hash_integer(hasher, tr_seesaws_of(state)[index].rate.raw);
    }
    for (uint32_t index = 0; index < stage->visit_count; index++) {
        const tr_visit *visit = &tr_visits_of(state)[index];
        tr_hash_integer(hasher, (int64_t)visit->tick << 8 | visit->players);
    }
    tr_hash_bytes(hasher, tr_spent_of(state), (stage->pickup_count + 7) / 8);
}

uint64_t tr_state_hash(const tr_stage *stage, const tr_state *state) {
    tr_hasher hasher;
    tr_hash_start(&hasher);
    tr_hash_integer(&hasher, state->tick);
    tr_hash_integer(&hasher, state->options.players);
    tr_hash_integer(&hasher, state->options.mode);
    tr_hash_integer(&hasher, state->options.rules);
    for (uint32_t player = 0; player < state->options.players; player++) {
        hash_ball(&hasher, &state->balls[player]);
    }
    hash_clocks(&hasher, stage, state);
    hash_objects(&hasher, stage, state);
    return tr_hash_finish_short(&hasher);
}

#include "replay/outcome.h"

#include "sim/state.h"
#include "sim/step.h"

uint8_t tr_player_count(tr_options options) {
    return options.players ? options.players : 1;
}

bool tr_run_is_over(const tr_stage *stage, const tr_state *state) {
    if (!tr_state_ended(state)) {
        return false;
    }
    tr_options options = tr_state_options(state);
    uint32_t limit = tr_tick_limit(stage, state);
    if (limit != 0 && tr_state_tick(state) >= limit) {
        return true;
    }
    for (uint32_t player = 0; player < tr_player_count(options); player++) {
        if (tr_may_enter(state, player)) {
            return false;
        }
    }
    return true;
}

tr_claim tr_claim_of(const tr_stage *stage, const tr_state *state, uint32_t player) {
    tr_player found = tr_state_player(stage, state, player);
    return (tr_claim){found.phase, found.warp, found.time_ms, found.coins, found.score};
}

#include "rollback/veil.h"

#include <string.h>

#include "sim/state.h"

static bool ends_unconfirmed(const tr_ball *guessed, const tr_ball *known) {
    return guessed->phase != TR_PHASE_PLAYING && guessed->phase != TR_PHASE_ABSENT &&
           (guessed->phase != known->phase || guessed->teleports != known->teleports);
}

uint32_t tr_veil(const tr_stage *stage, tr_state *shown, const tr_state *predicted,
                 const tr_state *confirmed) {
    uint32_t veiled = 0;
    tr_state_copy(shown, predicted);
    memcpy(tr_spent_of(shown), tr_spent_of(confirmed), (stage->pickup_count + 7) / 8);
    shown->coins_taken = confirmed->coins_taken;
    shown->coin_value_taken = confirmed->coin_value_taken;
    for (uint32_t player = 0; player < shown->options.players; player++) {
        tr_ball *ball = &shown->balls[player];
        ball->coins = confirmed->balls[player].coins;
        if (ends_unconfirmed(ball, &confirmed->balls[player])) {
            ball->phase = TR_PHASE_PLAYING;
            ball->warp = 0;
            veiled |= 1U << player;
        }
    }
    return veiled;
}

/* A bot that knows only where it wants to be. It tries each way of the stick on a copy of the
 * state, and plays the one that ends nearest. Usage: bot STAGE X Z */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <trundle/trundle.h>

enum {
    LOOK_TICKS = 60,
    PLAY_TICKS = 10
};

static void hold(const tr_stage *stage, tr_state *state, tr_input input, int ticks) {
    for (int tick = 0; tick < ticks && !tr_state_ended(state); tick++) {
        tr_step(stage, state, &input, NULL);
    }
}

static double cost(tr_player player, const double target[2]) {
    if (player.phase != TR_PHASE_PLAYING) {
        return player.phase == TR_PHASE_GOAL ? -1 : HUGE_VAL;
    }
    return hypot(tr_fixed_to_double(player.position.x) - target[0],
                 tr_fixed_to_double(player.position.z) - target[1]);
}

static tr_input choose(const tr_stage *stage, const tr_state *state, tr_state *trial,
                       const double target[2]) {
    tr_input best = {0};
    double lowest = HUGE_VAL;
    for (int way = 0; way < 9; way++) {
        tr_input input = {.x = (int8_t)((way % 3 - 1) * TR_STICK_FULL),
                          .y = (int8_t)((way / 3 - 1) * TR_STICK_FULL)};
        tr_state_copy(trial, state);
        hold(stage, trial, input, LOOK_TICKS);
        double result = cost(tr_state_player(stage, trial, 0), target);
        if (result < lowest) {
            lowest = result;
            best = input;
        }
    }
    return best;
}

int main(int count, char **arguments) {
    tr_stage *stage = count == 4 ? tr_stage_load(arguments[1], NULL) : NULL;
    if (!stage) {
        fputs("Usage: bot STAGE X Z, with a stage that `trundle check` accepts\n", stderr);
        return 2;
    }
    const double target[2] = {strtod(arguments[2], NULL), strtod(arguments[3], NULL)};
    tr_state *state = tr_state_create(stage, NULL);
    tr_state *trial = tr_state_create(stage, NULL);
    tr_phase phase = state && trial ? TR_PHASE_PLAYING : TR_PHASE_ABSENT;
    while (phase == TR_PHASE_PLAYING && tr_state_tick(state) < 60 * TR_TICKS_PER_SECOND) {
        hold(stage, state, choose(stage, state, trial, target), PLAY_TICKS);
        phase = tr_state_player(stage, state, 0).phase;
    }
    puts(tr_phase_name(phase));
    tr_state_destroy(trial);
    tr_state_destroy(state);
    tr_stage_destroy(stage);
    return phase == TR_PHASE_GOAL ? 0 : 1;
}

/* Random play never puts the ball's centre inside a solid lump, unless a jump lands on it. Each
 * level is played for a minute from its start, and for another from its coins and switches, which
 * brings the ball to the parts that random play would never reach. */
#include "neverball/referee.h"

#include <string.h>

enum {
    TICKS = 60 * TR_TICKS_PER_SECOND,
    LONGEST_VISIT = 4 * TR_TICKS_PER_SECOND
};

typedef struct trial {
    referee judge;
    tr_state *state;
    uint64_t seed;
    uint32_t *jumps; /* of each body, a tick ago */
    uint32_t attempts, landings, crushes, escapes;
} trial;

static tr_player ball_of(const trial *self) {
    return tr_state_player(loaded.stage, self->state, 0);
}

static bool is_clear(const trial *self, tr_vector point) {
    double radius = tr_fixed_to_double(ball_of(self).radius);
    for (uint32_t body = 0; body < self->judge.level.counts[TR_SOL_BODIES]; body++) {
        if (referee_find_lump(&self->judge, body, point, 0.9 * radius) >= 0) {
            return false;
        }
    }
    return true;
}

static void restart(trial *self, bool roaming) {
    const tr_sol *level = &self->judge.level;
    tr_state_restart(loaded.stage, self->state);
    referee_follow(&self->judge, self->state);
    memset(self->jumps, 0, level->counts[TR_SOL_BODIES] * sizeof *self->jumps);
    self->attempts++;
    uint32_t items = level->counts[TR_SOL_ITEMS];
    uint32_t places = items + level->counts[TR_SOL_SWITCHES];
    if (roaming && places > 0) {
        uint32_t place = random_below(&self->seed, places);
        tr_vector point =
            place < items ? level->items[place].centre : level->switches[place - items].base;
        point.y.raw += place < items ? 0 : TR_FIXED_ONE / 3;
        if (is_clear(self, point)) {
            place_ball(self->state, point, (tr_vector){0});
        }
    }
}

/* Whether the attempt may go on. */
static bool judge_tick(trial *self, bool teleported) {
    tr_player ball = ball_of(self);
    referee_follow(&self->judge, self->state);
    for (uint32_t body = 0; body < self->judge.level.counts[TR_SOL_BODIES]; body++) {
        const judged_body *judged = &self->judge.bodies[body];
        bool jumped = teleported || judged->jumping || judged->jumps != self->jumps[body];
        self->jumps[body] = judged->jumps;
        long lump = referee_find_lump(&self->judge, body, ball.position, 0);
        if (lump >= 0 && !jumped) {
            print_message("%s: attempt %u, tick %u (%s): inside lump %ld of body %u at %f %f %f\n",
                          loaded.document->play.file, self->attempts, tr_state_tick(self->state),
                          tr_phase_name(ball.phase), lump, body,
                          tr_fixed_to_double(ball.position.x), tr_fixed_to_double(ball.position.y),
                          tr_fixed_to_double(ball.position.z));
        }
        if (lump >= 0) {
            self->landings += jumped;
            self->escapes += !jumped;
            return false;
        }
    }
    self->crushes += ball.phase == TR_PHASE_CRUSHED;
    return ball.phase == TR_PHASE_PLAYING;
}

static void play(trial *self, bool roaming) {
    tr_input input = {0};
    restart(self, roaming);
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        if (random_below(&self->seed, 40) == 0) {
            input.x = (int8_t)((int)random_below(&self->seed, 255) - 127);
            input.y = (int8_t)((int)random_below(&self->seed, 255) - 127);
        }
        uint32_t teleports = ball_of(self).teleports;
        tr_step(loaded.stage, self->state, &input, NULL);
        if (!judge_tick(self, ball_of(self).teleports != teleports) ||
            (roaming && tr_state_tick(self->state) == LONGEST_VISIT)) {
            restart(self, roaming);
        }
    }
}

TEST(the_centre_stays_out_of_solid_lumps) {
    trial self = {0};
    uint32_t count = case_count(16, LEVEL_COUNT);
    for (uint32_t index = 0; index < count; index++) {
        uint32_t level = index * 47 % LEVEL_COUNT; /* visits each once */
        referee_open(&self.judge, installed_level(level));
        self.seed = level;
        self.state = tr_state_create(loaded.stage, NULL);
        self.jumps =
            TR_ARENA_ARRAY(&self.judge.arena, uint32_t, self.judge.level.counts[TR_SOL_BODIES]);
        play(&self, false);
        play(&self, true);
        tr_state_destroy(self.state);
        referee_close(&self.judge);
    }
    print_message("%u levels, %u attempts: %u crushed, %u landed on by a jump\n", count,
                  self.attempts, self.crushes, self.landings);
    assert_int_equal(self.escapes, 0);
}

TEST(the_referee_sees_a_point_in_the_floor) {
    trial self = {0};
    referee_open(&self.judge, installed("map-easy/easy.sol"));
    self.state = tr_state_create(loaded.stage, NULL);
    assert_true(is_clear(&self, tr_vector_from_doubles(1, 0.25, -1)));
    assert_false(is_clear(&self, tr_vector_from_doubles(1, -0.1, -1)));
    tr_state_destroy(self.state);
    referee_close(&self.judge);
}

int main(void) {
    const struct CMUnitTest tests[] = {FOLDER_TEST(the_referee_sees_a_point_in_the_floor),
                                       FOLDER_TEST(the_centre_stays_out_of_solid_lumps)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

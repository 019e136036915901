#include "autopilot/follower.h"

#include <stdlib.h>

#include "autopilot/random.h"
#include "base/report.h"
#include "fixed/vector.h"

/* Published rates rest on these. */
enum {
    SIGHT_DELAY = 18,   /* ticks: 0.15 s */
    LONGEST_LAG = 12,   /* ticks of the hand, on top of that */
    LARGEST_SHAKE = 25, /* of 127, on each axis */
    SHAKE_TICKS = 30,   /* for which a shake and a lag last */
    PUSH_A_METRE = 28,  /* of 127, for being off the line */
    PUSH_A_SPEED = 24,  /* for each m/s too slow or fast */
    FURTHEST_OFF = 3    /* m: it hurries no more for being further */
};

enum {
    SEARCH_TICKS = 90, /* either side of where it was on the run */
    MEMORY = 32,       /* ticks: more than either delay */
    EXTRA_TICKS = 10 * TR_TICKS_PER_SECOND
};

typedef struct glimpse {
    tr_vector position, velocity, right, forward;
    tr_input input; /* given next */
} glimpse;

struct tr_follower {
    const tr_stage *stage;
    tr_state *state;
    int32_t ticks;
    glimpse run[];
};

typedef struct hand {
    uint64_t seed;
    int32_t lag, wanted_lag, shake[2], wanted_shake[2];
    int32_t meant[MEMORY][2];
} hand;

static glimpse look(const tr_player *player) {
    return (glimpse){player->position, player->velocity,
                     tr_cross(player->camera_forward, player->camera_up), player->camera_forward,
                     (tr_input){0}};
}

static tr_player player_of(const tr_follower *self) {
    return tr_state_player(self->stage, self->state, 0);
}

tr_follower *tr_follower_create(const tr_stage *stage, const tr_replay *run, tr_report *report) {
    const tr_replay_facts *facts = tr_replay_get_facts(run);
    tr_state *state = tr_replay_start(run, stage, report);
    bool usable = state && tr_replay_verify(run, stage, state, report);
    if (usable && (facts->options.players > 1 || facts->claims[0].phase != TR_PHASE_GOAL)) {
        tr_report_add(report, TR_ERROR, "not_a_finish", NULL, NULL,
                      "the replay must be of one player who reaches a goal");
        usable = false;
    }
    tr_follower *self = usable ? malloc(sizeof *self + facts->ticks * sizeof(glimpse)) : NULL;
    if (!self) {
        if (usable) {
            tr_report_no_memory(report, NULL);
        }
        tr_state_destroy(state);
        return NULL;
    }
    *self = (tr_follower){stage, state, (int32_t)facts->ticks};
    tr_state_restart(stage, state);
    for (uint32_t tick = 0; tick < facts->ticks; tick++) {
        tr_player player = player_of(self);
        self->run[tick] = look(&player);
        self->run[tick].input = *tr_replay_inputs(run, tick);
        tr_step(stage, state, &self->run[tick].input, NULL);
    }
    return self;
}

void tr_follower_destroy(tr_follower *self) {
    if (self) {
        tr_state_destroy(self->state);
        free(self);
    }
}

static int32_t between(int64_t value, int32_t low, int32_t high) {
    return (int32_t)(value < low ? low : value > high ? high : value);
}

/* The tick of the run that is most like what was seen at `tick`. A second's difference counts as a
 * metre's, so that the clock decides where the run stands and waits. */
static int32_t locate(const tr_follower *self, const glimpse *seen, int32_t tick, int32_t last) {
    int32_t best = last;
    tr_fixed least = {INT64_MAX};
    int32_t end = between(last + SEARCH_TICKS, 0, self->ticks);
    for (int32_t index = between(last - SEARCH_TICKS, 0, end); index < end; index++) {
        tr_vector off = tr_vector_subtract(self->run[index].position, seen->position);
        tr_fixed late = tr_over(tr_whole(tick - index), TR_TICKS_PER_SECOND);
        if (!tr_longer_than(off, tr_whole(1000))) {
            tr_fixed cost = tr_add(tr_dot(off, off), tr_multiply(late, late));
            best = tr_less(cost, least) ? index : best;
            least = tr_minimum(cost, least);
        }
    }
    return best;
}

/* It aims ahead by its delay of sight and the usual lag of its hand. */
static void intend(const tr_follower *self, const glimpse *seen, int32_t tick, int32_t place,
                   int32_t stick[2]) {
    const glimpse *then = &self->run[place];
    int32_t delay = tick < SIGHT_DELAY ? tick : SIGHT_DELAY;
    tr_input planned =
        self->run[between(place + delay + LONGEST_LAG / 2, 0, self->ticks - 1)].input;
    tr_vector push = tr_vector_add(tr_vector_times(then->right, planned.x),
                                   tr_vector_times(then->forward, planned.y));
    tr_vector behind =
        tr_vector_over(tr_vector_times(then->velocity, tick - delay - place), TR_TICKS_PER_SECOND);
    tr_vector off = tr_vector_add(tr_vector_subtract(then->position, seen->position),
                                  tr_limit_length(behind, TR_ONE));
    push = tr_vector_add(
        push, tr_vector_times(tr_limit_length(off, tr_whole(FURTHEST_OFF)), PUSH_A_METRE));
    push = tr_vector_add(
        push, tr_vector_times(tr_vector_subtract(then->velocity, seen->velocity), PUSH_A_SPEED));
    stick[0] = between(tr_floor(tr_dot(push, seen->right)), -TR_STICK_FULL, TR_STICK_FULL);
    stick[1] = between(tr_floor(tr_dot(push, seen->forward)), -TR_STICK_FULL, TR_STICK_FULL);
}

static tr_input move_hand(hand *self, int32_t tick) {
    if (tick % SHAKE_TICKS == 0) {
        self->wanted_lag = tr_draw(&self->seed, 0, LONGEST_LAG);
        self->wanted_shake[0] = tr_draw(&self->seed, -LARGEST_SHAKE, LARGEST_SHAKE);
        self->wanted_shake[1] = tr_draw(&self->seed, -LARGEST_SHAKE, LARGEST_SHAKE);
    }
    self->lag += between(self->wanted_lag - self->lag, -1, 1);
    int8_t stick[2];
    for (int axis = 0; axis < 2; axis++) {
        self->shake[axis] += between(self->wanted_shake[axis] - self->shake[axis], -3, 3);
        int32_t meant = self->meant[(tick + MEMORY - self->lag) % MEMORY][axis];
        stick[axis] = (int8_t)between(meant + self->shake[axis], -TR_STICK_FULL, TR_STICK_FULL);
    }
    return (tr_input){stick[0], stick[1], 0};
}

tr_player tr_follower_try(tr_follower *self, uint32_t seed, tr_vector *last_footing) {
    hand shaky = {.seed = seed};
    glimpse seen[MEMORY];
    int32_t place = 0;
    tr_state_restart(self->stage, self->state);
    tr_player player = player_of(self);
    *last_footing = player.position;
    for (int32_t tick = 0; player.phase == TR_PHASE_PLAYING && tick < 2 * self->ticks + EXTRA_TICKS;
         tick++) {
        seen[tick % MEMORY] = look(&player);
        int32_t sighted = tick < SIGHT_DELAY ? 0 : tick - SIGHT_DELAY;
        place = locate(self, &seen[sighted % MEMORY], sighted, place);
        intend(self, &seen[sighted % MEMORY], tick, place, shaky.meant[tick % MEMORY]);
        tr_input input = move_hand(&shaky, tick);
        tr_step(self->stage, self->state, &input, NULL);
        player = player_of(self);
        *last_footing = player.touching ? player.position : *last_footing;
    }
    return player;
}

tr_player tr_follower_hold(tr_follower *self, int8_t forward, uint32_t ticks) {
    tr_state_restart(self->stage, self->state);
    while (tr_state_tick(self->state) < ticks && !tr_state_ended(self->state)) {
        tr_step(self->stage, self->state, &(tr_input){0, forward, 0}, NULL);
    }
    return player_of(self);
}

bool tr_follower_idle_falls(tr_follower *self) {
    tr_player player = tr_follower_hold(self, 0, 2 * TR_TICKS_PER_SECOND);
    for (int tick = 0; tick < EXTRA_TICKS && player.phase == TR_PHASE_PLAYING && !player.touching;
         tick++) {
        tr_step(self->stage, self->state, &(tr_input){0}, NULL);
        player = player_of(self);
    }
    return player.phase == TR_PHASE_FALLOUT || player.phase == TR_PHASE_CRUSHED;
}

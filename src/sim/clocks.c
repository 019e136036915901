#include "sim/clocks.h"

#include "sim/mover.h"

/* A clock stops here, which at the top speed is after twelve days. */
#define LAST_READING tr_whole(INT64_C(1) << 30)

static tr_reading read_at(const tr_clock_state *clock, uint32_t tick) {
    if (tick < clock->since) {
        return (tr_reading){clock->earlier_time, clock->earlier_speed};
    }
    /* To nearest, as key times are, so that a key on a tick is reached on that tick. */
    tr_wide half = tr_wide_product(clock->speed.raw < 0 ? -1 : 1, TR_TICKS_PER_SECOND / 2);
    tr_fixed run = {
        tr_wide_divide(tr_wide_add(tr_wide_product(clock->speed.raw, tick - clock->since), half),
                       TR_TICKS_PER_SECOND)};
    tr_fixed most = tr_subtract(LAST_READING, TR_ONE);
    tr_fixed time = tr_add(clock->time, run);
    if (tr_less(most, tr_absolute(time)) || tr_less(most, tr_absolute(run))) {
        return (tr_reading){tr_clamp(time, tr_negate(most), most), TR_ZERO};
    }
    return (tr_reading){time, clock->speed};
}

tr_reading tr_read_clock(const tr_state *state, uint32_t clock) {
    if (clock == 0) {
        return (tr_reading){tr_over_rounded(tr_whole(state->tick), TR_TICKS_PER_SECOND), TR_ONE};
    }
    return read_at(&tr_clocks_of(state)[clock - 1], state->tick);
}

static void set_speed(tr_tick *tick, uint32_t number, tr_fixed speed) {
    const tr_clock *range = &tick->stage->clocks[number - 1];
    tr_clock_state *clock = &tr_clocks_of(tick->state)[number - 1];
    uint32_t next = tick->state->tick + 1;
    if (clock->since != next) {
        tr_reading now = read_at(clock, next - 1);
        tr_fixed time = read_at(clock, next).time;
        clock->earlier_time = now.time;
        clock->earlier_speed = now.speed;
        clock->time = range->bounded ? tr_clamp(time, range->low, range->high) : time;
        clock->since = next;
    }
    clock->speed = speed;
}

/* A timed action gives way to any that has set its clock since, unless it names its own speed. */
static bool may_revert(const tr_tick *tick, uint32_t index, tr_fixed *speed) {
    const tr_action *action = &tick->stage->actions[index].action;
    const tr_clock_state *clock = &tr_clocks_of(tick->state)[action->clock - 1];
    bool timed = action->seconds.raw > 0;
    *speed = timed ? clock->resting_speed : tr_actions_of(tick->state)[index].saved_speed;
    if (action->revert_speed.given) {
        *speed = action->revert_speed.value;
    }
    return action->revert_speed.given || !timed || clock->owner == index + 1;
}

static void revert(tr_tick *tick, uint32_t index) {
    uint32_t number = tick->stage->actions[index].action.clock;
    tr_clock_state *clock = &tr_clocks_of(tick->state)[number - 1];
    tr_fixed speed;
    if (may_revert(tick, index, &speed)) {
        set_speed(tick, number, speed);
        clock->resting_speed = speed;
        clock->owner = 0;
    }
    tr_actions_of(tick->state)[index] = (tr_action_state){0};
}

static void watch_expiry(tr_state *state, tr_fixed expiry) {
    uint32_t last_whole_tick = (uint32_t)(tr_floor(expiry) - 1);
    state->next_expiry =
        last_whole_tick < state->next_expiry ? last_whole_tick : state->next_expiry;
}

static void fire(tr_tick *tick, uint32_t index) {
    const tr_action *action = &tick->stage->actions[index].action;
    tr_clock_state *clock = &tr_clocks_of(tick->state)[action->clock - 1];
    tr_action_state *progress = &tr_actions_of(tick->state)[index];
    set_speed(tick, action->clock, action->speed);
    clock->owner = index + 1;
    progress->latched = action->toggle || action->seconds.raw > 0;
    if (action->seconds.raw > 0) {
        /* Rounded, so that a time such as 0.1 s is a whole number of ticks. */
        tr_fixed ticks = tr_times(tr_over_rounded(tr_per_second(action->seconds), 1024), 1024);
        progress->expiry = tr_add(tr_whole(tick->state->tick + 1), ticks);
        watch_expiry(tick->state, progress->expiry);
    } else {
        progress->saved_speed = clock->resting_speed;
        clock->resting_speed = action->speed;
    }
}

bool tr_touch_action(tr_tick *tick, uint32_t action, bool new_touch) {
    const tr_action *rule = &tick->stage->actions[action].action;
    bool latched = tr_actions_of(tick->state)[action].latched;
    if (rule->repeat ? latched : !new_touch) {
        return false;
    }
    if (rule->toggle && latched) {
        revert(tick, action);
    } else {
        fire(tick, action);
    }
    return true;
}

/* A timer that ends inside a tick blends the two speeds for it, so the clock runs exactly as far
 * as it should. */
static void blend(tr_tick *tick, uint32_t index, tr_fixed share) {
    uint32_t number = tick->stage->actions[index].action.clock;
    tr_fixed after;
    if (may_revert(tick, index, &after)) {
        set_speed(tick, number, tr_mix(after, tr_clocks_of(tick->state)[number - 1].speed, share));
    }
}

static void announce_expiry(tr_tick *tick, uint32_t node) {
    const tr_anchor *anchor = &tick->stage->placements[node - 1].anchor;
    tr_emit(tick, (tr_event){
                      .kind = TR_EVENT_SWITCH_EXPIRED,
                      .player = TR_NO_PLAYER,
                      .node = node,
                      .position =
                          tr_anchor_frame(tick->stage, tick->state, anchor, TR_ONE).pose.position});
}

void tr_expire_actions(tr_tick *tick) {
    tr_state *state = tick->state;
    tr_fixed next = tr_whole(state->tick + 1);
    state->next_expiry = UINT32_MAX;
    for (uint32_t index = 0; index < tick->stage->action_count; index++) {
        tr_action_state *progress = &tr_actions_of(state)[index];
        tr_fixed left = tr_subtract(progress->expiry, next);
        if (progress->expiry.raw == 0) {
            continue;
        }
        if (left.raw <= 0) {
            revert(tick, index);
            announce_expiry(tick, tick->stage->actions[index].node);
            continue;
        }
        if (tr_less(left, TR_ONE)) {
            blend(tick, index, left);
            progress->expiry = tr_add(next, TR_ONE);
        }
        watch_expiry(state, progress->expiry);
    }
}

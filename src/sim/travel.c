#include "sim/travel.h"

#include "sim/crowd.h"
#include "sim/flight.h"
#include "sim/impact.h"
#include "sim/place.h"
#include "sim/sensors.h"

TR_INLINE bool is_several(uint32_t players) {
    return (players & (players - 1)) != 0;
}

TR_INLINE uint32_t still_playing(const tr_tick *tick, uint32_t players) {
    for (uint32_t rest = players; rest; rest &= rest - 1) {
        uint32_t player = tr_lowest_bit(rest);
        players &= ~((uint32_t)(tick->state->balls[player].phase != TR_PHASE_PLAYING) << player);
    }
    return players;
}

TR_INLINE void each(tr_tick *tick, uint32_t players, void (*act)(tr_tick *, uint32_t)) {
    for (; players; players &= players - 1) {
        act(tick, tr_lowest_bit(players));
    }
}

TR_INLINE void advance(tr_tick *tick, uint32_t players, tr_fixed time) {
    for (; players; players &= players - 1) {
        uint32_t player = tr_lowest_bit(players);
        tr_flight *flight = &tick->flights[player];
        if (flight->start.raw != time.raw) {
            flight->arrived_at = tick->state->balls[player].position =
                tr_position_at(tick, player, time);
            flight->start = time;
        }
    }
}

/* Resolves the contacts of a group whose flights start at one time, and plans their next ones. */
static void settle(tr_tick *tick, uint32_t group) {
    each(tick, group, tr_place_ball);
    if (is_several(group)) {
        tr_separate_group(tick, group);
    }
    group = still_playing(tick, group);
    each(tick, group, tr_answer_contacts);
    if (is_several(group)) {
        tr_bounce_group(tick, group);
    }
    each(tick, group, tr_plan_flight);
}

/* The player whose flight ends first. At one instant, sensors go first. */
static uint32_t first_to_land(const tr_tick *tick, uint32_t playing) {
    uint32_t first = tr_lowest_bit(playing);
    for (playing &= playing - 1; playing; playing &= playing - 1) {
        const tr_flight *best = &tick->flights[first];
        const tr_flight *flight = &tick->flights[tr_lowest_bit(playing)];
        if (tr_less(flight->end, best->end) ||
            (flight->end.raw == best->end.raw && best->sensor == TR_NO_SENSOR &&
             flight->sensor != TR_NO_SENSOR)) {
            first = tr_lowest_bit(playing);
        }
    }
    return first;
}

/* Goes to the next meeting, and returns the balls in it; none once the tick is over. */
static uint32_t next_meeting(tr_tick *tick, uint32_t playing, tr_fixed *now) {
    uint32_t player = first_to_land(tick, playing);
    const tr_flight *flight = &tick->flights[player];
    uint32_t group = 0;
    tr_fixed hit = is_several(playing) ? tr_first_ball_hit(tick, playing, *now, &group) : TR_NEVER;
    if (tr_less(hit, flight->end)) {
        *now = hit;
        return group;
    }
    *now = flight->end;
    if (flight->sensor == TR_NO_SENSOR) {
        return tr_less(*now, TR_ONE) ? 1U << player : 0;
    }
    uint64_t coins = tick->state->coin_value_taken;
    advance(tick, 1U << player, *now);
    tr_meet_sensor(tick, player);
    /* A coin may have opened a goal in another ball's way. */
    return tick->stage->facts.largest_quota > coins && tick->state->coin_value_taken != coins
               ? playing
               : 1U << player;
}

uint32_t tr_travel(tr_tick *tick, uint32_t playing) {
    tr_fixed now = TR_ZERO;
    for (uint32_t group = playing; group;) {
        playing = still_playing(tick, playing);
        group &= playing;
        if (group != playing) {
            group = tr_widen_group(tick, playing, group, now);
        }
        advance(tick, group, now);
        settle(tick, group);
        playing = still_playing(tick, playing);
        group = playing ? next_meeting(tick, playing, &now) : 0;
    }
    advance(tick, playing, TR_ONE);
    return playing;
}

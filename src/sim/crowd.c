#include "sim/crowd.h"

#include "sim/ball.h"
#include "sim/flight.h"
#include "sim/impact.h"
#include "sim/place.h"

enum {
    MOST_PAIRS = TR_MAX_PLAYERS * (TR_MAX_PLAYERS - 1) / 2,
    /* What these leave undone brings the balls to another meeting, a skin later. */
    USUAL_SEPARATIONS = 3,
    BOUNCE_ROUNDS = 12
};

typedef struct pair {
    uint32_t first, second;
    tr_vector offset; /* from the second's centre to the first's */
    tr_fixed touching, skin;
} pair;

/* Lists the pairs of playing balls that touch at a time, or if `moving`, could within a tick. */
static uint32_t find_pairs(const tr_tick *tick, uint32_t players, tr_fixed time, bool moving,
                           pair *pairs) {
    const tr_ball *balls = tick->state->balls;
    tr_vector positions[TR_MAX_PLAYERS];
    uint32_t count = 0;
    uint32_t earlier = 0;
    for (; players; players &= players - 1) {
        uint32_t first = tr_lowest_bit(players);
        if (balls[first].phase != TR_PHASE_PLAYING) {
            continue;
        }
        positions[first] = tr_position_at(tick, first, time);
        for (uint32_t rest = earlier; rest; rest &= rest - 1) {
            uint32_t second = tr_lowest_bit(rest);
            pair two = {first, second, tr_vector_subtract(positions[first], positions[second]),
                        tr_add(balls[first].radius, balls[second].radius),
                        tr_minimum(tr_skin(&balls[first]), tr_skin(&balls[second]))};
            tr_fixed travel =
                tr_length_bound(tr_vector_subtract(balls[first].velocity, balls[second].velocity));
            tr_fixed reach = tr_add(tr_add(two.touching, two.skin), moving ? travel : TR_ZERO);
            if (!tr_less(reach, tr_vector_largest(two.offset)) &&
                !tr_longer_than(two.offset, reach)) {
                pairs[count++] = two;
            }
        }
        earlier |= 1U << first;
    }
    return count;
}

/* As with triangles, a pair that touches already is swept a skin smaller. */
static tr_fixed sweep_pair(const tr_tick *tick, const pair *two, tr_fixed now) {
    const tr_ball *balls = tick->state->balls;
    tr_fixed duration =
        tr_subtract(tr_minimum(tick->flights[two->first].end, tick->flights[two->second].end), now);
    tr_vector path = tr_vector_scale(
        tr_vector_subtract(balls[two->first].velocity, balls[two->second].velocity), duration);
    if (tr_wide_high(tr_wide_dot(two->offset, path)) >= 0) {
        return TR_NEVER; /* they are parting, which saves the root */
    }
    tr_fixed distance = tr_length(two->offset);
    tr_fixed radius = two->touching;
    if (!tr_less(two->skin, distance)) {
        return TR_NEVER;
    }
    if (!tr_less(tr_add(radius, two->skin), distance)) {
        radius =
            tr_maximum(tr_subtract(tr_minimum(radius, distance), two->skin), tr_over(distance, 2));
    }
    tr_fixed share = tr_sweep_sphere(two->offset, path, radius);
    return tr_happens(share) ? tr_add(now, tr_maximum(tr_multiply(share, duration), (tr_fixed){1}))
                             : TR_NEVER;
}

tr_fixed tr_first_ball_hit(const tr_tick *tick, uint32_t playing, tr_fixed now, uint32_t *hit) {
    pair pairs[MOST_PAIRS];
    tr_fixed first = TR_NEVER;
    for (uint32_t index = find_pairs(tick, playing, now, true, pairs); index-- > 0;) {
        tr_fixed time = sweep_pair(tick, &pairs[index], now);
        if (tr_less(time, first)) {
            first = time;
            *hit = 1U << pairs[index].first | 1U << pairs[index].second;
        }
    }
    return first;
}

uint32_t tr_widen_group(const tr_tick *tick, uint32_t playing, uint32_t group, tr_fixed now) {
    pair pairs[MOST_PAIRS];
    uint32_t count = find_pairs(tick, playing, now, false, pairs);
    for (uint32_t before = 0; before != group;) {
        before = group;
        for (uint32_t index = 0; index < count; index++) {
            uint32_t both = 1U << pairs[index].first | 1U << pairs[index].second;
            group |= group & both ? both : 0;
        }
    }
    return group;
}

static uint32_t touching_pairs(const tr_tick *tick, uint32_t group, pair *pairs) {
    return find_pairs(tick, group, tick->flights[tr_lowest_bit(group)].start, false, pairs);
}

/* Two balls in one place part sideways. */
static tr_vector normal_of(const tr_tick *tick, const pair *two) {
    const tr_ball *ball = &tick->state->balls[two->first];
    return tr_vector_is_zero(two->offset) ? tr_cross(ball->down, ball->forward)
                                          : tr_normalise(two->offset);
}

static tr_fixed overlap_of(const pair *two) {
    return tr_longer_than(two->offset, two->touching)
               ? TR_ZERO
               : tr_subtract(two->touching, tr_length(two->offset));
}

static void push_apart(tr_tick *tick, const pair *pairs, uint32_t count) {
    tr_vector pushes[TR_MAX_PLAYERS] = {0};
    for (uint32_t index = 0; index < count; index++) {
        const pair *two = &pairs[index];
        tr_fixed share = tr_over(overlap_of(two), 2);
        tr_vector push = share.raw ? tr_vector_scale(normal_of(tick, two), share) : TR_ORIGIN;
        pushes[two->first] = tr_vector_add(pushes[two->first], push);
        pushes[two->second] = tr_vector_subtract(pushes[two->second], push);
    }
    for (uint32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (!tr_vector_is_zero(pushes[player])) {
            tr_ball *ball = &tick->state->balls[player];
            tr_fixed safe = tr_over(tick->flights[player].contacts.clearance, 8);
            ball->position = tr_vector_add(ball->position, tr_limit_length(pushes[player], safe));
            tr_place_ball(tick, player);
        }
    }
}

static bool is_flattened(const pair *two) {
    return !tr_longer_than(two->offset, tr_over(two->touching, 2));
}

/* Balls jammed into each other with no way out: one that a moving surface presses on is crushed. */
static void crush_pressed(tr_tick *tick, const pair *pairs, uint32_t count) {
    uint32_t jammed = 0;
    for (uint32_t index = 0; index < count; index++) {
        jammed |= tr_less(pairs[index].skin, overlap_of(&pairs[index]))
                      ? 1U << pairs[index].first | 1U << pairs[index].second
                      : 0;
    }
    while (jammed && !tr_crush_if_pinned(tick, tr_lowest_bit(jammed), tr_whole(TR_WORLD_EDGE))) {
        jammed &= jammed - 1;
    }
}

void tr_separate_group(tr_tick *tick, uint32_t group) {
    tr_fixed worthwhile =
        tr_whole(TR_WORLD_EDGE); /* the overlap that the last round had to get under */
    for (int round = 0;; round++) {
        pair pairs[MOST_PAIRS];
        uint32_t count = touching_pairs(tick, group, pairs);
        tr_fixed total = TR_ZERO;
        bool in_danger = false;
        for (uint32_t index = 0; index < count; index++) {
            total = tr_add(total, overlap_of(&pairs[index]));
            in_danger |= is_flattened(&pairs[index]);
        }
        if (count == 0 || tr_less(total, tr_over(pairs[0].skin, 4)) ||
            (round >= USUAL_SEPARATIONS && !in_danger)) {
            return;
        }
        if (!tr_less(total, worthwhile)) {
            if (in_danger) {
                crush_pressed(tick, pairs, count);
            }
            return;
        }
        worthwhile = tr_subtract(total, tr_over(pairs[0].skin, 16));
        push_apart(tick, pairs, count);
    }
}

static void announce_hit(tr_tick *tick, uint32_t player, tr_vector normal, tr_fixed impact) {
    tr_emit(tick, (tr_event){0, TR_EVENT_BALL_HIT, (uint8_t)player, 0,
                             tick->state->balls[player].position, normal, tr_per_second(impact)});
}

/* Returns whether the two were closing. */
static bool bounce_pair(tr_tick *tick, const pair *two, tr_vector normal, bool first_round) {
    const tr_rules *rules = &tick->stage->rules;
    tr_ball *first = &tick->state->balls[two->first];
    tr_ball *second = &tick->state->balls[two->second];
    tr_fixed impact = tr_dot(normal, tr_vector_subtract(second->velocity, first->velocity));
    if (!tr_less(tr_over(two->skin, 256), impact)) {
        return false;
    }
    if (first_round && tr_is_audible(rules, impact)) {
        announce_hit(tick, two->first, normal, impact);
        announce_hit(tick, two->second, tr_vector_negate(normal), impact);
    }
    tr_fixed change = tr_over(tr_add(impact, first_round ? tr_rebound(rules, impact) : TR_ZERO), 2);
    first->velocity = tr_vector_step(first->velocity, normal, change);
    second->velocity = tr_vector_step(second->velocity, normal, tr_negate(change));
    tr_support_ball(tick, two->first);
    tr_support_ball(tick, two->second);
    return true;
}

void tr_bounce_group(tr_tick *tick, uint32_t group) {
    pair pairs[MOST_PAIRS];
    tr_vector normals[MOST_PAIRS];
    uint32_t count = touching_pairs(tick, group, pairs);
    for (uint32_t index = 0; index < count; index++) {
        normals[index] = normal_of(tick, &pairs[index]);
    }
    bool closing = true;
    for (int round = 0; round < BOUNCE_ROUNDS && closing; round++) {
        closing = false;
        for (uint32_t index = 0; index < count; index++) {
            closing |= bounce_pair(tick, &pairs[index], normals[index], round == 0);
        }
    }
}

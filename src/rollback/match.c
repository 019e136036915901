#include "rollback/match.h"

#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "replay/outcome.h"
#include "rollback/parts.h"
#include "rollback/referee.h"

enum {
    MOST_CONFIRMED_A_FRAME = 600, /* so that catching up does not freeze the picture */
    MOST_STEPS_SHOWN = 8          /* more at once are a jump */
};

static uint32_t least(uint32_t first, uint32_t second) {
    return first < second ? first : second;
}

tr_match *tr_match_create(const tr_match_description *description) {
    uint32_t seats = tr_player_count(description->options);
    bool seated = description->seat < seats || description->seat == TR_NO_PLAYER;
    tr_match *match = seated ? calloc(1, sizeof *match) : NULL;
    if (!match) {
        return NULL;
    }
    match->setup = *description;
    match->setup.delay = least(description->delay, TR_MAX_DELAY);
    match->seats = seats;
    match->empty_seats = description->options.absent;
    match->herald.seat = description->seat;
    match->started = match->timing.known = description->host;
    match->timing.present = -(int32_t)least(description->countdown, TR_MAX_COUNTDOWN);
    match->confirmed = tr_state_create(description->stage, &description->options);
    match->predicted = tr_state_create(description->stage, &description->options);
    if (match->confirmed && match->predicted) {
        match->recorder =
            tr_recorder_create(description->stage, match->confirmed, description->label);
    }
    if (!match->recorder) {
        tr_match_destroy(match);
        return NULL;
    }
    return match;
}

void tr_match_destroy(tr_match *match) {
    if (!match) {
        return;
    }
    for (uint32_t seat = 0; seat < match->seats; seat++) {
        tr_list_release(&match->log[seat].inputs);
    }
    tr_state_destroy(match->confirmed);
    tr_state_destroy(match->predicted);
    tr_recorder_destroy(match->recorder);
    tr_list_release(&match->checkpoints);
    tr_list_release(&match->replay);
    free(match);
}

void tr_match_decide(tr_match *match, uint32_t seat, tr_input input) {
    uint32_t tick = tr_column_length(&match->log[seat]);
    tr_input *added = TR_LIST_ADD(&match->log[seat].inputs, tr_input);
    if (!added) {
        match->failed = true;
        return;
    }
    *added = input;
    const tr_input *guess = &match->guessed[tick % TR_RING_TICKS][seat];
    match->misguessed |=
        !match->over && tick < tr_state_tick(match->predicted) &&
        (guess->x != input.x || guess->y != input.y || guess->buttons != input.buttons);
}

void tr_match_drop(tr_match *match, uint8_t seat) {
    if (seat < match->seats && !match->over && !(match->empty_seats >> seat & 1)) {
        match->empty_seats |= (uint8_t)(1U << seat);
        tr_match_decide(match, seat, (tr_input){.buttons = TR_BUTTON_DROP});
    }
}

static uint32_t present_tick(const tr_match *match) {
    return match->timing.present > 0 ? (uint32_t)match->timing.present : 0;
}

static uint32_t decided_ticks(const tr_match *match) {
    uint32_t ticks = UINT32_MAX;
    for (uint32_t seat = 0; seat < match->seats; seat++) {
        ticks = least(ticks, tr_column_length(&match->log[seat]));
    }
    return ticks;
}

static void take_own_inputs(tr_match *match, const tr_match_player *player) {
    uint8_t seat = match->setup.seat;
    uint32_t decided = tr_column_length(&match->log[seat]);
    uint32_t end = present_tick(match) + match->setup.delay;
    match->own_end = match->own_end > decided ? match->own_end : decided;
    for (; match->own_end < end; match->own_end++) {
        tr_input input =
            player->input ? player->input(player->context, match->own_end) : (tr_input){0};
        input.buttons &= TR_BUTTON_RESPAWN;
        match->own[match->own_end % TR_RING_TICKS] = input;
        if (match->setup.host) {
            tr_match_decide(match, seat, input);
        }
    }
}

/* An empty seat is filled in far enough ahead that it never keeps a tick from being confirmed. */
static void decide_for_the_silent(tr_match *match) {
    uint32_t present = present_tick(match);
    uint32_t overdue = present - least(present, match->setup.waits ? present : TR_MATCH_PATIENCE);
    for (uint32_t seat = 0; seat < match->seats; seat++) {
        const tr_column *column = &match->log[seat];
        uint32_t end = match->empty_seats >> seat & 1 ? present + TR_MAX_DELAY : overdue;
        while (tr_column_length(column) < end && !match->failed) {
            tr_match_decide(match, seat, tr_column_guess(column, end));
        }
    }
}

static void confirm_tick(tr_match *match) {
    const tr_stage *stage = match->setup.stage;
    tr_input row[TR_MAX_PLAYERS];
    uint32_t tick = tr_state_tick(match->confirmed);
    for (uint32_t seat = 0; seat < match->seats; seat++) {
        row[seat] = *tr_column_from(&match->log[seat], tick);
    }
    tr_step(stage, match->confirmed, row, &match->events);
    tr_recorder_add(match->recorder, stage, match->confirmed, row);
    tr_herald_confirm(&match->herald, &match->events, ++tick);
    uint64_t *hash = tick % TR_CHECK_INTERVAL ? NULL : TR_LIST_ADD(&match->checkpoints, uint64_t);
    if (hash) {
        *hash = tr_state_hash(stage, match->confirmed);
    }
    match->failed |= match->checkpoints.failed;
    match->over = tick == match->setup.last_tick ||
                  (!match->setup.endless && tr_referee_is_over(stage, match->confirmed));
}

static void confirm(tr_match *match, uint32_t end) {
    end = least(end, tr_state_tick(match->confirmed) + MOST_CONFIRMED_A_FRAME);
    while (!match->over && tr_state_tick(match->confirmed) < end) {
        confirm_tick(match);
    }
}

static tr_input best_guess(const tr_match *match, uint32_t seat, uint32_t tick) {
    const tr_column *column = &match->log[seat];
    if (match->over) {
        return (tr_input){0};
    }
    if (seat == match->setup.seat && tick >= tr_column_length(column) && tick < match->own_end) {
        return match->own[tick % TR_RING_TICKS];
    }
    return tr_column_guess(column, tick);
}

static void predict_tick(tr_match *match) {
    uint32_t tick = tr_state_tick(match->predicted);
    tr_input *row = match->guessed[tick % TR_RING_TICKS];
    for (uint32_t seat = 0; seat < match->seats; seat++) {
        row[seat] = best_guess(match, seat, tick);
    }
    tr_step(match->setup.stage, match->predicted, row, &match->events);
    if (!match->over) {
        tr_herald_predict(&match->herald, &match->events);
    }
}

static void show(tr_match *match, const tr_match_player *player, tr_change change) {
    tr_events *news = change == TR_CHANGE_STEP ? &match->herald.news : NULL;
    if (player->show) {
        player->show(player->context, change, match->predicted, news);
    }
    if (change != TR_CHANGE_CORRECTION) {
        match->herald.news.count = match->herald.news.dropped = 0;
    }
}

static void predict_again(tr_match *match, uint32_t tick) {
    tr_state_copy(match->predicted, match->confirmed);
    tr_herald_roll_back(&match->herald);
    while (tr_state_tick(match->predicted) < tick) {
        predict_tick(match);
    }
    match->misguessed = false;
}

/* What happened while this machine was far behind is old news, and is not told. */
static void catch_up(tr_match *match, const tr_match_player *player) {
    uint32_t goal = least(decided_ticks(match), present_tick(match));
    confirm(match, goal);
    if (match->over || tr_state_tick(match->confirmed) == goal) {
        predict_again(match, match->over ? 0 : present_tick(match));
        show(match, player, TR_CHANGE_JUMP);
    }
}

/* The confirmed state stays at or behind the predicted one, so every tick is first predicted. */
static void keep_up(tr_match *match, const tr_match_player *player) {
    uint32_t shown = tr_state_tick(match->predicted);
    confirm(match, least(decided_ticks(match), shown));
    if (match->misguessed) {
        match->rollbacks++;
        match->depth = shown - tr_state_tick(match->confirmed);
        predict_again(match, shown);
        show(match, player, TR_CHANGE_CORRECTION);
    }
    while (tr_state_tick(match->predicted) < present_tick(match)) {
        predict_tick(match);
        show(match, player, TR_CHANGE_STEP);
    }
}

void tr_match_advance(tr_match *match, const tr_match_player *player) {
    match->frame++;
    if (!match->timing.known || match->failed) {
        return;
    }
    if (match->over) { /* the picture goes on, for the flourish */
        if (tr_state_tick(match->predicted) < tr_state_tick(match->confirmed)) {
            predict_again(match, 0);
            show(match, player, TR_CHANGE_JUMP);
        }
        match->timing = (tr_timing){true, (int32_t)tr_state_tick(match->predicted) + 1, 0};
        keep_up(match, player);
        return;
    }
    tr_timing_advance(&match->timing, match->frame,
                      (int32_t)(decided_ticks(match) + TR_MAX_PREDICTION));
    bool far_behind = present_tick(match) > tr_state_tick(match->predicted) + MOST_STEPS_SHOWN;
    /* A latecomer's ball enters with its first input, so that waits until it has caught up. */
    match->started |=
        !far_behind && match->timing.behind < (int64_t)TR_MAX_PREDICTION * TR_TICK_PARTS;
    if (match->setup.seat != TR_NO_PLAYER && match->started) {
        take_own_inputs(match, player);
    }
    if (match->setup.host) {
        decide_for_the_silent(match);
    }
    if (far_behind) {
        catch_up(match, player);
    } else {
        keep_up(match, player);
    }
}

tr_match_status tr_match_get_status(const tr_match *match) {
    return (tr_match_status){.confirmed = match->confirmed,
                             .predicted = match->predicted,
                             .countdown =
                                 match->timing.present < 0 ? (uint32_t)-match->timing.present : 0,
                             .started = match->started,
                             .over = match->over,
                             .failed = match->failed,
                             .rollbacks = match->rollbacks,
                             .depth = match->depth};
}

void tr_match_end(tr_match *match, uint32_t tick) {
    uint32_t end = least(decided_ticks(match), tick);
    while (!match->over && tr_state_tick(match->confirmed) < end) {
        confirm_tick(match);
    }
    match->over = true;
}

const uint8_t *tr_match_replay(tr_match *match, size_t *size) {
    const uint8_t *bytes = NULL;
    if (match->over) {
        tr_recorder_close(match->recorder, match->setup.stage, match->confirmed);
    }
    bool whole = tr_recorder_drain(match->recorder, &bytes, size);
    if (whole && *size > 0) {
        tr_write_bytes(&match->replay, bytes, *size);
    }
    *size = match->replay.count;
    return whole && !match->replay.failed ? match->replay.items : NULL;
}

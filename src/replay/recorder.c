#include <stdlib.h>
#include <string.h>

#include "replay/outcome.h"
#include "replay/record.h"
#include "replay/track.h"

struct tr_recorder {
    tr_hasher chain;
    tr_list output, payload;
    uint32_t ticks, marks;
    uint8_t players;
    bool closed;
    tr_input block[TR_BLOCK_TICKS * TR_MAX_PLAYERS];
};

static void emit(tr_recorder *recorder, tr_record_kind kind) {
    tr_record_write(&recorder->output, &recorder->chain, (uint8_t)kind, &recorder->payload);
    recorder->payload.count = 0;
}

static bool is_open(const tr_recorder *recorder) {
    return !recorder->closed && !recorder->output.failed;
}

tr_recorder *tr_recorder_create(const tr_stage *stage, const tr_state *state, const char *label) {
    tr_recorder *recorder = tr_state_tick(state) == 0 ? calloc(1, sizeof *recorder) : NULL;
    if (!recorder) {
        return NULL;
    }
    tr_options options = tr_state_options(state);
    tr_list *payload = &recorder->payload;
    recorder->players = tr_player_count(options);
    tr_record_begin(&recorder->output, &recorder->chain);
    tr_write_unsigned(payload, TR_RULES_VERSION, 4);
    tr_write_bytes(payload, tr_stage_get_facts(stage)->hash, TR_STAGE_HASH_SIZE);
    tr_write_unsigned(payload, recorder->players, 1);
    tr_write_unsigned(payload, options.absent, 1);
    tr_write_unsigned(payload, options.mode, 1);
    tr_write_unsigned(payload, options.rules, 4);
    tr_write_bytes(payload, label, tr_label_size(label));
    emit(recorder, TR_RECORD_HEADER);
    return recorder;
}

void tr_recorder_destroy(tr_recorder *recorder) {
    if (recorder) {
        tr_list_release(&recorder->output);
        tr_list_release(&recorder->payload);
        free(recorder);
    }
}

static void emit_block(tr_recorder *recorder, size_t ticks, uint64_t state_hash) {
    tr_write_unsigned(&recorder->payload, ticks, 1);
    for (size_t player = 0; player < recorder->players; player++) {
        tr_track_write(&recorder->payload, recorder->block + player, recorder->players, ticks);
    }
    tr_write_unsigned(&recorder->payload, state_hash, TR_CHECKPOINT_SIZE);
    emit(recorder, TR_RECORD_INPUTS);
}

void tr_recorder_add(tr_recorder *recorder, const tr_stage *stage, const tr_state *state,
                     const tr_input *inputs) {
    if (!is_open(recorder)) {
        return;
    }
    if (tr_state_tick(state) != recorder->ticks + 1 ||
        recorder->ticks == TR_REPLAY_MAX_INPUTS / recorder->players) {
        recorder->output.failed = true;
        return;
    }
    size_t row = recorder->ticks++ % TR_BLOCK_TICKS;
    memcpy(recorder->block + row * recorder->players, inputs, recorder->players * sizeof *inputs);
    if (row + 1 == TR_BLOCK_TICKS) {
        emit_block(recorder, TR_BLOCK_TICKS, tr_state_hash(stage, state));
    }
    if (tr_run_is_over(stage, state)) {
        tr_recorder_close(recorder, stage, state);
    }
}

void tr_recorder_mark(tr_recorder *recorder, uint32_t marks) {
    if (is_open(recorder) && (marks & ~recorder->marks)) {
        recorder->marks |= marks;
        tr_write_unsigned(&recorder->payload, recorder->marks, 4);
        emit(recorder, TR_RECORD_MARKS);
    }
}

void tr_recorder_close(tr_recorder *recorder, const tr_stage *stage, const tr_state *state) {
    if (!is_open(recorder)) {
        return;
    }
    if (tr_state_tick(state) != recorder->ticks) {
        recorder->output.failed = true;
        return;
    }
    uint64_t state_hash = tr_state_hash(stage, state);
    if (recorder->ticks % TR_BLOCK_TICKS) {
        emit_block(recorder, recorder->ticks % TR_BLOCK_TICKS, state_hash);
    }
    tr_list *payload = &recorder->payload;
    tr_write_unsigned(payload, recorder->ticks, 4);
    tr_write_unsigned(payload, state_hash, 8);
    for (uint32_t player = 0; player < recorder->players; player++) {
        tr_claim claim = tr_claim_of(stage, state, player);
        tr_write_unsigned(payload, claim.phase, 1);
        tr_write_varying(payload, claim.warp);
        tr_write_varying(payload, claim.time_ms);
        tr_write_varying(payload, claim.coins);
        tr_write_varying(payload, claim.score);
    }
    emit(recorder, TR_RECORD_CLOSING);
    recorder->closed = true;
}

bool tr_recorder_drain(tr_recorder *recorder, const uint8_t **bytes, size_t *size) {
    *bytes = recorder->output.items;
    *size = recorder->output.failed ? 0 : recorder->output.count;
    recorder->output.count = 0;
    return !recorder->output.failed;
}

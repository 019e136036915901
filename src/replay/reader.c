#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/report.h"
#include "replay/record.h"
#include "replay/replay.h"
#include "replay/track.h"

typedef struct parser {
    tr_replay *replay;
    tr_report *report;
    tr_byte_reader input;
    tr_hasher chain;
    size_t size;
    char where[32]; /* the start of the record in hand */
} parser;

static void note_place(parser *self) {
    unsigned offset = (unsigned)(self->size - self->input.left);
    snprintf(self->where, sizeof self->where, "byte %u", offset);
}

TR_PRINTF(3, 4) static bool refuse(parser *self, const char *id, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    tr_report_add_list(self->report, TR_ERROR, id, self->replay->file, self->where, format,
                       arguments);
    va_end(arguments);
    return false;
}

static bool is_whole(parser *self, const tr_byte_reader *payload, const char *name) {
    return (!payload->failed && payload->left == 0) ||
           refuse(self, "malformed_replay", "the %s is malformed", name);
}

static bool read_signature(parser *self) {
    const uint8_t *signature = tr_read_bytes(&self->input, TR_SIGNATURE_SIZE);
    unsigned format = (unsigned)tr_read_unsigned(&self->input, 1);
    if (self->input.failed || memcmp(signature, tr_replay_signature, TR_SIGNATURE_SIZE) != 0) {
        return refuse(self, "not_a_replay", "this is not a Trundle replay: %s",
                      self->size ? "it does not start with the signature" : "it is empty");
    }
    if (format != TR_REPLAY_FORMAT) {
        return refuse(self, "unknown_replay_format",
                      "the replay is in format %u, and this build reads format %d", format,
                      TR_REPLAY_FORMAT);
    }
    tr_hash_start(&self->chain);
    tr_hash_bytes(&self->chain, signature, TR_SIGNATURE_SIZE + 1);
    return true;
}

static bool read_header(parser *self, tr_byte_reader *payload) {
    tr_replay_facts *facts = &self->replay->facts;
    facts->rules_version = (uint32_t)tr_read_unsigned(payload, 4);
    for (size_t index = 0; index < TR_STAGE_HASH_SIZE; index++) {
        facts->stage_hash[index] = (uint8_t)tr_read_unsigned(payload, 1);
    }
    facts->options.players = (uint8_t)tr_read_unsigned(payload, 1);
    facts->options.absent = (uint8_t)tr_read_unsigned(payload, 1);
    facts->options.mode = (uint8_t)tr_read_unsigned(payload, 1);
    facts->options.rules = (uint32_t)tr_read_unsigned(payload, 4);
    payload->failed |= facts->options.players == 0 || facts->options.players > TR_MAX_PLAYERS;
    for (size_t index = 0; index < TR_REPLAY_MAX_LABEL && payload->left > 0; index++) {
        facts->label[index] = (char)tr_read_signed(payload, 1);
    }
    return is_whole(self, payload, "header");
}

static bool read_inputs(parser *self, tr_byte_reader *payload) {
    tr_replay *replay = self->replay;
    uint32_t players = replay->facts.options.players;
    uint32_t ticks = (uint32_t)tr_read_unsigned(payload, 1);
    if (ticks == 0 || ticks > TR_BLOCK_TICKS || replay->facts.ticks % TR_BLOCK_TICKS != 0) {
        return refuse(self, "malformed_replay", "a block of %u ticks cannot follow tick %u",
                      (unsigned)ticks, (unsigned)replay->facts.ticks);
    }
    if (replay->inputs.count + ticks * players > TR_REPLAY_MAX_INPUTS) {
        return refuse(self, "replay_too_long", "a replay may hold at most %u inputs",
                      TR_REPLAY_MAX_INPUTS);
    }
    tr_input *inputs = tr_list_grow(&replay->inputs, ticks * players, sizeof *inputs);
    uint32_t *checkpoint = TR_LIST_ADD(&replay->checkpoints, uint32_t);
    if (!inputs || !checkpoint) {
        return refuse(self, "out_of_memory", "out of memory");
    }
    for (uint32_t player = 0; player < players; player++) {
        tr_track_read(payload, inputs + player, players, ticks);
    }
    *checkpoint = (uint32_t)tr_read_unsigned(payload, TR_CHECKPOINT_SIZE);
    replay->facts.ticks += ticks;
    return is_whole(self, payload, "block of inputs");
}

static tr_claim read_claim(tr_byte_reader *payload) {
    uint64_t phase = tr_read_unsigned(payload, 1);
    uint64_t warp = tr_read_varying(payload);
    payload->failed |= phase > TR_PHASE_ABSENT || warp > UINT32_MAX;
    tr_claim claim = {.phase = (tr_phase)phase, .warp = (uint32_t)warp};
    claim.time_ms = tr_read_varying(payload);
    claim.coins = tr_read_varying(payload);
    claim.score = tr_read_varying(payload);
    return claim;
}

static bool read_closing(parser *self, tr_byte_reader *payload) {
    tr_replay_facts *facts = &self->replay->facts;
    uint32_t ticks = (uint32_t)tr_read_unsigned(payload, 4);
    facts->state_hash = tr_read_unsigned(payload, 8);
    for (uint32_t player = 0; player < facts->options.players; player++) {
        facts->claims[player] = read_claim(payload);
    }
    facts->closed = true;
    return is_whole(self, payload, "closing record") &&
           (ticks == facts->ticks ||
            refuse(self, "false_claim", "it claims %u ticks, but holds the inputs of %u",
                   (unsigned)ticks, (unsigned)facts->ticks));
}

static bool read_record(parser *self, tr_record *record) {
    bool has_header = self->replay->facts.options.players != 0;
    if (record->status == TR_RECORD_DAMAGED) {
        return refuse(self, "damaged_replay",
                      "the replay is damaged: the record here does not match its checksum");
    }
    if (record->kind == TR_RECORD_COURSE && !has_header) {
        return refuse(self, "course_replay",
                      "this is the replay of a whole course, where one of a single run is needed");
    }
    if (record->kind == 0 ||
        (record->kind > TR_RECORD_CLOSING && record->kind < TR_RECORD_FIRST_OPTIONAL)) {
        return refuse(self, "unknown_replay_format",
                      "a record of kind %d needs a newer version of Trundle", record->kind);
    }
    if (has_header == (record->kind == TR_RECORD_HEADER)) {
        return refuse(self, "malformed_replay", "a replay has one header, as its first record");
    }
    switch (record->kind) {
    case TR_RECORD_HEADER:
        return read_header(self, &record->payload);
    case TR_RECORD_INPUTS:
        return read_inputs(self, &record->payload);
    case TR_RECORD_MARKS:
        self->replay->facts.marks |= (uint32_t)tr_read_unsigned(&record->payload, 4);
        return is_whole(self, &record->payload, "record of marks");
    case TR_RECORD_CLOSING:
        return read_closing(self, &record->payload);
    default:
        return true;
    }
}

static bool accept_unfinished(parser *self) {
    const tr_replay *replay = self->replay;
    if (replay->facts.options.players == 0) {
        return refuse(self, "damaged_replay", "the replay is damaged: it ends inside its header");
    }
    tr_report_add(self->report, TR_WARNING, "unfinished", replay->file, self->where,
                  "the recording breaks off here, after %u ticks", (unsigned)replay->facts.ticks);
    return true;
}

static bool read_records(parser *self) {
    while (!self->replay->facts.closed) {
        note_place(self);
        tr_record record = tr_record_read(&self->input, &self->chain);
        if (record.status == TR_RECORD_CUT_SHORT) {
            return accept_unfinished(self);
        }
        if (!read_record(self, &record)) {
            return false;
        }
    }
    note_place(self);
    return self->input.left == 0 ||
           refuse(self, "trailing_bytes", "the replay is damaged: more follows its closing record");
}

tr_replay *tr_replay_read(const void *bytes, size_t size, const char *file, tr_report *report) {
    if (size > TR_REPLAY_MAX_BYTES) {
        tr_report_add(report, TR_ERROR, "replay_too_long", file, NULL,
                      "a replay may have at most %u bytes", TR_REPLAY_MAX_BYTES);
        return NULL;
    }
    tr_replay *replay = calloc(1, sizeof *replay);
    if (!replay) {
        tr_report_no_memory(report, file);
        return NULL;
    }
    replay->file = file ? tr_arena_string(&replay->arena, file) : NULL;
    parser self = {.replay = replay, .report = report, .input = {bytes, size, false}, .size = size};
    if (!read_signature(&self) || !read_records(&self)) {
        tr_replay_destroy(replay);
        return NULL;
    }
    return replay;
}

void tr_replay_destroy(tr_replay *replay) {
    if (replay) {
        tr_arena_release(&replay->arena);
        tr_list_release(&replay->inputs);
        tr_list_release(&replay->checkpoints);
        free(replay);
    }
}

const tr_replay_facts *tr_replay_get_facts(const tr_replay *replay) {
    return &replay->facts;
}

const tr_input *tr_replay_inputs(const tr_replay *replay, uint32_t tick) {
    const tr_input *inputs = replay->inputs.items;
    return tick < replay->facts.ticks ? inputs + tick * replay->facts.options.players : NULL;
}

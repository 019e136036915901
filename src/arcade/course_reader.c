#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "arcade/course_replay.h"
#include "base/report.h"
#include "replay/outcome.h"

enum {
    PRELUDE_SIZE = TR_SIGNATURE_SIZE + 1
};

typedef struct parser {
    tr_course_replay *replay;
    tr_report *report;
    size_t offset; /* of the record being read */
    tr_list moves, parts;
    uint64_t inputs;
} parser;

static bool refuse(parser *self, const char *id, const char *message) {
    char where[32];
    (void)snprintf(where, sizeof where, "byte %zu", self->offset);
    tr_report_add(self->report, TR_ERROR, id, self->replay->file, where, "%s", message);
    return false;
}

static bool is_well_formed(parser *self, const tr_byte_reader *payload) {
    return (!payload->failed && payload->left == 0) ||
           refuse(self, "malformed_replay", "the record here is malformed");
}

bool tr_is_course_replay(const void *bytes, size_t size) {
    const uint8_t *start = bytes;
    return size > PRELUDE_SIZE && memcmp(start, tr_replay_signature, TR_SIGNATURE_SIZE) == 0 &&
           start[TR_SIGNATURE_SIZE] == TR_REPLAY_FORMAT && start[PRELUDE_SIZE] == TR_RECORD_COURSE;
}

static bool read_heading(parser *self, tr_byte_reader *payload) {
    tr_course_heading *heading = &self->replay->heading;
    heading->rules_version = (uint32_t)tr_read_unsigned(payload, 4);
    heading->arcade_version = (uint32_t)tr_read_unsigned(payload, 4);
    for (size_t index = 0; index < TR_STAGE_HASH_SIZE; index++) {
        heading->hash[index] = (uint8_t)tr_read_unsigned(payload, 1);
    }
    heading->seed = tr_read_unsigned(payload, 8);
    heading->length = (uint32_t)tr_read_unsigned(payload, 4);
    uint64_t assists = tr_read_unsigned(payload, 4);
    heading->endless_lives = assists == 1;
    for (size_t index = 0; index < TR_REPLAY_MAX_LABEL && !payload->failed && payload->left;
         index++) {
        heading->label[index] = (char)tr_read_unsigned(payload, 1);
    }
    payload->failed |= heading->length == 0 || heading->length > TR_COURSE_LIMIT;
    return is_well_formed(self, payload) &&
           (assists <= 1 ||
            refuse(self, "unknown_options", "it uses an assist from a newer version of Trundle"));
}

static tr_course_move *add_move(parser *self, tr_move_kind kind, const tr_byte_reader *payload) {
    if (!is_well_formed(self, payload)) {
        return NULL;
    }
    if (self->moves.count == TR_COURSE_MOVE_LIMIT) {
        refuse(self, "replay_too_long", "a course replay may hold at most 100,000 moves");
        return NULL;
    }
    tr_course_move *move = self->parts.failed ? NULL : TR_LIST_ADD(&self->moves, tr_course_move);
    if (!move) {
        refuse(self, "out_of_memory", "out of memory");
        return NULL;
    }
    move->kind = kind;
    return move;
}

static bool read_attempt(parser *self, tr_byte_reader *payload) {
    uint32_t place = (uint32_t)tr_read_unsigned(payload, 4);
    payload->failed |= place >= self->replay->heading.length;
    tr_course_move *move = add_move(self, TR_MOVE_ATTEMPT, payload);
    if (!move) {
        return false;
    }
    move->place = place;
    move->replay =
        tr_replay_read(self->parts.items, self->parts.count, self->replay->file, self->report);
    tr_list_release(&self->parts);
    if (!move->replay) {
        return refuse(self, "malformed_replay", "the attempt that ends here cannot be read");
    }
    const tr_replay_facts *facts = tr_replay_get_facts(move->replay);
    self->inputs += (uint64_t)facts->ticks * tr_player_count(facts->options);
    return self->inputs <= TR_REPLAY_MAX_INPUTS ||
           refuse(self, "replay_too_long", "its attempts may hold 100,000,000 inputs in all");
}

static bool read_closing(parser *self, tr_byte_reader *payload) {
    tr_course_replay *replay = self->replay;
    tr_arcade *claim = &replay->claim;
    *claim = tr_arcade_start(replay->heading.length, replay->heading.endless_lives);
    claim->status = (tr_arcade_status)tr_read_at_most(payload, TR_ARCADE_FINISHED);
    claim->assisted = tr_read_at_most(payload, 1);
    claim->place = tr_read_at_most(payload, UINT32_MAX);
    claim->lives = tr_read_at_most(payload, UINT32_MAX);
    claim->continues_used = tr_read_at_most(payload, UINT32_MAX);
    claim->attempts = tr_read_at_most(payload, UINT32_MAX);
    claim->coins = tr_read_varying(payload);
    claim->score = tr_read_varying(payload);
    claim->time_ms = tr_read_varying(payload);
    replay->closed = true;
    return is_well_formed(self, payload);
}

static bool read_record(parser *self, tr_record *record) {
    bool among_parts = record->kind == TR_RECORD_PART || record->kind == TR_RECORD_ATTEMPT;
    if (record->status == TR_RECORD_DAMAGED) {
        return refuse(self, "damaged_replay",
                      "the replay is damaged: the record here does not match its checksum");
    }
    if (self->parts.count > 0 && !among_parts) {
        return refuse(self, "malformed_replay", "this record interrupts an attempt");
    }
    switch (record->kind) {
    case TR_RECORD_COURSE:
        return self->offset == PRELUDE_SIZE
                   ? read_heading(self, &record->payload)
                   : refuse(self, "malformed_replay", "a replay has only one header");
    case TR_RECORD_PART:
        tr_write_bytes(&self->parts, record->payload.next, record->payload.left);
        return true;
    case TR_RECORD_ATTEMPT:
        return read_attempt(self, &record->payload);
    case TR_RECORD_ADVANCE:
        return add_move(self, TR_MOVE_ADVANCE, &record->payload) != NULL;
    case TR_RECORD_CONTINUE:
        return add_move(self, TR_MOVE_CONTINUE, &record->payload) != NULL;
    case TR_RECORD_CLOSING:
        return read_closing(self, &record->payload);
    default:
        return record->kind >= TR_RECORD_FIRST_OPTIONAL ||
               refuse(self, "unknown_replay_format",
                      "the record here needs a newer version of Trundle");
    }
}

static bool read_records(parser *self, const uint8_t *bytes, size_t size) {
    if (!tr_is_course_replay(bytes, size)) {
        return refuse(self, "not_a_replay", "this is not the replay of a course");
    }
    if (size > TR_REPLAY_MAX_BYTES) {
        return refuse(self, "replay_too_long", "a replay may have at most 400,000,000 bytes");
    }
    tr_hasher chain;
    tr_hash_start(&chain);
    tr_hash_bytes(&chain, bytes, PRELUDE_SIZE);
    tr_byte_reader input = {bytes + PRELUDE_SIZE, size - PRELUDE_SIZE, false};
    while (!self->replay->closed) {
        self->offset = size - input.left;
        tr_record record = tr_record_read(&input, &chain);
        if (record.status == TR_RECORD_CUT_SHORT && self->offset == PRELUDE_SIZE) {
            return refuse(self, "damaged_replay", "the replay ends inside its header");
        }
        if (record.status == TR_RECORD_CUT_SHORT) {
            tr_report_add(self->report, TR_WARNING, "unfinished", self->replay->file, NULL,
                          "the recording was cut short, and is read up to its last whole attempt");
            return true;
        }
        if (!read_record(self, &record)) {
            return false;
        }
    }
    self->offset = size - input.left;
    return input.left == 0 || refuse(self, "trailing_bytes", "something follows the replay's end");
}

tr_course_replay *tr_course_replay_read(const void *bytes, size_t size, const char *file,
                                        tr_report *report) {
    size_t name_size = strlen(file ? file : "") + 1;
    tr_course_replay *replay = calloc(1, sizeof *replay + name_size);
    if (!replay) {
        tr_report_no_memory(report, file);
        return NULL;
    }
    replay->file = memcpy(replay + 1, file ? file : "", name_size);
    parser self = {.replay = replay, .report = report};
    bool read = read_records(&self, bytes, size);
    replay->moves = self.moves.items;
    replay->move_count = (uint32_t)self.moves.count;
    tr_list_release(&self.parts);
    if (!read) {
        tr_course_replay_destroy(replay);
        return NULL;
    }
    return replay;
}

void tr_course_replay_destroy(tr_course_replay *replay) {
    if (replay) {
        for (uint32_t index = 0; index < replay->move_count; index++) {
            tr_replay_destroy(replay->moves[index].replay);
        }
        free(replay->moves);
        free(replay);
    }
}

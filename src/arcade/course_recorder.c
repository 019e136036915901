#include <string.h>

#include "arcade/course_replay.h"

enum {
    PART_SIZE = 65535
};

static void write_record(tr_course_recorder *recorder, tr_record_kind kind, tr_list *payload) {
    tr_record_write(&recorder->output, &recorder->chain, (uint8_t)kind, payload);
    tr_list_release(payload);
}

tr_course_heading tr_course_heading_of(const uint8_t hash[TR_STAGE_HASH_SIZE], uint64_t seed,
                                       const tr_arcade *start, const char *label) {
    tr_course_heading heading = {.rules_version = TR_RULES_VERSION,
                                 .arcade_version = TR_ARCADE_VERSION,
                                 .seed = seed,
                                 .length = start->length,
                                 .endless_lives = start->endless_lives};
    memcpy(heading.hash, hash, TR_STAGE_HASH_SIZE);
    memcpy(heading.label, label, tr_label_size(label));
    return heading;
}

void tr_course_record_start(tr_course_recorder *recorder, const tr_course_heading *heading) {
    tr_list payload = {0};
    *recorder = (tr_course_recorder){0};
    tr_record_begin(&recorder->output, &recorder->chain);
    tr_write_unsigned(&payload, heading->rules_version, 4);
    tr_write_unsigned(&payload, heading->arcade_version, 4);
    tr_write_bytes(&payload, heading->hash, TR_STAGE_HASH_SIZE);
    tr_write_unsigned(&payload, heading->seed, 8);
    tr_write_unsigned(&payload, heading->length, 4);
    tr_write_unsigned(&payload, heading->endless_lives, 4);
    tr_write_bytes(&payload, heading->label, strlen(heading->label));
    write_record(recorder, TR_RECORD_COURSE, &payload);
}

void tr_course_record_attempt(tr_course_recorder *recorder, uint32_t place, const void *replay,
                              size_t size) {
    for (size_t done = 0; done < size; done += PART_SIZE) {
        tr_list part = {0};
        tr_write_bytes(&part, (const uint8_t *)replay + done,
                       size - done < PART_SIZE ? size - done : PART_SIZE);
        write_record(recorder, TR_RECORD_PART, &part);
    }
    tr_list payload = {0};
    tr_write_unsigned(&payload, place, 4);
    write_record(recorder, TR_RECORD_ATTEMPT, &payload);
}

void tr_course_record_advance(tr_course_recorder *recorder) {
    write_record(recorder, TR_RECORD_ADVANCE, &(tr_list){0});
}

void tr_course_record_continue(tr_course_recorder *recorder) {
    write_record(recorder, TR_RECORD_CONTINUE, &(tr_list){0});
}

void tr_course_record_close(tr_course_recorder *recorder, const tr_arcade *claim) {
    const uint64_t numbers[] = {claim->status, claim->assisted,       claim->place,
                                claim->lives,  claim->continues_used, claim->attempts,
                                claim->coins,  claim->score,          claim->time_ms};
    tr_list payload = {0};
    for (size_t index = 0; index < TR_COUNT_OF(numbers); index++) {
        tr_write_varying(&payload, numbers[index]);
    }
    write_record(recorder, TR_RECORD_CLOSING, &payload);
}

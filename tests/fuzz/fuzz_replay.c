/* Replays of a stage or a course. Checksums would stop nearly every change at the door, so each
 * input is also read with them made right. */
#include <string.h>
#include <trundle/load.h>

#include "arcade/course_replay.h"
#include "fuzzing.h"

enum {
    MOST_TICKS = 2000 /* that are played, to keep the pace up */
};

static tr_list reseal(tr_byte_reader input) {
    tr_list output = {0};
    tr_hasher chain;
    tr_hasher unused;
    tr_hash_start(&unused);
    tr_record_begin(&output, &chain);
    tr_read_bytes(&input, output.count);
    for (tr_record record = tr_record_read(&input, &unused); record.status != TR_RECORD_CUT_SHORT;
         record = tr_record_read(&input, &unused)) {
        tr_list payload = {.items = (void *)record.payload.next, .count = record.payload.left};
        tr_record_write(&output, &chain, record.kind, &payload);
    }
    return output;
}

static void read_stage_replay(const void *bytes, size_t size) {
    static tr_stage *stage;
    stage = stage ? stage : tr_stage_load("crowd", NULL);
    EXPECT(stage);
    tr_report *report = tr_report_create();
    tr_replay *replay = tr_replay_read(bytes, size, "run.replay", report);
    tr_state *state = replay ? tr_replay_start(replay, stage, report) : NULL;
    bool sound = state && (tr_replay_get_facts(replay)->ticks > MOST_TICKS ||
                           tr_replay_verify(replay, stage, state, report));
    end_report(report, !sound);
    tr_state_destroy(state);
    tr_replay_destroy(replay);
}

static void read_course_replay(const void *bytes, size_t size) {
    static tr_course *course;
    course = course ? course : tr_course_read("course", (const char *[]){NULL}, NULL);
    EXPECT(course);
    tr_arcade reached;
    tr_report *report = tr_report_create();
    tr_course_replay *replay = tr_course_replay_read(bytes, size, "run.replay", report);
    end_report(report, !replay || !tr_course_replay_verify(replay, course, &reached, NULL, report));
    tr_course_replay_destroy(replay);
}

static void read_replay(const void *bytes, size_t size) {
    (tr_is_course_replay(bytes, size) ? read_course_replay : read_stage_replay)(bytes, size);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    tr_list sealed = reseal((tr_byte_reader){bytes, size, false});
    if (sealed.count != size || memcmp(sealed.items, bytes, size) != 0) {
        read_replay(bytes, size);
    }
    read_replay(sealed.items, sealed.count);
    tr_list_release(&sealed);
    return 0;
}

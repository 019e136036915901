#include "cli/commands/verify_course.h"

#include <inttypes.h>

#include "cli/courses.h"
#include "cli/json.h"
#include "cli/results.h"
#include "common/terminal.h"

static json_t *marks_of(const tr_course_replay *replay, const tr_arcade *arcade) {
    uint32_t bits = arcade->assisted ? TR_MARK_ASSISTED : 0;
    for (uint32_t index = 0; index < replay->move_count; index++) {
        const tr_replay *attempt = replay->moves[index].replay;
        bits |= attempt ? tr_replay_get_facts(attempt)->marks : 0;
    }
    return marks_as_json(bits, (tr_options){0});
}

static void print_course_run(const tr_course_heading *heading, const tr_arcade *arcade,
                             const uint64_t *splits) {
    print_line(stdout, "course    ", heading->label);
    printf("seed      %" PRIu64 "\noutcome   %s\n", heading->seed, course_outcome(arcade));
    printf("time      %.3f s\n", (double)arcade->time_ms / 1000);
    printf("score     %" PRIu64 "\ncoins     %" PRIu64 "\n", arcade->score, arcade->coins);
    printf("lives     %" PRIu32 "\ncontinues %" PRIu32 "\nattempts  %" PRIu32 "\n", arcade->lives,
           arcade->continues_used, arcade->attempts);
    for (uint32_t place = 0; place < arcade->place; place++) {
        if (splits[place] == TR_NO_SPLIT) {
            printf("stage %-3" PRIu32 " warped over\n", place + 1);
        } else {
            printf("stage %-3" PRIu32 " %.3f s\n", place + 1, (double)splits[place] / 1000);
        }
    }
}

static json_t *verdict_as_json(const tr_course_replay *replay, const tr_arcade *arcade,
                               const uint64_t *splits) {
    const tr_course_heading *heading = &replay->heading;
    char seed[24];
    snprintf(seed, sizeof seed, "%" PRIu64, heading->seed);
    json_t *times = json_array();
    for (uint32_t place = 0; place < arcade->length; place++) {
        json_array_append_new(times, splits[place] == TR_NO_SPLIT
                                         ? json_null()
                                         : json_integer((json_int_t)splits[place]));
    }
    return json_pack("{so so ss ss sI sI sI si si si so so}", "course",
                     text_as_json(heading->label), "course_hash", hash_as_json(heading->hash),
                     "seed", seed, "outcome", course_outcome(arcade), "time_ms",
                     (json_int_t)arcade->time_ms, "score", (json_int_t)arcade->score, "coins",
                     (json_int_t)arcade->coins, "lives", (int)arcade->lives, "continues",
                     (int)arcade->continues_used, "attempts", (int)arcade->attempts, "splits",
                     times, "marks", marks_of(replay, arcade));
}

static tr_course *course_of(invocation *call, const tr_course_replay *replay) {
    const char *name = option_text(call, "--stage");
    char path[PATH_SIZE];
    if (!name) {
        return find_replay_course(replay, call->report);
    }
    if (!resolve_course(path, name)) {
        tr_report_add(call->report, TR_ERROR, "not_a_course", name, NULL,
                      "the replay is of a course, and this is not one");
        return NULL;
    }
    return read_course(path, call->report);
}

exit_status verify_course(invocation *call, const tr_course_replay *replay) {
    tr_course *course = course_of(call, replay);
    uint64_t *splits =
        course ? TR_ARENA_ARRAY(&course->arena, uint64_t, course->place_count) : NULL;
    tr_arcade reached;
    bool verified =
        splits && tr_course_replay_verify(replay, course, &reached, splits, call->report);
    if (splits) {
        json_object_update_new(call->result, verdict_as_json(replay, &reached, splits));
    }
    if (splits && !call->json) {
        print_verdict(verified, json_object_get(call->result, "marks"));
        print_course_run(&replay->heading, &reached, splits);
    }
    tr_course_destroy(course);
    return verified ? STATUS_DONE : STATUS_FAILED;
}

#include <inttypes.h>
#include <trundle/real.h>

#include "cli/courses.h"
#include "cli/json.h"
#include "cli/loading.h"
#include "cli/progress.h"
#include "cli/review.h"
#include "common/terminal.h"
#include "replay/playback.h"

static json_t *seconds_as_json(tr_optional seconds) {
    if (!seconds.given) {
        return json_null();
    }
    return seconds.value.raw % TR_FIXED_ONE == 0 ? json_integer(seconds.value.raw / TR_FIXED_ONE)
                                                 : fixed_as_json(seconds.value);
}

/* Without a stage the keys are still there, as nulls. */
static void add_facts(json_t *result, const tr_stage *stage) {
    static const tr_stage_facts unknown;
    const tr_stage_facts *facts = stage ? tr_stage_get_facts(stage) : &unknown;
    json_t *keys =
        json_pack("{so sI sI sI sI so}", "hash", hash_as_json(facts->hash), "triangles",
                  (json_int_t)facts->triangles, "goals", (json_int_t)facts->goals, "coins",
                  (json_int_t)facts->coins, "coin_value", (json_int_t)facts->coin_value,
                  "time_limit", seconds_as_json(facts->time_limit));
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(keys, key, value) {
        json_object_set(result, key, stage ? value : json_null());
    }
    json_decref(keys);
}

static void print_facts(const named_stage *stage) {
    const tr_stage_facts *facts = tr_stage_get_facts(stage->loaded.stage);
    char hash[TR_STAGE_HASH_TEXT_SIZE];
    print_line(stdout, "name        ", stage_title(stage));
    printf("hash        %s\n", tr_stage_hash_text(hash, facts->hash));
    printf("triangles   %" PRIu32 "\n", facts->triangles);
    printf("goals       %" PRIu32 "\n", facts->goals);
    printf("coins       %" PRIu32 ", worth %" PRIu64 "\n", facts->coins, facts->coin_value);
    if (facts->time_limit.given) {
        printf("time limit  %.9g s\n", tr_fixed_to_double(facts->time_limit.value));
    } else {
        puts("time limit  none");
    }
}

static void print_course(const tr_course *course, const char *hash) {
    print_line(stdout, "course      ", course_title(course));
    printf("hash        %s\n", hash ? hash : "none");
    printf("length      %" PRIu32 "\n", course->place_count);
    for (uint32_t index = 0; index < course->stage_count; index++) {
        const tr_course_stage *stage = &course->stages[index];
        const char *fault = stage->file ? "broken" : "missing";
        printf("%-12s", stage->checked ? "ok" : fault);
        print_escaped(stdout, stage->file ? stage->file : stage->name);
        puts(stage->bonus ? " (bonus)" : "");
    }
}

static bool check_member(tr_course *course, uint32_t stage, void *report) {
    if (has_progress_bar()) {
        show_progress(stage, course->stage_count, course->stages[stage].name);
    }
    tr_loaded loaded = tr_course_load_stage(course, stage, report);
    tr_loaded_release(&loaded);
    return true;
}

static exit_status check_course(invocation *call, const char *path) {
    tr_course *course = read_course(path, call->report);
    json_t *stages = json_array();
    if (course) {
        tr_course_each_stage(course, check_member, call->report);
    }
    for (uint32_t index = 0; course && index < course->stage_count; index++) {
        json_array_append_new(stages, course_stage_as_json(&course->stages[index]));
    }
    end_progress();
    bool sound = add_course_facts(call->result, course);
    json_object_set_new(call->result, "length",
                        course ? json_integer(course->place_count) : json_null());
    json_object_set_new(call->result, "stages", stages);
    if (course && !call->json) {
        print_course(course, json_string_value(json_object_get(call->result, "hash")));
    }
    tr_course_destroy(course);
    return sound ? STATUS_DONE : STATUS_FAILED;
}

static exit_status check_stage(invocation *call) {
    named_stage stage = {0};
    if (resolve_course(stage.path, call->operand)) {
        return check_course(call, stage.path);
    }
    bool playable = load_named_stage(call, &stage, call->operand);
    review_stage(&stage.loaded, call->report);
    json_object_set_new(call->result, "name",
                        stage.loaded.document ? text_as_json(stage_title(&stage)) : json_null());
    add_facts(call->result, stage.loaded.stage);
    if (playable && !call->json) {
        print_facts(&stage);
    }
    tr_loaded_release(&stage.loaded);
    return playable ? STATUS_DONE : STATUS_FAILED;
}

const command check_command = {
    .name = "check",
    .operand = "STAGE",
    .summary = "Loads a stage or a course, and reports every mistake in it",
    .run = check_stage,
};

#include <inttypes.h>
#include <trundle/real.h>

#include "cli/courses.h"
#include "cli/json.h"
#include "cli/loading.h"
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
    char hash[TR_STAGE_HASH_TEXT_SIZE];
    json_t *keys =
        json_pack("{ss sI sI sI sI so}", "hash", tr_stage_hash_text(hash, facts->hash), "triangles",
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
    fputs("name        ", stdout);
    print_escaped(stdout, stage_title(stage));
    printf("\nhash        %s\n", tr_stage_hash_text(hash, facts->hash));
    printf("triangles   %" PRIu32 "\n", facts->triangles);
    printf("goals       %" PRIu32 "\n", facts->goals);
    printf("coins       %" PRIu32 ", worth %" PRIu64 "\n", facts->coins, facts->coin_value);
    if (facts->time_limit.given) {
        printf("time limit  %.9g s\n", tr_fixed_to_double(facts->time_limit.value));
    } else {
        puts("time limit  none");
    }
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

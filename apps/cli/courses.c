#include "cli/courses.h"

#include <inttypes.h>

#include "cli/json.h"
#include "cli/progress.h"
#include "common/stage_finder.h"
#include "common/terminal.h"
#include "replay/playback.h"

static bool (*const homes[])(char *, const char *) = {shipped_path, saved_path};

bool resolve_course(char path[PATH_SIZE], const char *name) {
    if (resolve_stage(path, name, NULL)) {
        return tr_is_course(path);
    }
    for (size_t index = 0; index < TR_COUNT_OF(homes); index++) {
        if (homes[index](path, "courses") && join_path(path, path, name) &&
            (tr_is_course(path) || (find_pack(path) && tr_is_course(path)))) {
            return true;
        }
    }
    return false;
}

static json_t *hash_as_json(bool known, const uint8_t hash[TR_STAGE_HASH_SIZE]) {
    char text[TR_STAGE_HASH_TEXT_SIZE];
    return known ? json_string(tr_stage_hash_text(text, hash)) : json_null();
}

json_t *course_stage_as_json(const tr_course_stage *stage) {
    return json_pack("{so sb so}", "stage", text_as_json(stage->name), "ok", stage->checked, "hash",
                     hash_as_json(stage->checked, stage->hash));
}

static const char *course_title(const tr_course *course) {
    const char *name = tr_text_choose(&course->metadata.name, NULL);
    const char *otherwise = course->metadata.id ? course->metadata.id : course->file;
    return *name ? name : otherwise;
}

bool add_course_facts(json_t *result, const tr_course *course) {
    uint8_t hash[TR_STAGE_HASH_SIZE];
    bool sound = course && tr_course_hash(course, hash);
    json_object_set_new(result, "name", course ? text_as_json(course_title(course)) : json_null());
    json_object_set_new(result, "hash", hash_as_json(sound, hash));
    return sound;
}

static void print_course(const tr_course *course, const char *hash) {
    fputs("course      ", stdout);
    print_escaped(stdout, course_title(course));
    printf("\nhash        %s\n", hash ? hash : "none");
    printf("length      %" PRIu32 "\n", course->place_count);
    for (uint32_t index = 0; index < course->stage_count; index++) {
        const tr_course_stage *stage = &course->stages[index];
        const char *fault = stage->file ? "broken" : "missing";
        printf("%-12s", stage->checked ? "ok" : fault);
        print_escaped(stdout, stage->file ? stage->file : stage->name);
        puts(stage->bonus ? " (bonus)" : "");
    }
}

exit_status check_course(invocation *call, const char *path) {
    tr_course *course = read_course(path, call->report);
    json_t *stages = json_array();
    for (uint32_t index = 0; course && index < course->stage_count; index++) {
        if (has_progress_bar()) {
            show_progress(index, course->stage_count, course->stages[index].name);
        }
        tr_loaded loaded = tr_course_load_stage(course, index, call->report);
        tr_loaded_release(&loaded);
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

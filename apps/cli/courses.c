#include "cli/courses.h"

#include "cli/json.h"

json_t *course_stage_as_json(const tr_course_stage *stage) {
    return json_pack("{so sb so}", "stage", text_as_json(stage->name), "ok", stage->checked, "hash",
                     stage->checked ? hash_as_json(stage->hash) : json_null());
}

const char *course_title(const tr_course *course) {
    const char *name = tr_text_choose(&course->metadata.name, NULL);
    const char *otherwise = course->metadata.id ? course->metadata.id : course->file;
    return *name ? name : otherwise;
}

bool add_course_facts(json_t *result, const tr_course *course) {
    uint8_t hash[TR_STAGE_HASH_SIZE];
    bool sound = course && tr_course_hash(course, hash);
    json_object_set_new(result, "name", course ? text_as_json(course_title(course)) : json_null());
    json_object_set_new(result, "hash", sound ? hash_as_json(hash) : json_null());
    return sound;
}

const char *course_outcome(const tr_arcade *arcade) {
    if (arcade->status == TR_ARCADE_FINISHED) {
        return "finished";
    }
    return arcade->status == TR_ARCADE_GAME_OVER ? "game_over" : "playing";
}

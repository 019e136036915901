/* The reader of Trundle's own course.json. */
#include <string.h>

#include "format/course/reading.h"
#include "format/native/heading.h"

/* A path beside the course comes first, so that shipping a new stage changes no course. */
static tr_path find_named(tr_course_reader *course, const char *name, bool could_be_id) {
    tr_arena *arena = course->reader.arena;
    tr_path found = tr_find_stage(arena, course->reader.document->folder, name);
    for (const char *const *library = course->libraries; could_be_id && !found.file && *library;
         library++) {
        const char *folder = tr_path_join(arena, *library, name);
        folder = tr_is_stage_folder(folder) ? folder : tr_print(arena, "%s.zip", folder);
        if (tr_is_stage_folder(folder)) {
            return tr_find_stage(arena, folder, ".");
        }
        found.nearest =
            found.nearest ? found.nearest : tr_path_resolve(arena, *library, name).nearest;
    }
    return found;
}

static bool read_stage(tr_course_reader *course, tr_json json, uint32_t *index) {
    const char *name = tr_json_string(json);
    if (!name) {
        return false;
    }
    bool could_be_id = name[0] && name[0] != '.' && !strpbrk(name, "/\\");
    tr_path found = find_named(course, name, could_be_id);
    if (!found.file) {
        tr_json_path where = tr_json_where(&json);
        tr_place place = {course->reader.document->play.file, where.text, 0};
        tr_report_unfound_stage(&course->reader, place, name, found,
                                could_be_id ? ", and no stage has that id" : "");
    }
    *index = tr_course_add_stage(course, name, found.file);
    return true;
}

/* `room` is how many more members all pools may have. */
static tr_course_pool read_pool(tr_course_reader *course, const tr_json *list, size_t *room) {
    size_t count = tr_json_count(list, TR_COURSE_LIMIT);
    if (json_is_array(list->value) && json_array_size(list->value) == 0) {
        tr_json_error(list, "no_stages", "a pool needs at least one stage");
    } else if (count > *room) {
        tr_json_error(list, "too_large", "pools may have at most %d stages in all",
                      TR_COURSE_LIMIT);
        count = 0;
    }
    *room -= count;
    uint32_t *stages = TR_ARENA_ARRAY(course->reader.arena, uint32_t, count);
    tr_course_pool pool = {tr_reader_keep(&course->reader, list->key), stages, 0};
    for (size_t index = 0; stages && index < count; index++) {
        pool.stage_count +=
            read_stage(course, tr_json_item(list, index), &stages[pool.stage_count]);
    }
    return pool;
}

static void read_pools(tr_course_reader *course, const tr_json *map, tr_names *names) {
    size_t room = TR_COURSE_LIMIT;
    for (tr_json entry = {0}; tr_json_next(map, &entry);) {
        tr_course_pool *pool = TR_LIST_ADD(&course->pools, tr_course_pool);
        if (pool) {
            *pool = read_pool(course, &entry, &room);
            tr_names_set(names, course->reader.arena, entry.key, (uint32_t)course->pools.count);
        }
    }
}

static bool read_place(tr_course_reader *course, tr_json json, tr_names *pools,
                       tr_course_place *place) {
    if (json_is_string(json.value)) {
        return read_stage(course, json, &place->index);
    }
    if (!json_is_object(json.value)) {
        return tr_json_mistyped(&json,
                                "a stage's id or path, or an object with \"stage\" or \"pool\"");
    }
    tr_json_object object;
    tr_json_open(json, &object);
    tr_json stage = tr_json_get(&object, "stage");
    tr_json pool = tr_json_get(&object, "pool");
    tr_json_boolean(tr_json_get(&object, "bonus"), &place->bonus);
    tr_json_close(&object);
    if (!stage.value == !pool.value) {
        tr_json_error(&json, stage.value ? "conflicting_keys" : "missing_key",
                      "give either \"stage\" or \"pool\" here");
        return false;
    }
    if (stage.value) {
        return read_stage(course, stage, &place->index);
    }
    uint32_t number = tr_json_reference(pool, "pool", pools);
    place->drawn = true;
    place->index = number - 1;
    return number != 0;
}

static void warn_of_idle_pools(tr_course_reader *course, const tr_json *map) {
    bool *used = TR_ARENA_ARRAY(course->reader.arena, bool, course->pools.count);
    if (!used || course->reader.document->flawed) {
        return;
    }
    const tr_course_place *places = course->places.items;
    for (size_t index = 0; index < course->places.count; index++) {
        if (places[index].drawn) {
            used[places[index].index] = true;
        }
    }
    tr_json entry = {0};
    for (size_t index = 0; index < course->pools.count && tr_json_next(map, &entry); index++) {
        if (!used[index]) {
            tr_json_warn(&entry, "unused_pool", "nothing in \"stages\" draws from this pool");
        }
    }
}

bool tr_read_native_course(tr_course_reader *course, tr_json root) {
    tr_json_object object;
    if (!tr_json_open(root, &object) ||
        !tr_native_read_heading(&object, "course", TR_COURSE_FORMAT)) {
        return false;
    }
    tr_names names = {0};
    tr_json pools = tr_json_get(&object, "pools");
    read_pools(course, &pools, &names);
    tr_json list = tr_json_need(&object, "stages");
    size_t count = tr_json_count(&list, TR_COURSE_LIMIT);
    for (size_t index = 0; index < count; index++) {
        tr_course_place place = {0};
        if (read_place(course, tr_json_item(&list, index), &names, &place)) {
            tr_course_add_place(course, place);
        }
    }
    warn_of_idle_pools(course, &pools);
    tr_json_close(&object);
    tr_names_release(&names);
    return true;
}

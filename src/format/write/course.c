#include "format/files/path.h"
#include "format/write/naming.h"
#include "format/write/tree.h"
#include "format/write/write.h"

static void put_pools(tr_branch root, const tr_course *course, const char *const *names) {
    tr_branch map = tr_new_object(root.arena);
    for (uint32_t index = 0; index < course->pool_count; index++) {
        const tr_course_pool *pool = &course->pools[index];
        tr_branch list = tr_new_list(root.arena);
        for (uint32_t member = 0; member < pool->stage_count; member++) {
            if (names[pool->stages[member]]) {
                tr_append(list, tr_new_text(root.arena, names[pool->stages[member]]));
            }
        }
        tr_put_branch(map, pool->name, list);
    }
    tr_put_branch(root, "pools", map);
}

static void append_place(tr_branch list, tr_course_place place, const char *name) {
    if (!place.drawn && !place.bonus) {
        tr_append(list, tr_new_text(list.arena, name));
        return;
    }
    tr_branch object = tr_new_object(list.arena);
    tr_put_text(object, place.drawn ? "pool" : "stage", name);
    tr_put_flag(object, "bonus", place.bonus);
    tr_append(list, object.value);
}

bool tr_write_course(tr_draft *draft, const char *folder, const tr_course *course,
                     const char *const *names) {
    tr_arena arena = {0};
    tr_branch root = tr_new_object(&arena);
    tr_put_whole(root, "format", TR_COURSE_FORMAT);
    tr_put_metadata(root, &course->metadata);
    put_pools(root, course, names);
    const json_t *pools = json_object_get(root.value, "pools");
    tr_branch list = tr_new_list(&arena);
    for (uint32_t index = 0; index < course->place_count; index++) {
        tr_course_place place = course->places[index];
        const char *name = place.drawn ? course->pools[place.index].name : names[place.index];
        place.bonus |= course->tagged_bonus && !place.drawn && course->stages[place.index].bonus;
        if (name && (!place.drawn || json_object_get(pools, name))) {
            append_place(list, place, name);
        }
    }
    tr_set(root, "stages", list.value);
    const char *path = tr_path_join(&arena, folder, "course.json");
    size_t kept = draft->created.count;
    bool written = tr_write_json(draft, path, root) && tr_draft_rename(draft, path);
    if (!written) {
        tr_draft_undo(draft, kept);
    }
    tr_arena_release(&arena);
    return written;
}

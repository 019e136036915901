#include "common/library_search.h"

#include <string.h>

#include "format/course/course.h"
#include "format/files/path.h"
#include "format/load.h"
#include "format/pack/pack.h"
#include "format/text/encoding.h"

enum {
    SEARCH_DEPTH = 3 /* people sort their stages into folders, and archives unpack into one */
};

static void search(sightings *seen, tr_arena *arena, const char *folder, int depth) {
    tr_list inside = {0};
    list_folder(&inside, arena, folder);
    for (size_t index = 0; index < inside.count; index++) {
        const char *path = ((const char **)inside.items)[index];
        size_t before = seen->stages.count + seen->courses.count;
        bool stage = tr_is_stage_folder(path);
        if (!stage && tr_is_course(path)) {
            add_path(&seen->courses, path);
        } else if (stage || tr_is_pack(path) || tr_path_has_extension(path, ".sol") ||
                   (depth == 1 && tr_path_has_extension(path, ".json"))) {
            add_path(&seen->stages, path);
        } else if (tr_path_is_folder(path) && depth < SEARCH_DEPTH) {
            search(seen, arena, path, depth + 1);
            if (depth == 1 && seen->stages.count + seen->courses.count == before) {
                add_path(&seen->stages, path);
            }
        }
    }
    tr_list_release(&inside);
}

void search_library(sightings *seen, tr_arena *arena, const char *folder) {
    search(seen, arena, folder, 1);
}

sightings search_all_libraries(tr_arena *arena) {
    sightings seen = {0};
    char folder[PATH_SIZE];
    for (size_t index = 0; index < 2 * (size_t)LIBRARY_COUNT; index++) {
        if (library_path(folder, index / 2, index % 2 ? "stages" : "courses")) {
            search_library(&seen, arena, folder);
        }
    }
    return seen;
}

void sightings_release(sightings *seen) {
    tr_list_release(&seen->stages);
    tr_list_release(&seen->courses);
}

const char *path_with_id(const tr_list *paths, const char *id) {
    size_t length = strlen(id);
    for (size_t index = 0; index < paths->count; index++) {
        const char *path = ((const char **)paths->items)[index];
        const char *name = tr_path_name(path);
        if (strncmp(name, id, length) == 0 &&
            (!name[length] || tr_equal_ignoring_case(name + length, ".zip"))) {
            return path;
        }
    }
    return NULL;
}

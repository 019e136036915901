#include "common/course_finder.h"

#include <stdlib.h>
#include <string.h>

#include "base/report.h"
#include "common/library_search.h"
#include "common/stage_finder.h"
#include "format/files/file.h"
#include "format/files/path.h"
#include "format/import/neverball/level.h"
#include "replay/playback.h"

tr_course *read_course(const char *path, tr_report *report) {
    char folders[LIBRARY_COUNT][PATH_SIZE];
    const char *libraries[LIBRARY_COUNT + 1] = {0};
    size_t count = 0;
    for (size_t index = 0; index < LIBRARY_COUNT; index++) {
        if (library_path(folders[index], index, "stages")) {
            libraries[count++] = folders[index];
        }
    }
    return tr_course_read(path, libraries, report);
}

bool resolve_course(char path[PATH_SIZE], const char *name) {
    return resolve_stage(path, name, NULL) && tr_is_course(path);
}

/* sets.txt gives the order of the stock sets. Add-ons follow them. */
static void list_sets_in(tr_list *paths, tr_arena *arena, const char *folder) {
    tr_file order = tr_file_read_text(tr_path_join(arena, folder, "sets.txt"), 1 << 20, NULL);
    tr_list files = {0};
    list_folder(&files, arena, folder);
    const char **names = files.items;
    char *rest = NULL;
    for (const char *line = order.bytes ? strtok_r(order.bytes, "\n", &rest) : NULL; line;
         line = strtok_r(NULL, "\n", &rest)) {
        for (size_t index = 0; index < files.count; index++) {
            if (names[index] && strcmp(tr_path_name(names[index]), line) == 0) {
                add_path(paths, names[index]);
                names[index] = NULL;
            }
        }
    }
    for (size_t index = 0; index < files.count; index++) {
        if (names[index] && strncmp(tr_path_name(names[index]), "set-", 4) == 0 &&
            tr_is_course(names[index])) {
            add_path(paths, names[index]);
        }
    }
    tr_list_release(&files);
    free(order.bytes);
}

void list_neverball_sets(tr_list *paths, tr_arena *arena) {
    const char *named = getenv("TRUNDLE_NEVERBALL");
    size_t before = paths->count;
    if (named && *named) {
        list_sets_in(paths, arena, named);
    }
    for (const char *const *folder = tr_neverball_folders;
         !named && *folder && paths->count == before; folder++) {
        list_sets_in(paths, arena, *folder);
    }
}

static tr_course *read_if_played(const char *path, const tr_course_heading *heading) {
    tr_course *course = tr_is_course(path) ? read_course(path, NULL) : NULL;
    uint8_t hash[TR_STAGE_HASH_SIZE];
    if (course && course->place_count == heading->length && tr_course_check(course, hash, NULL) &&
        memcmp(hash, heading->hash, sizeof hash) == 0) {
        return course;
    }
    tr_course_destroy(course);
    return NULL;
}

tr_course *find_replay_course(const tr_course_replay *replay, tr_report *report) {
    if (!tr_course_replay_check_rules(replay, report)) {
        return NULL;
    }
    tr_arena arena = {0};
    tr_list paths = {0};
    char last_seen[PATH_SIZE];
    if (recall_path(last_seen, replay->heading.hash)) {
        add_path(&paths, last_seen);
    }
    add_path(&paths, tr_path_folder(&arena, replay->file));
    sightings seen = search_all_libraries(&arena);
    for (size_t index = 0; index < seen.courses.count; index++) {
        add_path(&paths, ((const char **)seen.courses.items)[index]);
    }
    sightings_release(&seen);
    list_neverball_sets(&paths, &arena);
    tr_course *course = NULL;
    for (size_t index = 0; index < paths.count && !course; index++) {
        course = read_if_played(((const char **)paths.items)[index], &replay->heading);
    }
    tr_list_release(&paths);
    tr_arena_release(&arena);
    if (!course) {
        char hash[TR_STAGE_HASH_TEXT_SIZE];
        tr_report_add(report, TR_ERROR, "course_not_found", replay->file, NULL,
                      "cannot find its course, \"%s\", with hash %.16s; name it with --stage",
                      replay->heading.label, tr_stage_hash_text(hash, replay->heading.hash));
    }
    return course;
}

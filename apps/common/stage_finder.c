#include "common/stage_finder.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <trundle/load.h>
#include <unistd.h>

#include "base/arena.h"
#include "base/report.h"
#include "common/library_search.h"
#include "common/replay_file.h"
#include "format/course/course.h"
#include "format/load.h"
#include "format/pack/pack.h"
#include "format/text/spelling.h"
#include "replay/playback.h"

/* Under the saved data: a symbolic link to each stage, named by its hash. */
static const char remembered_folder[] = "known-stages";

static void offer_stages(tr_spelling *spelling, const char *folder, tr_hint *hint) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return;
    }
    for (struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        char path[PATH_SIZE];
        tr_spelling trial = *spelling;
        if (tr_spelling_offer(&trial, entry->d_name) && join_path(path, folder, entry->d_name) &&
            tr_is_stage_folder(path)) {
            *spelling = trial;
            *hint = tr_did_you_mean(entry->d_name);
        }
    }
    closedir(listing);
}

/* The nearest name of a stage that is here, shipped or installed. */
static tr_hint suggest_stage(const char *name) {
    tr_spelling spelling = {.written = name};
    tr_hint hint = {""};
    offer_stages(&spelling, ".", &hint);
    for (size_t index = 0; index < LIBRARY_COUNT; index++) {
        char folder[PATH_SIZE];
        if (library_path(folder, index, "stages")) {
            offer_stages(&spelling, folder, &hint);
        }
    }
    return hint;
}

static bool find_pack(char path[PATH_SIZE]) {
    size_t length = strlen(path);
    return snprintf(path + length, PATH_SIZE - length, ".zip") < (int)(PATH_SIZE - length) &&
           tr_is_pack(path);
}

/* Most lie right in a library, where they are found without a search. */
static bool find_at_top(char path[PATH_SIZE], const char *id, const char *folder,
                        bool (*is_wanted)(const char *path)) {
    for (size_t index = 0; index < LIBRARY_COUNT; index++) {
        if (library_path(path, index, folder) && join_path(path, path, id) &&
            (is_wanted(path) || find_pack(path))) {
            return true;
        }
    }
    return false;
}

static bool find_sorted_away(char path[PATH_SIZE], const char *id) {
    tr_arena arena = {0};
    sightings seen = search_all_libraries(&arena);
    const char *found = path_with_id(&seen.stages, id);
    found = found ? found : path_with_id(&seen.courses, id);
    bool fits = found && snprintf(path, PATH_SIZE, "%s", found) < PATH_SIZE;
    sightings_release(&seen);
    tr_arena_release(&arena);
    return fits;
}

bool resolve_stage(char path[PATH_SIZE], const char *name, tr_report *report) {
    struct stat status;
    bool exists = stat(name, &status) == 0;
    bool could_be_id = *name && *name != '.' && !strchr(name, '/');
    /* A folder that merely shares a stage's id does not hide that stage. */
    if (could_be_id && (!exists || (S_ISDIR(status.st_mode) && !tr_is_stage_folder(name))) &&
        find_at_top(path, name, "stages", tr_is_stage_folder)) {
        return true;
    }
    if (could_be_id && !exists &&
        (find_at_top(path, name, "courses", tr_is_course) || find_sorted_away(path, name))) {
        return true;
    }
    if ((could_be_id && !exists) || strlen(name) >= PATH_SIZE) {
        tr_report_add(report, TR_ERROR, "missing_file", name, NULL,
                      "there is no such file or folder, and no stage has that id%s",
                      suggest_stage(name).text);
        return false;
    }
    snprintf(path, PATH_SIZE, "%s", name);
    return true;
}

static bool remembered_link(char path[PATH_SIZE], const uint8_t hash[TR_STAGE_HASH_SIZE]) {
    char name[TR_STAGE_HASH_TEXT_SIZE];
    return saved_path(path, remembered_folder) &&
           join_path(path, path, tr_stage_hash_text(name, hash));
}

void remember_path(const uint8_t hash[TR_STAGE_HASH_SIZE], const char *path) {
    char target[PATH_SIZE];
    char place[PATH_SIZE];
    if (realpath(path, target) && saved_path(place, remembered_folder) &&
        make_folders(place, NULL) && remembered_link(place, hash) && !same_file(place, target)) {
        unlink(place);
        if (symlink(target, place) != 0) {
            return; /* its replays will need --stage */
        }
    }
}

void remember_stage(const tr_stage *stage, const char *path) {
    remember_path(tr_stage_get_facts(stage)->hash, path);
}

bool recall_path(char path[PATH_SIZE], const uint8_t hash[TR_STAGE_HASH_SIZE]) {
    char place[PATH_SIZE];
    return remembered_link(place, hash) && realpath(place, path);
}

static bool has_hash(const char *path, const uint8_t hash[TR_STAGE_HASH_SIZE]) {
    tr_stage *stage = tr_stage_load(path, NULL);
    bool same = stage && memcmp(tr_stage_get_facts(stage)->hash, hash, TR_STAGE_HASH_SIZE) == 0;
    tr_stage_destroy(stage);
    return same;
}

/* Reading the author's run is far quicker than loading the stage. */
static bool author_ran(const char *path, const uint8_t hash[TR_STAGE_HASH_SIZE]) {
    char file[PATH_SIZE];
    tr_replay *run = join_path(file, path, "author.replay") ? replay_file_read(file, NULL) : NULL;
    bool same = run && memcmp(tr_replay_get_facts(run)->stage_hash, hash, TR_STAGE_HASH_SIZE) == 0;
    tr_replay_destroy(run);
    return same;
}

static bool is_beside(char path[PATH_SIZE], const char *replay_path,
                      const uint8_t hash[TR_STAGE_HASH_SIZE]) {
    tr_arena arena = {0};
    snprintf(path, PATH_SIZE, "%s", tr_path_folder(&arena, replay_path));
    tr_arena_release(&arena);
    return tr_is_stage_folder(path) && has_hash(path, hash);
}

static bool search_libraries(char path[PATH_SIZE], const uint8_t hash[TR_STAGE_HASH_SIZE],
                             bool quickly) {
    tr_arena arena = {0};
    sightings seen = search_all_libraries(&arena);
    bool found = false;
    for (size_t index = 0; index < seen.stages.count && !found; index++) {
        snprintf(path, PATH_SIZE, "%s", ((const char **)seen.stages.items)[index]);
        found = (!quickly || author_ran(path, hash)) && has_hash(path, hash);
    }
    sightings_release(&seen);
    tr_arena_release(&arena);
    return found;
}

bool find_stage_quickly(char path[PATH_SIZE], const uint8_t hash[TR_STAGE_HASH_SIZE]) {
    return (recall_path(path, hash) && has_hash(path, hash)) || search_libraries(path, hash, true);
}

bool find_replay_stage(char path[PATH_SIZE], const tr_replay *replay, const char *replay_path,
                       tr_report *report) {
    if (!tr_replay_check_rules(replay, report)) {
        return false;
    }
    const tr_replay_facts *facts = tr_replay_get_facts(replay);
    char last_seen[PATH_SIZE];
    bool remembered = recall_path(last_seen, facts->stage_hash);
    if (remembered && has_hash(last_seen, facts->stage_hash)) {
        memcpy(path, last_seen, PATH_SIZE);
        return true;
    }
    bool found = replay_path && is_beside(path, replay_path, facts->stage_hash);
    found = found || search_libraries(path, facts->stage_hash, true) ||
            search_libraries(path, facts->stage_hash, false);
    if (!found) {
        char hash[TR_STAGE_HASH_TEXT_SIZE];
        tr_report_add(report, TR_ERROR, "stage_not_found", replay_path, NULL,
                      "cannot find its stage, \"%s\", with hash %.16s%s%s; name it with --stage",
                      facts->label, tr_stage_hash_text(hash, facts->stage_hash),
                      remembered ? ": it has changed at " : "", remembered ? last_seen : "");
    }
    return found;
}

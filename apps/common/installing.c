#include "common/installing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/report.h"
#include "common/course_finder.h"
#include "common/replace_file.h"
#include "format/files/file.h"
#include "format/pack/pack.h"
#include "format/write/naming.h"

static bool is_sound_course(const char *path, tr_report *report) {
    tr_course *course = read_course(path, report);
    bool sound = course && !course->flawed;
    tr_course_destroy(course);
    return sound;
}

static bool is_sound_stage(const char *path, tr_report *report) {
    tr_loaded loaded = tr_load(path, report);
    bool sound = loaded.stage != NULL;
    tr_loaded_release(&loaded);
    return sound;
}

static bool has_contents(const char *path, tr_file contents) {
    tr_file other = tr_file_read(path, contents.size, NULL);
    bool same = other.bytes && other.size == contents.size &&
                memcmp(other.bytes, contents.bytes, contents.size) == 0;
    free(other.bytes);
    return same;
}

static bool store(char installed[PATH_SIZE], const char *folder, const char *stem, tr_file contents,
                  tr_report *report) {
    stem += strspn(stem, "."); /* a hidden file would not be listed */
    for (unsigned number = 1;; number++) {
        char suffix[16] = "";
        char name[256];
        if (number > 1) {
            (void)snprintf(suffix, sizeof suffix, "-%u", number);
        }
        (void)snprintf(name, sizeof name, "%.230s%s.zip", *stem ? stem : "pack", suffix);
        if (!join_path(installed, folder, name) || access(installed, F_OK) != 0) {
            return replace_file(installed, contents.bytes, contents.size, report);
        }
        if (has_contents(installed, contents)) {
            return true;
        }
    }
}

bool install_pack(char installed[PATH_SIZE], const char *path, tr_report *report) {
    char folder[PATH_SIZE];
    bool course = tr_is_course(path);
    *installed = '\0';
    if (!tr_is_pack(path)) {
        tr_report_add(report, TR_ERROR, "not_a_pack", path, NULL, "this is not a zip file");
        return false;
    }
    if (!saved_path(folder, course ? "courses" : "stages")) {
        tr_report_add(report, TR_ERROR, "cannot_write", path, NULL,
                      "there is nowhere to install it: set HOME or TRUNDLE_HOME");
        return false;
    }
    if (!(course ? is_sound_course(path, report) : is_sound_stage(path, report)) ||
        !make_folders(folder, report)) {
        return false;
    }
    tr_arena arena = {0};
    tr_file contents = tr_file_read(path, TR_PACK_SIZE_LIMIT, report);
    bool stored =
        contents.bytes && store(installed, folder, tr_path_stem(&arena, path), contents, report);
    free(contents.bytes);
    tr_arena_release(&arena);
    return stored;
}

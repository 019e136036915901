#include "library/survey.h"

#include <stdlib.h>
#include <string.h>

#include "common/course_finder.h"
#include "common/library_search.h"
#include "format/files/path.h"
#include "format/text/encoding.h"

/* A stage is known by its folder, whether a course names that or the file in it. */
static uint32_t add_stage(survey *self, const char *path, entry_source source) {
    const char *name = tr_path_name(path);
    bool usual =
        tr_equal_ignoring_case(name, "stage.json") || tr_equal_ignoring_case(name, "config.json");
    path = usual ? tr_path_folder(&self->arena, path) : tr_arena_string(&self->arena, path);
    if (!path) {
        return 0;
    }
    char real[PATH_SIZE];
    const char *key = realpath(path, real) ? real : path;
    library_entry *added =
        tr_names_get(&self->numbers, key) ? NULL : TR_LIST_ADD(&self->stages, library_entry);
    if (added) {
        *added = (library_entry){.source = source, .path = path, .stamp = stamp_of(path)};
        tr_names_set(&self->numbers, &self->arena, key, (uint32_t)self->stages.count);
    }
    return tr_names_get(&self->numbers, key);
}

static void add_members(survey *self, found_course *added) {
    uint32_t count = added->course ? added->course->stage_count : 0;
    added->members = TR_ARENA_ARRAY(&self->arena, uint32_t, count);
    const uint32_t *order = count ? course_order(added->course) : NULL;
    self->arena.failed |= count && !order;
    for (uint32_t turn = 0; order && added->members && turn < count; turn++) {
        uint32_t index = order[turn];
        const char *file = added->course->stages[index].file;
        uint32_t number = file ? add_stage(self, file, added->found.source) : 0;
        added->members[index] = number;
        added->last_member = number > added->last_member ? number : added->last_member;
        if (number) {
            const library_entry *member = (library_entry *)self->stages.items + (number - 1);
            added->found.stamp = added->found.stamp * 31 + member->stamp;
        }
    }
}

static int64_t difficulty_of(const found_course *found) {
    bool given = found->course && found->course->metadata.difficulty.given;
    return given ? found->course->metadata.difficulty.value.raw : INT64_MAX;
}

static void add_courses(survey *self, const tr_list *paths, entry_source source) {
    size_t first = self->courses.count;
    if (paths->count == 0 || !tr_list_grow(&self->courses, paths->count, sizeof(found_course))) {
        return;
    }
    found_course *courses = (found_course *)self->courses.items + first;
    for (size_t index = 0; index < paths->count; index++) {
        const char *path = ((const char **)paths->items)[index];
        found_course next = {{true, source, .path = path, .stamp = stamp_of(path)},
                             .report = tr_report_create()};
        next.course = read_course(path, next.report);
        size_t place = index; /* easiest first, and otherwise as they were found */
        for (; place > 0 && difficulty_of(&courses[place - 1]) > difficulty_of(&next); place--) {
            courses[place] = courses[place - 1];
        }
        courses[place] = next;
    }
    for (size_t index = 0; index < paths->count; index++) {
        add_members(self, &courses[index]);
    }
}

static void add_source(survey *self, entry_source source) {
    static const char *const folders[SOURCE_COUNT][2] = {
        {"courses", "stages"}, {"courses", "stages"}, {SAVED_MAZES}};
    sightings seen = {0};
    for (size_t index = 0; index < 2 && folders[source][index]; index++) {
        char folder[PATH_SIZE];
        if ((source == SOURCE_SHIPPED ? shipped_path : saved_path)(folder,
                                                                   folders[source][index])) {
            search_library(&seen, &self->arena, folder);
        }
    }
    if (source == SOURCE_NEVERBALL) {
        list_neverball_sets(&seen.courses, &self->arena);
    }
    add_courses(self, &seen.courses, source);
    for (size_t index = 0; index < seen.stages.count; index++) {
        add_stage(self, ((const char **)seen.stages.items)[index], source);
    }
    sightings_release(&seen);
}

survey survey_folders(void) {
    survey self = {0};
    for (entry_source source = 0; source < SOURCE_COUNT; source++) {
        add_source(&self, source);
    }
    return self;
}

void survey_release(survey *self) {
    found_course *courses = self->courses.items;
    for (size_t index = 0; index < self->courses.count; index++) {
        tr_course_destroy(courses[index].course);
        tr_report_destroy(courses[index].report);
    }
    tr_list_release(&self->courses);
    tr_list_release(&self->stages);
    tr_names_release(&self->numbers);
    tr_arena_release(&self->arena);
}

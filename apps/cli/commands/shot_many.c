#include "cli/commands/shot_many.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/json.h"
#include "cli/loading.h"
#include "cli/progress.h"
#include "common/course_finder.h"
#include "common/replace_file.h"
#include "common/stage_finder.h"
#include "format/files/path.h"
#include "format/pack/pack.h"

enum {
    DEEPEST = 4 /* folders within the one that is named */
};

typedef struct sitting {
    invocation *call;
    const shot_options *options;
    shot_studio studio;
    tr_arena arena;
    tr_list stages;   /* paths */
    json_t *names;    /* of the pictures so far, each with how often it was wanted */
    json_t *pictures; /* for the result */
} sitting;

bool write_png(const char *path, const tr_image *image, tr_report *report) {
    size_t size = 0;
    uint8_t *bytes = tr_image_encode_png(image, &size);
    if (!bytes) {
        tr_report_add(report, TR_ERROR, "out_of_memory", path, NULL, "out of memory");
    }
    bool written = bytes && replace_file(path, bytes, size, report);
    free(bytes);
    return written;
}

static bool is_plain_folder(const char *path) {
    return tr_path_is_folder(path) && !tr_is_pack(path) && !tr_is_stage_folder(path);
}

bool names_many_stages(char path[PATH_SIZE], const char *operand) {
    return resolve_course(path, operand) ||
           (resolve_stage(path, operand, NULL) && is_plain_folder(path));
}

static bool is_stage(const char *path) {
    const char *ending = strrchr(tr_path_name(path), '.');
    bool file = ending && (strcasecmp(ending, ".sol") == 0 || strcasecmp(ending, ".json") == 0);
    return (file || tr_is_stage_folder(path) || tr_is_pack(path)) && !tr_is_course(path);
}

static void find_stages(sitting *self, const char *folder, int depth) {
    tr_list entries = {0};
    list_folder(&entries, &self->arena, folder);
    for (size_t index = 0; index < entries.count; index++) {
        const char *path = ((const char **)entries.items)[index];
        if (is_plain_folder(path) && depth < DEEPEST) {
            find_stages(self, path, depth + 1);
        } else if (is_stage(path)) {
            add_path(&self->stages, path);
        }
    }
    tr_list_release(&entries);
}

static void list_course(sitting *self, const char *path) {
    tr_course *course = read_course(path, self->call->report);
    for (uint32_t index = 0; course && index < course->stage_count; index++) {
        if (course->stages[index].file) {
            add_path(&self->stages, tr_arena_string(&self->arena, course->stages[index].file));
        }
    }
    tr_course_destroy(course);
}

/* After the stage's file or folder, with a number if another has had that name. */
static void name_picture(sitting *self, const char *stage, char name[PATH_SIZE]) {
    const char *last = tr_path_name(stage);
    if (strcasecmp(last, "stage.json") == 0 || strcasecmp(last, "config.json") == 0) {
        stage = tr_path_folder(&self->arena, stage);
        last = tr_path_name(stage);
    }
    const char *ending = tr_path_is_folder(stage) && !tr_is_pack(stage) ? NULL : strrchr(last, '.');
    int length = (int)(ending ? (size_t)(ending - last) : strlen(last));
    (void)snprintf(name, PATH_SIZE, "%.*s.png", length, last);
    json_t *uses = json_object_get(self->names, name);
    while (json_object_get(self->names, name)) {
        json_integer_set(uses, json_integer_value(uses) + 1);
        (void)snprintf(name, PATH_SIZE, "%.*s-%d.png", length, last, (int)json_integer_value(uses));
    }
    json_object_set_new_nocheck(self->names, name, json_integer(1));
}

static bool spares_stage(const char *file, const tr_document *document, tr_report *report) {
    bool clash = is_stage_file(file, document);
    if (clash) {
        tr_report_add(report, TR_ERROR, "cannot_write", file, NULL,
                      "the picture would overwrite this file, which is part of the stage");
    }
    return !clash;
}

static void shoot_one(sitting *self, const char *stage) {
    tr_report *report = self->call->report;
    char name[PATH_SIZE];
    char file[PATH_SIZE];
    tr_image image = {0};
    name_picture(self, stage, name);
    tr_loaded loaded = tr_load(stage, report);

    bool drawn = loaded.stage && join_path(file, option_text(self->call, "-o"), name) &&
                 spares_stage(file, loaded.document, report) &&
                 studio_shoot(&self->studio, &loaded, self->options, &image, report) &&
                 write_png(file, &image, report);
    json_array_append_new(self->pictures, json_pack("{so so}", "stage", text_as_json(stage), "file",
                                                    drawn ? text_as_json(file) : json_null()));
    tr_image_release(&image);
    tr_loaded_release(&loaded);
}

exit_status shoot_many(invocation *call, const shot_options *options, const char *path) {
    sitting self = {call, options, .names = json_object(), .pictures = json_array()};
    if (tr_is_course(path)) {
        list_course(&self, path);
    } else {
        find_stages(&self, path, 0);
    }
    uint32_t count = (uint32_t)self.stages.count;
    if (count == 0) {
        tr_report_add(call->report, TR_ERROR, "missing_file", path, NULL, "it holds no stage");
    } else if (make_folders(option_text(call, "-o"), call->report) &&
               studio_open(&self.studio, options, false, call->report)) {
        for (uint32_t index = 0; index < count; index++) {
            const char *stage = ((const char **)self.stages.items)[index];
            show_progress(index, count, stage);
            shoot_one(&self, stage);
        }
        end_progress();
    }
    json_object_update_new(call->result, json_pack("{si si so}", "width", options->width, "height",
                                                   options->height, "pictures", self.pictures));
    json_decref(self.names);
    studio_close(&self.studio);
    tr_list_release(&self.stages);
    tr_arena_release(&self.arena);
    return tr_report_error_count(call->report) ? STATUS_FAILED : STATUS_DONE;
}

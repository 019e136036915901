/* `trundle import`. A broken stage of a course is left out. If writing fails or is interrupted, all
 * of it is taken back, so that the same command can simply be run again. */
#include <inttypes.h>
#include <string.h>

#include "cli/courses.h"
#include "cli/interrupts.h"
#include "cli/json.h"
#include "cli/loading.h"
#include "cli/progress.h"
#include "common/terminal.h"
#include "format/files/path.h"
#include "format/text/encoding.h"
#include "format/write/naming.h"
#include "format/write/write.h"

typedef struct import_job {
    invocation *call;
    const char *folder;
    tr_draft draft;
    tr_arena arena;
    json_t *stages;
    tr_names taken;     /* by the stages' folders */
    const char **paths; /* of each stage of a course that was written */
    uint32_t written, total;
    bool whole; /* nothing was left out */
} import_job;

static bool start(import_job *job) {
    catch_interrupts();
    return tr_draft_start(&job->draft, job->folder, job->call->report);
}

static void list_stage(import_job *job, const tr_course_stage *stage, const char *folder) {
    json_t *entry = course_stage_as_json(stage);
    json_object_set_new(entry, "folder", stage->checked ? text_as_json(folder) : json_null());
    json_array_append_new(job->stages, entry);
    job->written += stage->checked;
}

static bool import_stage(import_job *job) {
    named_stage stage = {0};
    job->whole = load_named_stage(job->call, &stage, job->call->operand) && start(job) &&
                 tr_write_stage(&job->draft, job->folder, &stage.loaded);
    if (job->whole) {
        tr_course_stage entry = {.name = job->call->operand, .checked = true};
        memcpy(entry.hash, tr_stage_get_facts(stage.loaded.stage)->hash, sizeof entry.hash);
        list_stage(job, &entry, job->folder);
        json_object_set_new(job->call->result, "name", text_as_json(stage_title(&stage)));
        json_object_set_new(job->call->result, "hash", hash_as_json(entry.hash));
    }
    job->total = 1;
    tr_loaded_release(&stage.loaded);
    return job->whole;
}

/* A stage is known by its file's name, unless that is one that all stages share. */
static const char *folder_name(import_job *job, const tr_course_stage *stage) {
    tr_arena *arena = &job->arena;
    const char *file = stage->file ? stage->file : stage->name;
    const char *name = tr_path_stem(arena, file);
    if (tr_equal_ignoring_case(name, "stage") || tr_equal_ignoring_case(name, "config")) {
        name = tr_path_name(tr_path_folder(arena, file));
    }
    return tr_unique_name(arena, &job->taken, tr_safe_name(arena, name, "stage"));
}

static bool import_member(tr_course *course, uint32_t index, void *context) {
    import_job *job = context;
    tr_course_stage *stage = &course->stages[index];
    show_progress(index, course->stage_count, stage->name);
    const char *path = tr_path_join(&job->arena, "stages", folder_name(job, stage));
    const char *folder = tr_path_join(&job->arena, job->folder, path);
    tr_loaded loaded = tr_course_load_stage(course, index, job->call->report);
    stage->checked =
        loaded.stage && !job->arena.failed && tr_write_stage(&job->draft, folder, &loaded);
    tr_loaded_release(&loaded);
    job->paths[index] = stage->checked ? path : NULL;
    list_stage(job, stage, folder);
    if (!stage->checked && !job->draft.failed) {
        tr_report_add(job->call->report, TR_ERROR, "left_out", course->file, NULL,
                      "\"%s\" is left out of the imported course", stage->name);
    }
    return !job->draft.failed && !was_interrupted();
}

static bool import_course(import_job *job, const char *path) {
    tr_course *course = read_course(path, job->call->report);
    job->paths = course ? TR_ARENA_ARRAY(&job->arena, const char *, course->stage_count) : NULL;
    bool done = job->paths && start(job);
    if (done) {
        job->total = course->stage_count;
        tr_course_each_stage(course, import_member, job);
        end_progress();
        tr_names_release(&job->taken);
        done = job->written > 0 && tr_write_course(&job->draft, job->folder, course, job->paths);
        job->whole = add_course_facts(job->call->result, course);
    }
    tr_course_destroy(course);
    return done;
}

static void take_back(import_job *job) {
    if (was_interrupted()) {
        tr_report_add(job->call->report, TR_ERROR, "interrupted", job->folder, NULL,
                      "the import was interrupted");
    }
    tr_draft_undo(&job->draft, 0);
    json_array_clear(job->stages);
    json_object_set_new(job->call->result, "hash", json_null());
    if (job->written > 0 && !job->call->json) {
        puts("Nothing was imported.");
    }
}

static exit_status run_import(invocation *call) {
    import_job job = {.call = call, .folder = option_text(call, "-o"), .stages = json_array()};
    json_object_set_new(call->result, "name", json_null());
    char path[PATH_SIZE];
    bool done =
        resolve_course(path, call->operand) ? import_course(&job, path) : import_stage(&job);
    done &= !was_interrupted();
    if (!done) {
        take_back(&job);
    } else if (!call->json) {
        printf("Imported %" PRIu32 " of %" PRIu32 " stage%s into ", job.written, job.total,
               job.total == 1 ? "" : "s");
        print_escaped(stdout, job.folder);
        putchar('\n');
    }
    json_object_set_new(call->result, "stages", job.stages);
    tr_draft_release(&job.draft);
    tr_arena_release(&job.arena);
    return done && job.whole ? STATUS_DONE : STATUS_FAILED;
}

const command import_command = {
    .name = "import",
    .operand = "FILE",
    .summary = "Converts another game's stage or course into an editable folder",
    .options = {{"-o", "DIR", "The folder to write, which must be new or empty", true}},
    .run = run_import,
};

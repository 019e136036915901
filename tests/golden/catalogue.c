#include "golden/catalogue.h"

#include <dirent.h>
#include <stdlib.h>
#include <trundle/replay.h>

#include "format/files/path.h"
#include "support/testing.h"

static const char stages[] = TRUNDLE_SOURCE_FOLDER "/tests/golden/stages";

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

size_t visit_golden_runs(void (*visit)(const golden_run *run, void *context), void *context) {
    struct dirent **entries = NULL;
    int count = scandir(stages, &entries, is_visible, alphasort);
    tr_report *report = tr_report_create();
    tr_arena arena = {0};
    for (int index = 0; index < count; index++) {
        golden_run run = {.name = entries[index]->d_name};
        run.folder = tr_path_join(&arena, stages, run.name);
        run.loaded = tr_load(run.folder, report);
        run.replay = tr_file_read(tr_path_join(&arena, run.folder, "run.replay"),
                                  TR_REPLAY_MAX_BYTES, report);
        if (run.loaded.stage && run.replay.bytes) {
            visit(&run, context);
        }
        free(run.replay.bytes);
        tr_loaded_release(&run.loaded);
        free(entries[index]);
    }
    print_problems(report);
    bool clean = count > 0 && tr_report_count(report) == 0;
    tr_arena_release(&arena);
    tr_report_destroy(report);
    free(entries);
    return clean ? (size_t)count : 0;
}

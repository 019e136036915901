#include "common/starter.h"

#include <stdlib.h>

#include "common/folders.h"
#include "format/course/reading.h"
#include "format/write/naming.h"
#include "format/write/tree.h"

static bool write_files(tr_draft *draft, const char *folder, const char *name) {
    tr_arena *arena = &draft->arena;
    char path[PATH_SIZE];
    json_t *root = shipped_path(path, "starter/stage.json") ? tr_peek_json(path) : NULL;
    if (!root || !shipped_path(path, "schemas/stage.schema.json")) {
        tr_report_add(draft->report, TR_ERROR, "missing_file", "starter/stage.json", NULL,
                      "this is missing from the game's data, or damaged");
        json_decref(root);
        return false;
    }
    json_object_set_new(json_object_get(root, "metadata"), "name", tr_new_text(arena, name));
    const char *file = tr_path_join(arena, folder, "stage.json");
    return tr_write_json(draft, file, (tr_branch){arena, root}) && tr_draft_rename(draft, file) &&
           tr_draft_copy(draft, path, tr_path_join(arena, folder, tr_path_name(path)));
}

bool write_starter(const char *folder, const char *name, tr_report *report) {
    tr_draft draft = {0};
    char real[PATH_SIZE];
    bool written = tr_draft_start(&draft, folder, report);
    if (written && !name) {
        name = tr_path_name(realpath(folder, real) ? real : folder);
    }
    written = written && write_files(&draft, folder, name);
    if (!written) {
        tr_draft_undo(&draft, 0);
    }
    tr_draft_release(&draft);
    return written;
}

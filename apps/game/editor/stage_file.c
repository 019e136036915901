#include "editor/stage_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/replace_file.h"
#include "common/starter.h"
#include "format/course/reading.h"
#include "format/files/path.h"
#include "format/import/neverball/level.h"
#include "format/import/rolled_out/stage.h"
#include "format/load.h"
#include "format/pack/pack.h"
#include "format/reader.h"
#include "format/text/encoding.h"
#include "format/write/naming.h"
#include "format/write/write.h"
#include "profile/short_hash.h"

bool free_stage_folder(char path[PATH_SIZE], const char *stem) {
    tr_arena arena = {0};
    const char *name = tr_print(&arena, "stages/%s", stem);
    bool named = saved_path(path, name);
    for (int number = 2; named && access(path, F_OK) == 0; number++) {
        named = saved_path(path, tr_print(&arena, "%s-%d", name, number));
    }
    tr_arena_release(&arena);
    return named;
}

static bool is_native(const char *file) {
    json_t *root = tr_is_neverball_level(file) ? NULL : tr_peek_json(file);
    bool native = root && !tr_is_rolled_out(root);
    json_decref(root);
    return native;
}

/* A file in a pack has no real path. */
static bool is_users_own(const char *file) {
    char shipped[PATH_SIZE];
    char folder[PATH_SIZE];
    char real[PATH_SIZE];
    return realpath(file, real) &&
           !(shipped_path(shipped, "") && realpath(shipped, folder) &&
             join_path(folder, folder, "") && strncmp(real, folder, strlen(folder)) == 0);
}

/* Our own files are copied as they are; another game's are converted. */
static bool copy_stage(char path[PATH_SIZE], const tr_loaded *loaded, tr_report *report) {
    const tr_document *document = loaded->document;
    tr_draft draft = {0};
    tr_arena *arena = &draft.arena;
    bool native = is_native(document->play.file);
    const char *named =
        tr_is_neverball_level(document->play.file) ? document->play.file : document->folder;
    const char *stem = tr_safe_name(arena, tr_path_stem(arena, named), "stage");
    bool copied = free_stage_folder(path, tr_print(arena, "%s-copy", stem)) &&
                  tr_draft_start(&draft, path, report) &&
                  (native || tr_write_stage(&draft, path, loaded));
    size_t prefix = strlen(document->folder);
    for (uint32_t index = document->source_count; native && copied && index-- > 0;) {
        const char *file = document->sources[index];
        bool inside = strncmp(file, document->folder, prefix) == 0;
        const char *name = inside ? file + prefix : tr_path_name(file);
        const char *copy = tr_path_join(arena, path, index ? name : "stage.json");
        copied = access(copy, F_OK) == 0 || tr_draft_copy(&draft, file, copy);
    }
    if (!copied) {
        tr_draft_undo(&draft, 0);
    }
    tr_draft_release(&draft);
    return copied;
}

bool find_editable(char path[PATH_SIZE], const char *stage, bool *copied, tr_report *report) {
    (void)snprintf(path, PATH_SIZE, "%s", stage);
    *copied = false;
    bool absent = access(stage, F_OK) != 0 && !tr_is_stage_folder(stage);
    if (absent || (tr_path_is_folder(stage) && !tr_is_stage_folder(stage))) {
        if (write_starter(stage, NULL, absent ? report : NULL)) {
            return true;
        }
    }
    tr_report *problems = tr_report_create();
    tr_loaded loaded = tr_load(stage, problems);
    const char *file = loaded.document ? loaded.document->play.file : NULL;
    bool native = file && is_native(file);
    bool found = native && is_users_own(file);
    if (!found && file && (native || loaded.stage)) {
        found = *copied = copy_stage(path, &loaded, report);
    } else if (!found && !absent) {
        tr_report_append(report, problems);
    }
    tr_report_destroy(problems);
    tr_loaded_release(&loaded);
    return found;
}

bool autosave_path(char path[PATH_SIZE], const char *file) {
    char name[64];
    (void)snprintf(name, sizeof name, "autosave/%016" PRIx64 ".json",
                   short_hash(file, strlen(file)));
    return saved_path(path, name);
}

bool stage_file_open(stage_file *self, model *stage, const char *path, tr_report *report) {
    tr_arena arena = {0};
    const char *file =
        tr_path_is_folder(path) ? tr_path_resolve(&arena, path, "stage.json").file : path;
    char folder[PATH_SIZE];
    *self = (stage_file){.saved_is_first = true};
    *stage = (model){0};
    if (file && realpath(tr_path_folder(&arena, file), folder) &&
        join_path(self->path, folder, tr_path_name(file)) &&
        autosave_path(self->autosave, self->path)) {
        self->first = tr_file_read(self->path, TR_JSON_SIZE_LIMIT, report);
    }
    tr_arena_release(&arena);
    const char *bytes = self->first.bytes;
    if (bytes && (strlen(bytes) != self->first.size || !model_open(stage, bytes))) {
        tr_file text = tr_file_read_text(self->path, TR_JSON_SIZE_LIMIT, report);
        model_close(stage);
        model_open(stage, text.bytes ? text.bytes : "");
        free(text.bytes);
    }
    if (!stage->json.text) {
        tr_report_add(report, TR_ERROR, "not_a_stage", path, NULL, "this is no stage to edit");
        return false;
    }
    self->first_text = strdup(stage->json.text);
    self->saved_text = strdup(stage->json.text);
    return self->first_text && self->saved_text;
}

void stage_file_close(stage_file *self) {
    free(self->first.bytes);
    free(self->first_text);
    free(self->saved_text);
    *self = (stage_file){0};
}

bool is_unsaved(const stage_file *self, const model *stage) {
    return strcmp(self->saved_text, stage->json.text) != 0;
}

/* One that has gone has nothing to lose. */
static bool changed_on_disk(const stage_file *self) {
    tr_file known =
        self->saved_is_first ? self->first : (tr_file){self->saved_text, strlen(self->saved_text)};
    tr_file now = tr_file_read(self->path, TR_JSON_SIZE_LIMIT, NULL);
    bool changed = now.bytes
                       ? now.size != known.size || memcmp(now.bytes, known.bytes, now.size) != 0
                       : access(self->path, F_OK) == 0;
    free(now.bytes);
    return changed;
}

save_result stage_file_save(stage_file *self, const model *stage, bool overwrite,
                            tr_report *report) {
    if (!overwrite && changed_on_disk(self)) {
        return SAVE_CONFLICT;
    }
    bool as_first = strcmp(stage->json.text, self->first_text) == 0;
    tr_file bytes = as_first ? self->first : (tr_file){stage->json.text, stage->json.size};
    char *text = strdup(stage->json.text);
    if (!text || !replace_file(self->path, bytes.bytes, bytes.size, report)) {
        free(text);
        return SAVE_FAILED;
    }
    free(self->saved_text);
    self->saved_text = text;
    self->saved_is_first = as_first;
    autosave_discard(self);
    return SAVE_DONE;
}

bool autosave_write(const stage_file *self, const model *stage, tr_report *report) {
    char folder[PATH_SIZE];
    if (!is_unsaved(self, stage)) {
        autosave_discard(self);
        return true;
    }
    return saved_path(folder, "autosave") && make_folders(folder, report) &&
           replace_file(self->autosave, stage->json.text, stage->json.size, report);
}

void autosave_discard(const stage_file *self) {
    (void)remove(self->autosave);
}

bool autosave_recover(const stage_file *self, model *stage, bool restore) {
    tr_file kept = tr_file_read(self->autosave, TR_JSON_SIZE_LIMIT, NULL);
    source checked = {0};
    bool found = kept.bytes && source_open(&checked, kept.bytes) &&
                 strcmp(kept.bytes, stage->json.text) != 0;
    if (found && restore) {
        select_only(stage, NO_PART);
        source_splice(&stage->json, 0, stage->json.size, kept.bytes);
        model_commit(stage);
    }
    source_close(&checked);
    free(kept.bytes);
    return found;
}

/* The file behind a model: finding one that may be edited, saving it, and the autosave that holds
 * unsaved work under the saved data. */
#ifndef GAME_EDITOR_STAGE_FILE_H
#define GAME_EDITOR_STAGE_FILE_H

#include "common/folders.h"
#include "editor/model.h"
#include "format/files/file.h"

typedef struct stage_file {
    char path[PATH_SIZE], autosave[PATH_SIZE];
    tr_file first; /* its bytes when it was opened, in whatever encoding */
    char *first_text;
    char *saved_text;
    bool saved_is_first;
} stage_file;

typedef enum save_result {
    SAVE_DONE,
    SAVE_FAILED,
    SAVE_CONFLICT /* something else has changed the file, which is left as it is */
} save_result;

/* A folder that is absent or empty gets the starter. A pack, a shipped stage or another game's is
 * copied into the user's stages, and `copied` is set. */
bool find_editable(char path[PATH_SIZE], const char *stage, bool *copied, tr_report *report);
/* A name in the user's stages that nothing has. */
bool free_stage_folder(char path[PATH_SIZE], const char *stem);

/* Of a folder or a JSON file. False, with the reason in the report. Close both either way. */
bool stage_file_open(stage_file *self, model *stage, const char *path, tr_report *report);
void stage_file_close(stage_file *self);

bool is_unsaved(const stage_file *self, const model *stage);
/* Atomic. A file that is not UTF-8 becomes so, unless its text is as it was when opened. */
save_result stage_file_save(stage_file *self, const model *stage, bool overwrite,
                            tr_report *report);

/* Where the unsaved work on a file with that real path is kept: the whole text of the stage. */
bool autosave_path(char path[PATH_SIZE], const char *file);
/* Writes unsaved work, or removes the autosave if there is none. */
bool autosave_write(const stage_file *self, const model *stage, tr_report *report);
void autosave_discard(const stage_file *self);
/* Whether an earlier run left work that differs from the model. With `restore`, it is taken, as one
 * step. */
bool autosave_recover(const stage_file *self, model *stage, bool restore);

#endif

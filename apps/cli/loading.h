/* Opening what a command's arguments name, and keeping its outputs off those files. */
#ifndef APPS_CLI_LOADING_H
#define APPS_CLI_LOADING_H

#include <trundle/replay.h>

#include "cli/command.h"
#include "common/folders.h"
#include "format/load.h"

typedef struct named_stage {
    char path[PATH_SIZE];
    tr_loaded loaded; /* for the caller to release, after a failure too */
} named_stage;

/* Loads STAGE into a zeroed `found`. */
bool load_named_stage(invocation *call, named_stage *found, const char *name);

/* The same for the stage that --stage names, or else the one with the replay's hash. */
bool load_replay_stage(invocation *call, named_stage *found, const tr_replay *replay,
                       const char *replay_path);

/* Its name, else its id, else the name of its folder. */
const char *stage_title(const named_stage *stage);

/* Whether the document was read from that file, or names it. */
bool is_stage_file(const char *path, const tr_document *document);

/* Whether the path of an option such as "-o" may be written: it is no file of the stage, and no
 * other argument names it. Reports wrong usage otherwise. `stage` may be NULL. */
bool check_output(invocation *call, const char *name, const named_stage *stage);

#endif

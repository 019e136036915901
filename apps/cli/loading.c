#include "cli/loading.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "common/stage_finder.h"
#include "format/files/path.h"

static bool load(invocation *call, named_stage *found) {
    found->loaded = tr_load(found->path, call->report);
    return found->loaded.stage != NULL;
}

bool load_named_stage(invocation *call, named_stage *found, const char *name) {
    return resolve_stage(found->path, name, call->report) && load(call, found);
}

bool load_replay_stage(invocation *call, named_stage *found, const tr_replay *replay,
                       const char *replay_path) {
    const char *name = option_text(call, "--stage");
    if (name) {
        return load_named_stage(call, found, name);
    }
    return find_replay_stage(found->path, replay, replay_path, call->report) && load(call, found);
}

const char *stage_title(const named_stage *stage) {
    tr_document *document = stage->loaded.document;
    const char *name = tr_text_choose(&document->metadata.name, NULL);
    if (*name || document->metadata.id) {
        return *name ? name : document->metadata.id;
    }
    char folder[PATH_SIZE];
    const char *kept = document->folder && realpath(document->folder, folder)
                           ? tr_arena_string(&document->arena, tr_path_name(folder))
                           : NULL;
    return kept ? kept : "";
}

bool is_stage_file(const char *path, const tr_document *document) {
    bool found = false;
    for (uint32_t index = 0; index < document->source_count; index++) {
        found |= same_file(path, document->sources[index]);
    }
    return found;
}

bool check_output(invocation *call, const char *name, const named_stage *stage) {
    const char *path = option_text(call, name);
    struct stat status;
    if (!path || stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return true;
    }
    if (stage && is_stage_file(path, stage->loaded.document)) {
        usage_error(call, "%s would overwrite %s, which is part of the stage", name, path);
        return false;
    }
    const char *other =
        call->operand && same_file(path, call->operand) ? call->command->operand : NULL;
    for (int index = 0; index < MAX_OPTIONS; index++) {
        const char *value = call->values[index];
        if (value && value != path &&
            same_file(path, strcmp(value, "-") == 0 ? "/dev/stdin" : value)) {
            other = call->command->options[index].name;
        }
    }
    if (other) {
        usage_error(call, "%s would overwrite %s, which is also the file of %s", name, path, other);
    }
    return !other;
}

/* The stages and courses that come with the game are played from their files. The store has only
 * their descriptions and pictures. */
#include <stdlib.h>

#include "common/course_finder.h"
#include "format/files/path.h"
#include "server/log.h"
#include "server/server.h"
#include "server/worker/subject.h"

/* A course with no picture of its own shows that of its first stage. */
static json_t *preview_of(const subject *loaded, const char *path, tr_arena *arena) {
    tr_file preview = find_preview(path);
    if (!preview.bytes && loaded->course && loaded->course->stage_count > 0) {
        const char *first = loaded->course->stages[0].file;
        preview = find_preview(tr_path_is_folder(first) ? first : tr_path_folder(arena, first));
    }
    json_t *bytes = json_stringn_nocheck(preview.bytes, preview.size);
    free(preview.bytes);
    return bytes;
}

static void describe_folder(server *self, const char *name, json_t *described) {
    tr_arena arena = {0};
    tr_list paths = {0};
    list_folder(&paths, &arena, tr_path_join(&arena, self->options->data, name));
    for (size_t index = 0; index < paths.count; index++) {
        const char *path = ((const char **)paths.items)[index];
        subject loaded;
        if (!subject_load(&loaded, path, self->options->data, NULL)) {
            log_line("left out %s: `trundle check` tells why", path);
            continue;
        }
        json_t *facts = describe_stage(&loaded);
        json_object_set_new(facts, "id", tidy_text(tr_path_name(path), 255));
        json_object_set_new(facts, "preview", preview_of(&loaded, path, &arena));
        json_object_set_new(self->shipped, text_of(facts, "hash"), json_string(path));
        json_array_append_new(described, facts);
        subject_release(&loaded);
    }
    tr_list_release(&paths);
    tr_arena_release(&arena);
}

bool add_shipped(server *self) {
    json_t *described = json_array();
    describe_folder(self, "stages", described);
    describe_folder(self, "courses", described);
    transaction *store = transaction_begin(self->database, true);
    store_unlist_shipped(store);
    for (size_t index = 0; index < json_array_size(described); index++) {
        const json_t *facts = json_array_get(described, index);
        const char *hash = text_of(facts, "hash");
        if (!store_is_banned(store, hash)) {
            const json_t *preview = json_object_get(facts, "preview");
            store_save_stage(store, facts, text_of(facts, "id"), NULL);
            store_save_file(store, hash, "preview", json_string_value(preview),
                            json_string_length(preview));
        }
    }
    log_line("%zu stages and courses in %s", json_array_size(described), self->options->data);
    json_decref(described);
    return transaction_end(store, true);
}

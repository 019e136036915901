#include "server/api/api.h"
#include "server/http/access.h"

/* The first to share a stage keeps its name and looks. One that the game no longer ships is free.
 */
static bool may_replace(const call *self, const json_t *known) {
    return !json_object_get(self->server->shipped, text_of(known, "hash")) &&
           (number_of(known, "pack_bytes") == 0 || field_is(known, "uploader", self->player));
}

static void keep_stage(call *self, const message *described) {
    transaction *store = self->store;
    const char *hash = text_of(described->head, "hash");
    if (!check_ban(self, self->player, "player") || !check_ban(self, hash, "stage")) {
        return;
    }
    json_t *known = store_stage(store, hash);
    if (!known || may_replace(self, known)) {
        store_save_player(store, self->player, NULL);
        store_save_stage(store, described->head, NULL, self->player);
        store_save_file(store, hash, "pack", self->body.items, self->body.count);
        store_save_file(store, hash, "preview", described->parts[0].bytes,
                        described->parts[0].size);
    }
    answer_json(self, known ? 200 : 201, store_stage(store, hash));
}

void post_stage(call *self) {
    if (self->body.count == 0) {
        refuse(self, 422, "damaged_pack", "the body must be a pack, and is empty");
        return;
    }
    message described;
    if (consult_worker(self, "", &described)) {
        call_begin(self, true);
        keep_stage(self, &described);
        call_end(self);
    }
    message_release(&described);
}

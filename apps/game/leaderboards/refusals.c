#include "leaderboards/refusals.h"

#include <string.h>

#include "leaderboards/account.h"
#include "profile/saved_json.h"

static const char file_name[] = LEADERBOARDS_FOLDER "/refused.json";

void refusals_read(refusals *self, tr_report *report) {
    json_t *root = saved_json_read(file_name, report);
    const json_t *list = json_object_get(root, "runs");
    *self = (refusals){0};
    for (size_t index = 0; index < json_array_size(list) && index < REFUSAL_LIMIT; index++) {
        const char *label = NULL;
        const char *id = NULL;
        const char *message = NULL;
        json_int_t time_ms = 0;
        if (json_unpack(json_array_get(list, index), "{ss sI ss ss}", "stage", &label, "time_ms",
                        &time_ms, "id", &id, "message", &message) == 0) {
            refusal *entry = &self->runs[self->count++];
            entry->time_ms = (uint64_t)time_ms;
            tr_copy_text(entry->label, sizeof entry->label, label);
            tr_copy_text(entry->why.id, sizeof entry->why.id, id);
            tr_copy_text(entry->why.message, sizeof entry->why.message, message);
        }
    }
    json_decref(root);
}

void refusals_add(refusals *self, const refusal *entry) {
    int place = 0;
    while (place < self->count && place < REFUSAL_LIMIT - 1 &&
           (strcmp(self->runs[place].label, entry->label) != 0 ||
            strcmp(self->runs[place].why.id, entry->why.id) != 0)) {
        place++;
    }
    memmove(self->runs + 1, self->runs, (size_t)place * sizeof *entry);
    self->runs[0] = *entry;
    self->count += place == self->count;
    json_t *list = json_array();
    for (const refusal *next = self->runs; next < self->runs + self->count; next++) {
        json_array_append_new(list, json_pack("{ss sI ss ss}", "stage", next->label, "time_ms",
                                              (json_int_t)next->time_ms, "id", next->why.id,
                                              "message", next->why.message));
    }
    json_t *changes = json_pack("{so}", "runs", list);
    saved_json_change(file_name, changes, NULL);
    json_decref(changes);
}

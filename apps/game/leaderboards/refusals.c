#include "leaderboards/refusals.h"

#include <string.h>

static const char file_name[] = "refused.json";

void refusals_read(leaderboards *self) {
    json_t *list = read_leaderboards_file(file_name);
    for (size_t index = 0; index < json_array_size(list) && index < REFUSAL_LIMIT; index++) {
        const char *label = NULL;
        const char *id = NULL;
        const char *message = NULL;
        json_int_t time_ms = 0;
        if (json_unpack(json_array_get(list, index), "{ss sI ss ss}", "stage", &label, "time_ms",
                        &time_ms, "id", &id, "message", &message) == 0) {
            refusal *entry = &self->refusals[self->refusal_count++];
            entry->time_ms = (uint64_t)time_ms;
            tr_copy_text(entry->label, sizeof entry->label, label);
            tr_copy_text(entry->why.id, sizeof entry->why.id, id);
            tr_copy_text(entry->why.message, sizeof entry->why.message, message);
        }
    }
    json_decref(list);
}

void refusals_add(leaderboards *self, const refusal *entry) {
    int place = 0;
    while (place < self->refusal_count && place < REFUSAL_LIMIT - 1 &&
           (strcmp(self->refusals[place].label, entry->label) != 0 ||
            strcmp(self->refusals[place].why.id, entry->why.id) != 0)) {
        place++;
    }
    memmove(self->refusals + 1, self->refusals, (size_t)place * sizeof *entry);
    self->refusals[0] = *entry;
    self->refusal_count += place == self->refusal_count;
    json_t *list = json_array();
    for (const refusal *next = self->refusals; next < self->refusals + self->refusal_count;
         next++) {
        json_array_append_new(list, json_pack("{ss sI ss ss}", "stage", next->label, "time_ms",
                                              (json_int_t)next->time_ms, "id", next->why.id,
                                              "message", next->why.message));
    }
    write_leaderboards_file(file_name, list, NULL);
}

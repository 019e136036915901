#include "screens/play/timeline.h"

#include <string.h>

#define FIRST_SPACING 30
#define KEY_BUDGET ((size_t)32 << 20) /* bytes */

static size_t key_size(const timeline *self) {
    return (tr_state_size(self->cursor) + 7) / 8 * 8;
}

static tr_state *key_at(const timeline *self, size_t index) {
    return (tr_state *)((char *)self->keys.items + index * key_size(self));
}

bool timeline_create(timeline *self, const tr_stage *stage, const tr_options *options) {
    *self = (timeline){stage, options && options->players ? options->players : 1,
                       .spacing = FIRST_SPACING, .budget = KEY_BUDGET,
                       .cursor = tr_state_create(stage, options)};
    if (self->cursor) {
        timeline_note(self, self->cursor);
    }
    return self->keys.count == 1;
}

void timeline_release(timeline *self) {
    tr_list_release(&self->inputs);
    tr_list_release(&self->keys);
    tr_state_destroy(self->cursor);
    *self = (timeline){0};
}

uint32_t timeline_length(const timeline *self) {
    return (uint32_t)(self->inputs.count / self->players);
}

const tr_input *timeline_inputs(const timeline *self, uint32_t tick) {
    static const tr_input centred[TR_MAX_PLAYERS];
    const tr_input *all = self->inputs.items;
    return tick < timeline_length(self) ? all + (size_t)tick * self->players : centred;
}

bool timeline_append(timeline *self, const tr_input *inputs, uint32_t ticks) {
    size_t count = (size_t)ticks * self->players;
    tr_input *added = count ? tr_list_grow(&self->inputs, count, sizeof *inputs) : NULL;
    if (added) {
        memcpy(added, inputs, count * sizeof *inputs);
    }
    return added || !count;
}

void timeline_cut(timeline *self, uint32_t tick) {
    if (tick < timeline_length(self)) {
        size_t kept = tick / self->spacing + 1;
        self->inputs.count = (size_t)tick * self->players;
        self->keys.count = kept < self->keys.count ? kept : self->keys.count;
    }
    if (tick == 0) {
        self->spacing = FIRST_SPACING;
    }
}

static void thin_out(timeline *self) {
    self->keys.count = (self->keys.count + 1) / 2;
    self->spacing *= 2;
    for (size_t index = 1; index < self->keys.count; index++) {
        memcpy(key_at(self, index), key_at(self, index * 2), key_size(self));
    }
}

void timeline_note(timeline *self, const tr_state *state) {
    if (tr_state_tick(state) != (uint64_t)self->keys.count * self->spacing) {
        return;
    }
    void *added = tr_list_grow(&self->keys, 1, key_size(self));
    if (added) {
        memcpy(added, state, tr_state_size(state));
    }
    if (self->keys.count > 8 && self->keys.count * key_size(self) > self->budget) {
        thin_out(self);
    }
}

const tr_state *timeline_state(timeline *self, uint32_t tick) {
    size_t index = tick / self->spacing;
    tr_state_copy(self->cursor,
                  key_at(self, index < self->keys.count ? index : self->keys.count - 1));
    for (uint32_t at = tr_state_tick(self->cursor); at < tick; at++) {
        tr_step(self->stage, self->cursor, timeline_inputs(self, at), NULL);
        timeline_note(self, self->cursor);
    }
    return self->cursor;
}

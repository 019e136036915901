/* Names, and what leads from one part to another: a `to`, or a clock that a touch sets. */
#include <string.h>

#include "editor/edits.h"
#include "format/write/naming.h"

static bool is_name_of_another(model *self, int index, const char *name) {
    for (int other = 0; other < part_count(self); other++) {
        if (other != index && strcmp(part_word(self, other, "name"), name) == 0) {
            return true;
        }
    }
    return false;
}

const char *ensure_name(model *self, int index) {
    const char *own = part_word(self, index, "name");
    const char *stem = *own ? own : part_type(self, index);
    const char *name = stem;
    for (int number = 2; is_name_of_another(self, index, name); number++) {
        name = tr_print(&self->json.scratch, "%s-%d", stem, number);
    }
    if (name != own) {
        source_set_word(&self->json, part_at(self, index).at, "name", name);
    }
    return name;
}

void rename_part(model *self, int index, const char *name) {
    source *json = &self->json;
    const char *old = part_word(self, index, "name");
    bool unique = *old && !is_name_of_another(self, index, old);
    if (*name) {
        source_set_word(json, part_at(self, index).at, "name", name);
    } else {
        source_remove(json, source_member(json, part_at(self, index).at, "name"));
    }
    for (int other = 0; unique && other < part_count(self); other++) {
        if (strcmp(part_word(self, other, "to"), old) == 0) {
            const char *given = ensure_name(self, index);
            source_set_word(json, part_at(self, other).at, "to", given);
        }
    }
}

static spot first_action(model *self, int index) {
    spot touch = source_given(&self->json, part_at(self, index).at, "on_touch");
    return source_kind(&self->json, touch) == '[' ? source_first(&self->json, touch) : touch;
}

const char *ensure_action(model *self, int index) {
    source *json = &self->json;
    const char *clock = source_word(json, first_action(self, index), "clock");
    if (!*clock) {
        clock = free_key(self, "clocks", "switch");
        source_set(json, part_at(self, index).at, "on_touch",
                   tr_print(&json->scratch, "{\"clock\": \"%s\", \"speed\": 1}", clock));
        source_put(json, source_ensure(json, ROOT, "clocks", "{}"), clock, "{\"speed\": 0}");
    }
    return clock;
}

static bool has_effect(model *self, int index, const char *effect) {
    return strcmp(part_word(self, index, "effect"), effect) == 0;
}

bool can_link_from(model *self, int from) {
    return part_is(self, from, "wormhole") || part_is(self, from, "switch") ||
           part_is(self, from, "mesh") || has_effect(self, from, "teleport") ||
           has_effect(self, from, "trigger");
}

bool can_link(model *self, int from, int to) {
    if (!can_link_from(self, from) || !part_at(self, to).node) {
        return false;
    }
    if (part_is(self, from, "wormhole")) {
        return from != to && part_is(self, to, "wormhole");
    }
    return from != to || part_is(self, from, "mesh");
}

static void lead(model *self, int from, int to) {
    const char *name = ensure_name(self, to);
    source_set_word(&self->json, part_at(self, from).at, "to", name);
}

bool link_parts(model *self, int from, int to) {
    if (!can_link(self, from, to)) {
        return false;
    }
    if (part_is(self, from, "wormhole")) {
        lead(self, from, to);
        lead(self, to, from);
    } else if (has_effect(self, from, "teleport")) {
        lead(self, from, to);
    } else {
        const char *clock = ensure_action(self, from);
        if (movement_of(self, to).kind == MOVEMENT_NONE) {
            set_movement(self, to, usual_movement(MOVEMENT_SLIDE));
        }
        source_set_word(&self->json, part_at(self, to).at, "clock", clock);
    }
    return true;
}

bool are_linked(model *self, int from, int to) {
    source *json = &self->json;
    const char *target = part_word(self, from, "to");
    if (*target) {
        return strcmp(target, part_word(self, to, "name")) == 0;
    }
    const char *clock = part_word(self, to, "clock");
    bool list = source_kind(json, source_member(json, part_at(self, from).at, "on_touch")) == '[';
    for (spot at = first_action(self, from); at && *clock; at = list ? source_next(json, at) : 0) {
        if (strcmp(source_word(json, at, "clock"), clock) == 0) {
            return true;
        }
    }
    return false;
}

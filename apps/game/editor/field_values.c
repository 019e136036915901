/* Reading and changing what a row stands for. */
#include <string.h>

#include "editor/edits.h"
#include "editor/fields.h"
#include "editor/pieces.h"
#include "format/write/naming.h"

const paint paints[PAINT_COUNT] = {{"red", 0xf0483e},   {"orange", 0xff9f1c}, {"yellow", 0xffd93b},
                                   {"green", 0x4bd06a}, {"blue", 0x3d8bff},   {"purple", 0xa565f0},
                                   {"pink", 0xff7fb0},  {"white", 0xf4f4f4},  {"slate", 0x454c63}};

static bool is(const field *row, const char *path) {
    return strcmp(row->path, path) == 0;
}

static spot spot_of(model *self, const field *row) {
    return source_find(&self->json, row->owner, row->path);
}

static double usual_number(const field *row, int place) {
    return is(row, "down") && place == 1 ? -1 : row->usual;
}

double field_number(model *self, const field *row, int place) {
    source *json = &self->json;
    spot at = spot_of(self, row);
    if (*row->path == '@') {
        movement now = movement_of(self, row->part);
        return is(row, "@amount") ? now.amount : now.seconds;
    }
    if (is(row, "rotation")) {
        return part_angles(self, row->part).raw[place];
    }
    at = source_kind(json, at) == '[' ? source_item(json, at, (size_t)place) : at;
    return source_number(json, at, usual_number(row, place));
}

bool field_is_on(model *self, const field *row) {
    char kind = source_kind(&self->json, spot_of(self, row));
    if (row->kind == FIELD_PRESENCE) {
        return kind != 'n' && (kind || is(row, "time_limit"));
    }
    return kind == 't' || (kind != 'f' && row->usual > 0);
}

const char *field_text(model *self, const field *row) {
    spot at = source_given(&self->json, row->owner, row->path);
    if (*row->path == '@') {
        movement now = movement_of(self, row->part);
        if (is(row, "@axis")) {
            return row->words[now.axis];
        }
        return now.kind == MOVEMENT_OTHER ? part_word(self, row->part, "animation")
                                          : row->words[now.kind];
    }
    if (!at) {
        return row->words ? row->words[0] : "";
    }
    return source_kind(&self->json, at) == '"' ? source_string(&self->json, at)
                                               : source_excerpt(&self->json, at);
}

static void set_vector(model *self, const field *row, int place, double value) {
    vec3s values = glms_vec3_zero();
    for (int other = 0; other < row->count; other++) {
        values.raw[other] = (float)(other == place ? value : field_number(self, row, other));
    }
    if (is(row, "position")) {
        set_position(self, row->part, values);
    } else if (is(row, "rotation")) {
        set_angles(self, row->part, values);
    } else {
        source_set_numbers(&self->json, row->owner, row->path, values.raw, row->count);
    }
}

/* A track piece curves round its origin, so it is put back on the end that it started from. */
static void set_parameter(model *self, const field *row, const char *numeral) {
    mat4s before[MOST_ENDS];
    bool track = ends_of(self, row->part, before) > 0;
    source_set(&self->json, row->owner, row->path, numeral);
    if (track) {
        join_end(self, row->part, 0, glms_rotate_y(before[0], GLM_PIf));
    }
}

void field_set_number(model *self, const field *row, int place, double value) {
    source *json = &self->json;
    if (isnan(value) && !row->count && *row->path != '@') {
        source_remove(json, spot_of(self, row));
        return;
    }
    value = isnan(value) ? usual_number(row, place) : fmin(fmax(value, -1e6), 1e6);
    value = row->least < row->most ? fmin(fmax(value, row->least), row->most) : value;
    if (*row->path == '@') {
        movement wanted = movement_of(self, row->part);
        *(is(row, "@amount") ? &wanted.amount : &wanted.seconds) = (float)value;
        set_movement(self, row->part, wanted);
    } else if (row->count) {
        set_vector(self, row, place, value);
    } else if (strncmp(row->path, "parameters.", strlen("parameters.")) == 0) {
        set_parameter(self, row, source_numeral(json, value));
    } else {
        source_set(json, row->owner, row->path, source_numeral(json, value));
    }
}

void field_switch(model *self, const field *row) {
    bool on = field_is_on(self, row);
    if (row->kind == FIELD_TOGGLE) {
        source_set(&self->json, row->owner, row->path, on ? "false" : "true");
    } else if (on && is(row, "time_limit")) {
        source_set(&self->json, row->owner, row->path, "null");
    } else if (on) {
        source_remove(&self->json, spot_of(self, row));
    } else if (row->text) {
        source_set(&self->json, row->owner, row->path, row->text);
    } else {
        ensure_action(self, row->part);
    }
}

static void step_name(model *self, const field *row, int way) {
    source *json = &self->json;
    spot map = source_member(json, ROOT, row->text);
    spot now = source_member(json, map, field_text(self, row));
    spot wanted = now ? source_next(json, now) : source_first(json, map);
    if (way < 0) {
        wanted = 0;
        for (spot at = source_first(json, map); at != now; at = source_next(json, at)) {
            wanted = at;
        }
    }
    field_set_text(self, row, source_key(json, wanted));
}

void field_step(model *self, const field *row, int way) {
    if (row->kind == FIELD_NAME) {
        step_name(self, row, way);
        return;
    }
    int count = 1;
    int now = 0;
    for (; row->words[count]; count++) {
        now = strcmp(row->words[count], field_text(self, row)) == 0 ? count : now;
    }
    int wanted = (now + count + way) % count;
    if (is(row, "@kind")) {
        set_movement(self, row->part, usual_movement((movement_kind)wanted));
    } else if (is(row, "@axis")) {
        movement changed = movement_of(self, row->part);
        changed.axis = wanted;
        set_movement(self, row->part, changed);
    } else {
        source_set_word(&self->json, row->owner, row->path, row->words[wanted]);
    }
    if (is(row, "effect") && part_is(self, row->part, "volume")) {
        furnish_volume(self, row->part);
    }
}

void field_set_text(model *self, const field *row, const char *text) {
    if (strcmp(text, field_text(self, row)) == 0) {
        return;
    }
    if (is(row, "name")) {
        rename_part(self, row->part, text);
    } else if (*text) {
        source_set_word(&self->json, row->owner, row->path, text);
    } else {
        source_remove(&self->json, spot_of(self, row));
    }
}

void paint_selection(model *self, const paint *chosen) {
    source *json = &self->json;
    for (int place = 0; place < selection_count(self); place++) {
        int index = selection_at(self, place);
        spot at = part_at(self, index).at;
        if (!chosen) {
            source_remove(json, source_member(json, at, "material"));
        } else if (part_is(self, index, "mesh")) {
            source_set_word(json, at, "material", chosen->name);
            source_ensure(json, source_ensure(json, ROOT, "materials", "{}"), chosen->name,
                          tr_print(&json->scratch, "{\"color\": \"#%06x\"}", chosen->colour));
        }
    }
}

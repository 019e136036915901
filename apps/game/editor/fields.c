/* Which rows each kind of part has. The defaults are those of docs/formats/stage.md. */
#include "editor/fields.h"

#include <string.h>

#include "editor/edits.h"
#include "editor/pieces.h"
#include "format/native/words.h"
#include "format/write/naming.h"

#define HEADING(name) ((field){.kind = FIELD_HEADING, .path = (name)})
#define NUMBER(key, value, by, low, high)                                                          \
    ((field){FIELD_NUMBERS, key, .usual = (value), .step = (by), .least = (low), .most = (high)})
#define NUMBERS(key, many, value, by) ((field){FIELD_NUMBERS, key, many, value, .step = (by)})
#define TOGGLE(key, on) ((field){FIELD_TOGGLE, key, .usual = (on)})
#define PRESENCE(key, json) ((field){FIELD_PRESENCE, key, .text = (json)})
#define WORD(key, list) ((field){FIELD_WORD, key, .words = (list)})
#define NAME(key, map) ((field){FIELD_NAME, key, .text = (map)})
#define TEXT(key) ((field){.kind = FIELD_TEXT, .path = (key)})

typedef struct sheet {
    model *stage;
    source *json;
    tr_list *fields;
    int part;
    spot owner;
} sheet;

static void add_as(sheet *self, const char *label, field row) {
    field *added = TR_LIST_ADD(self->fields, field);
    if (added) {
        *added = row;
        added->label = label;
        added->owner = self->owner;
        added->part = self->part;
    }
}

static void add(sheet *self, field row) {
    const char *dot = strrchr(row.path, '.');
    add_as(self, dot ? dot + 1 : row.path, row);
}

static bool has(const sheet *self, const char *path) {
    return source_given(self->json, self->owner, path) != 0;
}

/* The sheet of something else, with the same rows. */
static sheet within(const sheet *self, spot owner) {
    return (sheet){self->stage, self->json, self->fields, NO_PART, owner};
}

static sheet named(const sheet *self, const char *map, const char *key) {
    const char *name = source_word(self->json, self->owner, key);
    return within(self, source_member(self->json, source_member(self->json, ROOT, map), name));
}

/* Of a text in several languages, the English or else the first. */
static void add_title(sheet *self, const char *label, const char *path) {
    spot title = source_find(self->json, ROOT, path);
    spot english = source_member(self->json, title, "en");
    spot one = english ? english : source_first(self->json, title);
    sheet inner = within(self, one ? one : ROOT);
    add_as(&inner, label, TEXT(one ? "" : path));
}

static void add_stage(sheet *self) {
    static const char *const cameras[] = {"follow", "fixed", NULL};
    add_title(self, "name", "metadata.name");
    add(self, TEXT("metadata.author"));
    add_title(self, "description", "metadata.description");
    add(self, WORD("world", tr_world_words));
    add_as(self, "timed", PRESENCE("time_limit", "60"));
    if (source_kind(self->json, source_member(self->json, ROOT, "time_limit")) != 'n') {
        add(self, NUMBER("time_limit", 60, 5, 1, 86400));
    }
    add(self, TOGGLE("bonus", 0));
    add(self, WORD("camera", cameras));
    add(self, NUMBER("fall_height", NAN, 1, 0, 0));
    add(self, TEXT("music"));
    add(self, TEXT("sounds"));
    add(self, HEADING("medals"));
    add(self, NUMBER("metadata.medals.gold", NAN, 0.1F, 0.1F, 86400));
    add(self, NUMBER("metadata.medals.silver", NAN, 0.1F, 0.1F, 86400));
    add(self, NUMBER("metadata.medals.bronze", NAN, 0.1F, 0.1F, 86400));
    add(self, HEADING("physics"));
    add(self, NUMBER("physics.gravity", 35.28F, 1, 0, 1000));
    add(self, NUMBER("physics.max_tilt", 23, 1, 0, 90));
    add(self, NUMBER("physics.tilt_lag", 0.075F, 0.025F, 0, 10));
    add(self, NUMBER("physics.drag", 0.603F, 0.05F, 0, 100));
    add(self, NUMBER("physics.restitution", 0.5F, 0.05F, 0, 1));
    add(self, NUMBER("physics.bounce_threshold", 2.94F, 0.5F, 0, 1000));
    add(self, NUMBER("physics.ball_radius", 0.5F, 0.05F, 0.05F, 10));
}

static void add_shape(sheet *self) {
    static const float steps[TR_PIECE_PARAMETER_COUNT] = {0.5F, 0.5F, 0.1F, 0.5F, 15,   0.5F, 5,
                                                          5,    0.1F, 0.5F, 0.1F, 0.5F, 4};
    tr_builtin recipe;
    tr_fixed values[TR_PIECE_PARAMETER_COUNT];
    add(self, NUMBERS("scale", 3, 1, 0.5F));
    if (!builtin_of(self->stage, self->part, &recipe)) {
        add(self, TEXT("mesh"));
        return;
    }
    tr_builtin_resolve(&recipe, values);
    for (tr_builtin_parameter which = 0; which < TR_PIECE_PARAMETER_COUNT; which++) {
        if (tr_builtin_takes(recipe.shape, which)) {
            const char *path =
                tr_print(&self->json->scratch, "parameters.%s", tr_builtin_parameter_names[which]);
            add(self, NUMBER(path, to_float(values[which]), steps[which], 0, 0));
        }
    }
}

static void add_material(sheet *self) {
    add(self, HEADING("look"));
    add(self, (field){.kind = FIELD_PAINT, .path = "material"});
    add(self, NAME("material", "materials"));
    sheet look = named(self, "materials", "material");
    if (look.owner) {
        add_as(&look, "color",
               (field){.kind = FIELD_COLOUR, .path = has(&look, "colour") ? "colour" : "color"});
        add(&look, (field){.kind = FIELD_COLOUR, .path = "emission"});
        add(&look, WORD("base", tr_base_words));
        add(&look, NUMBER("opacity", 1, 0.1F, 0, 1));
        add(&look, NUMBER("roughness", 0.5F, 0.1F, 0, 1));
        add(&look, NUMBER("metal", 0, 0.1F, 0, 1));
        add(&look, NAME("texture", "textures"));
        add(&look, TOGGLE("lit", 1));
    }
}

static void add_surface(sheet *self) {
    add(self, HEADING("behaviour"));
    add(self, WORD("surface", tr_surface_words));
    add(self, TOGGLE("solid", 1));
    add(self, PRESENCE("conveyor", "{\"velocity\": [0, 0, -3]}"));
    if (has(self, "conveyor")) {
        add(self, NUMBERS("conveyor.velocity", 3, 0, 0.5F));
        add(self, NUMBERS("conveyor.uv_velocity", 2, 0, 0.5F));
    }
    add(self, PRESENCE("spring", "[0, 15, 0]"));
    if (has(self, "spring")) {
        add_as(self, "velocity", NUMBERS("spring", 3, 0, 1));
    }
    add(self, PRESENCE("seesaw", "{}"));
    if (has(self, "seesaw")) {
        add(self, WORD("seesaw.axis", tr_axis_words));
        add(self, NUMBER("seesaw.sensitivity", 1, 0.1F, 0, 100));
        add(self, NUMBER("seesaw.spring", 4, 0.5F, 0, 1000));
        add(self, NUMBER("seesaw.friction", 2, 0.5F, 0, 100));
        add(self, NUMBER("seesaw.limit", 30, 5, 1, 90));
    }
    add(self, PRESENCE("on_touch", NULL));
}

static void add_actions(sheet *self) {
    spot touch = source_given(self->json, self->owner, "on_touch");
    bool list = source_kind(self->json, touch) == '[';
    for (spot at = list ? source_first(self->json, touch) : touch; at;
         at = list ? source_next(self->json, at) : 0) {
        sheet action = within(self, at);
        add(&action, NAME("clock", "clocks"));
        add(&action, NUMBER("speed", 1, 0.25F, 0, 0));
        add_as(&action, "revert_after", NUMBER("seconds", NAN, 0.5F, 0.1F, 86400));
        add(&action, TOGGLE("toggle", 0));
        if (has(&action, "seconds")) {
            add(&action, TOGGLE("repeat", 0));
        }
        add(&action, NUMBER("revert_speed", NAN, 0.25F, 0, 0));
    }
    if (touch || has(self, "to")) {
        add(self, (field){.kind = FIELD_LINK, .path = "link"});
    }
}

static void add_object(sheet *self, const char *type) {
    const char *effect = source_word(self->json, self->owner, "effect");
    bool pickup = strcmp(type, "coin") == 0 || strcmp(type, "powerup") == 0;
    bool kicks = strcmp(type, "bumper") == 0 || strcmp(type, "mine") == 0;
    if (*effect) {
        add(self, WORD("effect", pickup ? tr_powerup_words : tr_volume_words));
    }
    if (pickup || kicks || strcmp(type, "switch") == 0) {
        add(self, NUMBER("radius", pickup ? 0.25F : 0.5F, 0.05F, 0.05F, 100));
    }
    if (kicks) {
        add(self, NUMBER("kick", strcmp(type, "mine") == 0 ? 15 : 3, 1, 0, 100));
    } else if (strcmp(type, "coin") == 0) {
        add(self, NUMBER("value", 1, 1, 0, 1000000));
    } else if (strcmp(type, "goal") == 0 || strcmp(effect, "goal") == 0) {
        add(self, NUMBER("warp", 1, 1, 1, 1000));
        add(self, NUMBER("coins", 0, 1, 0, 1000000));
    } else if (strcmp(effect, "wind") == 0) {
        add(self, NUMBERS("velocity", 3, 0, 1));
    } else if (strcmp(effect, "gravity") == 0) {
        add(self, NUMBERS("down", 3, 0, 0.25F));
        add(self, TOGGLE("lasting", 0));
    }
}

/* A path that starts with @ is no key, but a side of the simple motion. */
static void add_motion(sheet *self) {
    static const char *const kinds[] = {"none", "slide", "spin", "swing", NULL};
    movement_kind kind = movement_of(self->stage, self->part).kind;
    add(self, HEADING("motion"));
    add_as(self, "kind", WORD("@kind", kinds));
    if (kind != MOVEMENT_NONE && kind != MOVEMENT_OTHER) {
        bool slides = kind == MOVEMENT_SLIDE;
        add_as(self, "axis", WORD("@axis", tr_axis_words));
        add_as(self, slides ? "distance" : "angle", NUMBER("@amount", 0, slides ? 0.5F : 5, 0, 0));
        add_as(self, "seconds", NUMBER("@seconds", 1, 0.25F, 0.1F, 3600));
    }
    if (kind != MOVEMENT_NONE) {
        sheet animation = within(self, animation_of(self->stage, self->part));
        add(&animation, WORD("loop", tr_loop_words));
        add(self, NAME("clock", "clocks"));
        sheet clock = named(self, "clocks", "clock");
        if (clock.owner) {
            add_as(&clock, "start_speed", NUMBER("speed", 1, 0.25F, 0, 0));
        }
        add(self, NUMBER("phase", 0, 0.25F, 0, 0));
    }
}

static void add_node(sheet *self, const char *type) {
    bool mesh = strcmp(type, "mesh") == 0;
    add(self, TEXT("name"));
    add(self, NUMBERS("position", 3, 0, 0.5F));
    add(self, NUMBERS("rotation", 3, 0, 15));
    if (has(self, "mesh")) {
        add_shape(self);
    }
    if (mesh) {
        add_motion(self);
        add_material(self);
        add_surface(self);
    }
    add_object(self, type);
    add_actions(self);
    add(self, TEXT("sound"));
    if (!mesh) {
        add_motion(self);
    }
}

void list_fields(model *self, int index, tr_list *fields) {
    part it = part_at(self, index);
    sheet rows = {self, &self->json, fields, index, it.at ? it.at : ROOT};
    fields->count = 0;
    if (!it.at) {
        add_stage(&rows);
    } else if (it.node) {
        add_node(&rows, part_type(self, index));
    } else {
        add(&rows, NUMBERS("position", 3, 0, 0.5F));
        add(&rows, NUMBER("yaw", 0, 15, 0, 0));
        add(&rows, NUMBERS("velocity", 3, 0, 1));
        add(&rows, NUMBERS("down", 3, 0, 0.25F));
    }
}

/* Simple motions, and keeping any animation with its part. A channel replaces a number of its node,
 * so its keys have to follow when the node is moved. */
#include <string.h>

#include "editor/edits.h"
#include "format/write/naming.h"

static const char *const kind_names[] = {"", "slide", "spin", "swing"};

movement usual_movement(movement_kind kind) {
    static const movement usual[] = {{MOVEMENT_NONE, 0, 0, 0},
                                     {MOVEMENT_SLIDE, 0, 5, 3},
                                     {MOVEMENT_SPIN, 1, 360, 8},
                                     {MOVEMENT_SWING, 2, 15, 2},
                                     {MOVEMENT_OTHER, 0, 0, 0}};
    return usual[kind];
}

spot animation_of(model *self, int index) {
    source *json = &self->json;
    const char *name = part_word(self, index, "animation");
    return *name ? source_member(json, source_member(json, ROOT, "animations"), name) : 0;
}

static spot key_part(source *json, spot key, const char *name, size_t place) {
    return source_kind(json, key) == '[' ? source_item(json, key, place)
                                         : source_member(json, key, name);
}

movement movement_of(model *self, int index) {
    source *json = &self->json;
    spot animation = animation_of(self, index);
    spot channel = source_first(json, source_member(json, animation, "channels"));
    const char *name = source_key(json, channel);
    bool slides = strncmp(name, "position.", 9) == 0;
    if ((!slides && strncmp(name, "rotation.", 9) != 0) || name[9] < 'x' || name[9] > 'z' ||
        source_next(json, channel) || source_count(json, channel) != 2) {
        return usual_movement(animation ? MOVEMENT_OTHER : MOVEMENT_NONE);
    }
    spot first = source_first(json, channel);
    spot last = source_next(json, first);
    double amount = source_number(json, key_part(json, last, "value", 1), 0) -
                    source_number(json, key_part(json, first, "value", 1), 0);
    bool swings = !slides && strcmp(source_word(json, animation, "loop"), "pingpong") == 0;
    movement_kind turning = swings ? MOVEMENT_SWING : MOVEMENT_SPIN;
    return (movement){slides ? MOVEMENT_SLIDE : turning, name[9] - 'x',
                      (float)(swings ? amount / 2 : amount),
                      (float)source_number(json, key_part(json, last, "time", 0), 1)};
}

static bool is_shared(model *self, int index) {
    source *json = &self->json;
    const char *name = part_word(self, index, "animation");
    bool shared = false;
    for (int other = 0; other < part_count(self); other++) {
        shared |= other != index && strcmp(part_word(self, other, "animation"), name) == 0;
    }
    spot material = source_first(json, source_member(json, ROOT, "materials"));
    for (; material; material = source_next(json, material)) {
        shared |= strcmp(source_word(json, material, "animation"), name) == 0;
    }
    return shared;
}

static void give_animation(model *self, int index, const char *stem, const char *text) {
    source *json = &self->json;
    const char *name = free_key(self, "animations", stem);
    source_set_word(json, part_at(self, index).at, "animation", name);
    source_put(json, source_ensure(json, ROOT, "animations", "{}"), name, text);
}

static spot own_animation(model *self, int index) {
    if (is_shared(self, index)) {
        give_animation(self, index, part_word(self, index, "animation"),
                       source_excerpt(&self->json, animation_of(self, index)));
    }
    return animation_of(self, index);
}

static void shift_keys(source *json, spot channel, double by) {
    for (spot key = source_first(json, channel); key; key = source_next(json, key)) {
        spot values[] = {key_part(json, key, "value", 1), source_find(json, key, "in.1"),
                         source_find(json, key, "out.1")};
        for (size_t place = 0; place < TR_COUNT_OF(values); place++) {
            double value = source_number(json, values[place], NAN);
            source_renumber(json, isnan(value) ? 0 : values[place], value + by);
        }
    }
}

void shift_animation(model *self, int index, const char *quantity, vec3s by) {
    source *json = &self->json;
    for (int axis = 0; axis < 3 && animation_of(self, index); axis++) {
        const char *name = tr_print(&json->scratch, "%s.%c", quantity, 'x' + axis);
        spot channels = source_member(json, animation_of(self, index), "channels");
        if (fabsf(by.raw[axis]) > 5e-5F && source_member(json, channels, name)) {
            channels = source_member(json, own_animation(self, index), "channels");
            shift_keys(json, source_member(json, channels, name), by.raw[axis]);
        }
    }
}

static void remove_movement(model *self, int index) {
    static const char *const keys[] = {"animation", "clock", "phase"};
    source *json = &self->json;
    if (movement_of(self, index).kind != MOVEMENT_OTHER && !is_shared(self, index)) {
        source_remove(json, animation_of(self, index));
    }
    for (size_t place = 0; place < TR_COUNT_OF(keys); place++) {
        source_remove(json, source_member(json, part_at(self, index).at, keys[place]));
    }
}

static const char *channels_for(model *self, int index, movement wanted) {
    source *json = &self->json;
    bool slides = wanted.kind == MOVEMENT_SLIDE;
    vec3s rest =
        slides ? part_vector(self, index, "position", glms_vec3_zero()) : part_angles(self, index);
    float from = rest.raw[wanted.axis] - (wanted.kind == MOVEMENT_SWING ? wanted.amount : 0);
    return tr_print(
        &json->scratch,
        "{\"%s.%c\": [{\"time\": 0, \"value\": %s, \"interpolation\": \"%s\"}, [%s, %s]]}",
        slides ? "position" : "rotation", 'x' + wanted.axis, source_numeral(json, from),
        wanted.kind == MOVEMENT_SPIN ? "linear" : "bezier", source_numeral(json, wanted.seconds),
        source_numeral(json, rest.raw[wanted.axis] + wanted.amount));
}

void set_movement(model *self, int index, movement wanted) {
    source *json = &self->json;
    movement_kind was = movement_of(self, index).kind;
    if (wanted.kind == MOVEMENT_NONE) {
        remove_movement(self, index);
    }
    if (wanted.kind == MOVEMENT_NONE || wanted.kind == MOVEMENT_OTHER ||
        !part_at(self, index).node) {
        return;
    }
    spot at = part_at(self, index).at;
    if (wanted.kind != MOVEMENT_SLIDE && source_find(json, at, "rotation.3")) {
        source_set_numbers(json, at, "rotation", part_angles(self, index).raw, 3);
    }
    if (was == MOVEMENT_NONE || was == MOVEMENT_OTHER) {
        give_animation(self, index, kind_names[wanted.kind], "{}");
    }
    const char *channels = channels_for(self, index, wanted);
    spot animation = own_animation(self, index);
    if (was != wanted.kind) {
        source_set_word(json, animation, "loop",
                        wanted.kind == MOVEMENT_SPIN ? "repeat" : "pingpong");
    }
    source_set(json, animation, "channels", channels);
    at = part_at(self, index).at;
    if (wanted.kind == MOVEMENT_SWING) { /* so that it starts in the middle */
        source_set(json, at, "phase", source_numeral(json, wanted.seconds / 2));
    } else if (was == MOVEMENT_SWING) {
        source_remove(json, source_member(json, at, "phase"));
    }
}

#include <string.h>

#include "fixed/scalar.h"
#include "format/native/native.h"
#include "stage/limits.h"

enum {
    KEY_COUNT_LIMIT = 1000000 /* in one channel */
};

static bool read_point(tr_json time, tr_json value, bool quaternion, tr_curve_point *point) {
    bool timed = tr_json_fixed(time, &point->time);
    bool valued = quaternion ? tr_json_quaternion(value, &point->rotation)
                             : tr_json_fixed(value, &point->value);
    return timed && valued;
}

static bool read_pair(tr_json json, bool quaternion, tr_curve_point *point) {
    if (json_array_size(json.value) != 2) {
        return tr_json_mistyped(&json, quaternion ? "[time, [x, y, z, w]]" : "[time, value]");
    }
    return read_point(tr_json_item(&json, 0), tr_json_item(&json, 1), quaternion, point);
}

static bool read_key(tr_json json, bool quaternion, tr_key *key) {
    if (!json_is_object(json.value)) {
        return read_pair(json, quaternion, &key->point);
    }
    tr_json_object object;
    tr_json_open(json, &object);
    tr_json time = tr_json_need(&object, "time");
    bool valid = read_point(time, tr_json_need(&object, "value"), quaternion, &key->point);
    int choice = tr_json_choice(tr_json_get(&object, "interpolation"), "interpolation",
                                tr_interpolation_words);
    key->interpolation = choice < 0 ? TR_LINEAR : (tr_interpolation)choice;
    key->has_in = read_pair(tr_json_get(&object, "in"), quaternion, &key->in);
    key->has_out = read_pair(tr_json_get(&object, "out"), quaternion, &key->out);
    tr_json_close(&object);
    return valid;
}

/* A broken key becomes a copy of its neighbour, so that the others keep their places. */
static tr_curve_description read_curve(const tr_json *list, bool quaternion) {
    size_t count = tr_json_count(list, KEY_COUNT_LIMIT);
    if (json_is_array(list->value) && json_array_size(list->value) == 0) {
        tr_json_error(list, "no_keys", "a channel needs at least one key");
    }
    tr_key *keys = TR_ARENA_ARRAY(list->reader->arena, tr_key, count);
    size_t filled = 0;
    for (size_t index = 0; keys && index < count; index++) {
        if (read_key(tr_json_item(list, index), quaternion, &keys[index])) {
            for (; filled < index; filled++) {
                keys[filled] = (tr_key){.point = keys[index].point};
            }
            filled = index + 1;
        } else if (filled > 0) {
            keys[filled++] = (tr_key){.point = keys[index - 1].point};
        }
    }
    return (tr_curve_description){keys, (uint32_t)filled};
}

static bool is_bounded(const tr_curve_point *point) {
    tr_fixed size = tr_maximum(tr_absolute(point->time), tr_absolute(point->value));
    return !tr_less(tr_whole(TR_MAX_SECONDS), size);
}

/* The core checks the channels that move nodes, and never sees these. */
static tr_curve_description read_look_curve(const tr_json *list) {
    tr_curve_description curve = read_curve(list, false);
    bool valid = true;
    for (uint32_t index = 0; index < curve.key_count; index++) {
        const tr_key *key = &curve.keys[index];
        tr_json json = tr_json_item(list, index);
        if (!is_bounded(&key->point) || !is_bounded(&key->in) || !is_bounded(&key->out)) {
            valid = tr_json_out_of_range(&json, "within a million of zero");
        } else if (index > 0 && tr_less(key->point.time, key[-1].point.time)) {
            tr_json_error(&json, "key_order",
                          "the key at %s s comes after one at %s s: keys must be in order of time",
                          tr_to_decimal(key->point.time).text,
                          tr_to_decimal(key[-1].point.time).text);
            valid = false;
        }
    }
    return valid ? curve : (tr_curve_description){0};
}

static void read_channel(const tr_json *entry, tr_document_animation *animation) {
    for (int channel = 0; channel < TR_CHANNEL_COUNT; channel++) {
        if (strcmp(entry->key, tr_channel_words[channel]) == 0) {
            animation->play.channels[channel] = read_curve(entry, channel == TR_ROTATION);
            return;
        }
    }
    int look = tr_native_look_of_channel(entry->key);
    if (look >= 0) {
        animation->looks[look] = read_look_curve(entry);
        return;
    }
    tr_spelling spelling = {.written = entry->key};
    for (int channel = 0; channel < TR_CHANNEL_COUNT; channel++) {
        tr_spelling_offer(&spelling, tr_channel_words[channel]);
    }
    tr_native_offer_look_channels(&spelling);
    tr_json_warn(entry, "unknown_key", "there is no channel \"%s\", so it is ignored%s", entry->key,
                 tr_did_you_mean(spelling.nearest).text);
}

static void read_animation(tr_json json, tr_document_animation *animation) {
    tr_json_object object;
    tr_json_open(json, &object);
    tr_json channels = tr_json_need(&object, "channels");
    for (tr_json entry = {0}; tr_json_next(&channels, &entry);) {
        read_channel(&entry, animation);
    }
    int loop = tr_json_choice(tr_json_get(&object, "loop"), "loop", tr_loop_words);
    animation->play.loop = loop < 0 ? TR_REPEAT : (tr_loop)loop;
    tr_json_fixed(tr_json_get(&object, "loop_start"), &animation->play.loop_start);
    tr_json_positive(tr_json_get(&object, "duration"), &animation->play.duration);
    tr_json_close(&object);
}

void tr_native_read_animations(tr_native *native, tr_json map) {
    tr_reader *reader = native->reader;
    uint32_t budget = TR_MAX_CURVE_PIECES;
    for (tr_json entry = {0}; tr_json_next(&map, &entry);) {
        tr_document_animation *animation = tr_document_add_animation(reader->document);
        if (!animation) {
            return;
        }
        animation->name = tr_reader_keep(reader, entry.key);
        animation->play.label = tr_json_label(&entry);
        tr_names_set(&native->animations, reader->arena, entry.key,
                     reader->document->animation_count);
        read_animation(entry, animation);
        if (!tr_animation_bake_looks(animation, reader->arena, &budget)) {
            tr_json_error(&entry, "too_large",
                          "the materials' animations need more than %d curve pieces",
                          TR_MAX_CURVE_PIECES);
            budget = 0;
        }
    }
}

#include <stdlib.h>
#include <string.h>

#include "format/native/native.h"

/* A colour's components are r, g and b, or x, y and z as in any other vector. */
int tr_native_look_of_channel(const char *channel) {
    for (const tr_look_key *row = tr_look_keys; row->key; row++) {
        size_t length = strlen(row->key);
        bool vector = row->count > 1 && strncmp(channel, row->key, length) == 0;
        for (size_t part = 0; part < row->count; part++) {
            const char axis[] = {'.', (char)('x' + part), '\0'};
            if (strcmp(channel, row->channels[part]) == 0 ||
                (vector && strcmp(channel + length, axis) == 0)) {
                return (int)row->first + (int)part;
            }
        }
    }
    return -1;
}

void tr_native_offer_look_channels(tr_spelling *spelling) {
    for (size_t row = 0; tr_look_keys[row].key; row++) {
        for (size_t part = 0; part < tr_look_keys[row].count; part++) {
            tr_spelling_offer(spelling, tr_look_keys[row].channels[part]);
        }
    }
}

static void read_hexadecimal(const tr_json *json, float *colour) {
    const char *text = json_string_value(json->value);
    if (text[0] != '#' || strlen(text) != 7 || strspn(text + 1, "0123456789abcdefABCDEF") != 6) {
        tr_json_mistyped(json, "a colour such as \"#ff8000\" or [1, 0.2, 0]");
        return;
    }
    unsigned long bits = strtoul(text + 1, NULL, 16);
    for (int part = 0; part < 3; part++) {
        colour[part] = tr_linear_from_srgb((float)(bits >> (16 - 8 * part) & 0xFF) / 255);
    }
}

static void read_look(tr_json json, tr_look look, tr_looks *looks) {
    double value = 0;
    if (!tr_json_real(json, &value)) {
        return;
    }
    bool share = look == TR_LOOK_OPACITY || (look >= TR_LOOK_ROUGHNESS && look <= TR_LOOK_SPECULAR);
    if (look < TR_LOOK_REFRACTION && (value < 0 || (share && value > 1))) {
        tr_json_warn(&json, "out_of_range", "should be %s, but is %s",
                     share ? "from 0 to 1" : "0 or more", tr_json_show(&json).text);
        value = value < 0 ? 0 : 1;
    }
    looks->values[look] = (float)value;
}

/* One number stands for all of a vector's components, and a colour's fourth is its opacity. */
static void read_parameter(tr_json json, const tr_look_key *row, tr_looks *looks) {
    size_t given = json_array_size(json.value);
    if (row->count == 3 && json_is_string(json.value)) {
        read_hexadecimal(&json, &looks->values[row->first]);
    } else if (row->count == 1 || json_is_number(json.value)) {
        read_look(json, row->first, looks);
        for (size_t part = 1; part < row->count; part++) {
            looks->values[row->first + part] = looks->values[row->first];
        }
    } else if (given == row->count || (row->first == TR_LOOK_RED && given == 4)) {
        for (size_t part = 0; part < given; part++) {
            read_look(tr_json_item(&json, part), (tr_look)(row->first + part), looks);
        }
    } else {
        tr_json_mistyped(&json, row->count == 3 ? "a list of 3 numbers" : "a list of 2 numbers");
    }
}

static void read_material(tr_native *native, tr_json json, tr_material *material) {
    tr_json_object object;
    tr_json_open(json, &object);
    int base = tr_json_choice(tr_json_get(&object, "base"), "material base", tr_base_words);
    material->base = base < 0 ? TR_BASE_OPAQUE : (tr_material_base)base;
    bool lit = true;
    tr_json_boolean(tr_json_get(&object, "lit"), &lit);
    material->unlit = !lit;
    bool two_sided = true;
    tr_json_boolean(tr_json_get(&object, "two_sided"), &two_sided);
    material->one_sided = !two_sided;
    for (size_t row = 0; tr_look_keys[row].key; row++) {
        read_parameter(tr_json_get(&object, tr_look_keys[row].key), &tr_look_keys[row],
                       &material->looks);
    }
    for (int map = 0; map < TR_MAP_COUNT; map++) {
        material->textures[map] = tr_json_reference(tr_json_get(&object, tr_map_words[map]),
                                                    "texture", &native->reader->textures);
    }
    material->animation =
        tr_json_reference(tr_json_get(&object, "animation"), "animation", &native->animations);
    tr_native_warn_of_idle_material(&object, material);
    tr_json_close(&object);
}

void tr_native_read_materials(tr_native *native, tr_json map) {
    tr_reader *reader = native->reader;
    for (tr_json entry = {0}; tr_json_next(&map, &entry);) {
        tr_material *material = tr_document_add_material(reader->document);
        if (!material) {
            return;
        }
        material->name = tr_reader_keep(reader, entry.key);
        tr_names_set(&reader->materials, reader->arena, entry.key,
                     reader->document->material_count);
        read_material(native, entry, material);
    }
}

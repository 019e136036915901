/* Materials, and the animations that drive them and nodes. */
#include "format/write/numeral.h"
#include "format/write/writer.h"

static bool is_respelling(const tr_look_key *row) {
    return row > tr_look_keys && row[-1].first == row->first;
}

static void put_look(tr_branch object, const tr_look_key *row, const tr_looks *looks) {
    const tr_looks usual = tr_material_default().looks;
    tr_branch list = tr_new_list(object.arena);
    bool changed = false;
    for (size_t look = row->first; look < row->first + row->count; look++) {
        changed |= looks->values[look] != usual.values[look];
        tr_append(list, json_real(tr_numeral_of_float(looks->values[look]).value));
    }
    if (changed) {
        tr_set(object, row->key,
               json_incref(row->count > 1 ? list.value : json_array_get(list.value, 0)));
    }
    json_decref(list.value);
}

void tr_put_materials(tr_writer *writer, tr_branch root) {
    tr_branch map = tr_new_object(writer->arena);
    for (uint32_t index = 0; index < writer->document->material_count; index++) {
        const tr_material *material = &writer->document->materials[index];
        tr_branch object = tr_new_object(writer->arena);
        tr_put_choice(object, "base", tr_base_words, material->base);
        if (material->unlit) {
            tr_set(object, "lit", json_false());
        }
        if (material->one_sided) {
            tr_set(object, "two_sided", json_false());
        }
        for (int kind = 0; kind < TR_MAP_COUNT; kind++) {
            tr_put_text(object, tr_map_words[kind], writer->textures[material->textures[kind]]);
        }
        for (const tr_look_key *row = tr_look_keys; row->key; row++) {
            if (!is_respelling(row)) {
                put_look(object, row, &material->looks);
            }
        }
        tr_put_text(object, "animation", writer->animations[material->animation]);
        tr_set(map, writer->materials[index + 1], object.value);
    }
    tr_put_branch(root, "materials", map);
}

static json_t *new_value(tr_arena *arena, tr_curve_point point, bool quaternion) {
    return quaternion ? tr_new_quaternion(arena, point.rotation) : tr_new_fixed(point.value);
}

static json_t *new_pair(tr_arena *arena, tr_curve_point point, bool quaternion) {
    tr_branch pair = tr_new_list(arena);
    tr_append(pair, tr_new_fixed(point.time));
    tr_append(pair, new_value(arena, point, quaternion));
    return pair.value;
}

static json_t *new_key(tr_arena *arena, const tr_key *key, bool quaternion) {
    if (key->interpolation == TR_LINEAR && !key->has_in && !key->has_out) {
        return new_pair(arena, key->point, quaternion);
    }
    tr_branch object = tr_new_object(arena);
    tr_set(object, "time", tr_new_fixed(key->point.time));
    tr_set(object, "value", new_value(arena, key->point, quaternion));
    tr_put_choice(object, "interpolation", tr_interpolation_words, key->interpolation);
    if (key->has_in) {
        tr_set(object, "in", new_pair(arena, key->in, quaternion));
    }
    if (key->has_out) {
        tr_set(object, "out", new_pair(arena, key->out, quaternion));
    }
    return object.value;
}

static void put_curve(tr_branch channels, const char *name, tr_curve_description curve,
                      bool quaternion) {
    tr_branch keys = tr_new_list(channels.arena);
    for (uint32_t index = 0; index < curve.key_count; index++) {
        tr_append(keys, new_key(channels.arena, &curve.keys[index], quaternion));
    }
    tr_put_branch(channels, name, keys);
}

static json_t *new_channels(tr_arena *arena, const tr_document_animation *animation) {
    tr_branch channels = tr_new_object(arena);
    for (int channel = 0; channel < TR_CHANNEL_COUNT; channel++) {
        put_curve(channels, tr_channel_words[channel], animation->play.channels[channel],
                  channel == TR_ROTATION);
    }
    for (const tr_look_key *row = tr_look_keys; row->key; row++) {
        for (size_t part = 0; part < row->count && !is_respelling(row); part++) {
            put_curve(channels, row->channels[part], animation->looks[row->first + part], false);
        }
    }
    return channels.value;
}

void tr_put_animations(tr_writer *writer, tr_branch root) {
    tr_branch map = tr_new_object(writer->arena);
    for (uint32_t index = 0; index < writer->document->animation_count; index++) {
        const tr_document_animation *animation = &writer->document->animations[index];
        tr_branch object = tr_new_object(writer->arena);
        tr_put_choice(object, "loop", tr_loop_words, animation->play.loop);
        tr_put_fixed(object, "loop_start", animation->play.loop_start);
        tr_put_fixed(object, "duration", animation->play.duration);
        tr_set(object, "channels", new_channels(writer->arena, animation));
        tr_set(map, writer->animations[index + 1], object.value);
    }
    tr_put_branch(root, "animations", map);
}

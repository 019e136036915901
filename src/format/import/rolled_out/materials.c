#include <string.h>
#include <trundle/real.h>

#include "format/import/rolled_out/stage.h"

#define BASE_PREFIX "rolledout:mat_surface_"

/* False for one of that game's own looks, for which the world's default stands in. */
static bool read_base(tr_json json, tr_material *material) {
    static const struct {
        const char *name;
        tr_material_base base; /* TR_BASE_COUNT for a stock look */
        bool unlit, approximate;
    } bases[] = {{"opaque_lit_generic", TR_BASE_OPAQUE, false, false},
                 {"opaque_unlit_generic", TR_BASE_OPAQUE, true, false},
                 {"masked_lit_generic", TR_BASE_MASKED, false, false},
                 {"masked_unlit_generic", TR_BASE_MASKED, true, false},
                 {"translucent_lit_generic", TR_BASE_TRANSLUCENT, false, false},
                 {"translucent_unlit_generic", TR_BASE_TRANSLUCENT, true, false},
                 {"additive_generic", TR_BASE_ADDITIVE, true, false},
                 {"overlay_generic", TR_BASE_TRANSLUCENT, true, true},
                 {"multiply_generic", TR_BASE_TRANSLUCENT, true, true},
                 {"invisible", TR_BASE_INVISIBLE, false, false},
                 {"default", TR_BASE_COUNT, false, false},
                 {"gravity_surface", TR_BASE_COUNT, false, false},
                 {"ice_surface", TR_BASE_COUNT, false, false},
                 {"sticky_surface", TR_BASE_COUNT, false, false},
                 {"goal_surface", TR_BASE_COUNT, false, false}};
    const char *name = tr_json_string(json);
    bool prefixed = name && strncmp(name, BASE_PREFIX, strlen(BASE_PREFIX)) == 0;
    for (size_t index = 0; prefixed && index < TR_COUNT_OF(bases); index++) {
        if (strcmp(name + strlen(BASE_PREFIX), bases[index].name) == 0) {
            if (bases[index].approximate) {
                tr_json_warn(&json, "not_converted", "\"%s\" is drawn as translucent", name);
            }
            material->base = bases[index].base;
            material->unlit = bases[index].unlit;
            return material->base != TR_BASE_COUNT;
        }
    }
    if (name) {
        tr_json_warn(&json, "not_converted", "\"%s\" is unknown, and is drawn as opaque", name);
    }
    return true;
}

/* False for a value of an unexpected type, which is left out. */
static bool read_numbers(tr_json value, size_t count, float *looks) {
    tr_fixed numbers[3] = {{0}};
    bool scalar = json_is_number(value.value);
    bool fits = count > 1 && json_object_size(value.value) >= count;
    if (scalar ? !tr_json_fixed(value, numbers)
               : !(fits && tr_rolled_out_numbers(value, count, numbers))) {
        return false;
    }
    for (size_t index = 0; index < count; index++) {
        looks[index] = (float)tr_fixed_to_double(numbers[scalar ? 0 : index]);
    }
    return true;
}

static uint32_t read_texture(const tr_json *value) {
    const char *name = json_string_value(value->value);
    uint32_t texture = tr_names_get(&value->reader->textures, name);
    if (!texture && name[0]) {
        tr_json_warn(value, "missing_texture", "there is no texture named \"%s\"%s", name,
                     tr_names_suggest(&value->reader->textures, name).text);
    }
    return texture;
}

static bool read_override(tr_json entry, tr_material *material) {
    static const char *const maps[TR_MAP_COUNT] = {
        "base_color_texture", "normal_texture",   "emissive_texture",  "roughness_texture",
        "metallic_texture",   "specular_texture", "refraction_texture"};
    static const struct {
        const char *name;
        tr_look first;
        size_t count;
    } numbers[] = {{"base_color_multiplier", TR_LOOK_RED, 3},
                   {"emissive_multiplier", TR_LOOK_EMISSION_RED, 3},
                   {"metallic_multiplier", TR_LOOK_METAL, 1},
                   {"specular_multiplier", TR_LOOK_SPECULAR, 1},
                   {"roughness_multiplier", TR_LOOK_ROUGHNESS, 1},
                   {"tex_coord_multiplier", TR_LOOK_UV_SCALE_X, 2},
                   {"tex_coord_offset", TR_LOOK_UV_OFFSET_X, 2},
                   {"opacity", TR_LOOK_OPACITY, 1}};
    tr_json value = {entry.reader, json_object_get(entry.value, "value"), &entry, "value", 0};
    for (int map = 0; map < TR_MAP_COUNT; map++) {
        if (strcmp(entry.key, maps[map]) == 0 && json_is_string(value.value)) {
            material->textures[map] = read_texture(&value);
            return true;
        }
    }
    for (size_t row = 0; row < TR_COUNT_OF(numbers); row++) {
        if (strcmp(entry.key, numbers[row].name) == 0) {
            return read_numbers(value, numbers[row].count,
                                &material->looks.values[numbers[row].first]);
        }
    }
    return false;
}

static void read_material(tr_rolled_out *import, tr_json json) {
    tr_reader *reader = import->reader;
    tr_json_object object;
    tr_json_open(json, &object);
    tr_material material = tr_material_default();
    material.name = tr_json_keep(tr_json_need(&object, "name"));
    bool own = read_base(tr_json_get(&object, "base_material"), &material);
    tr_json overrides = tr_json_get(&object, "parameter_overrides");
    for (tr_json entry = {0}; tr_json_next(&overrides, &entry);) {
        if (!own || !read_override(entry, &material)) {
            tr_rolled_out_leave(entry, "");
        }
    }
    tr_rolled_out_close(&object);
    tr_material *added = material.name && own ? tr_document_add_material(reader->document) : NULL;
    if (added) {
        *added = material;
        tr_names_set(&reader->materials, reader->arena, material.name,
                     reader->document->material_count);
    } else if (material.name) {
        tr_names_set(&import->stock_materials, reader->arena, material.name, 1);
    }
}

void tr_rolled_out_read_materials(tr_rolled_out *import, tr_json list) {
    size_t count = tr_json_count(&list, TR_PART_COUNT_LIMIT);
    for (size_t index = 0; index < count; index++) {
        read_material(import, tr_json_item(&list, index));
    }
}

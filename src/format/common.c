#include "format/common.h"

#include <string.h>

static tr_text read_text(tr_json json) {
    bool map = json_is_object(json.value);
    if (!map && !json_is_string(json.value)) {
        tr_json_mistyped(&json, "a string, or an object with one for each language");
        return (tr_text){0};
    }
    size_t most = map ? json_object_size(json.value) : 1;
    tr_translation *translations = TR_ARENA_ARRAY(json.reader->arena, tr_translation, most);
    tr_text text = {translations, 0};
    if (translations && !map) {
        translations[text.count++] = (tr_translation){"", tr_json_keep(json)};
    }
    for (tr_json entry = {0}; translations && map && tr_json_next(&json, &entry);) {
        const char *words = tr_json_keep(entry);
        if (words) {
            const char *language = strcmp(entry.key, "fallback") == 0 ? "" : entry.key;
            translations[text.count++] =
                (tr_translation){tr_reader_keep(json.reader, language), words};
        }
    }
    return text;
}

static void read_tags(tr_json list, tr_metadata *metadata) {
    size_t count = tr_json_count(&list, TR_PART_COUNT_LIMIT);
    const char **tags = TR_ARENA_ARRAY(list.reader->arena, const char *, count);
    for (size_t index = 0; tags && index < count; index++) {
        tags[metadata->tag_count] = tr_json_keep(tr_json_item(&list, index));
        metadata->tag_count += tags[metadata->tag_count] != NULL;
    }
    metadata->tags = tags;
}

void tr_read_metadata(tr_json_object *object, tr_metadata *metadata) {
    metadata->name = read_text(tr_json_get(object, "name"));
    metadata->description = read_text(tr_json_get(object, "description"));
    read_tags(tr_json_get(object, "tags"), metadata);
    tr_json difficulty = tr_json_get(object, "difficulty");
    if (json_is_string(difficulty.value)) {
        metadata->difficulty_name = tr_json_keep(difficulty);
    } else {
        tr_json_optional(difficulty, &metadata->difficulty);
    }
}

void tr_read_time_limit(tr_json_object *root, const char *key) {
    tr_stage_description *play = &root->json.reader->document->play;
    play->untimed = json_is_null(json_object_get(root->json.value, key));
    play->time_limit.given = tr_json_positive(tr_json_get(root, key), &play->time_limit.value);
}

void tr_read_coin_value(tr_json json, tr_node_description *coin) {
    uint32_t value = 0;
    coin->value.given = tr_json_whole(json, 0, &value);
    coin->value.value.raw = value * TR_FIXED_ONE;
}

void tr_add_texture(tr_reader *reader, const char *name, tr_asset path) {
    tr_asset *texture = tr_document_add_texture(reader->document);
    if (texture) {
        *texture = path;
        texture->name = tr_reader_keep(reader, name);
        tr_names_set(&reader->textures, reader->arena, name, reader->document->texture_count);
    }
}

uint32_t tr_start_node(const tr_json *json, uint32_t parent, int depth) {
    tr_reader *reader = json->reader;
    if (depth > TR_NODE_DEPTH_LIMIT) {
        tr_json_error(json, "too_large", "nodes may be nested at most %d deep",
                      TR_NODE_DEPTH_LIMIT);
        return 0;
    }
    if (reader->node_count++ == TR_NODE_COUNT_LIMIT) {
        tr_json_error(json, "too_large", "a stage may have at most %d nodes", TR_NODE_COUNT_LIMIT);
    }
    tr_document_node *node =
        reader->node_count <= TR_NODE_COUNT_LIMIT ? tr_document_add_node(reader->document) : NULL;
    if (!node) {
        return 0;
    }
    node->play.label = tr_json_label(json);
    node->play.parent = parent;
    return reader->document->node_count;
}

void tr_require_spawn(const tr_json *spawns) {
    if (json_is_array(spawns->value) && json_array_size(spawns->value) == 0) {
        tr_json_error(spawns, "no_spawn", "a stage needs at least one spawn");
    }
    tr_document *document = spawns->reader->document;
    tr_spawn_description *spawn = document->spawn_count ? NULL : tr_document_add_spawn(document);
    if (spawn) {
        spawn->label = "spawns";
    }
}

static bool has_coin(const tr_document *document) {
    for (uint32_t index = 0; index < document->node_count; index++) {
        if (document->nodes[index].play.type == TR_NODE_COIN) {
            return true;
        }
    }
    return false;
}

void tr_require_goal(const tr_json *nodes, bool has_goal) {
    const tr_document *document = nodes->reader->document;
    if (!json_is_array(nodes->value)) {
        return;
    }
    if (document->play.bonus && !has_coin(document)) {
        tr_json_warn(nodes, "no_coins", "this bonus stage has no coins, so %s",
                     has_goal ? "only a goal finishes it" : "it cannot be finished");
    } else if (!document->play.bonus && !has_goal) {
        tr_json_warn(nodes, "no_goal", "the stage has no goal, so it cannot be finished");
    }
}

/* The scene tree: what every node has, and the links between nodes. */
#include <stdio.h>

#include "format/common.h"
#include "format/native/native.h"

static void read_placement(tr_json_object *object, tr_node_description *play) {
    tr_json_vector(tr_json_get(object, "position"), &play->position);
    tr_json rotation = tr_json_get(object, "rotation");
    if (json_array_size(rotation.value) == 4) {
        tr_json_quaternion(rotation, &play->quaternion);
    } else if (json_array_size(rotation.value) == 3) {
        tr_json_vector(rotation, &play->angles);
    } else {
        tr_json_mistyped(&rotation, "three angles or a quaternion's four numbers");
    }
    tr_json scale = tr_json_get(object, "scale");
    if (!json_is_number(scale.value)) {
        tr_json_direction(scale, &play->scale);
    } else if (tr_json_positive(scale, &play->scale.x)) {
        play->scale.y = play->scale.z = play->scale.x;
    }
}

static void read_shared_keys(tr_native *native, tr_json_object *object, tr_document_node *node) {
    tr_reader *reader = native->reader;
    node->name = tr_json_keep(tr_json_get(object, "name"));
    if (node->name) {
        bool repeated = tr_names_get(&native->nodes, node->name) != 0;
        tr_names_set(repeated ? &native->repeated_nodes : &native->nodes, reader->arena, node->name,
                     reader->document->node_count);
    }
    read_placement(object, &node->play);
    node->play.animation =
        tr_json_reference(tr_json_get(object, "animation"), "animation", &native->animations);
    node->play.clock = tr_json_reference(tr_json_get(object, "clock"), "clock", &native->clocks);
    tr_json_fixed(tr_json_get(object, "phase"), &node->play.phase);
    node->sound = tr_json_keep(tr_json_get(object, "sound"));
}

/* A broken wormhole keeps its type until links are resolved, so that those to it are not blamed. */
static void read_list(tr_native *native, const tr_json *list, uint32_t parent, int depth) {
    size_t count = tr_json_count(list, TR_NODE_COUNT_LIMIT);
    for (size_t index = 0; index < count; index++) {
        tr_json_object object;
        bool open = tr_json_open(tr_json_item(list, index), &object);
        uint32_t reference = open ? tr_start_node(&object.json, parent, depth) : 0;
        if (!reference) {
            continue;
        }
        tr_document_node *node = &native->reader->document->nodes[reference - 1];
        int type = tr_json_choice(tr_json_need(&object, "type"), "node type", tr_node_type_words);
        node->play.type = type < 0 ? TR_NODE_GROUP : (tr_node_type)type;
        read_shared_keys(native, &object, node);
        bool stands = tr_native_read_object(native, &object, node);
        if (stands && type >= 0) {
            tr_native_warn_of_idle_keys(&object, &node->play);
        } else if (type != TR_NODE_WORMHOLE) {
            node->play.type = TR_NODE_GROUP;
        }
        tr_json children = tr_json_get(&object, "children");
        if (type >= 0) {
            tr_json_close(&object);
        }
        read_list(native, &children, reference, depth + 1);
    }
}

static uint32_t resolve_link(tr_native *native, tr_node_link link) {
    tr_reader *reader = native->reader;
    const tr_document_node *nodes = reader->document->nodes;
    const tr_node_description *from = &nodes[link.node - 1].play;
    char where[sizeof(tr_json_path) + 4];
    (void)snprintf(where, sizeof where, "%s.to", from->label);
    tr_place place = {reader->document->play.file, where, 0};
    uint32_t target = tr_names_get(&native->nodes, link.to);
    uint32_t rival = tr_names_get(&native->repeated_nodes, link.to);
    if (!target) {
        tr_reader_add(reader, TR_ERROR, "broken_reference", place,
                      "there is no node named \"%s\"%s", link.to,
                      tr_names_suggest(&native->nodes, link.to).text);
    } else if (rival) {
        tr_reader_add(reader, TR_ERROR, "ambiguous_reference", place,
                      "both %s and %s are named \"%s\"", nodes[target - 1].play.label,
                      nodes[rival - 1].play.label, link.to);
    } else if (from->type == TR_NODE_WORMHOLE &&
               (target == link.node || nodes[target - 1].play.type != TR_NODE_WORMHOLE)) {
        tr_reader_add(reader, TR_ERROR, "broken_reference", place,
                      "a wormhole must lead to another wormhole, but \"%s\" is %s", link.to,
                      target == link.node ? "this one" : "not one");
    } else {
        return target;
    }
    return 0;
}

/* One wormhole that leads nowhere makes groups of them all, since others may lead to it. */
static void neutralise_dead_ends(tr_document *document) {
    bool dead_end = false;
    for (uint32_t index = 0; index < document->node_count; index++) {
        const tr_node_description *play = &document->nodes[index].play;
        dead_end |= play->type == TR_NODE_WORMHOLE && !play->target;
    }
    for (uint32_t index = 0; index < document->node_count; index++) {
        tr_node_description *play = &document->nodes[index].play;
        if (play->type == TR_NODE_WORMHOLE && dead_end) {
            play->type = TR_NODE_GROUP;
        } else if (play->effect == TR_EFFECT_TELEPORT && !play->target) {
            play->effect = TR_EFFECT_FALLOUT;
        }
    }
}

void tr_native_read_nodes(tr_native *native, tr_json list) {
    tr_document *document = native->reader->document;
    read_list(native, &list, 0, 1);
    const tr_node_link *links = native->links.items;
    for (size_t index = 0; index < native->links.count; index++) {
        document->nodes[links[index].node - 1].play.target = resolve_link(native, links[index]);
    }
    neutralise_dead_ends(document);
}

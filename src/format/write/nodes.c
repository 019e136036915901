/* The scene tree, with the keys of each type of node. */
#include "fixed/rotation.h"
#include "format/write/writer.h"
#include "stage/description.h"

/* Names stay as they are, and may repeat, except that a link needs one of its own to point at. */
static void name_nodes(tr_writer *writer, bool *renamed) {
    const tr_document *document = writer->document;
    tr_arena *arena = writer->arena;
    tr_names counts = {0};
    tr_names taken = {0};
    for (uint32_t index = 0; index < document->node_count; index++) {
        if (document->nodes[index].name) {
            const char *name = tr_valid_text(arena, document->nodes[index].name);
            writer->nodes[index + 1] = name;
            tr_names_set(&counts, arena, name, tr_names_get(&counts, name) + 1);
            tr_unique_name(arena, &taken, name);
        }
    }
    for (uint32_t index = 0; index < document->node_count; index++) {
        uint32_t target = tr_node_has_target(&document->nodes[index].play)
                              ? document->nodes[index].play.target
                              : 0;
        const char *name = writer->nodes[target];
        if (target && !renamed[target] && (!name || tr_names_get(&counts, name) > 1)) {
            writer->nodes[target] = tr_unique_name(arena, &taken, name ? name : "exit");
            renamed[target] = true;
        }
    }
    tr_names_release(&counts);
    tr_names_release(&taken);
}

static void put_placement(tr_branch object, const tr_node_description *play) {
    tr_put_vector(object, "position", play->position);
    tr_quaternion turn = play->quaternion;
    if (tr_quaternion_is_zero(turn)) {
        tr_put_vector(object, "rotation", play->angles);
    } else if (!tr_vector_is_zero(tr_quaternion_vector(turn)) || turn.w.raw != TR_FIXED_ONE) {
        tr_set(object, "rotation", tr_new_quaternion(object.arena, turn));
    }
    tr_vector scale = play->scale;
    if (scale.x.raw != scale.y.raw || scale.x.raw != scale.z.raw || scale.x.raw < 0) {
        tr_put_vector(object, "scale", scale);
    } else if (scale.x.raw != TR_FIXED_ONE) {
        tr_put_fixed(object, "scale", scale.x);
    }
}

static json_t *new_action(tr_writer *writer, const tr_action *action) {
    tr_branch object = tr_new_object(writer->arena);
    tr_put_text(object, "clock", writer->clocks[action->clock]);
    tr_set(object, "speed", tr_new_fixed(action->speed));
    tr_put_fixed(object, "seconds", action->seconds);
    tr_put_flag(object, "toggle", action->toggle);
    tr_put_flag(object, "repeat", action->repeat);
    tr_put_optional(object, "revert_speed", action->revert_speed);
    return object.value;
}

static void put_actions(tr_writer *writer, tr_branch object, const tr_node_description *play) {
    if (play->action_count == 1) {
        tr_set(object, "on_touch", new_action(writer, play->actions));
    } else if (play->action_count > 1 || play->type != TR_NODE_MESH) {
        tr_branch list = tr_new_list(writer->arena);
        for (uint32_t index = 0; index < play->action_count; index++) {
            tr_append(list, new_action(writer, &play->actions[index]));
        }
        tr_set(object, "on_touch", list.value);
    }
}

static void put_surface(tr_writer *writer, tr_branch object, const tr_node_description *play) {
    if (play->decoration) {
        tr_set(object, "solid", json_false());
    }
    tr_put_choice(object, "surface", tr_surface_words, play->surface);
    tr_branch conveyor = tr_new_object(writer->arena);
    tr_put_vector(conveyor, "velocity", play->conveyor_velocity);
    const tr_fixed uv[] = {play->conveyor_uv_velocity.u, play->conveyor_uv_velocity.v};
    if (uv[0].raw || uv[1].raw) {
        tr_set(conveyor, "uv_velocity", tr_new_numbers(writer->arena, uv, 2));
    }
    tr_put_branch(object, "conveyor", conveyor);
    tr_put_vector(object, "spring", play->spring);
    if (play->seesaw.axis != TR_AXIS_NONE) {
        tr_branch seesaw = tr_new_object(writer->arena);
        tr_put_text(seesaw, "axis", tr_axis_words[play->seesaw.axis - TR_AXIS_X]);
        tr_put_optional(seesaw, "sensitivity", play->seesaw.sensitivity);
        tr_put_optional(seesaw, "spring", play->seesaw.spring);
        tr_put_optional(seesaw, "friction", play->seesaw.friction);
        tr_put_optional(seesaw, "limit", play->seesaw.limit);
        tr_put_branch(object, "seesaw", seesaw);
    }
    put_actions(writer, object, play);
}

static void put_goal(tr_branch object, const tr_node_description *play) {
    tr_put_whole(object, "warp", play->warp == 1 ? 0 : play->warp);
    tr_put_whole(object, "coins", play->quota);
}

static void put_volume(tr_writer *writer, tr_branch object, const tr_node_description *play) {
    tr_put_text(object, "effect", tr_volume_words[play->effect - TR_EFFECT_FALLOUT]);
    if (play->effect == TR_EFFECT_WIND) {
        tr_set(object, "velocity", tr_new_vector(writer->arena, play->velocity));
    } else if (play->effect == TR_EFFECT_GRAVITY) {
        tr_put_vector(object, "down", play->down);
        tr_put_flag(object, "lasting", play->lasting);
    } else if (play->effect == TR_EFFECT_GOAL) {
        put_goal(object, play);
    } else if (play->effect == TR_EFFECT_TRIGGER) {
        put_actions(writer, object, play);
    }
}

static void put_small_object(tr_writer *writer, tr_branch object, const tr_node_description *play) {
    tr_put_fixed(object, "radius", play->radius);
    if (play->type == TR_NODE_COIN && play->value.value.raw != TR_FIXED_ONE) {
        tr_put_optional(object, "value", play->value);
    } else if (play->type == TR_NODE_POWERUP) {
        tr_put_text(object, "effect", tr_powerup_words[play->effect - TR_EFFECT_BOOST]);
    } else if (play->type == TR_NODE_SWITCH) {
        put_actions(writer, object, play);
    } else if (play->type == TR_NODE_BUMPER || play->type == TR_NODE_MINE) {
        tr_put_optional(object, "kick", play->kick);
    }
}

static json_t *new_node(tr_writer *writer, uint32_t reference) {
    const tr_document_node *node = &writer->document->nodes[reference - 1];
    const tr_node_description *play = &node->play;
    tr_branch object = tr_new_object(writer->arena);
    tr_put_text(object, "type", tr_node_type_words[play->type]);
    tr_put_text(object, "name", writer->nodes[reference]);
    put_placement(object, play);
    tr_put_text(object, "animation", writer->animations[play->animation]);
    tr_put_text(object, "clock", writer->clocks[play->clock]);
    tr_put_fixed(object, "phase", play->phase);
    tr_put_text(object, "sound", node->sound);
    if (play->type == TR_NODE_MESH || play->type == TR_NODE_VOLUME) {
        tr_put_mesh(writer, object, node);
        (play->type == TR_NODE_MESH ? put_surface : put_volume)(writer, object, play);
    } else if (play->type == TR_NODE_GOAL) {
        put_goal(object, play);
    } else if (play->type != TR_NODE_GROUP && play->type != TR_NODE_WORMHOLE) {
        put_small_object(writer, object, play);
    }
    tr_put_text(object, "to", tr_node_has_target(play) ? writer->nodes[play->target] : NULL);
    return object.value;
}

json_t *tr_new_nodes(tr_writer *writer) {
    tr_arena *arena = writer->arena;
    uint32_t count = writer->document->node_count;
    bool *renamed = TR_ARENA_ARRAY(arena, bool, (size_t)count + 1);
    tr_branch *objects = TR_ARENA_ARRAY(arena, tr_branch, (size_t)count + 1);
    if (arena->failed) {
        return NULL;
    }
    name_nodes(writer, renamed);
    tr_branch top = tr_new_list(arena);
    for (uint32_t reference = 1; reference <= count && !arena->failed; reference++) {
        uint32_t parent = writer->document->nodes[reference - 1].play.parent;
        if (parent && !json_object_get(objects[parent].value, "children")) {
            tr_set(objects[parent], "children", json_array());
        }
        objects[reference] = (tr_branch){arena, new_node(writer, reference)};
        json_t *list = parent ? json_object_get(objects[parent].value, "children") : top.value;
        tr_append((tr_branch){arena, list}, objects[reference].value);
    }
    return top.value;
}

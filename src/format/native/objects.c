/* The keys of each type of node. */
#include "format/common.h"
#include "format/native/native.h"

static bool read_action(tr_native *native, tr_json json, tr_action *action) {
    tr_json_object object;
    tr_json_open(json, &object);
    action->clock = tr_json_reference(tr_json_need(&object, "clock"), "clock", &native->clocks);
    tr_json_fixed(tr_json_need(&object, "speed"), &action->speed);
    tr_json_positive(tr_json_get(&object, "seconds"), &action->seconds);
    tr_json_boolean(tr_json_get(&object, "toggle"), &action->toggle);
    tr_json_boolean(tr_json_get(&object, "repeat"), &action->repeat);
    tr_json_optional(tr_json_get(&object, "revert_speed"), &action->revert_speed);
    tr_json_close(&object);
    return action->clock != 0;
}

/* False if they are absent or broken. */
static bool read_actions(tr_native *native, tr_json json, tr_node_description *play) {
    if (!json.value) {
        return false;
    }
    bool list = json_is_array(json.value);
    size_t count = list ? tr_json_count(&json, TR_PART_COUNT_LIMIT) : 1;
    tr_action *actions = TR_ARENA_ARRAY(native->reader->arena, tr_action, count);
    bool valid = actions != NULL;
    for (size_t index = 0; actions && index < count; index++) {
        valid &= read_action(native, list ? tr_json_item(&json, index) : json, &actions[index]);
    }
    play->actions = actions;
    play->action_count = valid ? (uint32_t)count : 0;
    return valid;
}

static void read_conveyor(tr_json json, tr_node_description *play) {
    tr_json_object object;
    if (!tr_json_open(json, &object)) {
        return;
    }
    tr_json straight = tr_json_get(&object, "velocity");
    tr_json following = tr_json_get(&object, "uv_velocity");
    if (!straight.value && !following.value) {
        tr_json_error(&json, "missing_key", "a conveyor needs \"velocity\" or \"uv_velocity\"");
    }
    tr_json_vector(straight, &play->conveyor_velocity);
    tr_fixed uv[2];
    if (tr_json_numbers(following, 2, uv)) {
        play->conveyor_uv_velocity = (tr_uv){uv[0], uv[1]};
    }
    tr_json_close(&object);
}

static void read_seesaw(tr_json json, tr_seesaw_description *seesaw) {
    tr_json_object object;
    if (!tr_json_open(json, &object)) {
        return;
    }
    int axis = tr_json_choice(tr_json_get(&object, "axis"), "axis", tr_axis_words);
    seesaw->axis = axis < 0 ? TR_AXIS_X : (tr_axis)(TR_AXIS_X + axis);
    tr_json_optional(tr_json_get(&object, "sensitivity"), &seesaw->sensitivity);
    tr_json_optional(tr_json_get(&object, "spring"), &seesaw->spring);
    tr_json_optional(tr_json_get(&object, "friction"), &seesaw->friction);
    tr_json_optional(tr_json_get(&object, "limit"), &seesaw->limit);
    tr_json_close(&object);
}

static void read_surface(tr_native *native, tr_json_object *object, tr_node_description *play) {
    bool solid = true;
    tr_json_boolean(tr_json_get(object, "solid"), &solid);
    play->decoration = !solid;
    int surface = tr_json_choice(tr_json_get(object, "surface"), "surface", tr_surface_words);
    play->surface = surface < 0 ? TR_SURFACE_NORMAL : (tr_surface)surface;
    read_conveyor(tr_json_get(object, "conveyor"), play);
    tr_json_vector(tr_json_get(object, "spring"), &play->spring);
    read_seesaw(tr_json_get(object, "seesaw"), &play->seesaw);
    read_actions(native, tr_json_get(object, "on_touch"), play);
}

static void read_goal(tr_native *native, tr_json_object *object, tr_node_description *play) {
    native->has_goal = true;
    tr_json_whole(tr_json_get(object, "warp"), 1, &play->warp);
    tr_json_whole(tr_json_get(object, "coins"), 0, &play->quota);
}

static bool read_link(tr_native *native, tr_json_object *object) {
    const char *target = tr_json_string(tr_json_need(object, "to"));
    tr_node_link *link = target ? TR_LIST_ADD(&native->links, tr_node_link) : NULL;
    if (link) {
        *link = (tr_node_link){native->reader->document->node_count, target};
    }
    native->reader->arena->failed |= native->links.failed;
    return link != NULL;
}

static bool read_effect(tr_json_object *object, tr_effect first, const char *const *names,
                        tr_node_description *play) {
    int choice = tr_json_choice(tr_json_need(object, "effect"), "effect", names);
    play->effect = choice < 0 ? TR_EFFECT_NONE : (tr_effect)((int)first + choice);
    return choice >= 0;
}

static bool read_volume(tr_native *native, tr_json_object *object, tr_node_description *play) {
    static const char *const keys[] = {"velocity", "down", "lasting", "warp",
                                       "coins",    "to",   "on_touch"};
    read_effect(object, TR_EFFECT_FALLOUT, tr_volume_words, play);
    switch (play->effect) {
    case TR_EFFECT_FALLOUT:
        return true;
    case TR_EFFECT_WIND:
        return tr_json_vector(tr_json_need(object, "velocity"), &play->velocity);
    case TR_EFFECT_GRAVITY:
        tr_json_boolean(tr_json_get(object, "lasting"), &play->lasting);
        return tr_json_direction(tr_json_need(object, "down"), &play->down);
    case TR_EFFECT_GOAL:
        read_goal(native, object, play);
        return true;
    case TR_EFFECT_TRIGGER:
        return read_actions(native, tr_json_need(object, "on_touch"), play);
    case TR_EFFECT_TELEPORT:
        return read_link(native, object);
    default: /* any effect's keys may have been meant */
        for (size_t index = 0; index < TR_COUNT_OF(keys); index++) {
            tr_json_get(object, keys[index]);
        }
        return false;
    }
}

static bool read_small_object(tr_native *native, tr_json_object *object,
                              tr_node_description *play) {
    tr_json_positive(tr_json_get(object, "radius"), &play->radius);
    switch (play->type) {
    case TR_NODE_COIN:
        tr_read_coin_value(tr_json_get(object, "value"), play);
        return true;
    case TR_NODE_POWERUP:
        return read_effect(object, TR_EFFECT_BOOST, tr_powerup_words, play);
    case TR_NODE_SWITCH:
        return read_actions(native, tr_json_need(object, "on_touch"), play);
    default:
        tr_json_optional(tr_json_get(object, "kick"), &play->kick);
        return true;
    }
}

bool tr_native_read_object(tr_native *native, tr_json_object *object, tr_document_node *node) {
    tr_node_description *play = &node->play;
    switch (play->type) {
    case TR_NODE_GROUP:
        return true;
    case TR_NODE_MESH:
        tr_native_read_mesh(native, object, node);
        read_surface(native, object, play);
        return play->mesh != 0;
    case TR_NODE_VOLUME:
        tr_native_read_mesh(native, object, node);
        if (!read_volume(native, object, play)) {
            play->effect = TR_EFFECT_FALLOUT; /* its mesh is still checked */
        }
        return play->mesh != 0;
    case TR_NODE_GOAL:
        read_goal(native, object, play);
        return true;
    case TR_NODE_WORMHOLE:
        return read_link(native, object);
    default:
        return read_small_object(native, object, play);
    }
}

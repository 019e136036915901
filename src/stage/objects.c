/* Turns nodes into objects, with every default filled in. */
#include "stage/build.h"

#define BIT(kind) (UINT32_C(1) << (kind))

static tr_fixed radius_or(const tr_node_description *node, tr_fixed otherwise) {
    return node->radius.raw != 0 ? node->radius : otherwise;
}

/* From metres a second in the node's frame to metres a tick in its body's. */
static tr_vector velocity_in_body(const tr_object *object, tr_vector velocity) {
    return tr_vector_over(tr_rotate(&object->anchor.pose.rotation, velocity), TR_TICKS_PER_SECOND);
}

static tr_object *add_object(tr_stage *stage, uint32_t index, tr_shape shape, uint32_t kinds) {
    tr_placement *placement = &stage->placements[index];
    tr_object *object = &stage->objects[stage->object_count++];
    *object =
        (tr_object){.kinds = kinds, .shape = shape, .node = index + 1, .anchor = placement->anchor};
    placement->object = placement->object ? placement->object : stage->object_count;
    return object;
}

/* A solid presses on the nearest seesaw that carries it. */
static tr_object *add_solid(tr_stage *stage, uint32_t index, uint32_t kinds) {
    tr_object *object = add_object(stage, index, TR_SHAPE_SOLID, kinds);
    for (uint32_t body = object->anchor.body; body && !object->seesaw;
         body = stage->bodies[body].parent) {
        object->seesaw = stage->bodies[body].seesaw;
    }
    object->kinds |= object->seesaw ? BIT(TR_KIND_SEESAW) : 0;
    return object;
}

static void add_mesh(tr_build *build, uint32_t index, const tr_node_description *node) {
    static const uint32_t surface_kinds[TR_SURFACE_COUNT] = {
        [TR_SURFACE_NORMAL] = BIT(TR_KIND_FLOOR),
        [TR_SURFACE_ICE] = BIT(TR_KIND_ICE),
        [TR_SURFACE_STICKY] = BIT(TR_KIND_STICKY_FLOOR),
        [TR_SURFACE_GRAVITY] = BIT(TR_KIND_GRAVITY_FLOOR),
        [TR_SURFACE_QUICKSAND] = BIT(TR_KIND_QUICKSAND)};
    tr_object *object = add_solid(build->stage, index, surface_kinds[node->surface]);
    object->flow = velocity_in_body(object, node->conveyor_velocity);
    object->launch = velocity_in_body(object, node->spring);
    bool conveys = !tr_vector_is_zero(object->flow) || tr_node_follows_uvs(node);
    object->kinds |= conveys ? BIT(TR_KIND_CONVEYOR) : 0;
    object->kinds |= tr_vector_is_zero(object->launch) ? 0 : BIT(TR_KIND_SPRING);
    object->kinds |= tr_node_has_actions(node) ? BIT(TR_KIND_SWITCH) : 0;
    build->stage->facts.triangles += build->description->meshes[node->mesh - 1].triangle_count;
    if (node->surface == TR_SURFACE_GRAVITY) {
        add_object(build->stage, index, TR_SHAPE_FIELD, BIT(TR_KIND_GRAVITY_FIELD));
    }
}

static void add_goal(tr_stage *stage, uint32_t index, const tr_node_description *node,
                     tr_shape shape) {
    tr_object *object = add_object(stage, index, shape, BIT(TR_KIND_GOAL));
    object->warp = node->warp ? node->warp : 1;
    object->quota = node->quota;
    stage->facts.largest_quota =
        node->quota > stage->facts.largest_quota ? node->quota : stage->facts.largest_quota;
    stage->facts.goals++;
}

static void add_volume(tr_stage *stage, uint32_t index, const tr_node_description *node) {
    static const uint32_t effect_kinds[TR_EFFECT_COUNT] = {
        [TR_EFFECT_FALLOUT] = BIT(TR_KIND_FALLOUT),
        [TR_EFFECT_WIND] = BIT(TR_KIND_WIND),
        [TR_EFFECT_GRAVITY] = BIT(TR_KIND_GRAVITY_VOLUME),
        [TR_EFFECT_TRIGGER] = BIT(TR_KIND_SWITCH),
        [TR_EFFECT_TELEPORT] = BIT(TR_KIND_TELEPORT)};
    if (node->effect == TR_EFFECT_GOAL) {
        add_goal(stage, index, node, TR_SHAPE_VOLUME);
        return;
    }
    tr_object *object = add_object(stage, index, TR_SHAPE_VOLUME, effect_kinds[node->effect]);
    if (node->effect == TR_EFFECT_WIND) {
        object->flow = velocity_in_body(object, node->velocity);
    } else if (node->effect == TR_EFFECT_GRAVITY) {
        object->flow = tr_rotate(&object->anchor.pose.rotation, tr_normalise(node->down));
        object->lasting = node->lasting;
    }
}

static void add_pickup(tr_stage *stage, uint32_t index, const tr_node_description *node) {
    tr_object *object = add_object(stage, index, TR_SHAPE_SPHERE, 0);
    object->radius = radius_or(node, node->type == TR_NODE_MINE ? TR_RATIO(1, 2) : TR_RATIO(1, 4));
    if (node->type == TR_NODE_COIN) {
        object->kinds = BIT(TR_KIND_COIN);
        object->value = (uint32_t)tr_floor(tr_given_or(node->value, TR_ONE));
        stage->facts.coins++;
        stage->facts.coin_value += object->value;
    } else if (node->type == TR_NODE_POWERUP) {
        object->kinds = BIT(TR_KIND_POWERUP);
        object->effect = node->effect;
    } else {
        object->kinds = BIT(TR_KIND_MINE);
        object->kick = tr_per_tick(tr_given_or(node->kick, tr_whole(15)));
    }
}

static void add_bumper(tr_stage *stage, uint32_t index, const tr_node_description *node) {
    tr_object *object = add_solid(stage, index, BIT(TR_KIND_FLOOR) | BIT(TR_KIND_BUMPER));
    object->radius = radius_or(node, TR_RATIO(1, 2));
    object->kick = tr_per_tick(tr_given_or(node->kick, tr_whole(3)));
}

static void add_objects_of(tr_build *build, uint32_t index, const tr_node_description *node) {
    tr_stage *stage = build->stage;
    switch (node->type) {
    case TR_NODE_MESH:
        add_mesh(build, index, node);
        break;
    case TR_NODE_VOLUME:
        add_volume(stage, index, node);
        break;
    case TR_NODE_GOAL:
        add_goal(stage, index, node, TR_SHAPE_GATE);
        add_solid(stage, index, BIT(TR_KIND_FLOOR));
        break;
    case TR_NODE_BUMPER:
        add_bumper(stage, index, node);
        break;
    case TR_NODE_SWITCH:
        add_object(stage, index, TR_SHAPE_BUTTON, BIT(TR_KIND_SWITCH))->radius =
            radius_or(node, TR_RATIO(1, 2));
        break;
    case TR_NODE_WORMHOLE:
        add_object(stage, index, TR_SHAPE_GATE, BIT(TR_KIND_WORMHOLE));
        break;
    default:
        add_pickup(stage, index, node);
    }
}

static void link_object(tr_build *build, const tr_node_description *node, tr_object *object) {
    tr_stage *stage = build->stage;
    object->target = tr_node_has_target(node) ? node->target : 0;
    if (!tr_node_has_actions(node)) {
        return;
    }
    object->first_action = stage->action_count;
    object->action_count = node->action_count;
    for (uint32_t index = 0; index < node->action_count; index++) {
        tr_action action = node->actions[index];
        action.clock = build->clock_numbers[action.clock];
        action.repeat &= action.seconds.raw > 0;
        action.revert_speed.value = tr_given_or(action.revert_speed, TR_ZERO);
        stage->actions[stage->action_count++] = (tr_stage_action){action, object->node};
    }
}

static void assign_slot(tr_stage *stage, tr_object *object) {
    bool lingered_in = object->shape == TR_SHAPE_VOLUME || object->shape == TR_SHAPE_FIELD;
    if (object->shape == TR_SHAPE_SPHERE) {
        object->slot = ++stage->pickup_count;
        return;
    }
    uint32_t visits = (uint32_t)(lingered_in || tr_is_kind(object, TR_KIND_SWITCH)) +
                      (uint32_t)tr_is_kind(object, TR_KIND_SPRING);
    object->slot = visits ? stage->visit_count + 1 : 0;
    stage->visit_count += visits;
}

void tr_build_objects(tr_build *build) {
    const tr_stage_description *description = build->description;
    tr_stage *stage = build->stage;
    size_t most = 0;
    for (uint32_t index = 0; index < description->node_count; index++) {
        const tr_node_description *node = &description->nodes[index];
        bool two = node->type == TR_NODE_GOAL || node->surface == TR_SURFACE_GRAVITY;
        most += tr_node_is_object(node) ? 1U + two : 0;
    }
    stage->objects = TR_ARENA_ARRAY(&stage->arena, tr_object, most);
    stage->actions = TR_ARENA_ARRAY(&stage->arena, tr_stage_action, build->action_total);
    for (uint32_t index = 0; !stage->arena.failed && index < description->node_count; index++) {
        const tr_node_description *node = &description->nodes[index];
        if (tr_node_is_object(node)) {
            add_objects_of(build, index, node);
            link_object(build, node, &stage->objects[stage->placements[index].object - 1]);
        }
    }
    for (uint32_t index = 0; index < stage->object_count; index++) {
        assign_slot(stage, &stage->objects[index]);
    }
}

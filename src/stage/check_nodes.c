/* Checks a description's nodes: ranges, references, and that volumes are closed. */
#include "stage/build.h"

#include "stage/fixtures.h"

#include <stdio.h>

/* What is known of a mesh, found once however many nodes use it. */
typedef struct survey {
    bool measured, tested, closed;
    tr_vector extent; /* the largest size of each coordinate */
    tr_vector open_at;
} survey;

typedef struct checker {
    tr_build *build;
    survey *surveys;
    uint64_t triangles, actions;
    tr_part part;
    const tr_node_description *node;
} checker;

static bool check_reference(checker *check, const char *key, uint32_t reference, uint32_t first,
                            uint32_t last) {
    if (reference < first || reference > last) {
        tr_build_error(check->build, check->part, key, "broken_reference",
                       "reference %lu leads nowhere", (unsigned long)reference);
    }
    return reference >= first && reference <= last;
}

static void check_transform(checker *check) {
    tr_build *build = check->build;
    const tr_node_description *node = check->node;
    tr_check_vector(build, check->part, "position", node->position, INT64_C(2) * TR_MAX_COORDINATE);
    tr_check_vector(build, check->part, "rotation", node->angles, TR_MAX_ANGLE);
    tr_check_vector(build, check->part, "rotation", tr_quaternion_vector(node->quaternion),
                    TR_MAX_MESH_COORDINATE);
    tr_check_size(build, check->part, "rotation", node->quaternion.w, TR_MAX_MESH_COORDINATE);
    tr_check_size(build, check->part, "phase", node->phase, TR_MAX_SECONDS);
    check_reference(check, "parent", node->parent, 0, check->part.index);
    check_reference(check, "animation", node->animation, 0, build->description->animation_count);
    check_reference(check, "clock", node->clock, 0, build->description->clock_count);
}

static tr_vector measure(const tr_mesh_description *mesh) {
    tr_box box = {0};
    for (size_t corner = 0; corner < 3 * (size_t)mesh->triangle_count; corner++) {
        box = tr_box_include(box, mesh->vertices[mesh->corners[corner]]);
    }
    tr_vector floor = tr_vector_whole(-1000000000, -1000000000, -1000000000);
    return tr_vector_maximum(box.high, tr_vector_negate(tr_vector_maximum(box.low, floor)));
}

static bool check_extent(checker *check, tr_vector extent) {
    tr_vector scale =
        tr_vector_is_zero(check->node->scale) ? tr_vector_whole(1, 1, 1) : check->node->scale;
    if (!tr_check_vector(check->build, check->part, "scale", scale, TR_MAX_MESH_COORDINATE)) {
        return false;
    }
    for (int axis = 0; axis < 3; axis++) {
        tr_wide size =
            tr_product(tr_component(extent, axis), tr_absolute(tr_component(scale, axis)));
        if (tr_wide_high(size) > INT64_C(4) * TR_MAX_COORDINATE) {
            tr_build_error(check->build, check->part, NULL, "outside_envelope",
                           "its mesh reaches over %d m from the node, and a stage must stay within "
                           "%d m of the origin",
                           4 * TR_MAX_COORDINATE, TR_MAX_COORDINATE);
            return false;
        }
    }
    return true;
}

static void check_closed(checker *check, const tr_mesh_description *mesh, survey *known) {
    if (!known->tested) {
        known->tested = true;
        known->closed = tr_mesh_is_closed(&check->build->scratch, mesh, &known->open_at);
    }
    if (!known->closed) {
        tr_build_error(check->build, check->part, "mesh", "open_volume",
                       "a volume's mesh must be closed, and this one is open at (%s, %s, %s)",
                       tr_to_decimal(known->open_at.x).text, tr_to_decimal(known->open_at.y).text,
                       tr_to_decimal(known->open_at.z).text);
    }
}

static const tr_mesh_description *check_mesh(checker *check) {
    const tr_stage_description *description = check->build->description;
    if (!check_reference(check, "mesh", check->node->mesh, 1, description->mesh_count)) {
        return NULL;
    }
    const tr_mesh_description *mesh = &description->meshes[check->node->mesh - 1];
    survey *known = &check->surveys[check->node->mesh - 1];
    if (!known->measured) {
        known->measured = true;
        known->extent = measure(mesh);
    }
    check->triangles += mesh->triangle_count;
    if (check_extent(check, known->extent) && check->node->type == TR_NODE_VOLUME) {
        check_closed(check, mesh, known);
    }
    return mesh;
}

static void check_uv_conveyor(checker *check, const tr_mesh_description *mesh) {
    const char *key = "conveyor.uv_velocity";
    tr_uv velocity = check->node->conveyor_uv_velocity;
    if (!mesh || !tr_node_follows_uvs(check->node)) {
        return;
    }
    if (!mesh->uvs) {
        tr_build_error(check->build, check->part, key, "no_uvs", "the mesh has no UVs to follow");
    }
    tr_check_vector(check->build, check->part, key, (tr_vector){velocity.u, velocity.v, TR_ZERO},
                    10000);
}

static void check_seesaw(checker *check) {
    const tr_seesaw_description *seesaw = &check->node->seesaw;
    if ((unsigned)seesaw->axis > TR_AXIS_Z) {
        tr_build_error(check->build, check->part, "seesaw.axis", "bad_value",
                       "the axis is not a known one");
    }
    tr_check_optional(check->build, check->part, "seesaw.sensitivity", seesaw->sensitivity, 0,
                      1000);
    tr_check_optional(check->build, check->part, "seesaw.spring", seesaw->spring, 0, 10000);
    tr_check_optional(check->build, check->part, "seesaw.friction", seesaw->friction, 0, 10000);
    tr_check_optional(check->build, check->part, "seesaw.limit", seesaw->limit, 0, 1000000);
}

typedef struct action_key {
    char text[48];
} action_key;

/* A lone action may have been written without a list, so only one of several has an index. */
static action_key key_of(const checker *check, uint32_t index, const char *field) {
    action_key key;
    if (check->node->action_count > 1) {
        (void)snprintf(key.text, sizeof key.text, "on_touch[%lu].%s", (unsigned long)index, field);
    } else {
        (void)snprintf(key.text, sizeof key.text, "on_touch.%s", field);
    }
    return key;
}

static void check_actions(checker *check) {
    check->actions += check->node->action_count;
    for (uint32_t index = 0; check->actions <= TR_MAX_NODES && index < check->node->action_count;
         index++) {
        const tr_action *action = &check->node->actions[index];
        check_reference(check, key_of(check, index, "clock").text, action->clock, 1,
                        check->build->description->clock_count);
        tr_check_size(check->build, check->part, key_of(check, index, "speed").text, action->speed,
                      TR_MAX_CLOCK_SPEED);
        tr_check_range(check->build, check->part, key_of(check, index, "seconds").text,
                       action->seconds, TR_ZERO, tr_whole(TR_MAX_SECONDS));
        tr_check_optional(check->build, check->part, key_of(check, index, "revert_speed").text,
                          action->revert_speed, -TR_MAX_CLOCK_SPEED, TR_MAX_CLOCK_SPEED);
    }
}

static void check_target(checker *check) {
    const tr_stage_description *description = check->build->description;
    uint32_t target = check->node->target;
    if (!check_reference(check, "to", target, 1, description->node_count)) {
        return;
    }
    if (target == check->part.index + 1) {
        tr_build_error(check->build, check->part, "to", "broken_reference", "it leads to itself");
    } else if (check->node->type == TR_NODE_WORMHOLE &&
               description->nodes[target - 1].type != TR_NODE_WORMHOLE) {
        tr_build_error(check->build, check->part, "to", "broken_reference",
                       "a wormhole must lead to another wormhole");
    }
}

static void check_effect(checker *check, tr_effect first, tr_effect last) {
    if (check->node->effect < first || check->node->effect > last) {
        tr_build_error(check->build, check->part, "effect", "bad_value",
                       "it needs an effect that suits its type");
    } else if (check->node->effect == TR_EFFECT_GRAVITY && tr_vector_is_zero(check->node->down)) {
        tr_build_error(check->build, check->part, "down", "bad_value",
                       "a gravity volume needs a direction");
    }
}

static void check_values(checker *check) {
    tr_build *build = check->build;
    const tr_node_description *node = check->node;
    tr_part part = check->part;
    tr_check_speed(build, part, "conveyor.velocity", node->conveyor_velocity, TR_MAX_SURFACE_SPEED);
    tr_check_speed(build, part, "spring", node->spring, TR_MAX_BALL_SPEED);
    tr_check_speed(build, part, "velocity", node->velocity, TR_MAX_BALL_SPEED);
    tr_check_vector(build, part, "down", node->down, TR_MAX_MESH_COORDINATE);
    tr_check_range(build, part, "radius", node->radius, TR_ZERO, tr_whole(1000));
    tr_check_optional(build, part, "kick", node->kick, 0, TR_MAX_BALL_SPEED);
    tr_check_optional(build, part, "value", node->value, 0, TR_MAX_COIN_VALUE);
    if (node->warp > TR_MAX_WARP) {
        tr_build_error(build, part, "warp", "out_of_range",
                       "%lu is out of range: it must be from 1 to %d", (unsigned long)node->warp,
                       TR_MAX_WARP);
    }
    if ((unsigned)node->type >= TR_NODE_TYPE_COUNT || (unsigned)node->surface >= TR_SURFACE_COUNT) {
        tr_build_error(build, part, NULL, "bad_value",
                       "its type or its surface is not a known one");
    }
}

static void check_node(checker *check) {
    const tr_node_description *node = check->node;
    check_transform(check);
    check_values(check);
    check_seesaw(check);
    if (node->type == TR_NODE_MESH && !node->decoration) {
        check_uv_conveyor(check, check_mesh(check));
    } else if (node->type == TR_NODE_VOLUME) {
        check_mesh(check);
        check_effect(check, TR_EFFECT_FALLOUT, TR_EFFECT_TELEPORT);
    } else if (node->type == TR_NODE_POWERUP) {
        check_effect(check, TR_EFFECT_BOOST, TR_EFFECT_SHRINK);
    }
    check->triangles += tr_fixture_triangle_count(node->type);
    if (tr_node_has_actions(node)) {
        check_actions(check);
    }
    if (tr_node_has_target(node)) {
        check_target(check);
    }
}

void tr_check_nodes(tr_build *build) {
    const tr_stage_description *description = build->description;
    checker check = {.build = build,
                     .surveys = TR_ARENA_ARRAY(&build->scratch, survey, description->mesh_count)};
    for (uint32_t index = 0; check.surveys && index < description->node_count; index++) {
        check.part = tr_node_part(build, index);
        check.node = &description->nodes[index];
        check_node(&check);
        if (check.triangles > TR_MAX_TRIANGLES || check.actions > TR_MAX_NODES) {
            tr_build_error(
                build, check.part, NULL, "too_large",
                "this node takes the stage past its limit of %d triangles and %d actions",
                TR_MAX_TRIANGLES, TR_MAX_NODES);
            return;
        }
    }
}

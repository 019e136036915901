/* Places every node in the frame of a body, making a new body wherever something moves. */
#include "stage/build.h"

/* A seesaw's defaults; description.h gives their meaning. */
#define SEESAW_INERTIA 20
#define SEESAW_SPRING tr_whole(4)
#define SEESAW_FRICTION tr_whole(2)
#define SEESAW_LIMIT tr_whole(30)
#define SEESAW_TOP_RATE tr_whole(6) /* degrees a tick: two turns a second */

/* Keeps a long chain of fixed nodes from overflowing before the envelope is checked. */
#define FARTHEST_NODE tr_whole(TR_WORLD_EDGE)

static tr_pose own_pose(const tr_node_description *node) {
    if (tr_quaternion_is_zero(node->quaternion)) {
        return (tr_pose){tr_basis_from_angles(node->angles), node->position};
    }
    return (tr_pose){tr_basis_from_quaternion(tr_quaternion_normalise(node->quaternion)),
                     node->position};
}

static bool has_channel(const tr_animation *animation, tr_channel first, tr_channel last) {
    bool found = false;
    for (unsigned channel = first; channel <= last; channel++) {
        found |= animation->curves[channel].count > 0;
    }
    return found;
}

static const tr_animation *animation_of(const tr_build *build, const tr_node_description *node) {
    const tr_animation *animation =
        node->animation ? &build->animations[node->animation - 1] : NULL;
    return animation && has_channel(animation, TR_POSITION_X, TR_ROTATION) ? animation : NULL;
}

static bool is_seesaw(const tr_build *build, uint32_t index) {
    const tr_node_description *node = &build->description->nodes[index];
    return node->type == TR_NODE_MESH && node->seesaw.axis != TR_AXIS_NONE &&
           build->playing_nodes[index];
}

/* Adds a body at the anchor, and moves the anchor onto it. */
static tr_body *add_body(tr_build *build, uint32_t index, tr_anchor *anchor) {
    tr_stage *stage = build->stage;
    tr_body *body = &stage->bodies[stage->body_count];
    *body = (tr_body){.parent = anchor->body,
                      .depth = stage->bodies[anchor->body].depth + 1,
                      .node = index + 1,
                      .plays = build->playing_nodes[index],
                      .jumps = stage->bodies[anchor->body].jumps,
                      .mount = anchor->pose,
                      .mount_turned = !tr_basis_is_identity(&anchor->pose.rotation),
                      .rotation = tr_identity_basis()};
    if (body->depth == TR_MAX_NESTING + 1) {
        tr_build_error(build, tr_node_part(build, index), NULL, "too_deep",
                       "moving nodes may be nested at most %d deep", TR_MAX_NESTING);
    }
    *anchor = (tr_anchor){stage->body_count++, tr_identity_pose()};
    return body;
}

/* Clears what three channels replace, so that values with no effect stay out of the hash. */
static tr_vector unless_keyed(const tr_animation *animation, tr_channel first, tr_vector own) {
    const tr_curve *curves = &animation->curves[first];
    return (tr_vector){curves[0].count ? TR_ZERO : own.x, curves[1].count ? TR_ZERO : own.y,
                       curves[2].count ? TR_ZERO : own.z};
}

static void add_animated_body(tr_build *build, uint32_t index, tr_placement *placement) {
    const tr_node_description *node = &build->description->nodes[index];
    tr_body *body = add_body(build, index, &placement->anchor);
    body->animation = animation_of(build, node);
    body->jumps |= body->animation->jumps;
    body->clock = placement->clock;
    body->phase = node->phase;
    body->position = unless_keyed(body->animation, TR_POSITION_X, node->position);
    body->turns = has_channel(body->animation, TR_ROTATION_X, TR_ROTATION);
    tr_basis rotation = own_pose(node).rotation;
    if (!body->turns) {
        body->rotation = rotation;
    } else if (!has_channel(body->animation, TR_ROTATION, TR_ROTATION)) {
        tr_vector angles =
            tr_quaternion_is_zero(node->quaternion) ? node->angles : tr_basis_to_angles(&rotation);
        body->angles = unless_keyed(body->animation, TR_ROTATION_X, angles);
    }
}

static void add_seesaw(tr_build *build, uint32_t index, tr_anchor *anchor) {
    const tr_seesaw_description *seesaw = &build->description->nodes[index].seesaw;
    tr_stage *stage = build->stage;
    tr_body *body = add_body(build, index, anchor);
    stage->seesaws[stage->seesaw_count] = (tr_seesaw){
        .body = anchor->body,
        .axis = (int)seesaw->axis - TR_AXIS_X,
        .responsiveness = tr_over(tr_given_or(seesaw->sensitivity, TR_ONE), SEESAW_INERTIA),
        .spring = tr_per_tick(tr_per_tick(tr_given_or(seesaw->spring, SEESAW_SPRING))),
        .retained = tr_decay(tr_per_tick(tr_given_or(seesaw->friction, SEESAW_FRICTION))),
        .limit = tr_given_or(seesaw->limit, SEESAW_LIMIT),
        .top_rate = SEESAW_TOP_RATE};
    body->seesaw = ++stage->seesaw_count;
    body->turns = true;
}

static void place_node(tr_build *build, uint32_t index) {
    const tr_node_description *node = &build->description->nodes[index];
    tr_placement *placement = &build->stage->placements[index];
    placement->anchor = node->parent ? build->stage->placements[node->parent - 1].anchor
                                     : (tr_anchor){0, tr_identity_pose()};
    placement->clock = build->clock_numbers[node->clock];
    placement->phase = node->phase;
    if (animation_of(build, node)) {
        add_animated_body(build, index, placement);
    } else {
        tr_pose own = own_pose(node);
        placement->anchor.pose = tr_pose_compose(&placement->anchor.pose, &own);
    }
    if (tr_less(FARTHEST_NODE, tr_vector_largest(placement->anchor.pose.position))) {
        tr_build_error(build, tr_node_part(build, index), "position", "outside_envelope",
                       "it is over %d m away, and a stage must stay within %d m of the origin",
                       TR_WORLD_EDGE, TR_MAX_COORDINATE);
        placement->anchor.pose.position = TR_ORIGIN;
    }
    if (is_seesaw(build, index)) {
        add_seesaw(build, index, &placement->anchor);
    }
}

void tr_build_bodies(tr_build *build) {
    const tr_stage_description *description = build->description;
    tr_stage *stage = build->stage;
    size_t animated = 0;
    size_t seesaws = 0;
    for (uint32_t index = 0; index < description->node_count; index++) {
        animated += description->nodes[index].animation != 0;
        seesaws += is_seesaw(build, index);
    }
    stage->placements = TR_ARENA_ARRAY(&stage->arena, tr_placement, description->node_count);
    stage->bodies = TR_ARENA_ARRAY(&stage->arena, tr_body, 1 + animated + seesaws);
    stage->seesaws = TR_ARENA_ARRAY(&stage->arena, tr_seesaw, seesaws);
    if (stage->arena.failed) {
        return;
    }
    stage->node_count = description->node_count;
    stage->body_count = 1;
    for (uint32_t index = 0; index < description->node_count; index++) {
        place_node(build, index);
    }
}

/* Refuses what the collision guarantee does not cover, and finds the bounds of the stage. */
#include "stage/extent.h"

bool tr_check_reach(tr_build *build, uint32_t node, tr_box box) {
    tr_fixed reach = tr_maximum(tr_vector_largest(box.low), tr_vector_largest(box.high));
    if (!tr_less(tr_add(tr_whole(TR_MAX_COORDINATE), TR_RATIO(1, 100)), reach)) {
        return true;
    }
    tr_build_error(build, tr_node_part(build, node), NULL, "outside_envelope",
                   "it reaches %s m from the origin along an axis, and the limit is %d m",
                   tr_to_decimal(reach).text, TR_MAX_COORDINATE);
    return false;
}

/* A thousandth is allowed for rounding, so that a stage made to the limit loads. */
static bool check_rate(tr_build *build, const tr_body *body, tr_fixed rate, int most,
                       const char *verb, const char *unit) {
    if (!tr_less(TR_RATIO(most * 1001, 1000), rate)) {
        return true;
    }
    tr_build_error(build, tr_node_part(build, body->node - 1), NULL, "outside_envelope",
                   "it can %s at %s %s, and the limit is %d; for a jump, use a constant key", verb,
                   tr_to_decimal(rate).text, unit, most);
    return false;
}

static void check_key_rate(tr_build *build, const tr_body *body) {
    const tr_animation *animation = body->animation;
    int64_t pieces = 0;
    for (int channel = 0; channel < TR_CHANNEL_COUNT; channel++) {
        pieces += animation->curves[channel].count;
    }
    tr_fixed clock = body->clock ? build->stage->clocks[body->clock - 1].top_speed : TR_ONE;
    tr_fixed period = tr_subtract(animation->duration, animation->loop_start);
    if (tr_less(tr_whole(TR_MAX_PIECE_RATE), tr_multiply_divide(tr_whole(pieces), clock, period))) {
        tr_build_error(build, tr_node_part(build, body->node - 1), "animation", "outside_envelope",
                       "its loop of %s s passes over %d keys a second", tr_to_decimal(period).text,
                       TR_MAX_PIECE_RATE);
    }
}

static void admit_body(tr_build *build, uint32_t index, tr_box *everything) {
    tr_body *body = &build->stage->bodies[index];
    tr_extent cloud;
    tr_bound_body(build, index, &cloud);
    bool inside =
        check_rate(build, body, tr_over(cloud.turn_rate, 360 / TR_TICKS_PER_SECOND),
                   TR_MAX_TURN_RATE, "spin", "turns a second") &&
        check_rate(build, body, tr_per_second(cloud.speed), TR_MAX_SURFACE_SPEED, "move", "m/s") &&
        tr_check_reach(build, body->node - 1, cloud.box);
    if (!inside || tr_box_is_empty(body->box)) {
        return;
    }
    body->top_speed = cloud.speed;
    *everything = tr_box_join(*everything, cloud.box);
    if (body->triangle_count > 0) {
        build->solid_box = tr_box_join(build->solid_box, cloud.box);
    }
    tr_tree_item *item = TR_LIST_ADD(&build->movers, tr_tree_item);
    build->scratch.failed |= !item;
    if (item) {
        *item = tr_tree_item_make(cloud.box, index);
    }
}

static void set_bounds(tr_build *build, tr_box everything) {
    const tr_stage_description *description = build->description;
    tr_stage_facts *facts = &build->stage->facts;
    tr_box spawns = tr_empty_box();
    for (uint32_t index = 0; index < description->spawn_count; index++) {
        spawns = tr_box_include(spawns, description->spawns[index].position);
    }
    facts->low = tr_box_join(everything, spawns).low;
    facts->high = tr_box_join(everything, spawns).high;
    tr_fixed lowest = tr_box_is_empty(build->solid_box) ? spawns.low.y : build->solid_box.low.y;
    tr_fixed fall_height = tr_given_or(description->fall_height, tr_subtract(lowest, tr_whole(10)));
    facts->fall_height = tr_clamp(fall_height, tr_whole(-TR_WORLD_EDGE), tr_whole(TR_WORLD_EDGE));
}

void tr_build_envelope(tr_build *build) {
    tr_stage *stage = build->stage;
    /* A first pass lowers each seesaw's top rate to suit all that it carries. */
    for (uint32_t index = 1; stage->seesaw_count > 0 && index < stage->body_count; index++) {
        tr_extent cloud;
        if (build->cargo[index].points.count > 0) {
            tr_bound_body(build, index, &cloud);
        }
    }
    tr_box everything = stage->bodies[0].box;
    build->solid_box = build->cargo[0].solid_box;
    for (uint32_t index = 1; index < stage->body_count; index++) {
        const tr_body *body = &stage->bodies[index];
        if (body->plays && body->animation && body->animation->loop != TR_ONCE) {
            check_key_rate(build, body);
        }
        if (build->cargo[index].points.count > 0) {
            admit_body(build, index, &everything);
        }
    }
    set_bounds(build, everything);
}

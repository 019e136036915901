/* Bounds everywhere that each body can go and how fast, and refuses what the collision guarantee
 * does not cover. The bounds are safe, not tight: whatever turns is taken to turn all the way
 * round, and every channel and every level of nesting to be at its fastest at once. */
#include "stage/build.h"

#include "fixed/angle.h"

/* No part of a seesaw moves faster than this, in metres a tick. */
#define SEESAW_TOP_SPEED tr_per_tick(tr_whole(500))
/* Rates are cut off here, far past the envelope, so that their products cannot overflow. */
#define HUGE_RATE tr_whole(10000)

/* What a body carries, as seen from one of the frames above it. */
typedef struct extent {
    const tr_vector *points; /* it lies within their hull */
    size_t count;
    tr_fixed radius; /* and this near the frame's origin */
    tr_vector corners[8];
    tr_box box;
    tr_fixed speed, turn_rate; /* metres and degrees a tick */
} extent;

static tr_fixed rate_of(const tr_stage *stage, const tr_body *body, int channel) {
    tr_fixed clock = body->clock ? stage->clocks[body->clock - 1].top_speed : TR_ONE;
    /* A crawling clock would not hide a curve too steep for the resolution of time. */
    clock = clock.raw != 0 ? tr_maximum(clock, TR_RATIO(1, 100)) : clock;
    tr_fixed rate = body->animation ? body->animation->curves[channel].top_rate : TR_ZERO;
    return tr_minimum(tr_multiply_divide(rate, clock, tr_whole(TR_TICKS_PER_SECOND)), HUGE_RATE);
}

/* The one axis that a body turns about; -1 if it has several. */
static int only_axis(const tr_stage *stage, const tr_body *body) {
    if (body->seesaw) {
        return stage->seesaws[body->seesaw - 1].axis;
    }
    int axis = -1;
    int count = 0;
    for (int index = 0; index < 3; index++) {
        if (body->animation->curves[TR_ROTATION_X + index].count > 0) {
            axis = index;
            count++;
        }
    }
    return count == 1 ? axis : -1;
}

static void set_box(extent *cloud, tr_box box) {
    cloud->box = box;
    for (int corner = 0; corner < 8; corner++) {
        cloud->corners[corner] = tr_box_corner(box, corner);
    }
    cloud->points = cloud->corners;
    cloud->count = 8;
}

static void transform(extent *cloud, const tr_pose *pose) {
    tr_box box = tr_empty_box();
    for (size_t index = 0; index < cloud->count; index++) {
        box = tr_box_include(box, tr_pose_to_outer(pose, cloud->points[index]));
    }
    tr_box sphere = tr_box_grow((tr_box){pose->position, pose->position}, cloud->radius);
    set_box(cloud, (tr_box){tr_vector_maximum(box.low, sphere.low),
                            tr_vector_minimum(box.high, sphere.high)});
    cloud->radius = tr_add(cloud->radius, tr_length(pose->position));
}

/* Sweeps the cloud round one of a body's axes, and returns its greatest distance from that axis. */
static tr_fixed revolve(extent *cloud, const tr_body *body, int axis) {
    tr_vector angles = body->angles;
    tr_basis inner = tr_basis_from_angles(
        (tr_vector){axis == 1 ? angles.x : TR_ZERO, TR_ZERO, axis == 2 ? TR_ZERO : angles.z});
    tr_basis outer = tr_basis_from_angles(
        (tr_vector){axis == 2 ? angles.x : TR_ZERO, axis == 1 ? TR_ZERO : angles.y, TR_ZERO});
    tr_vector along = tr_vector_whole(axis == 0, axis == 1, axis == 2);
    tr_box shaft = tr_empty_box();
    tr_wide farthest = tr_square(TR_ZERO);
    for (size_t index = 0; index < cloud->count; index++) {
        tr_vector point = tr_rotate(&inner, cloud->points[index]);
        tr_vector arm = tr_flatten(point, along);
        shaft = tr_box_include(shaft, tr_vector_subtract(point, arm));
        farthest = tr_wide_less(farthest, tr_wide_dot(arm, arm)) ? tr_wide_dot(arm, arm) : farthest;
    }
    tr_fixed arm = tr_minimum(tr_root_of(farthest), cloud->radius);
    tr_vector spread = tr_vector_scale(tr_vector_subtract(tr_vector_whole(1, 1, 1), along), arm);
    set_box(cloud,
            (tr_box){tr_vector_subtract(shaft.low, spread), tr_vector_add(shaft.high, spread)});
    transform(cloud, &(tr_pose){outer, TR_ORIGIN});
    return arm;
}

static void turn(tr_stage *stage, const tr_body *body, extent *cloud) {
    int axis = only_axis(stage, body);
    tr_fixed arm = cloud->radius;
    if (axis < 0) {
        set_box(cloud, tr_box_grow((tr_box){0}, arm));
    } else {
        arm = revolve(cloud, body, axis);
    }
    tr_fixed rate = TR_ZERO;
    for (int channel = TR_ROTATION_X; channel <= TR_ROTATION; channel++) {
        rate = tr_add(rate, rate_of(stage, body, channel));
    }
    if (body->seesaw) {
        tr_seesaw *seesaw = &stage->seesaws[body->seesaw - 1];
        tr_fixed allowed = tr_minimum(tr_divide(SEESAW_TOP_SPEED, tr_maximum(arm, TR_ONE)), TR_ONE);
        rate = seesaw->top_rate = tr_minimum(seesaw->top_rate, tr_degrees(allowed));
    }
    cloud->turn_rate = tr_add(cloud->turn_rate, rate);
    tr_fixed rim_speed = tr_multiply(tr_radians(rate), tr_minimum(arm, tr_whole(TR_WORLD_EDGE)));
    cloud->speed = tr_add(cloud->speed, tr_minimum(rim_speed, HUGE_RATE));
}

static void travel(const tr_stage *stage, const tr_body *body, extent *cloud) {
    tr_fixed low[3];
    tr_fixed high[3];
    for (int axis = 0; axis < 3; axis++) {
        const tr_curve *curve = body->animation ? &body->animation->curves[axis] : NULL;
        low[axis] = curve && curve->count ? curve->low : tr_component(body->position, axis);
        high[axis] = curve && curve->count ? curve->high : low[axis];
    }
    tr_box range = {{low[0], low[1], low[2]}, {high[0], high[1], high[2]}};
    set_box(cloud, (tr_box){tr_vector_add(cloud->box.low, range.low),
                            tr_vector_add(cloud->box.high, range.high)});
    tr_vector farthest =
        tr_vector_maximum(tr_vector_absolute(range.low), tr_vector_absolute(range.high));
    cloud->radius = tr_add(cloud->radius, tr_length(farthest));
    tr_vector rates = {rate_of(stage, body, 0), rate_of(stage, body, 1), rate_of(stage, body, 2)};
    cloud->speed = tr_add(cloud->speed, tr_length(rates));
}

/* Follows what a body carries up to the world's frame. */
static void climb(tr_build *build, uint32_t index, extent *cloud) {
    tr_stage *stage = build->stage;
    const tr_list *points = &build->cargo[index].points;
    *cloud = (extent){.points = points->items, .count = points->count};
    for (size_t point = 0; point < cloud->count; point++) {
        if (tr_longer_than(cloud->points[point], cloud->radius)) {
            cloud->radius = (tr_fixed){tr_length(cloud->points[point]).raw + 1};
        }
    }
    for (; index != 0; index = stage->bodies[index].parent) {
        const tr_body *body = &stage->bodies[index];
        if (body->turns) {
            turn(stage, body, cloud);
        } else {
            transform(cloud, &(tr_pose){body->rotation, TR_ORIGIN});
        }
        travel(stage, body, cloud);
        transform(cloud, &body->mount);
    }
}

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
    extent cloud;
    climb(build, index, &cloud);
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
    /* A first climb lowers each seesaw's top rate to suit all that it carries. */
    for (uint32_t index = 1; stage->seesaw_count > 0 && index < stage->body_count; index++) {
        extent cloud;
        if (build->cargo[index].points.count > 0) {
            climb(build, index, &cloud);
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

#include "stage/extent.h"

#include "fixed/angle.h"

/* No part of a seesaw moves faster than this, in metres a tick. */
#define SEESAW_TOP_SPEED tr_per_tick(tr_whole(500))
/* Rates are cut off here, far past the envelope, so that their products cannot overflow. */
#define HUGE_RATE tr_whole(10000)

static tr_fixed rate_of(const tr_stage *stage, const tr_body *body, int channel) {
    tr_fixed clock = body->clock ? stage->clocks[body->clock - 1].top_speed : TR_ONE;
    /* A crawling clock would not hide a curve too steep for the resolution of time. */
    clock = clock.raw != 0 ? tr_maximum(clock, TR_RATIO(1, 100)) : clock;
    tr_fixed rate = body->animation ? body->animation->curves[channel].top_rate : TR_ZERO;
    return tr_minimum(tr_multiply_divide(rate, clock, tr_whole(TR_TICKS_PER_SECOND)), HUGE_RATE);
}

typedef struct range {
    tr_fixed low, high;
} range;

/* The values that a channel takes, or the node's own if it has no keys. */
static range range_of(const tr_body *body, int channel, tr_fixed own) {
    const tr_curve *curve = body->animation ? &body->animation->curves[channel] : NULL;
    return curve && curve->count ? (range){curve->low, curve->high} : (range){own, own};
}

static void set_box(tr_extent *cloud, tr_box box) {
    cloud->box = box;
    for (int corner = 0; corner < 8; corner++) {
        cloud->corners[corner] = tr_box_corner(box, corner);
    }
    cloud->points = cloud->corners;
    cloud->count = 8;
}

static tr_box within_sphere(tr_box box, tr_vector centre, tr_fixed radius) {
    tr_box sphere = tr_box_grow((tr_box){centre, centre}, radius);
    return (tr_box){tr_vector_maximum(box.low, sphere.low),
                    tr_vector_minimum(box.high, sphere.high)};
}

static void transform(tr_extent *cloud, const tr_pose *pose) {
    tr_box box = tr_empty_box();
    for (size_t index = 0; index < cloud->count; index++) {
        box = tr_box_include(box, tr_pose_to_outer(pose, cloud->points[index]));
    }
    set_box(cloud, within_sphere(box, pose->position, cloud->radius));
    cloud->radius = tr_add(cloud->radius, tr_length(pose->position));
}

/* An arc's box holds its ends, and each point where it passes one of the other two axes. */
static tr_box include_passes(tr_box box, tr_vector point, int axis, range angles, tr_fixed arm) {
    tr_fixed bearing =
        tr_arctangent(tr_component(point, (axis + 2) % 3), tr_component(point, (axis + 1) % 3));
    int64_t first = tr_ceiling(tr_over(tr_add(bearing, angles.low), 90));
    int64_t last = tr_floor(tr_over(tr_add(bearing, angles.high), 90));
    for (int64_t quarter = first; quarter <= last && quarter < first + 4; quarter++) {
        tr_vector out = tr_vector_along((axis + 1 + (int)(quarter & 1)) % 3,
                                        quarter & 2 ? tr_negate(arm) : arm);
        box = tr_box_include(box,
                             tr_vector_add(tr_vector_along(axis, tr_component(point, axis)), out));
    }
    return box;
}

/* Turns the cloud by `before`, and sweeps it about an axis. Returns its reach from that axis. */
static tr_fixed revolve(tr_extent *cloud, const tr_basis *before, int axis, range angles) {
    tr_basis start = tr_basis_from_angles(tr_vector_along(axis, angles.low));
    tr_basis end = tr_basis_from_angles(tr_vector_along(axis, angles.high));
    tr_box box = tr_empty_box();
    tr_fixed reach = TR_ZERO;
    for (size_t index = 0; index < cloud->count; index++) {
        tr_vector point = tr_rotate(before, cloud->points[index]);
        tr_fixed arm =
            tr_minimum(tr_length(tr_flatten(point, tr_vector_along(axis, TR_ONE))), cloud->radius);
        box = tr_box_include(tr_box_include(box, tr_rotate(&start, point)), tr_rotate(&end, point));
        box = include_passes(box, point, axis, angles, arm);
        reach = tr_maximum(reach, arm);
    }
    set_box(cloud, box);
    return reach;
}

static void add_spin(tr_extent *cloud, tr_fixed rate, tr_fixed arm) {
    tr_fixed rim_speed = tr_multiply(tr_radians(rate), tr_minimum(arm, tr_whole(TR_WORLD_EDGE)));
    cloud->turn_rate = tr_add(cloud->turn_rate, rate);
    cloud->speed = tr_add(cloud->speed, tr_minimum(rim_speed, HUGE_RATE));
}

static void rock(tr_seesaw *seesaw, tr_extent *cloud) {
    tr_basis level = tr_identity_basis();
    tr_fixed arm =
        revolve(cloud, &level, seesaw->axis, (range){tr_negate(seesaw->limit), seesaw->limit});
    tr_fixed allowed = tr_minimum(tr_divide(SEESAW_TOP_SPEED, tr_maximum(arm, TR_ONE)), TR_ONE);
    seesaw->top_rate = tr_minimum(seesaw->top_rate, tr_degrees(allowed));
    add_spin(cloud, seesaw->top_rate, arm);
}

/* About Z, then X, then Y. Fixed angles are gathered up, since each boxing loosens the bound. */
static void turn_by_angles(const tr_stage *stage, const tr_body *body, tr_extent *cloud) {
    tr_vector fixed = TR_ORIGIN;
    for (int step = 0; step < 3; step++) {
        int axis = (step + 2) % 3;
        range angles = range_of(body, TR_ROTATION_X + axis, tr_component(body->angles, axis));
        if (angles.low.raw == angles.high.raw) {
            fixed = tr_vector_add(fixed, tr_vector_along(axis, angles.low));
            continue;
        }
        tr_basis before = tr_basis_from_angles(fixed);
        tr_fixed arm = revolve(cloud, &before, axis, angles);
        add_spin(cloud, rate_of(stage, body, TR_ROTATION_X + axis), arm);
        fixed = TR_ORIGIN;
    }
    transform(cloud, &(tr_pose){tr_basis_from_angles(fixed), TR_ORIGIN});
}

/* Where an axis that stays within a box can carry a coordinate. */
static tr_box scale_box(tr_box box, tr_fixed factor) {
    tr_vector low = tr_vector_scale(box.low, factor);
    return tr_box_include((tr_box){low, low}, tr_vector_scale(box.high, factor));
}

static void turn_by_arcs(const tr_stage *stage, const tr_body *body, tr_extent *cloud) {
    const tr_box *axes = body->animation->curves[TR_ROTATION].axes;
    tr_box box = tr_empty_box();
    for (size_t index = 0; index < cloud->count; index++) {
        tr_box sum = {0};
        for (int axis = 0; axis < 3; axis++) {
            tr_box part = scale_box(axes[axis], tr_component(cloud->points[index], axis));
            sum = (tr_box){tr_vector_add(sum.low, part.low), tr_vector_add(sum.high, part.high)};
        }
        box = tr_box_join(box, sum);
    }
    set_box(cloud, within_sphere(box, TR_ORIGIN, cloud->radius));
    add_spin(cloud, rate_of(stage, body, TR_ROTATION), cloud->radius);
}

static void turn(tr_stage *stage, const tr_body *body, tr_extent *cloud) {
    if (body->seesaw) {
        rock(&stage->seesaws[body->seesaw - 1], cloud);
    } else if (!body->turns) {
        transform(cloud, &(tr_pose){body->rotation, TR_ORIGIN});
    } else if (body->animation->curves[TR_ROTATION].count > 0) {
        turn_by_arcs(stage, body, cloud);
    } else {
        turn_by_angles(stage, body, cloud);
    }
}

static void travel(const tr_stage *stage, const tr_body *body, tr_extent *cloud) {
    range x = range_of(body, TR_POSITION_X, body->position.x);
    range y = range_of(body, TR_POSITION_Y, body->position.y);
    range z = range_of(body, TR_POSITION_Z, body->position.z);
    tr_box path = {{x.low, y.low, z.low}, {x.high, y.high, z.high}};
    set_box(cloud, (tr_box){tr_vector_add(cloud->box.low, path.low),
                            tr_vector_add(cloud->box.high, path.high)});
    tr_vector farthest =
        tr_vector_maximum(tr_vector_absolute(path.low), tr_vector_absolute(path.high));
    cloud->radius = tr_add(cloud->radius, tr_length(farthest));
    tr_vector rates = {rate_of(stage, body, 0), rate_of(stage, body, 1), rate_of(stage, body, 2)};
    cloud->speed = tr_add(cloud->speed, tr_length(rates));
}

void tr_bound_body(tr_build *build, uint32_t index, tr_extent *cloud) {
    tr_stage *stage = build->stage;
    const tr_list *points = &build->cargo[index].points;
    *cloud = (tr_extent){.points = points->items, .count = points->count};
    for (size_t point = 0; point < cloud->count; point++) {
        if (tr_longer_than(cloud->points[point], cloud->radius)) {
            cloud->radius = (tr_fixed){tr_length(cloud->points[point]).raw + 1};
        }
    }
    for (; index != 0; index = stage->bodies[index].parent) {
        const tr_body *body = &stage->bodies[index];
        turn(stage, body, cloud);
        travel(stage, body, cloud);
        transform(cloud, &body->mount);
    }
}

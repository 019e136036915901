/* Finds a terrain's places, by sampling every triangle that could be a floor. */
#include "autopilot/grid.h"
#include "autopilot/terrain.h"

#define STEEPEST_FLOOR TR_RATIO(2, 5) /* the upward part of its normal */

enum {
    MOST_SAMPLES = 6000000, /* cells grow until the stage fits in this many */
    MOST_POSES = 128,
    SAMPLES_A_BODY = 400000 /* a large moving body gets fewer poses */
};

typedef struct survey {
    tr_terrain *terrain;
    tr_list places;
    bool failed;
} survey;

static bool is_solid_at(const tr_body *body, tr_vector point, tr_fixed radius) {
    return tr_happens(tr_sweep_triangles(body->solids, body->triangles, point, TR_ORIGIN, radius));
}

static int64_t off_centre(tr_fixed cell, tr_vector point) {
    tr_fixed half = tr_over(cell, 2);
    tr_fixed x = tr_subtract(point.x, tr_add(tr_times(cell, tr_cell_of(cell, point.x)), half));
    tr_fixed z = tr_subtract(point.z, tr_add(tr_times(cell, tr_cell_of(cell, point.z)), half));
    return tr_absolute(x).raw + tr_absolute(z).raw;
}

/* A cell keeps the first floor that it is offered, at the sample nearest to its middle. */
static void offer(survey *work, tr_footing place) {
    tr_terrain *terrain = work->terrain;
    tr_fixed cell = terrain->cell;
    tr_footing *places = work->places.items;
    uint64_t key = tr_column_key(cell, place.position, 0, 0);
    uint32_t first = tr_table_get(&terrain->columns, key);
    uint32_t same = first;
    int64_t level = tr_cell_of(cell, place.position.y);
    while (same && tr_cell_of(cell, places[same].position.y) != level) {
        same = places[same].sibling;
    }
    if (same && (place.moves || off_centre(cell, places[same].position) <=
                                    off_centre(cell, place.position) + cell.raw / 8)) {
        return;
    }
    if (is_solid_at(&terrain->stage->bodies[0], place.position, terrain->clearance)) {
        return;
    }
    place.sibling = same ? places[same].sibling : first;
    tr_footing *kept = same ? &places[same] : TR_LIST_ADD(&work->places, tr_footing);
    if (!kept ||
        (!same && !tr_table_set(&terrain->columns, key, (uint32_t)work->places.count - 1))) {
        work->failed = true;
        return;
    }
    *kept = place;
}

static int64_t samples_along(const tr_terrain *terrain, tr_fixed length) {
    return 1 + length.raw / (terrain->cell.raw * 2 / 3);
}

static void sample_face(survey *work, const tr_triangle *triangle, const tr_pose *frame,
                        tr_footing place) {
    const tr_terrain *terrain = work->terrain;
    tr_vector origin =
        tr_vector_step(frame->position, place.normal, terrain->stage->rules.ball_radius);
    tr_fixed apex = tr_multiply(triangle->left.x, triangle->left.length);
    int64_t rows = samples_along(terrain, triangle->height);
    for (int64_t row = 0; row < rows; row++) {
        tr_fixed share = tr_over(tr_whole(2 * row + 1), 2 * rows);
        tr_fixed width = tr_multiply(triangle->base, tr_subtract(TR_ONE, share));
        tr_vector start =
            tr_vector_step(tr_vector_step(origin, frame->rotation.x, tr_multiply(apex, share)),
                           frame->rotation.y, tr_multiply(triangle->height, share));
        int64_t count = samples_along(terrain, width);
        for (int64_t index = 0; index < count && !work->failed; index++) {
            place.position = tr_vector_step(start, frame->rotation.x,
                                            tr_times(tr_over(width, 2 * count), 2 * index + 1));
            offer(work, place);
            work->failed |= !tr_terrain_goes_on(work->terrain, 1);
        }
    }
}

static bool holds_any_way(const tr_terrain *terrain, const tr_triangle *triangle) {
    const tr_object *object = &terrain->stage->objects[triangle->object];
    return terrain->any_way_up || tr_is_kind(object, TR_KIND_GRAVITY_FLOOR) ||
           tr_is_kind(object, TR_KIND_STICKY_FLOOR);
}

static void sample_body(survey *work, const tr_body *body, const tr_pose *pose, tr_footing place) {
    for (uint32_t index = 0; index < body->triangle_count && !work->failed; index++) {
        const tr_triangle *triangle = &body->triangles[index];
        tr_pose frame = tr_pose_compose(pose, &triangle->frame);
        place.object = triangle->object;
        place.normal = frame.rotation.z;
        for (int side = 0; side < 2 && triangle->height.raw > 0; side++) {
            if (holds_any_way(work->terrain, triangle) || tr_less(STEEPEST_FLOOR, place.normal.y)) {
                sample_face(work, triangle, &frame, place);
            }
            place.normal = tr_vector_negate(place.normal);
        }
    }
}

static uint64_t samples_of(const tr_terrain *terrain, const tr_body *body) {
    uint64_t total = 0;
    for (uint32_t index = 0; index < body->triangle_count; index++) {
        const tr_triangle *triangle = &body->triangles[index];
        total += (uint64_t)(samples_along(terrain, triangle->base) *
                            samples_along(terrain, triangle->height) / 2);
    }
    return total;
}

static uint32_t poses_of(const tr_terrain *terrain, uint32_t body, uint64_t samples) {
    uint64_t most =
        1 + SAMPLES_A_BODY / (1 + samples + terrain->stage->bodies[body].triangle_count);
    return tr_terrain_pose_count(terrain, body, most < MOST_POSES ? (uint32_t)most : MOST_POSES);
}

static bool is_too_fine(const tr_terrain *terrain) {
    uint64_t total = 0;
    for (uint32_t body = 0; body < terrain->stage->body_count; body++) {
        uint64_t samples = samples_of(terrain, &terrain->stage->bodies[body]);
        total += samples * poses_of(terrain, body, samples);
    }
    return total > MOST_SAMPLES;
}

static uint32_t lock_of(const tr_terrain *terrain, uint32_t body) {
    const tr_body *bodies = terrain->stage->bodies;
    while (body && !terrain->wakes[bodies[body].clock]) {
        body = bodies[body].parent;
    }
    return body ? bodies[body].clock : 0;
}

/* Marks the places that a body stands in until its switch is pressed. */
static void bar_places(tr_terrain *terrain, uint32_t index) {
    const tr_body *body = &terrain->stage->bodies[index];
    uint32_t lock = lock_of(terrain, index);
    if (!lock || body->triangle_count == 0 || !tr_terrain_goes_on(terrain, terrain->count)) {
        return;
    }
    tr_pose pose = tr_terrain_pose(terrain, index, 0, 1);
    tr_box box = tr_empty_box();
    for (int corner = 0; corner < 8; corner++) {
        box = tr_box_include(box, tr_pose_to_outer(&pose, tr_box_corner(body->box, corner)));
    }
    for (tr_footing *place = terrain->places + 1; place <= terrain->places + terrain->count;
         place++) {
        if (tr_less(tr_box_gap(box, place->position), terrain->clearance) &&
            is_solid_at(body, tr_pose_to_inner(&pose, place->position), terrain->clearance)) {
            place->lock = lock;
        }
    }
}

static void study_objects(tr_terrain *terrain) {
    const tr_stage *stage = terrain->stage;
    terrain->clearance = tr_multiply(stage->rules.ball_radius, TR_RATIO(4, 5));
    terrain->any_way_up = stage->starts[0].down.y.raw != -TR_FIXED_ONE;
    for (uint32_t index = 0; index < stage->object_count; index++) {
        const tr_object *object = &stage->objects[index];
        if (tr_is_kind(object, TR_KIND_POWERUP) && object->effect == TR_EFFECT_SHRINK) {
            terrain->clearance = tr_multiply(stage->rules.ball_radius, TR_RATIO(1, 10));
        }
        terrain->any_way_up |= tr_is_kind(object, TR_KIND_GRAVITY_VOLUME) ||
                               (tr_is_kind(object, TR_KIND_WORMHOLE) &&
                                tr_less(object->anchor.pose.rotation.y.y, TR_RATIO(1, 2)));
    }
    for (uint32_t index = 0; index < stage->action_count; index++) {
        const tr_action *action = &stage->actions[index].action;
        if (action->clock && action->speed.raw != 0 && terrain->wakes[action->clock] <= 0 &&
            stage->clocks[action->clock - 1].speed.raw == 0) {
            terrain->wakes[action->clock] = action->speed.raw > 0 ? 1 : -1;
        }
    }
}

bool tr_terrain_survey(tr_terrain *terrain, const tr_stage *stage,
                       const tr_autopilot_options *options) {
    *terrain = (tr_terrain){.stage = stage, .options = options, .cell = stage->rules.ball_radius};
    terrain->scratch = tr_state_create(stage, NULL);
    terrain->wakes = TR_ARENA_ARRAY(&terrain->arena, int, (size_t)stage->clock_count + 1);
    survey work = {.terrain = terrain};
    if (!terrain->scratch || !terrain->wakes || !TR_LIST_ADD(&work.places, tr_footing)) {
        return false;
    }
    study_objects(terrain);
    while (is_too_fine(terrain)) {
        terrain->cell = tr_add(terrain->cell, tr_over(terrain->cell, 4));
    }
    for (uint32_t index = 0; index < stage->body_count; index++) {
        const tr_body *body = &stage->bodies[index];
        uint32_t count = poses_of(terrain, index, samples_of(terrain, body));
        for (uint32_t step = 0; step < count && body->triangle_count > 0; step++) {
            tr_pose pose = tr_terrain_pose(terrain, index, step, count);
            sample_body(
                &work, body, &pose,
                (tr_footing){.moves = index > 0, .lock = step ? lock_of(terrain, index) : 0});
        }
    }
    terrain->count = (uint32_t)work.places.count - 1;
    work.failed |= !TR_LIST_ADD(&work.places, tr_footing);
    terrain->places = work.places.items;
    for (uint32_t index = 1; index < stage->body_count; index++) {
        bar_places(terrain, index);
    }
    return !work.failed && !terrain->given_up;
}

/* Links a terrain's places: by rolling, by flying off edges and springs, and through portals. */
#include "autopilot/grid.h"
#include "autopilot/terrain.h"

enum {
    FLIGHT_STEP = 8, /* ticks */
    FLIGHT_STEPS = 45,
    LEDGE_COST = 60 * TR_METRE,
    SQUEEZE_COST = 8 * TR_METRE
};

static void add_way(tr_list *ways, uint32_t from, uint32_t to, uint32_t cost) {
    tr_way *way = from && to && from != to ? TR_LIST_ADD(ways, tr_way) : NULL;
    if (way) {
        *way = (tr_way){from, to, cost + 1};
    }
}

static tr_fixed first_hit(const tr_terrain *terrain, tr_vector start, tr_vector path) {
    const tr_body *world = &terrain->stage->bodies[0];
    return tr_sweep_triangles(world->solids, world->triangles, start, path,
                              tr_multiply(terrain->clearance, TR_RATIO(3, 4)));
}

/* Places and ways allow some slack, but those that a whole ball might not fit are a last resort. */
static bool is_squeeze(const tr_terrain *terrain, tr_vector start, tr_vector path) {
    const tr_body *world = &terrain->stage->bodies[0];
    tr_fixed radius = tr_multiply(terrain->stage->rules.ball_radius, TR_RATIO(9, 10));
    return tr_happens(tr_sweep_triangles(world->solids, world->triangles, start, path, radius));
}

static uint32_t rolling_cost(const tr_terrain *terrain, const tr_footing *from,
                             const tr_footing *to) {
    uint32_t length = tr_cost_between(from->position, to->position);
    if (from->moves || to->moves) {
        return length * 3 / 2;
    }
    const tr_object *floor = &terrain->stage->objects[to->object];
    bool held = terrain->any_way_up || tr_is_kind(floor, TR_KIND_GRAVITY_FLOOR) ||
                tr_is_kind(floor, TR_KIND_STICKY_FLOOR);
    tr_vector step = tr_vector_subtract(to->position, from->position);
    tr_fixed radius = terrain->stage->rules.ball_radius;
    tr_fixed ledge = tr_minimum(tr_dot(step, from->normal), tr_dot(step, to->normal));
    if (tr_less(tr_over(radius, 2), ledge)) {
        return length + LEDGE_COST;
    }
    /* Tilt alone climbs about one in two; anything steeper needs a run-up. */
    int64_t excess =
        ((to->position.y.raw - from->position.y.raw) >> TR_COST_SHIFT) - length * 2 / 5;
    return length + (excess > 0 && !held ? (uint32_t)excess * 24 : 0);
}

static void link_neighbours(tr_terrain *terrain, tr_list *ways, uint32_t index) {
    tr_footing *place = &terrain->places[index];
    /* Four sides and its own column: each pair is met once, and linked both ways. */
    for (int side = 0; side <= TR_SIDES / 2; side++) {
        bool own = side == TR_SIDES / 2;
        uint32_t other =
            own ? place->sibling
                : tr_terrain_column(terrain, place->position, tr_across(side), tr_along(side));
        for (; other; other = terrain->places[other].sibling) {
            tr_footing *next = &terrain->places[other];
            tr_vector step = tr_vector_subtract(next->position, place->position);
            if (tr_less(tr_times(terrain->cell, 2), tr_absolute(step.y))) {
                continue;
            }
            uint32_t squeeze = is_squeeze(terrain, place->position, step) ? SQUEEZE_COST : 0;
            if (squeeze && tr_happens(first_hit(terrain, place->position, step))) {
                continue;
            }
            add_way(ways, index, other, squeeze + rolling_cost(terrain, place, next));
            add_way(ways, other, index, squeeze + rolling_cost(terrain, next, place));
            place->sides |= (uint8_t)(own ? 0 : 1 << side);
            next->sides |= (uint8_t)(own ? 0 : 1 << (side + TR_SIDES / 2));
        }
    }
}

/* Makes the middle of a path cheaper than its edges. */
static void charge_margins(tr_terrain *terrain, tr_way *ways, size_t count) {
    tr_footing *places = terrain->places;
    for (size_t index = 0; index < count; index++) {
        tr_footing *to = &places[ways[index].to];
        to->margin |= places[ways[index].from].sides != UINT8_MAX;
        to->margin = to->sides != UINT8_MAX ? 2 : to->margin;
    }
    for (size_t index = 0; index < count; index++) {
        uint32_t margin = places[ways[index].to].margin;
        ways[index].cost += ways[index].cost * margin * margin / 2;
    }
}

/* The floor of a moving body that a falling ball comes down on. */
static uint32_t moving_floor(const tr_terrain *terrain, tr_vector start, tr_vector path) {
    tr_vector end = tr_vector_add(start, path);
    uint32_t index = terrain->stage->body_count > 1 ? tr_terrain_column(terrain, end, 0, 0) : 0;
    for (; index; index = terrain->places[index].sibling) {
        const tr_footing *place = &terrain->places[index];
        if (place->moves && tr_less(end.y, place->position.y) &&
            !tr_less(start.y, place->position.y)) {
            break;
        }
    }
    return index;
}

static void fly(const tr_terrain *terrain, tr_list *ways, uint32_t from, tr_vector velocity,
                uint32_t risk) {
    const tr_stage *stage = terrain->stage;
    tr_vector start = terrain->places[from].position;
    tr_vector at = start;
    tr_vector path = tr_vector_times(velocity, FLIGHT_STEP);
    for (int step = 0; step < FLIGHT_STEPS && tr_less(stage->facts.low.y, at.y); step++) {
        tr_fixed share = first_hit(terrain, at, path);
        uint32_t to = tr_happens(share)
                          ? tr_terrain_locate(terrain, tr_vector_step(at, path, share))
                          : moving_floor(terrain, at, path);
        uint32_t length = to ? tr_cost_between(start, terrain->places[to].position) : 0;
        if (length > 2 * terrain->cell.raw >> TR_COST_SHIFT) {
            add_way(ways, from, to, 2 * length + risk);
        }
        if (tr_happens(share)) {
            return;
        }
        at = tr_vector_add(at, path);
        path.y = tr_subtract(path.y, tr_times(stage->rules.gravity, FLIGHT_STEP * FLIGHT_STEP));
    }
}

static void link_flights(const tr_terrain *terrain, tr_list *ways, uint32_t index) {
    static const uint32_t speeds[] = {4, 8, 14}; /* m/s */
    const tr_footing *place = &terrain->places[index];
    tr_vector launch = terrain->stage->objects[place->object].launch;
    bool sprung = !tr_vector_is_zero(launch);
    for (int side = 0; side < TR_SIDES; side++) {
        /* Only straight off an edge, where the sides next to this one are missing too. */
        unsigned sides = place->sides * 0x10101U >> (side + TR_SIDES - 1);
        if (!sprung && (sides & 7)) {
            continue;
        }
        tr_vector way = tr_normalise(
            tr_flatten(tr_vector_whole(tr_across(side), 0, tr_along(side)), place->normal));
        for (size_t pace = 0; pace < TR_COUNT_OF(speeds); pace++) {
            tr_vector velocity = tr_vector_step(launch, way, tr_per_tick(tr_whole(speeds[pace])));
            fly(terrain, ways, index, velocity, speeds[pace] * speeds[pace] * TR_METRE / 3);
        }
    }
}

static void link_portal(tr_terrain *terrain, tr_list *ways, const tr_object *portal) {
    const tr_stage *stage = terrain->stage;
    const tr_anchor *target = &stage->placements[portal->target - 1].anchor;
    tr_pose in = tr_terrain_pose(terrain, portal->anchor.body, 0, 1);
    tr_pose out = tr_terrain_pose(terrain, target->body, 0, 1);
    uint32_t from =
        tr_terrain_nearest(terrain, tr_pose_to_outer(&in, tr_object_middle(stage, portal)));
    tr_vector exit = tr_pose_to_outer(&out, target->pose.position);
    exit.y = tr_add(exit.y, stage->rules.ball_radius);
    terrain->places[from].portal = true;
    add_way(ways, from, tr_terrain_nearest(terrain, exit), 4 * TR_METRE);
}

static bool sort_ways(tr_terrain *terrain, const tr_way *ways, size_t count) {
    terrain->ways = TR_ARENA_ARRAY(&terrain->arena, tr_way, count);
    if (!terrain->ways) {
        return false;
    }
    for (size_t index = 0; index < count; index++) {
        terrain->places[ways[index].to].first_way_in++;
    }
    for (uint32_t index = 1; index <= terrain->count + 1; index++) {
        terrain->places[index].first_way_in += terrain->places[index - 1].first_way_in;
    }
    for (size_t index = 0; index < count; index++) {
        terrain->ways[--terrain->places[ways[index].to].first_way_in] = ways[index];
    }
    return true;
}

bool tr_terrain_link(tr_terrain *terrain) {
    const tr_stage *stage = terrain->stage;
    tr_list ways = {0};
    for (uint32_t index = 1; index <= terrain->count && tr_terrain_goes_on(terrain, 1); index++) {
        link_neighbours(terrain, &ways, index);
    }
    charge_margins(terrain, ways.items, ways.count);
    for (uint32_t index = 1; index <= terrain->count && tr_terrain_goes_on(terrain, 1); index++) {
        link_flights(terrain, &ways, index);
    }
    for (uint32_t index = 0; index < stage->object_count; index++) {
        if (stage->objects[index].target && tr_terrain_goes_on(terrain, terrain->count)) {
            link_portal(terrain, &ways, &stage->objects[index]);
        }
    }
    bool linked = !ways.failed && !terrain->given_up && sort_ways(terrain, ways.items, ways.count);
    tr_list_release(&ways);
    return linked;
}

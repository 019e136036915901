/* Lists a stage's targets, and works out their fields. */
#include "autopilot/guide.h"

#include "autopilot/heap.h"
#include "sim/mover.h"

enum {
    MOST_BEARINGS = 32000000, /* in all fields together, at 8 bytes each */
    MOST_FIELDS = 1000,
    TARGET_POSES = 16,
    LEAP_COST = 300 * TR_METRE,
    LEAP_FACTOR = 4, /* above what the narrowest path costs, so that it rolls as near as it can */
    TOLL = 6 * TR_METRE,
    HIGHEST_TOLL = 200 * TR_METRE
};

static void add_place(tr_target *target, uint32_t place) {
    uint32_t *added = place ? TR_LIST_ADD(&target->places, uint32_t) : NULL;
    if (added) {
        *added = place;
    }
}

static bool meets(const tr_terrain *terrain, const tr_object *object, const tr_footing *place) {
    if (object->shape == TR_SHAPE_SOLID) {
        return &terrain->stage->objects[place->object] == object && !place->lock;
    }
    return object->anchor.body == 0 && tr_box_gap(object->shell->box, place->position).raw < 0 &&
           tr_shell_contains(object->shell, place->position);
}

static void find_places(tr_terrain *terrain, tr_target *target) {
    const tr_object *object = target->object;
    if (object && (object->shape == TR_SHAPE_SOLID || object->shape == TR_SHAPE_VOLUME)) {
        for (uint32_t index = 1; index <= terrain->count; index++) {
            add_place(target, meets(terrain, object, &terrain->places[index]) ? index : 0);
        }
    }
    uint32_t body = object ? object->anchor.body : 0;
    uint32_t poses = target->places.count ? 0 : tr_terrain_pose_count(terrain, body, TARGET_POSES);
    for (uint32_t index = 0; index < poses; index++) {
        tr_pose pose = tr_terrain_pose(terrain, body, index, poses);
        add_place(target, tr_terrain_nearest(terrain, tr_pose_to_outer(&pose, target->point)));
    }
}

static void add_targets(tr_guide *guide, tr_kind kind, uint32_t only_node) {
    const tr_stage *stage = guide->terrain.stage;
    for (uint32_t index = 0; index < stage->object_count; index++) {
        const tr_object *object = &stage->objects[index];
        if (tr_is_kind(object, kind) && (!only_node || object->node == only_node)) {
            guide->targets[guide->count++] =
                (tr_target){.object = object, .point = tr_object_middle(stage, object)};
        }
    }
}

static void list_targets(tr_guide *guide, const tr_autopilot_options *options) {
    const tr_stage_facts *facts = &guide->terrain.stage->facts;
    for (; guide->count < options->route_count; guide->count++) {
        guide->targets[guide->count].point = options->route[guide->count];
    }
    guide->first_goal = guide->count;
    add_targets(guide, TR_KIND_GOAL, options->goal);
    guide->first_switch = guide->count;
    add_targets(guide, TR_KIND_SWITCH, 0);
    guide->first_coin = guide->count;
    guide->quota = UINT64_MAX;
    for (uint32_t index = guide->first_goal; index < guide->first_switch; index++) {
        uint32_t quota = guide->targets[index].object->quota;
        guide->quota = quota < guide->quota ? quota : guide->quota;
    }
    guide->bonus = guide->first_goal == guide->first_switch ||
                   (facts->bonus && !options->goal && guide->quota > facts->coin_value);
    guide->quota = guide->bonus ? facts->coins : guide->quota;
    if (guide->quota > 0) {
        add_targets(guide, TR_KIND_COIN, 0);
    }
}

bool tr_guide_create(tr_guide *guide, const tr_stage *stage, const tr_autopilot_options *options) {
    *guide = (tr_guide){0};
    tr_terrain *terrain = &guide->terrain;
    if (!tr_terrain_survey(terrain, stage, options) || !tr_terrain_link(terrain)) {
        return false;
    }
    guide->targets = TR_ARENA_ARRAY(&terrain->arena, tr_target,
                                    (size_t)stage->object_count + options->route_count + 1);
    if (!guide->targets) {
        return false;
    }
    list_targets(guide, options);
    uint32_t fields = MOST_BEARINGS / (terrain->count + 1);
    for (uint32_t index = 0; index < guide->count && index < fields && index < MOST_FIELDS;
         index++) {
        if (!tr_terrain_goes_on(terrain, terrain->count)) {
            return false;
        }
        tr_target *target = &guide->targets[index];
        target->field = TR_ARENA_ARRAY(&terrain->arena, tr_bearing, (size_t)terrain->count + 1);
        find_places(terrain, target);
        terrain->arena.failed |= target->places.failed;
    }
    return !terrain->arena.failed;
}

void tr_guide_release(tr_guide *guide) {
    for (uint32_t index = 0; index < guide->count; index++) {
        tr_list_release(&guide->targets[index].places);
    }
    tr_terrain_release(&guide->terrain);
}

/* Dijkstra's method, backwards from the places in the queue. */
static void spread(const tr_terrain *terrain, tr_bearing *field, tr_list *queue) {
    for (uint32_t cost = 0, index = 0; tr_heap_pop(queue, &cost, &index);) {
        const tr_footing *place = &terrain->places[index];
        uint32_t end = cost == field[index].cost ? place[1].first_way_in : 0;
        for (uint32_t way = place->first_way_in; way < end; way++) {
            uint32_t from = terrain->ways[way].from;
            uint32_t total = cost + terrain->ways[way].cost + place->toll;
            if (total < field[from].cost) {
                field[from] = (tr_bearing){total, index};
                tr_heap_push(queue, total, from);
            }
        }
    }
}

static uint32_t leap_cost(tr_vector from, tr_vector to) {
    return LEAP_COST + LEAP_FACTOR * tr_cost_between(from, to);
}

static bool is_in_sight(const tr_terrain *terrain, tr_vector from, tr_vector to) {
    const tr_body *world = &terrain->stage->bodies[0];
    return !tr_happens(tr_sweep_triangles(world->solids, world->triangles, from,
                                          tr_vector_subtract(to, from), TR_RATIO(1, 100)));
}

/* With no way to roll to a target, the best guess is a leap from somewhere in sight of it. */
static void queue_lookouts(const tr_terrain *terrain, tr_target *target, tr_list *queue) {
    for (uint32_t index = 1; index <= terrain->count; index++) {
        const tr_footing *place = &terrain->places[index];
        if (target->field[index].cost != TR_NO_WAY || place->margin == 0) {
            continue;
        }
        /* It looks from past the edge, or its own floor would hide whatever is below. */
        tr_vector out =
            tr_flatten(tr_vector_subtract(target->point, place->position), place->normal);
        tr_vector eye =
            tr_vector_add(place->position, tr_limit_length(out, tr_times(terrain->cell, 3)));
        if (is_in_sight(terrain, place->position, eye) &&
            is_in_sight(terrain, eye, target->point)) {
            target->field[index].cost = leap_cost(place->position, target->point) + place->toll;
            tr_heap_push(queue, target->field[index].cost, index);
        }
    }
}

void tr_guide_fill(const tr_guide *guide, tr_target *target) {
    const tr_terrain *terrain = &guide->terrain;
    tr_bearing *field = target->field;
    if (!field) {
        return;
    }
    for (uint32_t index = 0; index <= terrain->count; index++) {
        field[index] = (tr_bearing){TR_NO_WAY, 0};
    }
    tr_list queue = {0};
    for (size_t index = 0; index < target->places.count; index++) {
        uint32_t place = ((const uint32_t *)target->places.items)[index];
        field[place].cost = 0;
        tr_heap_push(&queue, 0, place);
    }
    spread(terrain, field, &queue);
    bool fixed = !target->object || target->object->anchor.body == 0;
    if (fixed && target < guide->targets + guide->first_switch &&
        field[tr_terrain_nearest(terrain, terrain->stage->starts[0].position)].cost == TR_NO_WAY) {
        queue_lookouts(terrain, target, &queue);
        spread(terrain, field, &queue);
    }
    target->out_of_memory |= queue.failed;
    tr_list_release(&queue);
}

void tr_guide_avoid(tr_guide *guide, uint32_t target, uint32_t place) {
    tr_terrain *terrain = &guide->terrain;
    tr_target *missed = &guide->targets[target];
    missed->failures++;
    if (!missed->field || missed->field[place].cost == 0 || place == 0) {
        return;
    }
    uint32_t next = missed->field[place].next;
    tr_vector middle = terrain->places[next ? next : place].position;
    for (uint32_t index = 1; index <= terrain->count; index++) {
        tr_footing *near = &terrain->places[index];
        if (near->toll < HIGHEST_TOLL && !tr_longer_than(tr_vector_subtract(near->position, middle),
                                                         tr_times(terrain->cell, 6))) {
            near->toll += TOLL;
        }
    }
    tr_guide_fill(guide, missed);
}

tr_vector tr_target_position(const tr_guide *guide, const tr_target *target,
                             const tr_state *state) {
    if (!target->object || target->object->anchor.body == 0) {
        return target->point;
    }
    tr_frame frame =
        tr_body_frame(guide->terrain.stage, state, target->object->anchor.body, TR_ZERO);
    return tr_pose_to_outer(&frame.pose, target->point);
}

uint32_t tr_target_cost(const tr_guide *guide, const tr_target *target, const tr_state *state,
                        uint32_t place) {
    tr_bearing bearing = target->field ? target->field[place] : (tr_bearing){0};
    if (bearing.next) {
        return bearing.cost;
    }
    tr_vector ball = state->balls[0].position;
    tr_vector aim = tr_target_position(guide, target, state);
    if (bearing.cost == 0) {
        return tr_cost_between(ball, aim);
    }
    return leap_cost(ball, aim) + (bearing.cost == TR_NO_WAY ? LEAP_COST : 0U);
}

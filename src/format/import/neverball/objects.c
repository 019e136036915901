/* Items, and the zones: goals, teleporters and switches. A zone acts once the whole ball is inside
 * its cylinder and a volume acts on the ball's centre, so the volume is narrower by one radius. */
#include "format/import/neverball/conversion.h"

#include <string.h>

#include "fixed/vector.h"

#define ITEM_RADIUS TR_RATIO(15, 100)
#define GOAL_HEIGHT TR_RATIO(3, 2)
#define NARROWEST_VOLUME TR_RATIO(1, 1000)

enum {
    CYLINDER_SEGMENTS = 32 /* within 0.5% of a circle */
};

static void add_item(tr_conversion *self, uint32_t index) {
    const tr_sol_item *item = &self->level.items[index];
    tr_sol_part part = {TR_SOL_ITEMS, index};
    tr_node_description node = {.position = item->centre, .radius = ITEM_RADIUS};
    if (item->kind == TR_SOL_COIN) {
        node.type = TR_NODE_COIN;
        node.value = (tr_optional){true, tr_whole(item->value)};
    } else if (item->kind == TR_SOL_GROW || item->kind == TR_SOL_SHRINK) {
        node.type = TR_NODE_POWERUP;
        node.effect = item->kind == TR_SOL_GROW ? TR_EFFECT_GROW : TR_EFFECT_SHRINK;
    } else {
        if (item->kind != TR_SOL_NO_ITEM) {
            tr_conversion_warn(self, part, "%s is left out",
                               item->kind == TR_SOL_CLOCK ? "a clock that adds time"
                                                          : "an item of an unknown kind");
        }
        return;
    }
    node.parent = tr_neverball_add_carrier(self, part, item->mount);
    tr_conversion_add_node(self, part, "", (tr_document_node){.play = node});
}

static tr_vector raised(tr_vector point, tr_fixed height) {
    point.y = tr_add(point.y, tr_over(height, 2));
    return point;
}

static tr_node_description cylinder(tr_conversion *self, tr_vector base, tr_fixed radius,
                                    tr_fixed height) {
    if (!self->cylinder) {
        tr_builtin recipe = {.shape = TR_BUILTIN_CYLINDER};
        recipe.parameters[TR_PIECE_SEGMENTS] = (tr_optional){true, tr_whole(CYLINDER_SEGMENTS)};
        self->cylinder = tr_document_add_builtin(self->document, &recipe);
    }
    return (tr_node_description){.position = raised(base, height),
                                 .scale = {tr_times(radius, 2), height, tr_times(radius, 2)},
                                 .mesh = self->cylinder};
}

/* How far the ball's centre may be from the zone's axis; 0 if it never fits. */
static tr_fixed reach_of(tr_conversion *self, tr_sol_part part, const tr_sol_zone *zone) {
    tr_fixed ball = self->level.balls[0].radius;
    tr_fixed reach = tr_subtract(zone->radius, ball);
    if (tr_less(NARROWEST_VOLUME, reach)) {
        return reach;
    }
    reach = tr_subtract(zone->radius, tr_over(ball, 2));
    if (self->can_shrink && tr_less(NARROWEST_VOLUME, reach)) {
        tr_conversion_warn(self, part, "only a shrunken ball fits it, but any ball now works it");
        return reach;
    }
    tr_conversion_warn(self, part, "it is too narrow for the ball to enter, and is left out");
    return TR_ZERO;
}

/* A ball that lands in another teleporter must not be taken again at once. Neverball waits until it
 * leaves the whole cylinder, but a volume only knows of a ball that lands in the volume itself. */
static tr_fixed fit_landing(tr_conversion *self, tr_sol_part part, const tr_sol_zone *zone,
                            tr_fixed reach) {
    for (uint32_t index = 0; index < self->level.counts[TR_SOL_TELEPORTERS]; index++) {
        const tr_sol_zone *other = &self->level.teleporters[index];
        tr_vector apart = tr_vector_subtract(zone->destination, other->base);
        tr_fixed off_axis = tr_length((tr_vector){apart.x, TR_ZERO, apart.z});
        tr_fixed room =
            tr_subtract(tr_subtract(other->radius, self->level.balls[0].radius), off_axis);
        bool lands_in_it = tr_less(tr_absolute(apart.y), TR_ONE) &&
                           tr_less(off_axis, other->radius) &&
                           other->mount.orientation == TR_SOL_NONE;
        if (!lands_in_it || !tr_less(room, reach)) {
            continue;
        }
        if (tr_less(tr_subtract(reach, room), tr_over(reach, 10))) {
            tr_conversion_warn(
                self, part, "it is narrowed by %s m, so that the ball lands inside teleporter %lu",
                tr_to_decimal(tr_subtract(reach, room)).text, (unsigned long)index);
            return room;
        }
        tr_conversion_warn(
            self, part,
            "the ball lands at the edge of teleporter %lu, which takes it if it rolls on inwards",
            (unsigned long)index);
        break;
    }
    return reach;
}

/* Returns the volume's reference, or 0 if there is none. */
static uint32_t add_zone(tr_conversion *self, tr_sol_part part, const tr_sol_zone *zone,
                         tr_effect effect) {
    tr_fixed reach = reach_of(self, part, zone);
    if (reach.raw == 0) {
        return 0;
    }
    reach = effect == TR_EFFECT_TELEPORT ? fit_landing(self, part, zone, reach) : reach;
    tr_node_description volume =
        cylinder(self, zone->base, reach, effect == TR_EFFECT_GOAL ? GOAL_HEIGHT : TR_ONE);
    volume.type = TR_NODE_VOLUME;
    volume.effect = effect;
    volume.parent = tr_neverball_add_carrier(self, part, zone->mount);
    return tr_conversion_add_node(self, part, "", (tr_document_node){.play = volume});
}

static void add_teleporter(tr_conversion *self, uint32_t index) {
    const tr_sol_zone *zone = &self->level.teleporters[index];
    tr_sol_part part = {TR_SOL_TELEPORTERS, index};
    uint32_t volume = add_zone(self, part, zone, TR_EFFECT_TELEPORT);
    if (volume) {
        tr_document_node exit = {.play = {.position = raised(zone->destination, TR_ONE)}};
        uint32_t target = tr_conversion_add_node(self, part, "-exit", exit);
        self->document->nodes[volume - 1].play.target = target;
    }
}

/* A column of light, as a trigger volume is never drawn: amber for a timer, red for a toggle. */
static void add_marker(tr_conversion *self, tr_sol_part part, const tr_sol_zone *zone,
                       uint32_t parent) {
    bool timed = zone->milliseconds > 0;
    if (!self->switch_materials[timed]) {
        tr_material material = tr_material_default();
        material.name = timed ? "timed-switch" : "toggle-switch";
        material.base = TR_BASE_TRANSLUCENT;
        material.unlit = true;
        memcpy(material.looks.values, (float[]){1, timed ? 0.35F : 0.03F, 0.02F, 0.25F},
               4 * sizeof(float));
        self->switch_materials[timed] = tr_neverball_add_material(self, material);
    }
    tr_document_node marker = {.play = cylinder(self, zone->base, zone->radius, TR_ONE),
                               .material = self->switch_materials[timed]};
    marker.play.type = TR_NODE_MESH;
    marker.play.decoration = true;
    marker.play.parent = parent;
    tr_conversion_add_node(self, part, "-marker", marker);
}

/* A switch may itself ride a route that an earlier one works, so their actions come last. */
static void add_switches(tr_conversion *self) {
    uint32_t count = self->level.counts[TR_SOL_SWITCHES];
    uint32_t *volumes = TR_ARENA_ARRAY(&self->scratch, uint32_t, count);
    for (uint32_t index = 0; volumes && index < count; index++) {
        const tr_sol_zone *zone = &self->level.switches[index];
        tr_sol_part part = {TR_SOL_SWITCHES, index};
        volumes[index] = add_zone(self, part, zone, TR_EFFECT_TRIGGER);
        if (volumes[index] && !zone->invisible) {
            add_marker(self, part, zone, self->document->nodes[volumes[index] - 1].play.parent);
        }
    }
    for (uint32_t index = 0; volumes && index < count && !tr_conversion_failed(self); index++) {
        if (volumes[index]) {
            tr_neverball_add_actions(self, index, &self->document->nodes[volumes[index] - 1].play);
        }
    }
}

void tr_neverball_add_objects(tr_conversion *self, uint32_t quota) {
    const tr_sol *level = &self->level;
    bool resizes = false;
    for (uint32_t index = 0; index < level->counts[TR_SOL_ITEMS]; index++) {
        self->can_shrink |= level->items[index].kind == TR_SOL_SHRINK;
        resizes |= self->can_shrink || level->items[index].kind == TR_SOL_GROW;
        add_item(self, index);
    }
    if (resizes) {
        tr_conversion_warn(self, TR_SOL_WHOLE,
                           "goals, switches and teleporters keep one reach when the ball changes "
                           "size");
    }
    bool has_goal = false;
    for (uint32_t index = 0; index < level->counts[TR_SOL_GOALS]; index++) {
        tr_sol_part part = {TR_SOL_GOALS, index};
        uint32_t volume = add_zone(self, part, &level->goals[index], TR_EFFECT_GOAL);
        if (volume) {
            self->document->nodes[volume - 1].play.quota = quota;
            has_goal = true;
        }
    }
    if (!has_goal && !tr_conversion_failed(self)) {
        tr_reader_add(self->reader, TR_WARNING, "no_goal",
                      (tr_place){.file = self->document->play.file},
                      "the level has no goal, so it cannot be finished");
    }
    for (uint32_t index = 0; index < level->counts[TR_SOL_TELEPORTERS]; index++) {
        add_teleporter(self, index);
    }
    add_switches(self);
}

/* Routes as clocks and nested groups. In Neverball each stop is running or not, and a switch writes
 * its state to every stop from its target on. Where that is a whole route, it plays or pauses that
 * route's clock. */
#include "format/import/neverball/conversion.h"

#include <stdio.h>

#include "fixed/rotation.h"

enum {
    DEPTH_LIMIT = 8, /* of routes mounted on routes */
    ACTION_STEPS = 500
};

/* Marks the stops from `start` on with a new visit, and returns it. */
static uint32_t mark_route(tr_conversion *self, tr_sol_part part, uint32_t start) {
    uint32_t visit = ++self->walks;
    uint64_t length = 0;
    for (uint32_t stop = start; stop != TR_SOL_NONE && self->routes[stop].visit != visit;
         stop = self->level.stops[stop].next) {
        self->routes[stop].visit = visit;
        length++;
    }
    tr_conversion_spend(self, part, length);
    return visit;
}

void tr_neverball_find_switched_stops(tr_conversion *self) {
    for (uint32_t index = 0; index < self->level.counts[TR_SOL_SWITCHES]; index++) {
        for (uint32_t stop = self->level.switches[index].target;
             stop != TR_SOL_NONE && !self->routes[stop].switched;
             stop = self->level.stops[stop].next) {
            self->routes[stop].switched = true;
        }
    }
}

static bool same_mount(tr_sol_mount a, tr_sol_mount b) {
    return a.position == b.position && a.orientation == b.orientation;
}

static void add_clock(tr_conversion *self, uint32_t start) {
    tr_sol_route *route = &self->routes[start];
    tr_document_clock *clock = tr_document_add_clock(self->document);
    uint32_t *listed = clock ? TR_LIST_ADD(&self->clocked, uint32_t) : NULL;
    self->scratch.failed |= !listed;
    if (listed) {
        *listed = start;
        clock->name = tr_conversion_name(self, "route-%lu", (unsigned long)start);
        clock->play.label = tr_conversion_name(self, "path node %lu", (unsigned long)start);
        clock->play.speed = (tr_optional){true, tr_whole(self->level.stops[route->gate].running)};
        route->clock = self->document->clock_count;
    }
}

/* Finds where a route first waits, and gives it a clock if a switch can change that. */
static void survey(tr_conversion *self, uint32_t start) {
    const tr_sol_stop *stops = self->level.stops;
    tr_sol_route *route = &self->routes[start];
    tr_sol_part part = {TR_SOL_STOPS, start};
    uint32_t visit = mark_route(self, part, start);
    bool one_mount = true;
    bool switched = false;
    route->gate = start;
    for (uint32_t stop = start; self->routes[stop].visit == visit; stop = stops[stop].next) {
        self->routes[stop].visit = 0;
        route->length++;
        bool waits = !stops[stop].running && stops[stop].next != stop;
        route->gate = waits && stops[route->gate].running ? stop : route->gate;
        one_mount &= same_mount(stops[stop].mount, stops[start].mount);
        switched |= self->routes[stop].switched && stops[stop].next != stop;
    }
    if (!one_mount) {
        tr_conversion_warn(self, part,
                           "the nodes of its route ride on different mounts: all now ride on its");
    }
    if (self->routes[route->gate].switched || (switched && stops[route->gate].running)) {
        add_clock(self, start);
    }
    if (route->clock && route->gate != start) {
        tr_conversion_warn(self, part,
                           "its route runs to path node %lu and waits for a switch: it now waits "
                           "there from the start",
                           (unsigned long)route->gate);
    }
}

/* A group that follows one route, in position, orientation or both. */
static tr_document_node follow(tr_conversion *self, uint32_t start, unsigned motion) {
    if (self->routes[start].length == 0) {
        survey(self, start);
    }
    tr_sol_route *route = &self->routes[start];
    uint32_t first = route->clock ? route->gate : start;
    bool ends_early = !route->clock && !self->level.stops[route->gate].running;
    uint32_t *animation = &route->animations[motion - 1];
    if (*animation == 0) {
        static const char *const suffixes[] = {"", "-position", "-orientation", ""};
        const char *name =
            tr_conversion_name(self, "route-%lu%s", (unsigned long)start, suffixes[motion & 3]);
        uint32_t last = ends_early ? route->gate : TR_SOL_NONE;
        uint32_t made = tr_neverball_add_animation(self, name, first, last, motion);
        *animation = made ? made : TR_SOL_NONE;
    }
    const tr_sol_stop *stop = &self->level.stops[first];
    tr_document_node group = {0};
    group.play.position = motion & TR_SOL_MOVES ? stop->position : TR_ORIGIN;
    if ((motion & TR_SOL_TURNS) && !tr_vector_is_zero(tr_quaternion_vector(stop->orientation))) {
        group.play.quaternion = stop->orientation;
    }
    if (*animation != TR_SOL_NONE) {
        group.play.animation = *animation;
        group.play.clock = route->clock;
    }
    return group;
}

static uint32_t add_follower(tr_conversion *self, tr_sol_part part, uint32_t start, unsigned motion,
                             uint32_t parent, int depth) {
    if (start == TR_SOL_NONE || tr_conversion_failed(self)) {
        return parent;
    }
    tr_document_node group = follow(self, start, motion);
    group.play.parent = parent;
    char suffix[32];
    (void)snprintf(suffix, sizeof suffix, "-%s%.0d", motion == TR_SOL_TURNS ? "turn" : "route",
                   depth);
    return tr_conversion_add_node(self, part, suffix, group);
}

static uint32_t add_carrier(tr_conversion *self, tr_sol_part part, tr_sol_mount mount, int depth) {
    if (mount.orientation == TR_SOL_NONE) {
        return 0;
    }
    if (depth == DEPTH_LIMIT) {
        tr_conversion_error(self, "too_large", part,
                            "its route is mounted on itself, or on others over %d deep",
                            DEPTH_LIMIT);
        return 0;
    }
    const tr_sol_mount none = {TR_SOL_NONE, TR_SOL_NONE};
    const tr_sol_stop *stops = self->level.stops;
    tr_sol_mount outer = mount.position == TR_SOL_NONE ? none : stops[mount.position].mount;
    if (!same_mount(outer, stops[mount.orientation].mount)) {
        tr_conversion_warn(self, part,
                           "its position and its orientation ride on different mounts: both now "
                           "ride on that of its position");
    }
    uint32_t parent = add_carrier(self, part, outer, depth + 1);
    if (mount.position == mount.orientation) {
        return add_follower(self, part, mount.position, TR_SOL_MOVES | TR_SOL_TURNS, parent, depth);
    }
    parent = add_follower(self, part, mount.position, TR_SOL_MOVES, parent, depth);
    return add_follower(self, part, mount.orientation, TR_SOL_TURNS, parent, depth);
}

uint32_t tr_neverball_add_carrier(tr_conversion *self, tr_sol_part part, tr_sol_mount mount) {
    return add_carrier(self, part, mount, 0);
}

/* Whether a route leads on to a stop of that visit from which it would still move. */
static bool joins(tr_conversion *self, uint32_t start, uint32_t visit) {
    uint32_t stop = start;
    for (uint32_t left = self->routes[start].length; left > 0; left--) {
        uint32_t next = self->level.stops[stop].next;
        if (self->routes[stop].visit == visit) {
            return next != stop;
        }
        stop = next;
    }
    return false;
}

void tr_neverball_add_actions(tr_conversion *self, uint32_t index, tr_node_description *node) {
    const tr_sol_zone *source = &self->level.switches[index];
    tr_sol_part part = {TR_SOL_SWITCHES, index};
    uint32_t visit = mark_route(self, part, source->target);
    tr_action action = {.speed = tr_whole(!source->on),
                        .seconds = tr_over_rounded(tr_whole(source->milliseconds), 1000),
                        .toggle = source->milliseconds == 0,
                        .repeat = source->milliseconds > 0,
                        .revert_speed = {true, tr_whole(source->on)}};
    tr_list actions = {0};
    for (size_t listed = 0; listed < self->clocked.count; listed++) {
        uint32_t start = ((const uint32_t *)self->clocked.items)[listed];
        const tr_sol_route *route = &self->routes[start];
        bool controls = self->routes[route->gate].visit == visit;
        if (!tr_conversion_spend(self, part, controls ? ACTION_STEPS : route->length)) {
            break;
        }
        tr_action *added = controls ? TR_LIST_ADD(&actions, tr_action) : NULL;
        if (added) {
            *added = action;
            added->clock = route->clock;
        } else if (joins(self, start, visit)) {
            tr_conversion_warn(self, part,
                               "it reaches only the later part of the route from path node %lu, "
                               "and now leaves that route alone",
                               (unsigned long)start);
        }
    }
    self->scratch.failed |= actions.failed;
    if (actions.count > 0) {
        node->actions =
            tr_arena_copy(self->reader->arena, actions.items, actions.count, sizeof action);
        node->action_count = (uint32_t)actions.count;
    }
    tr_list_release(&actions);
}

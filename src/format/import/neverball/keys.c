/* A route as an animation: a key for each stop, and one more that closes its loop. */
#include "format/import/neverball/conversion.h"

#include <string.h>

#include "fixed/rotation.h"
#include "stage/limits.h"

enum {
    LONGEST_JUMP = 5, /* ms */
    KEY_LIMIT = 400000
};

typedef struct itinerary {
    tr_list stops; /* uint32_t; a loop's first is also the last */
    bool loops;
} itinerary;

static itinerary walk(tr_conversion *self, uint32_t start, uint32_t last) {
    itinerary route = {0};
    uint32_t visit = ++self->walks;
    for (uint32_t stop = start;; stop = self->level.stops[stop].next) {
        uint32_t *added = TR_LIST_ADD(&route.stops, uint32_t);
        if (!added) {
            self->scratch.failed = true;
            return route;
        }
        *added = stop;
        route.loops = self->routes[stop].visit == visit;
        self->routes[stop].visit = visit;
        if (route.loops || stop == last || self->level.stops[stop].next == stop) {
            return route;
        }
    }
}

static tr_curve_point point_at(const tr_sol_stop *stop, tr_channel channel, int64_t half_ms) {
    tr_curve_point point = {.time = tr_over_rounded(tr_whole(half_ms), 2000)};
    if (channel == TR_ROTATION) {
        point.rotation = stop->orientation;
    } else {
        point.value = tr_component(stop->position, (int)channel);
    }
    return point;
}

static bool differ(const tr_sol_stop *a, const tr_sol_stop *b, tr_channel channel) {
    return channel == TR_ROTATION
               ? memcmp(&a->orientation, &b->orientation, sizeof a->orientation) != 0
               : point_at(a, channel, 0).value.raw != point_at(b, channel, 0).value.raw;
}

/* A jump is made half-way through its segment. Switch timers often end exactly at one end of it,
 * where rounding would otherwise decide which side the body waits on. */
static tr_curve_description make_curve(tr_conversion *self, const itinerary *route,
                                       tr_channel channel) {
    const uint32_t *stops = route->stops.items;
    tr_list list = {0};
    tr_key *keys = tr_list_grow(&list, 2 * route->stops.count, sizeof *keys);
    self->scratch.failed |= !keys;
    uint32_t count = 0;
    int64_t half_ms = 0;
    bool varies = false;
    for (size_t index = 0; keys && index < route->stops.count; index++) {
        const tr_sol_stop *stop = &self->level.stops[stops[index]];
        const tr_sol_stop *next = &self->level.stops[stop->next];
        bool changes = index + 1 < route->stops.count && differ(stop, next, channel);
        tr_key *key = &keys[count++];
        key->point = point_at(stop, channel, half_ms);
        if (changes && stop->milliseconds <= LONGEST_JUMP) {
            key->interpolation = TR_CONSTANT;
            keys[count++].point = point_at(next, channel, half_ms + stop->milliseconds);
        } else if (changes && stop->eased) {
            key->interpolation = TR_BEZIER;
        }
        varies |= changes;
        half_ms += 2 * (int64_t)stop->milliseconds;
    }
    tr_curve_description curve = {0};
    if (varies) {
        curve = (tr_curve_description){
            tr_arena_copy(self->reader->arena, keys, count, sizeof *keys), count};
    }
    tr_list_release(&list);
    return curve;
}

/* Milliseconds from the start until the first arrival at a stop, or for none until the end. */
static int64_t time_until(const tr_conversion *self, const itinerary *route, uint32_t stop) {
    const uint32_t *stops = route->stops.items;
    int64_t total = 0;
    for (size_t index = 0; index + 1 < route->stops.count && stops[index] != stop; index++) {
        total += self->level.stops[stops[index]].milliseconds;
    }
    return total;
}

static bool is_within_limits(tr_conversion *self, tr_sol_part part, const itinerary *route) {
    if (time_until(self, route, TR_SOL_NONE) > INT64_C(1000) * TR_MAX_SECONDS) {
        tr_conversion_error(self, "out_of_range", part, "its route takes over %d s",
                            TR_MAX_SECONDS);
    }
    return tr_conversion_spend(self, part, 100 * (uint64_t)route->stops.count);
}

/* Whether anything moves. */
static bool fill_channels(tr_conversion *self, const itinerary *route, unsigned motion,
                          tr_animation_description *play) {
    static const tr_channel channels[] = {TR_POSITION_X, TR_POSITION_Y, TR_POSITION_Z, TR_ROTATION};
    uint64_t before = self->keys;
    for (size_t index = 0; index < TR_COUNT_OF(channels); index++) {
        tr_channel channel = channels[index];
        if (motion & (channel == TR_ROTATION ? TR_SOL_TURNS : TR_SOL_MOVES)) {
            play->channels[channel] = make_curve(self, route, channel);
            self->keys += play->channels[channel].key_count;
        }
    }
    play->loop = route->loops ? TR_REPEAT : TR_ONCE;
    if (route->loops) {
        uint32_t first = ((const uint32_t *)route->stops.items)[route->stops.count - 1];
        play->loop_start = tr_over_rounded(tr_whole(time_until(self, route, first)), 1000);
    }
    return self->keys > before;
}

uint32_t tr_neverball_add_animation(tr_conversion *self, const char *name, uint32_t start,
                                    uint32_t last, unsigned motion) {
    tr_sol_part part = {TR_SOL_STOPS, start};
    itinerary route = walk(self, start, last);
    tr_animation_description play = {0};
    bool moves = is_within_limits(self, part, &route) && fill_channels(self, &route, motion, &play);
    tr_list_release(&route.stops);
    if (self->keys > KEY_LIMIT) {
        tr_conversion_error(self, "too_large", part, "routes may make at most %d keys in all",
                            KEY_LIMIT);
    }
    tr_document_animation *added = moves ? tr_document_add_animation(self->document) : NULL;
    if (!added) {
        return 0;
    }
    added->name = name;
    added->play = play;
    added->play.label = tr_conversion_name(self, "path node %lu", (unsigned long)start);
    return self->document->animation_count;
}

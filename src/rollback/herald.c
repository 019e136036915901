#include "rollback/herald.h"

#include <string.h>

enum {
    LONGEST_SLIP = 30 /* ticks: an event that comes later than this is a new one */
};

static bool is_told_early(const tr_herald *self, const tr_event *event) {
    const uint32_t brushes = 1U << TR_EVENT_IMPACT | 1U << TR_EVENT_SPRING | 1U << TR_EVENT_BUMPER |
                             1U << TR_EVENT_WARP_IN | 1U << TR_EVENT_WARP_OUT |
                             1U << TR_EVENT_VOLUME | 1U << TR_EVENT_GRAVITY |
                             1U << TR_EVENT_SURFACE;
    return self->seat != TR_NO_PLAYER && event->player == self->seat && brushes >> event->kind & 1;
}

static void tell(tr_herald *self, const tr_event *event) {
    if (self->news.count < TR_MAX_EVENTS) {
        self->news.events[self->news.count++] = *event;
    } else {
        self->news.dropped++;
    }
}

static uint32_t find_early(const tr_herald *self, const tr_event *event, bool even_if_predicted) {
    uint32_t index = 0;
    while (index < self->early_count &&
           (self->early[index].kind != event->kind || self->early[index].node != event->node ||
            (self->early[index].predicted && !even_if_predicted))) {
        index++;
    }
    return index;
}

static void forget(tr_herald *self, uint32_t index) {
    memmove(self->early + index, self->early + index + 1,
            (--self->early_count - index) * sizeof *self->early);
}

void tr_herald_predict(tr_herald *self, const tr_events *events) {
    for (const tr_event *event = events->events; event < events->events + events->count; event++) {
        uint32_t index = is_told_early(self, event) ? find_early(self, event, false) : UINT32_MAX;
        if (index >= TR_MAX_EVENTS) {
            continue;
        }
        if (index == self->early_count) {
            self->early_count++;
            tell(self, event);
        }
        self->early[index] = (struct tr_early_event){event->kind, event->node, event->tick, true};
    }
}

void tr_herald_confirm(tr_herald *self, const tr_events *events, uint32_t tick) {
    for (const tr_event *event = events->events; event < events->events + events->count; event++) {
        uint32_t index = is_told_early(self, event) ? find_early(self, event, true) : UINT32_MAX;
        if (index < self->early_count) {
            forget(self, index);
        } else {
            tell(self, event);
        }
    }
    for (uint32_t index = self->early_count; index-- > 0;) {
        if (self->early[index].tick + LONGEST_SLIP < tick) {
            forget(self, index);
        }
    }
}

void tr_herald_roll_back(tr_herald *self) {
    for (uint32_t index = 0; index < self->early_count; index++) {
        self->early[index].predicted = false;
    }
}

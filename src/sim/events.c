#include <string.h>

#include "sim/tick.h"

static bool changes_phase(tr_event_kind kind) {
    return kind == TR_EVENT_GOAL || kind == TR_EVENT_FALLOUT || kind == TR_EVENT_TIMEOUT ||
           kind == TR_EVENT_CRUSHED || kind == TR_EVENT_SPAWNED || kind == TR_EVENT_DROPPED;
}

/* Drops the latest event that is not a change of phase. A tick has few of those. */
static void make_room(tr_events *list) {
    uint32_t index = list->count - 1;
    while (changes_phase(list->events[index].kind)) {
        index--;
    }
    list->count--;
    memmove(&list->events[index], &list->events[index + 1],
            (list->count - index) * sizeof(tr_event));
    list->dropped++;
}

void tr_emit(tr_tick *tick, tr_event event) {
    tr_events *list = tick->events;
    if (!list) {
        return;
    }
    event.tick = tick->state->tick + 1;
    for (uint32_t index = 0; index < list->count; index++) {
        tr_event *known = &list->events[index];
        if (known->kind == event.kind && known->player == event.player &&
            known->node == event.node) {
            *known = tr_less(known->amount, event.amount) ? event : *known;
            return;
        }
    }
    if (list->count == TR_MAX_EVENTS && changes_phase(event.kind)) {
        make_room(list);
    }
    if (list->count < TR_MAX_EVENTS) {
        list->events[list->count++] = event;
    } else {
        list->dropped++;
    }
}

#include "sim/tick.h"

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
    if (list->count < TR_MAX_EVENTS) {
        list->events[list->count++] = event;
    } else {
        list->dropped++;
    }
}

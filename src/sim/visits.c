#include "sim/visits.h"

bool tr_is_unvisited(const tr_tick *tick, uint32_t player, const tr_object *object) {
    const tr_visit *visit = &tr_visits_of(tick->state)[object->slot - 1];
    return visit->tick != tick->state->tick + 1 || !(visit->players >> player & 1);
}

bool tr_is_unspent(const tr_tick *tick, uint32_t player, const tr_object *object) {
    (void)player;
    return !tr_is_spent(tick->state, object);
}

bool tr_note_visit_in(const tr_meeting *meeting, uint32_t slot) {
    tr_visit *visit = &tr_visits_of(meeting->tick->state)[slot - 1];
    uint32_t now = meeting->tick->state->tick + 1;
    if (visit->tick != now) {
        *visit = (tr_visit){now, 0, visit->tick == now - 1 ? visit->players : 0};
    }
    visit->players |= (uint8_t)(1U << meeting->player);
    return !(visit->earlier_players >> meeting->player & 1);
}

void tr_spend(const tr_meeting *meeting) {
    uint32_t bit = meeting->object->slot - 1;
    tr_spent_of(meeting->tick->state)[bit / 8] |= (uint8_t)(1U << bit % 8);
}

/* Remembering who is on or in an object, so that it acts once a tick and can tell a new arrival. */
#ifndef TR_SIM_VISITS_H
#define TR_SIM_VISITS_H

#include "sim/response.h"

/* For tr_kind_methods: not yet visited by the player in this tick, and not used up. */
bool tr_is_unvisited(const tr_tick *tick, uint32_t player, const tr_object *object);
bool tr_is_unspent(const tr_tick *tick, uint32_t player, const tr_object *object);

/* Notes the meeting. Returns whether the ball is new to it, not having been there a tick ago. */
bool tr_note_visit_in(const tr_meeting *meeting, uint32_t slot);

TR_INLINE bool tr_note_visit(const tr_meeting *meeting) {
    return tr_note_visit_in(meeting, meeting->object->slot);
}

/* Uses a pickup up. */
void tr_spend(const tr_meeting *meeting);

#endif

/* A floor button, a touch platform or a trigger volume: it works its actions when it is touched. */
#include "sim/objects/objects.h"

#include "sim/clocks.h"

void tr_switch_answer(const tr_meeting *meeting, tr_responses *responses) {
    const tr_object *object = meeting->object;
    tr_state *state = meeting->tick->state;
    uint32_t last = tr_visits_of(state)[object->slot - 1].tick;
    bool new_touch = last == 0 || state->tick + 1 - last > TR_SWITCH_RELEASE_TICKS;
    tr_note_visit(meeting);
    bool fired = new_touch && object->action_count == 0;
    for (uint32_t index = 0; index < object->action_count; index++) {
        fired |= tr_touch_action(meeting->tick, object->first_action + index, new_touch);
    }
    if (fired) {
        tr_respond_event(responses, TR_EVENT_SWITCH, object->node, TR_ORIGIN, TR_ZERO);
    }
}

/* A powerup boosts, grows or shrinks the first ball that touches it. */
#include "sim/objects/objects.h"

void tr_powerup_answer(const tr_meeting *meeting, tr_responses *responses) {
    tr_effect effect = meeting->object->effect;
    tr_spend(meeting);
    if (effect == TR_EFFECT_BOOST) {
        tr_respond(responses, TR_RESPONSE_BOOST);
    } else {
        tr_respond(responses, TR_RESPONSE_RESIZE)->count = effect == TR_EFFECT_GROW ? 1 : -1;
    }
    tr_respond_event(responses, TR_EVENT_POWERUP, meeting->object->node, TR_ORIGIN,
                     tr_whole(effect));
}

/* Wind draws the ball's velocity towards the air's, once a tick, and never past it. */
#include "sim/objects/objects.h"

#define SHARE_A_TICK TR_RATIO(16529, 1000000) /* 1 - e^(-2 / 120): a drag of 2 per second */

void tr_wind_answer(const tr_meeting *meeting, tr_responses *responses) {
    tr_frame frame = tr_carrier_frame(meeting);
    tr_vector air = tr_rotate(&frame.pose.rotation, meeting->object->flow);
    tr_vector velocity = meeting->ball->velocity;
    tr_respond(responses, TR_RESPONSE_SET_VELOCITY)->vector =
        tr_vector_step(velocity, tr_vector_subtract(air, velocity), SHARE_A_TICK);
    if (tr_note_visit(meeting)) {
        tr_respond_event(responses, TR_EVENT_VOLUME, meeting->object->node, tr_normalise(air),
                         tr_whole(TR_EFFECT_WIND));
    }
}

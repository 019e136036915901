/* A conveyor's surface slides along itself, and drag carries the ball with it. */
#include "sim/objects/objects.h"

void tr_conveyor_answer(const tr_meeting *meeting, tr_responses *responses) {
    uint32_t belt = meeting->contact->triangle->belt;
    tr_vector velocity = meeting->object->flow;
    if (belt) {
        velocity = tr_vector_add(velocity, meeting->tick->stage->belts[belt - 1]);
    }
    tr_frame frame = tr_carrier_frame(meeting);
    tr_respond(responses, TR_RESPONSE_BELT)->vector = tr_rotate(&frame.pose.rotation, velocity);
}

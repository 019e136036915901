/* A mine goes off once, and throws the ball straight away from its centre. */
#include "sim/objects/objects.h"

void tr_mine_answer(const tr_meeting *meeting, tr_responses *responses) {
    const tr_ball *ball = meeting->ball;
    tr_frame frame = tr_object_frame(meeting);
    tr_vector outward = tr_normalise(tr_vector_subtract(ball->position, frame.pose.position));
    outward = tr_vector_is_zero(outward) ? tr_vector_negate(ball->down) : outward;
    tr_fixed kick = meeting->object->kick;
    tr_fixed parting = tr_maximum(tr_dot(outward, ball->velocity), tr_dot(outward, frame.velocity));
    tr_spend(meeting);
    tr_respond_launch(responses, ball->velocity, outward, tr_add(parting, kick));
    tr_respond_event(responses, TR_EVENT_MINE, meeting->object->node, outward, tr_per_second(kick));
}

/* A spring replaces the ball's velocity along its own direction, on top of the spring's own motion.
 */
#include "sim/objects/objects.h"

void tr_spring_answer(const tr_meeting *meeting, tr_responses *responses) {
    tr_frame frame = tr_carrier_frame(meeting);
    tr_vector launch = tr_rotate(&frame.pose.rotation, meeting->object->launch);
    tr_vector direction = tr_normalise(launch);
    tr_vector carried = tr_frame_velocity_at(&frame, meeting->ball->position);
    tr_respond_launch(responses, meeting->ball->velocity, direction,
                      tr_dot(direction, tr_vector_add(launch, carried)));
    /* One that is also a switch has two slots, and the first is the switch's. */
    uint32_t slot = meeting->object->slot + tr_is_kind(meeting->object, TR_KIND_SWITCH);
    /* A spring that launches along its surface stays in contact, and is heard only once. */
    if (tr_note_visit_in(meeting, slot)) {
        tr_respond_event(responses, TR_EVENT_SPRING, meeting->object->node, direction,
                         tr_per_second(tr_length(launch)));
    }
}

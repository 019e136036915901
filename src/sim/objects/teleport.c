/* A teleport volume moves the ball by the step from its own origin to its target's, and changes
 * nothing else. A ball that arrives inside one must leave it before any takes it again. */
#include "sim/objects/objects.h"

void tr_teleport_answer(const tr_meeting *meeting, tr_responses *responses) {
    const tr_tick *tick = meeting->tick;
    tr_note_visit(meeting);
    if (meeting->starts_inside && tick->state->tick < meeting->ball->teleport_tick) {
        tr_respond(responses, TR_RESPONSE_STAY);
        return;
    }
    const tr_anchor *target = &tick->stage->placements[meeting->object->target - 1].anchor;
    tr_vector step = tr_vector_subtract(
        tr_anchor_frame(tick->stage, tick->state, target, meeting->time).pose.position,
        tr_object_frame(meeting).pose.position);
    tr_respond_jump(responses, meeting, tr_vector_add(meeting->ball->position, step),
                    tr_identity_basis());
}

/* A gravity floor turns gravity into itself for good: on contact, and through its field when the
 * ball flies within a radius of a face. */
#include "sim/objects/objects.h"

#include "sim/sensors.h"

#define CORNER TR_RATIO(866, 1000) /* the cosine of 30 degrees */

void tr_gravity_floor_answer(const tr_meeting *meeting, tr_responses *responses) {
    if (meeting->hardest) {
        tr_respond_gravity(responses, tr_vector_negate(meeting->contact->normal), TR_ZERO, 0);
    }
    /* A ball that rolls into a corner must not bounce, or the floor that it left would win it back.
     */
    const tr_ball *ball = meeting->ball;
    bool corner =
        ball->touching && tr_less(tr_negate(CORNER), tr_dot(meeting->contact->normal, ball->down));
    tr_respond_ground(responses, (tr_ground){TR_SURFACE_GRAVITY, meeting->tick->stage->rules.drag,
                                             TR_ONE, corner});
}

/* A ball that rolls past on another floor is left alone. */
bool tr_gravity_field_is_live(const tr_tick *tick, uint32_t player, const tr_object *object) {
    return !tick->flights[player].grounded && tr_is_unvisited(tick, player, object);
}

void tr_gravity_field_answer(const tr_meeting *meeting, tr_responses *responses) {
    tr_note_visit(meeting);
    tr_pose pose = tr_carrier_frame(meeting).pose;
    tr_vector offset =
        tr_shell_over_face(meeting->object->shell, tr_pose_to_inner(&pose, meeting->ball->position),
                           tr_sensing_reach(meeting->ball));
    if (!tr_vector_is_zero(offset)) {
        tr_vector down = tr_normalise(tr_rotate(&pose.rotation, tr_vector_negate(offset)));
        tr_respond_gravity(responses, down, tr_length(offset), 0);
    }
}

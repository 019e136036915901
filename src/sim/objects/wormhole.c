/* A ball that crosses a wormhole leaves its target with the same position, velocity, gravity and
 * heading relative to it. */
#include "sim/objects/objects.h"

#include "sim/sensors.h"

/* Two wormholes a hair apart would otherwise make a tick endless. Past this many in one tick, a
 * ball flies through. */
enum {
    MOST_IN_A_TICK = 64
};

bool tr_wormhole_is_live(const tr_tick *tick, uint32_t player, const tr_object *object) {
    (void)object;
    return tick->flights[player].moves < MOST_IN_A_TICK;
}

void tr_wormhole_answer(const tr_meeting *meeting, tr_responses *responses) {
    const tr_stage *stage = meeting->tick->stage;
    const tr_ball *ball = meeting->ball;
    const tr_object *target =
        &stage->objects[stage->placements[meeting->object->target - 1].object - 1];
    tr_frame entry = tr_object_frame(meeting);
    tr_frame way_out = tr_anchor_frame(stage, meeting->tick->state, &target->anchor, meeting->time);
    tr_vector position = tr_pose_to_inner(&entry.pose, ball->position);
    tr_vector velocity = tr_unrotate(
        &entry.pose.rotation,
        tr_vector_subtract(ball->velocity, tr_frame_velocity_at(&entry, ball->position)));
    /* It comes out clear of the plane, or it would count as crossing that one too. */
    bool backwards = velocity.z.raw != 0 ? velocity.z.raw < 0 : position.z.raw < 0;
    position.z = tr_times(tr_gate_slack(ball, target), backwards ? -2 : 2);
    position = tr_pose_to_outer(&way_out.pose, position);
    velocity = tr_vector_add(tr_rotate(&way_out.pose.rotation, velocity),
                             tr_frame_velocity_at(&way_out, position));
    tr_pose undo = tr_pose_invert(&entry.pose);
    tr_respond_jump(responses, meeting, position,
                    tr_basis_compose(&way_out.pose.rotation, &undo.rotation));
    tr_respond(responses, TR_RESPONSE_SET_VELOCITY)->vector = velocity;
}

/* A bumper's side gives the usual bounce and a kick. It answers as a true cylinder, so its facets
 * do not show. */
#include "sim/objects/objects.h"

#include "sim/impact.h"

/* A contact whose normal is within 45 degrees of the axis is on its top. */
#define SIDE_ON TR_RATIO(707, 1000)

void tr_bumper_answer(const tr_meeting *meeting, tr_responses *responses) {
    const tr_contact *contact = meeting->contact;
    tr_pose pose = tr_object_frame(meeting).pose;
    tr_vector outward = tr_normalise(
        tr_flatten(tr_vector_subtract(meeting->ball->position, pose.position), pose.rotation.y));
    tr_fixed carried = tr_dot(outward, contact->velocity);
    tr_fixed impact = tr_subtract(carried, tr_dot(outward, meeting->incoming));
    if (impact.raw < 0 || tr_less(tr_dot(outward, contact->normal), SIDE_ON)) {
        return;
    }
    tr_fixed kick = meeting->object->kick;
    tr_fixed rebound = tr_rebound(&meeting->tick->stage->rules, impact);
    tr_respond_launch(responses, meeting->incoming, outward,
                      tr_add(carried, tr_add(rebound, kick)));
    /* A ball can lean on one with no kick. */
    if (kick.raw > 0 || rebound.raw > 0) {
        tr_respond_event(responses, TR_EVENT_BUMPER, meeting->object->node, outward,
                         tr_per_second(kick));
    }
}

/* A gravity volume sets gravity while the ball is inside, or for good. Gravity floors outrank it,
 * and so does a volume that is earlier in the stage. */
#include "sim/objects/objects.h"

/* This tick and the next, by when the ball has been found inside again or has left. */
enum {
    HOLD_TICKS = 2
};

void tr_gravity_volume_answer(const tr_meeting *meeting, tr_responses *responses) {
    const tr_object *volume = meeting->object;
    tr_frame frame = tr_carrier_frame(meeting);
    tr_vector down = tr_normalise(tr_rotate(&frame.pose.rotation, volume->flow));
    if (tr_note_visit(meeting)) {
        tr_respond_event(responses, TR_EVENT_VOLUME, volume->node, down,
                         tr_whole(TR_EFFECT_GRAVITY));
    }
    tr_fixed rank = tr_add(tr_whole(TR_WORLD_EDGE / 2), (tr_fixed){volume->node});
    tr_respond_gravity(responses, down, rank, volume->lasting ? 0 : HOLD_TICKS);
}

/* Ice has a tenth of the drag, so the ball is hard to stop. */
#include "sim/objects/objects.h"

void tr_ice_answer(const tr_meeting *meeting, tr_responses *responses) {
    tr_fixed drag = tr_over(meeting->tick->stage->rules.drag, 10);
    tr_respond_ground(responses, (tr_ground){TR_SURFACE_ICE, drag, TR_ONE, false});
}

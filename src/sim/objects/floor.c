/* An ordinary solid surface. */
#include "sim/objects/objects.h"

void tr_floor_answer(const tr_meeting *meeting, tr_responses *responses) {
    tr_respond_ground(
        responses, (tr_ground){TR_SURFACE_NORMAL, meeting->tick->stage->rules.drag, TR_ONE, false});
}

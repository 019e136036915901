/* Quicksand is slow, heavy going, and swallows bounces. */
#include "sim/objects/objects.h"

#define EXTRA_DRAG TR_RATIO(3, TR_TICKS_PER_SECOND)
#define STEERING TR_RATIO(3, 4)

void tr_quicksand_answer(const tr_meeting *meeting, tr_responses *responses) {
    tr_fixed drag = tr_add(meeting->tick->stage->rules.drag, EXTRA_DRAG);
    tr_respond_ground(responses, (tr_ground){TR_SURFACE_QUICKSAND, drag, STEERING, true});
}

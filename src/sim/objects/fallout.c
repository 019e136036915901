/* A fall-out volume ends the attempt. */
#include "sim/objects/objects.h"

void tr_fallout_answer(const tr_meeting *meeting, tr_responses *responses) {
    (void)meeting;
    tr_respond_finish(responses, TR_PHASE_FALLOUT, 0);
}

/* A goal gate or volume ends the attempt, once enough coins have been taken. */
#include "sim/objects/objects.h"

bool tr_goal_is_live(const tr_tick *tick, uint32_t player, const tr_object *object) {
    (void)player;
    return tr_is_open(tick->state, object);
}

void tr_goal_answer(const tr_meeting *meeting, tr_responses *responses) {
    tr_respond_finish(responses, TR_PHASE_GOAL, meeting->object->warp);
}

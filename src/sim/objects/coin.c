/* A coin goes to the first ball that touches it, and counts towards the quotas of all. */
#include "sim/objects/objects.h"

static void announce_opened_goals(tr_tick *tick, uint64_t before, tr_fixed time) {
    const tr_stage *stage = tick->stage;
    for (uint32_t index = 0; before < stage->facts.largest_quota && index < stage->object_count;
         index++) {
        const tr_object *goal = &stage->objects[index];
        if (goal->quota > before && tr_is_open(tick->state, goal)) {
            tr_emit(tick,
                    (tr_event){.kind = TR_EVENT_GOAL_OPENED,
                               .player = TR_NO_PLAYER,
                               .node = goal->node,
                               .position = tr_anchor_frame(stage, tick->state, &goal->anchor, time)
                                               .pose.position});
        }
    }
}

void tr_coin_answer(const tr_meeting *meeting, tr_responses *responses) {
    tr_state *state = meeting->tick->state;
    uint32_t value = meeting->object->value;
    tr_spend(meeting);
    state->coins_taken++;
    state->coin_value_taken += value;
    /* Sent at once, to come before the goals that it opens. */
    tr_emit(meeting->tick, (tr_event){.kind = TR_EVENT_COIN,
                                      .player = (uint8_t)meeting->player,
                                      .node = meeting->object->node,
                                      .position = meeting->ball->position,
                                      .amount = tr_whole(value)});
    if (meeting->tick->events) {
        announce_opened_goals(meeting->tick, state->coin_value_taken - value, meeting->time);
    }
    tr_respond(responses, TR_RESPONSE_ADD_COINS)->count = value;
    if (tr_is_won_by_coins(meeting->tick->stage, state)) {
        tr_respond_finish(responses, TR_PHASE_GOAL, 1);
    }
}

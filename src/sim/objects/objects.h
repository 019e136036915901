/* Each kind of object's methods, as tr_kind_methods describes them. */
#ifndef TR_SIM_OBJECTS_OBJECTS_H
#define TR_SIM_OBJECTS_OBJECTS_H

#include "sim/visits.h"

typedef void tr_answer(const tr_meeting *meeting, tr_responses *responses);
typedef bool tr_is_live(const tr_tick *tick, uint32_t player, const tr_object *object);

tr_answer tr_floor_answer, tr_ice_answer, tr_quicksand_answer, tr_sticky_floor_answer;
tr_answer tr_gravity_floor_answer, tr_gravity_field_answer, tr_gravity_volume_answer;
tr_answer tr_conveyor_answer, tr_seesaw_answer, tr_spring_answer, tr_bumper_answer;
tr_answer tr_switch_answer, tr_wind_answer, tr_coin_answer, tr_powerup_answer, tr_mine_answer;
tr_answer tr_goal_answer, tr_wormhole_answer, tr_teleport_answer, tr_fallout_answer;

tr_is_live tr_gravity_field_is_live, tr_goal_is_live, tr_wormhole_is_live;

/* Once a tick, after the balls have moved. */
void tr_step_seesaws(tr_tick *tick);

TR_INLINE void tr_respond_ground(tr_responses *responses, tr_ground ground) {
    tr_respond(responses, TR_RESPONSE_GROUND)->ground = ground;
}

/* Gives the ball a new speed along a unit direction, and leaves the rest of its velocity. */
TR_INLINE void tr_respond_launch(tr_responses *responses, tr_vector velocity, tr_vector direction,
                                 tr_fixed speed) {
    tr_respond(responses, TR_RESPONSE_SET_VELOCITY)->vector =
        tr_vector_step(tr_flatten(velocity, direction), direction, speed);
}

#endif

#include "sim/objects/objects.h"

const tr_kind_methods *tr_methods_of(tr_kind kind) {
    static const tr_kind_methods methods[TR_KIND_COUNT] = {
        [TR_KIND_GRAVITY_FLOOR] = {tr_gravity_floor_answer, NULL},
        [TR_KIND_STICKY_FLOOR] = {tr_sticky_floor_answer, NULL},
        [TR_KIND_CONVEYOR] = {tr_conveyor_answer, NULL},
        [TR_KIND_FLOOR] = {tr_floor_answer, NULL},
        [TR_KIND_ICE] = {tr_ice_answer, NULL},
        [TR_KIND_QUICKSAND] = {tr_quicksand_answer, NULL},
        [TR_KIND_SEESAW] = {tr_seesaw_answer, NULL},
        [TR_KIND_SPRING] = {tr_spring_answer, NULL},
        [TR_KIND_BUMPER] = {tr_bumper_answer, NULL},
        [TR_KIND_SWITCH] = {tr_switch_answer, tr_is_unvisited},
        [TR_KIND_GRAVITY_FIELD] = {tr_gravity_field_answer, tr_gravity_field_is_live},
        [TR_KIND_GRAVITY_VOLUME] = {tr_gravity_volume_answer, tr_is_unvisited},
        [TR_KIND_WIND] = {tr_wind_answer, tr_is_unvisited},
        [TR_KIND_COIN] = {tr_coin_answer, tr_is_unspent},
        [TR_KIND_POWERUP] = {tr_powerup_answer, tr_is_unspent},
        [TR_KIND_MINE] = {tr_mine_answer, tr_is_unspent},
        [TR_KIND_GOAL] = {tr_goal_answer, tr_goal_is_live},
        [TR_KIND_WORMHOLE] = {tr_wormhole_answer, tr_wormhole_is_live},
        [TR_KIND_TELEPORT] = {tr_teleport_answer, tr_is_unvisited},
        [TR_KIND_FALLOUT] = {tr_fallout_answer, NULL}};
    return &methods[kind];
}

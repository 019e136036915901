/* Decides what to head for next: the route, then coins, then a goal, but first any switch that the
 * way there depends on. */
#include "autopilot/guide.h"
#include "autopilot/random.h"

enum {
    DEEPEST_LOCKS = 8, /* a switch behind a door whose switch is behind a door... */
    NONE = INT32_MAX
};

typedef struct choice {
    const tr_guide *guide;
    const tr_plan *plan;
    const tr_state *state;
    uint32_t place;
} choice;

uint64_t tr_guide_coins(const tr_guide *guide, const tr_state *state) {
    uint64_t coins = guide->bonus ? state->coins_taken : state->coin_value_taken;
    return coins < guide->quota ? coins : guide->quota;
}

uint64_t tr_guide_situation(const tr_guide *guide, const tr_state *state, uint64_t *progress) {
    uint64_t coins = tr_guide_coins(guide, state);
    uint64_t key = tr_stir(coins, state->balls[0].size);
    if (coins < guide->quota) {
        key = tr_stir(key, state->coins_taken);
    }
    *progress = coins;
    for (uint32_t index = guide->first_switch; index < guide->first_coin; index++) {
        *progress += tr_visits_of(state)[guide->targets[index].object->slot - 1].tick != 0;
    }
    for (uint32_t clock = 0; clock < guide->terrain.stage->playing_clock_count; clock++) {
        key = tr_stir(key, (uint64_t)tr_clocks_of(state)[clock].speed.raw);
    }
    return tr_stir(key, *progress);
}

static uint64_t seeming_cost(const choice *ask, uint32_t index) {
    const tr_target *target = &ask->guide->targets[index];
    uint64_t cost = tr_target_cost(ask->guide, target, ask->state, ask->place) + 3 * TR_METRE;
    if (target->field && target->field[ask->place].cost == TR_NO_WAY) {
        cost *= 8;
    }
    uint64_t whim = tr_stir(ask->plan->seed, index) % (ask->plan->whim + 1);
    uint64_t failures = target->failures < 30 ? target->failures : 30;
    return cost * (100 + whim) * (1 + failures * failures);
}

static uint32_t choose_goal(const choice *ask) {
    const tr_guide *guide = ask->guide;
    uint32_t best = NONE;
    uint64_t least = UINT64_MAX;
    for (uint32_t index = guide->first_goal; index < guide->first_switch; index++) {
        const tr_object *goal = guide->targets[index].object;
        uint64_t cost = seeming_cost(ask, index);
        if ((goal->quota <= guide->quota || tr_is_open(ask->state, goal)) && cost < least) {
            least = cost;
            best = index;
        }
    }
    return best;
}

/* Percent of its cost that a coin has, for how much farther from the goal it leads. */
static uint64_t detour(const choice *ask, const tr_target *coin, uint32_t goal) {
    const tr_bearing *home = goal == NONE ? NULL : ask->guide->targets[goal].field;
    if (!home || !coin->field || coin->places.count == 0) {
        return 100;
    }
    uint64_t there = home[*(const uint32_t *)coin->places.items].cost;
    uint64_t here = home[ask->place].cost;
    if (there == TR_NO_WAY && here < TR_NO_WAY) {
        return 2000;
    }
    /* Coins behind are best taken first, as the way to the goal will pass the others. */
    return there < here ? 100 + 25 * ask->plan->homing : 100;
}

static uint32_t choose_coin(const choice *ask, uint32_t goal) {
    const tr_guide *guide = ask->guide;
    uint64_t lacking = guide->quota - tr_guide_coins(guide, ask->state);
    uint32_t best = goal;
    uint64_t least = UINT64_MAX;
    for (uint32_t index = guide->first_coin; lacking > 0 && index < guide->count; index++) {
        const tr_target *coin = &guide->targets[index];
        uint64_t value = guide->bonus ? 1 : coin->object->value;
        if (value == 0 || tr_is_spent(ask->state, coin->object)) {
            continue;
        }
        value = value < lacking ? value : lacking;
        uint64_t cost = seeming_cost(ask, index) * detour(ask, coin, goal) /
                        (2 + (value - 1) * ask->plan->greed);
        if (cost < least) {
            least = cost;
            best = index;
        }
    }
    return best;
}

/* The first clock on the way to a target that still waits for its switch, or 0. */
static uint32_t first_lock(const choice *ask, uint32_t target) {
    const tr_terrain *terrain = &ask->guide->terrain;
    const tr_bearing *field = ask->guide->targets[target].field;
    for (uint32_t place = ask->place; field && place; place = field[place].next) {
        uint32_t lock = terrain->places[place].lock;
        if (lock && tr_clocks_of(ask->state)[lock - 1].speed.raw * terrain->wakes[lock] <= 0) {
            return lock;
        }
    }
    return 0;
}

static bool wakes(const tr_terrain *terrain, const tr_object *object, uint32_t clock) {
    for (uint32_t index = 0; index < object->action_count; index++) {
        const tr_action *action = &terrain->stage->actions[object->first_action + index].action;
        if (action->clock == clock && action->speed.raw * terrain->wakes[clock] > 0) {
            return true;
        }
    }
    return false;
}

static uint32_t choose_switch(const choice *ask, uint32_t lock) {
    const tr_guide *guide = ask->guide;
    uint32_t best = NONE;
    uint64_t least = UINT64_MAX;
    for (uint32_t index = guide->first_switch; lock && index < guide->first_coin; index++) {
        if (!wakes(&guide->terrain, guide->targets[index].object, lock)) {
            continue;
        }
        uint64_t cost = seeming_cost(ask, index) * (first_lock(ask, index) == lock ? 64 : 1);
        if (cost < least) {
            least = cost;
            best = index;
        }
    }
    return best;
}

uint32_t tr_guide_choose(const tr_guide *guide, const tr_plan *plan, const tr_state *state,
                         uint32_t place, uint32_t passed) {
    choice ask = {guide, plan, state, place};
    uint32_t target = passed < guide->first_goal ? passed : choose_coin(&ask, choose_goal(&ask));
    target = target == NONE ? 0 : target;
    for (int depth = 0; depth < DEEPEST_LOCKS && !plan->skips_locks; depth++) {
        uint32_t opener = choose_switch(&ask, first_lock(&ask, target));
        if (opener == NONE || opener == target) {
            break;
        }
        target = opener;
    }
    return target;
}

#include "collide/solver.h"

enum {
    SLACK_STEPS = 256,   /* a squeeze's shortfall is found to this share of the greatest need */
    SQUEEZE_LEVERAGE = 4 /* and its change is at most this many times that need */
};

TR_INLINE tr_vector normal_of(const tr_demands *demands, uint32_t index) {
    return demands->contacts->items[index].normal;
}

TR_INLINE tr_fixed shortfall(const tr_demands *demands, uint32_t index, tr_vector change) {
    return tr_subtract(demands->needs[index], tr_dot(normal_of(demands, index), change));
}

TR_INLINE bool unmet(const tr_demands *demands, uint32_t index, tr_vector change) {
    return tr_less(demands->tolerance, shortfall(demands, index, change));
}

/* Moves `change` along a unit direction until need `index` is just met. */
static bool slide(const tr_demands *demands, uint32_t index, tr_vector direction,
                  tr_vector *change) {
    tr_fixed distance =
        tr_divide(shortfall(demands, index, *change), tr_dot(normal_of(demands, index), direction));
    if (tr_less(tr_times(demands->limit, 2), tr_absolute(distance))) {
        return false;
    }
    *change = tr_vector_step(*change, direction, distance);
    return true;
}

/* The best change that just meets needs `first` and `second`, and meets all before `second`. */
static bool solve_on_line(const tr_demands *demands, uint32_t first, uint32_t second,
                          tr_vector *change) {
    tr_vector normal = normal_of(demands, first);
    tr_vector line = tr_unit_cross(normal, normal_of(demands, second));
    *change = tr_vector_scale(normal, demands->needs[first]);
    if (!slide(demands, second, tr_cross(line, normal), change)) {
        return false;
    }
    for (uint32_t third = 0; third < second; third++) {
        if (unmet(demands, third, *change) && !slide(demands, third, line, change)) {
            return false;
        }
    }
    for (uint32_t third = 0; third < second; third++) {
        if (unmet(demands, third, *change)) {
            return false;
        }
    }
    return true;
}

/* If the best change for the earlier needs misses the next one, the new best just meets that. */
static bool solve_exactly(const tr_demands *demands, tr_vector *change) {
    *change = TR_ORIGIN;
    for (uint32_t first = 0; first < demands->contacts->count; first++) {
        if (!unmet(demands, first, *change)) {
            continue;
        }
        *change = tr_vector_scale(normal_of(demands, first), demands->needs[first]);
        for (uint32_t second = 0; second < first; second++) {
            if (unmet(demands, second, *change) && !solve_on_line(demands, first, second, change)) {
                return false;
            }
        }
    }
    return !tr_longer_than(*change, demands->limit);
}

static bool solve_with_slack(const tr_demands *demands, tr_fixed slack, tr_demands *eased,
                             tr_vector *change) {
    for (uint32_t index = 0; index < demands->contacts->count; index++) {
        eased->needs[index] = tr_subtract(demands->needs[index], slack);
    }
    return solve_exactly(eased, change);
}

/* Takes the slack back from needs that are no part of the conflict, such as the floor's. */
static void tighten(const tr_demands *demands, tr_demands *eased, tr_vector *change) {
    for (uint32_t index = 0; index < demands->contacts->count; index++) {
        tr_fixed relaxed = eased->needs[index];
        tr_vector tighter;
        eased->needs[index] = demands->needs[index];
        if (solve_exactly(eased, &tighter)) {
            *change = tighter;
        } else {
            eased->needs[index] = relaxed;
        }
    }
}

static tr_vector solve_squeezed(const tr_demands *demands) {
    tr_fixed greatest = TR_ZERO;
    for (uint32_t index = 0; index < demands->contacts->count; index++) {
        greatest = tr_maximum(greatest, demands->needs[index]);
    }
    tr_demands eased = *demands;
    eased.limit = tr_minimum(demands->limit, tr_times(greatest, SQUEEZE_LEVERAGE));
    /* Slack beyond the greatest need leaves nothing to do, so the search can start from there. */
    tr_fixed enough = greatest;
    tr_fixed step = tr_minimum(greatest, tr_times(eased.limit, 2));
    tr_fixed margin = tr_over(step, SLACK_STEPS);
    tr_vector change;
    for (int steps = 1; steps < SLACK_STEPS; steps *= 2) {
        step = tr_over(step, 2);
        if (solve_with_slack(demands, tr_subtract(enough, step), &eased, &change)) {
            enough = tr_subtract(enough, step);
        }
    }
    /* The margin keeps walls that are parallel but for rounding from shooting the ball sideways. */
    if (!solve_with_slack(demands, tr_minimum(tr_add(enough, margin), greatest), &eased, &change)) {
        return TR_ORIGIN;
    }
    tighten(demands, &eased, &change);
    return change;
}

bool tr_solve(const tr_demands *demands, tr_vector *change) {
    if (solve_exactly(demands, change)) {
        return true;
    }
    *change = solve_squeezed(demands);
    return false;
}

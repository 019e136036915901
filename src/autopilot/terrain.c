/* Looking things up in a terrain. */
#include "autopilot/terrain.h"

#include <stdlib.h>

#include "autopilot/grid.h"
#include "sim/mover.h"

enum {
    CHORES_A_QUESTION = 16384,
    LONGEST_PERIOD = 600 /* seconds */
};

void tr_terrain_release(tr_terrain *terrain) {
    free(terrain->places);
    tr_table_release(&terrain->columns);
    tr_arena_release(&terrain->arena);
    tr_state_destroy(terrain->scratch);
}

bool tr_terrain_goes_on(tr_terrain *terrain, uint32_t chores) {
    const tr_autopilot_options *options = terrain->options;
    terrain->chores += chores;
    if (terrain->chores >= CHORES_A_QUESTION && options->gives_up && !terrain->given_up) {
        terrain->chores = 0;
        terrain->given_up = options->gives_up(options->context);
    }
    return !terrain->given_up;
}

uint32_t tr_terrain_column(const tr_terrain *terrain, tr_vector point, int across, int along) {
    return tr_table_get(&terrain->columns, tr_column_key(terrain->cell, point, across, along));
}

uint32_t tr_terrain_locate(const tr_terrain *terrain, tr_vector point) {
    uint32_t best = 0;
    tr_fixed least = tr_times(terrain->cell, 4);
    for (int side = -1; side < TR_SIDES; side++) {
        uint32_t index = side < 0
                             ? tr_terrain_column(terrain, point, 0, 0)
                             : tr_terrain_column(terrain, point, tr_across(side), tr_along(side));
        for (; index; index = terrain->places[index].sibling) {
            tr_fixed gap =
                tr_length_bound(tr_vector_subtract(terrain->places[index].position, point));
            if (tr_less(gap, least)) {
                least = gap;
                best = index;
            }
        }
        if (tr_less(least, terrain->cell)) {
            break;
        }
    }
    return best;
}

uint32_t tr_terrain_nearest(const tr_terrain *terrain, tr_vector point) {
    uint32_t best = 0;
    int64_t least = INT64_MAX;
    for (uint32_t index = 1; index <= terrain->count; index++) {
        tr_vector step = tr_vector_subtract(terrain->places[index].position, point);
        step.y = step.y.raw < 0 ? tr_over(step.y, 2) : tr_times(step.y, 2);
        int64_t gap = tr_length_bound(step).raw;
        if (gap < least) {
            least = gap;
            best = index;
        }
    }
    return best;
}

static tr_fixed period_of(const tr_stage *stage, uint32_t body) {
    tr_fixed period = TR_ZERO;
    for (; body; body = stage->bodies[body].parent) {
        const tr_animation *animation = stage->bodies[body].animation;
        period = animation ? tr_maximum(period, animation->duration) : period;
    }
    return tr_minimum(period, tr_whole(LONGEST_PERIOD));
}

uint32_t tr_terrain_pose_count(const tr_terrain *terrain, uint32_t body, uint32_t most) {
    const tr_stage *stage = terrain->stage;
    tr_fixed path =
        tr_multiply(tr_per_second(stage->bodies[body].top_speed), period_of(stage, body));
    int64_t count = 1 + tr_ceiling(tr_divide(path, terrain->cell));
    return count < most ? (uint32_t)count : most;
}

tr_pose tr_terrain_pose(tr_terrain *terrain, uint32_t body, uint32_t index, uint32_t count) {
    const tr_stage *stage = terrain->stage;
    if (body == 0) {
        return tr_identity_pose();
    }
    tr_fixed time = tr_over(tr_times(period_of(stage, body), index), count > 1 ? count - 1 : 1);
    tr_state *state = terrain->scratch;
    state->tick = (uint32_t)tr_floor(tr_times(time, TR_TICKS_PER_SECOND));
    for (uint32_t link = body; link; link = stage->bodies[link].parent) {
        uint32_t clock = stage->bodies[link].clock;
        if (clock) {
            tr_clocks_of(state)[clock - 1] =
                (tr_clock_state){.time = terrain->wakes[clock] < 0 ? tr_negate(time) : time};
        }
    }
    return tr_body_frame(stage, state, body, TR_ZERO).pose;
}

tr_vector tr_object_middle(const tr_stage *stage, const tr_object *object) {
    if (object->shape == TR_SHAPE_VOLUME && object->shell) {
        return tr_vector_over(tr_vector_add(object->shell->box.low, object->shell->box.high), 2);
    }
    tr_fixed lift = object->shape == TR_SHAPE_SPHERE ? TR_ZERO : stage->rules.ball_radius;
    return tr_pose_to_outer(&object->anchor.pose, (tr_vector){TR_ZERO, lift, TR_ZERO});
}

/* Where each of eight players starts. Spawns are dealt out in turn, and a player whose spawn is
 * taken stands beside it: not through a wall, over a drop, or in another's place. */
#include "stage/build.h"

#include "fixed/angle.h"

enum {
    COLUMNS = 9,
    HUDDLE_COLUMNS = 3, /* with no fixed floor to go by, as on a moving platform */
    ROWS = 9,
    FLOOR_SEARCH = 20 /* ball radii below a spawn */
};

static tr_start start_at(const tr_spawn_description *spawn) {
    const tr_vector usual_down = tr_vector_whole(0, -1, 0);
    tr_sine_cosine yaw = tr_sine_and_cosine(spawn->yaw);
    tr_vector forward = {tr_negate(yaw.sine), TR_ZERO, tr_negate(yaw.cosine)};
    tr_vector down = tr_vector_is_zero(spawn->down) ? usual_down : tr_normalise(spawn->down);
    forward = tr_quaternion_rotate(tr_quaternion_between(usual_down, down, forward), forward);
    return (tr_start){spawn->position, tr_vector_over(spawn->velocity, TR_TICKS_PER_SECOND), down,
                      tr_normalise(tr_flatten(forward, down))};
}

static bool is_blocked(const tr_stage *stage, tr_vector from, tr_vector path, tr_fixed radius) {
    const tr_body *world = &stage->bodies[0];
    return tr_happens(tr_sweep_triangles(world->solids, world->triangles, from, path, radius));
}

/* How far down the fixed floor is. With none, it is twice the depth searched. */
static tr_fixed floor_depth(const tr_stage *stage, tr_vector position, tr_vector down) {
    const tr_body *world = &stage->bodies[0];
    tr_fixed radius = stage->rules.ball_radius;
    tr_fixed search = tr_times(radius, FLOOR_SEARCH);
    tr_fixed share = tr_sweep_triangles(world->solids, world->triangles, position,
                                        tr_vector_scale(down, search), tr_over(radius, 64));
    return tr_happens(share) ? tr_multiply(share, search) : tr_times(search, 2);
}

static bool is_free(const tr_stage *stage, uint32_t player, const tr_start *spawn,
                    tr_vector position) {
    tr_fixed radius = stage->rules.ball_radius;
    for (uint32_t other = 0; other < player; other++) {
        if (!tr_longer_than(tr_vector_subtract(position, stage->starts[other].position),
                            tr_times(radius, 2))) {
            return false;
        }
    }
    tr_fixed drop = tr_subtract(floor_depth(stage, position, spawn->down),
                                floor_depth(stage, spawn->position, spawn->down));
    return tr_less(drop, tr_times(radius, 2)) &&
           !is_blocked(stage, spawn->position, tr_vector_subtract(position, spawn->position),
                       tr_multiply(radius, TR_RATIO(7, 8)));
}

/* 0, 1, -1, 2, -2 and so on. */
static int64_t alternate(int index) {
    return index % 2 ? (index + 1) / 2 : -index / 2;
}

/* Fills the spawn's own row first, then those behind and ahead. Failing that, players stack. */
static tr_vector place_beside(const tr_stage *stage, uint32_t player, const tr_start *spawn) {
    tr_fixed spacing = tr_multiply(stage->rules.ball_radius, TR_RATIO(9, 4));
    tr_vector right = tr_cross(spawn->down, spawn->forward);
    bool floored = !tr_less(tr_times(stage->rules.ball_radius, FLOOR_SEARCH),
                            floor_depth(stage, spawn->position, spawn->down));
    int columns = floored ? COLUMNS : HUDDLE_COLUMNS;
    for (int place = 1; place < ROWS * columns; place++) {
        tr_vector position =
            tr_vector_step(spawn->position, right, tr_times(spacing, alternate(place % columns)));
        position = tr_vector_step(position, spawn->forward,
                                  tr_times(spacing, -alternate(place / columns)));
        if (is_free(stage, player, spawn, position)) {
            return position;
        }
    }
    tr_vector above = tr_vector_scale(spawn->down, tr_times(spacing, -(int64_t)player));
    bool blocked = is_blocked(stage, spawn->position, above, tr_over(spacing, 4));
    return blocked ? spawn->position : tr_vector_add(spawn->position, above);
}

void tr_build_starts(tr_build *build) {
    const tr_stage_description *description = build->description;
    tr_stage *stage = build->stage;
    for (uint32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        tr_start start = start_at(&description->spawns[player % description->spawn_count]);
        if (player >= description->spawn_count) {
            start.position = place_beside(stage, player, &start);
        }
        stage->starts[player] = start;
    }
}

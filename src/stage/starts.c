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

static bool has_floor(const tr_stage *stage, tr_vector position, tr_vector down, int radii) {
    tr_fixed radius = stage->rules.ball_radius;
    return is_blocked(stage, position, tr_vector_scale(down, tr_times(radius, radii)),
                      tr_over(radius, 64));
}

/* The search for places round one spawn. */
typedef struct search {
    tr_start spawn;
    int floor; /* ball radii down to a little under the spawn's fixed floor; 0 if it has none */
    int place; /* the last one tried */
} search;

static search start_search(const tr_stage *stage, tr_start spawn) {
    for (int radii = 2; radii <= FLOOR_SEARCH; radii++) {
        if (has_floor(stage, spawn.position, spawn.down, radii)) {
            return (search){spawn, radii + 1, 0};
        }
    }
    return (search){spawn, 0, 0};
}

static bool is_free(const tr_stage *stage, uint32_t player, const search *around,
                    tr_vector position) {
    const tr_start *spawn = &around->spawn;
    tr_fixed radius = stage->rules.ball_radius;
    for (uint32_t other = 0; other < player; other++) {
        if (!tr_longer_than(tr_vector_subtract(position, stage->starts[other].position),
                            tr_times(radius, 2))) {
            return false;
        }
    }
    return (around->floor == 0 || has_floor(stage, position, spawn->down, around->floor)) &&
           !is_blocked(stage, spawn->position, tr_vector_subtract(position, spawn->position),
                       tr_multiply(radius, TR_RATIO(7, 8)));
}

/* 0, 1, -1, 2, -2 and so on. */
static int64_t alternate(int index) {
    return index % 2 ? (index + 1) / 2 : -index / 2;
}

/* Fills the spawn's own row first, then those behind and ahead. Failing that, players stack. */
static tr_vector place_beside(const tr_stage *stage, uint32_t player, search *around) {
    const tr_start *spawn = &around->spawn;
    tr_fixed spacing = tr_multiply(stage->rules.ball_radius, TR_RATIO(9, 4));
    tr_vector right = tr_cross(spawn->down, spawn->forward);
    int columns = around->floor ? COLUMNS : HUDDLE_COLUMNS;
    while (++around->place < ROWS * columns) {
        tr_vector position = tr_vector_step(spawn->position, right,
                                            tr_times(spacing, alternate(around->place % columns)));
        position = tr_vector_step(position, spawn->forward,
                                  tr_times(spacing, -alternate(around->place / columns)));
        if (is_free(stage, player, around, position)) {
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
    uint32_t spawns = description->spawn_count;
    search searches[TR_MAX_PLAYERS] = {0};
    for (uint32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        tr_start start = start_at(&description->spawns[player % spawns]);
        if (player / spawns == 1) {
            searches[player % spawns] = start_search(stage, start);
        }
        if (player >= spawns) {
            start.position = place_beside(stage, player, &searches[player % spawns]);
        }
        stage->starts[player] = start;
    }
}

/* Rolls a ball along each maze's route through the public step function. It steers for the middle
 * of the next tile and sees no hazards, so it finishes untouched only if none is in the way. */
#include <trundle/sim.h>

#include "maze/maze.h"
#include "support/testing.h"

#define SPEED 7.0 /* m/s */
#define NEAR 2.0  /* m from a tile's middle, where it turns to the next */

static int8_t stick(double share) {
    return (int8_t)lround(fmax(-1, fmin(1, share)) * TR_STICK_FULL);
}

/* Moves `step` along the route. */
static tr_input steer(const tr_maze *maze, const tr_player *ball, uint32_t *step) {
    uint32_t tile = maze->route[*step];
    tr_vector target = tr_maze_position(maze, tile);
    double x = tr_fixed_to_double(target.x) - tr_fixed_to_double(ball->position.x);
    double z = tr_fixed_to_double(target.z) - tr_fixed_to_double(ball->position.z);
    double distance = fmax(hypot(x, z), 0.01);
    if (distance < (maze->tiles[tile].item == TR_ITEM_SWITCH ? 0.8 : NEAR) &&
        *step + 1 < maze->route_length) {
        (*step)++;
    }
    bool turns = *step + 1 < maze->route_length && maze->route[*step + 1] - maze->route[*step] !=
                                                       maze->route[*step] - maze->route[*step - 1];
    double speed = turns ? SPEED * 0.7 : SPEED;
    x = x / distance * speed - tr_fixed_to_double(ball->velocity.x);
    z = z / distance * speed - tr_fixed_to_double(ball->velocity.z);
    double forward_x = tr_fixed_to_double(ball->camera_forward.x);
    double forward_z = tr_fixed_to_double(ball->camera_forward.z);
    return (tr_input){stick(0.5 * (z * forward_x - x * forward_z)),
                      stick(0.5 * (x * forward_x + z * forward_z)), 0};
}

typedef struct run {
    tr_player ball;
    uint32_t step; /* of the route */
    uint32_t counts[TR_EVENT_KIND_COUNT];
} run;

/* With no maze, the stick stays centred. */
static run roll(const tr_maze *maze, const tr_document *document, uint32_t ticks) {
    tr_stage *stage = tr_document_compile(document, NULL);
    assert_non_null(stage);
    tr_state *state = tr_state_create(stage, NULL);
    run made = {.ball = tr_state_player(stage, state, 0), .step = 1};
    while (made.ball.phase == TR_PHASE_PLAYING && tr_state_tick(state) < ticks) {
        tr_input input = maze ? steer(maze, &made.ball, &made.step) : (tr_input){0};
        tr_events events;
        tr_step(stage, state, &input, &events);
        for (uint32_t index = 0; index < events.count; index++) {
            made.counts[events.events[index].kind]++;
        }
        made.ball = tr_state_player(stage, state, 0);
    }
    tr_state_destroy(state);
    tr_stage_destroy(stage);
    return made;
}

static tr_maze *make_maze(uint32_t seed) {
    tr_maze_options options = tr_maze_defaults();
    options.seed = seed;
    options.difficulty = 1 + seed % TR_MAZE_DIFFICULTIES;
    options.width = options.height = seed % 4 == 3 ? 41 : 25;
    return tr_maze_create(&options);
}

TEST(a_plain_follower_finishes_in_good_time) {
    for (uint32_t seed = 0; seed < case_count(10, 200); seed++) {
        tr_maze *maze = make_maze(seed);
        tr_document *document = tr_maze_document(maze);
        run made = roll(maze, document, TR_MAX_TICKS);
        uint32_t mishaps = made.counts[TR_EVENT_MINE] + made.counts[TR_EVENT_BUMPER] +
                           made.counts[TR_EVENT_WARP_IN];
        if (made.ball.phase != TR_PHASE_GOAL || mishaps > 0) {
            fail_msg("seed %u: %s at step %u of %u, after %u mishaps", seed,
                     tr_phase_name(made.ball.phase), made.step, maze->route_length, mishaps);
        }
        assert_between((double)made.ball.time_ms / 1000 / maze->time_limit, 0.25, 0.75);
        tr_document_destroy(document);
        tr_maze_destroy(maze);
    }
}

TEST(without_its_switch_a_gate_stops_the_follower) {
    tr_maze *maze = make_maze(2);
    tr_document *document = tr_maze_document(maze);
    for (uint32_t index = 0; index < document->node_count; index++) {
        document->nodes[index].play.action_count = 0;
    }
    run made = roll(maze, document, TR_MAX_TICKS);
    assert_int_equal(made.ball.phase, TR_PHASE_TIMEOUT);
    assert_true(maze->tiles[maze->route[made.step]].item == TR_ITEM_GATE ||
                maze->tiles[maze->route[made.step - 1]].item == TR_ITEM_GATE);
    tr_document_destroy(document);
    tr_maze_destroy(maze);
}

/* At top speed, from a metre away on the side that `sign` picks. */
static void dive(tr_document *document, const tr_node_description *hole, int64_t sign) {
    tr_spawn_description *spawn = document->spawns;
    bool along_x = hole->angles.y.raw != 0;
    spawn->position = (tr_vector){hole->position.x, spawn->position.y, hole->position.z};
    spawn->velocity = (tr_vector){0};
    (along_x ? &spawn->position.x : &spawn->position.z)->raw += sign * TR_FIXED_ONE;
    (along_x ? &spawn->velocity.x : &spawn->velocity.z)->raw = -23 * sign * TR_FIXED_ONE;
    run made = roll(NULL, document, TR_TICKS_PER_SECOND / 2);
    assert_int_equal(made.counts[TR_EVENT_WARP_OUT], 1);
    assert_int_equal(made.counts[TR_EVENT_MINE] + made.counts[TR_EVENT_BUMPER], 0);
    assert_fixed(made.ball.position.y, 0.5, 0.05);
}

TEST(wormholes_land_on_clear_floor) {
    uint32_t holes = 0;
    for (uint32_t seed = 0; seed < case_count(5, 50); seed++) {
        tr_maze *maze = make_maze(seed);
        tr_document *document = tr_maze_document(maze);
        for (uint32_t index = 0; index < document->node_count; index++) {
            if (document->nodes[index].play.type == TR_NODE_WORMHOLE) {
                dive(document, &document->nodes[index].play, 1);
                dive(document, &document->nodes[index].play, -1);
                holes++;
            }
        }
        tr_document_destroy(document);
        tr_maze_destroy(maze);
    }
    assert_true(holes >= 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_follower_finishes_in_good_time),
        cmocka_unit_test(without_its_switch_a_gate_stops_the_follower),
        cmocka_unit_test(wormholes_land_on_clear_floor)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

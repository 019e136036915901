/* What the search promises beyond a finish: the same run everywhere, a faster one, a gentle one. */
#include "autopilot/heap.h"
#include "autopilot/table.h"
#include "autopilot/trial.h"
#include "maze/maze.h"

#define FIRST_ROLL TRUNDLE_SOURCE_FOLDER "/data/stages/first-roll"
#define QUOTA TRUNDLE_SOURCE_FOLDER "/examples/stages/coin-quota"

TEST(the_run_depends_on_the_seed_and_not_on_the_threads) {
    trial terms = {.options = {.seed = 7, .threads = 1}, .steps = 200000, .polishes = true};
    verdict alone = try_file(QUOTA, terms);
    assert_true(alone.finished);
    terms.options.threads = 5;
    assert_int_equal(try_file(QUOTA, terms).state_hash, alone.state_hash);
    terms.options.seed = 8;
    assert_int_not_equal(try_file(QUOTA, terms).state_hash, alone.state_hash);
}

TEST(steps_left_over_go_on_a_faster_run) {
    verdict first = try_file(FIRST_ROLL, (trial){.steps = 400000});
    verdict later = try_file(FIRST_ROLL, (trial){.steps = 400000, .polishes = true});
    assert_true(first.finished && later.finished);
    assert_true(later.time_ms < first.time_ms);
}

TEST(a_cautious_run_is_smooth_and_slower) {
    verdict bold = try_file(FIRST_ROLL, (trial){.steps = 400000});
    verdict gentle = try_file(FIRST_ROLL, (trial){.options = {.cautious = true}, .steps = 400000});
    assert_true(gentle.finished);
    assert_between(gentle.sharpest_move, 1, 6);
    assert_true(bold.sharpest_move > 100);
    assert_true(gentle.time_ms > bold.time_ms);
}

TEST(a_search_cut_short_tells_how_far_it_got) {
    verdict result = try_file(FIRST_ROLL, (trial){.steps = 1});
    assert_false(result.finished);
    assert_true(result.farthest.tick > 0 && result.farthest.heading_for > 0);
    assert_true(tr_fixed_to_double(result.farthest.distance) > 1);
}

static bool count_down(void *context) {
    int *questions = context;
    assert_true(*questions > 0);
    return --*questions == 0;
}

TEST(mapping_stops_whenever_the_caller_gives_up) {
    tr_maze *maze = tr_maze_create(&(tr_maze_options){1, 17, 17, 0, 50, 3, 0});
    tr_document *document = tr_maze_document(maze);
    tr_stage *stage = tr_document_compile(document, NULL);
    int questions = 1000;
    tr_autopilot_options options = {.gives_up = count_down, .context = &questions};
    tr_autopilot *pilot = tr_autopilot_create(stage, &options);
    assert_non_null(pilot);
    tr_autopilot_destroy(pilot);
    int asked = 1000 - questions;
    assert_true(asked > 2);
    for (int allowed = 1; allowed <= asked; allowed++) {
        questions = allowed;
        assert_null(tr_autopilot_create(stage, &options));
    }
    tr_stage_destroy(stage);
    tr_document_destroy(document);
    tr_maze_destroy(maze);
}

TEST(the_queue_sorts_and_the_table_remembers) {
    uint64_t seed = 1;
    tr_list queue = {0};
    tr_table table = {0};
    for (uint32_t item = 0; item < 5000; item++) {
        uint32_t cost = random_below(&seed, 1000);
        tr_heap_push(&queue, cost, item);
        assert_true(tr_table_set(&table, (uint64_t)item << 32, cost + 1));
    }
    uint32_t count = 0;
    for (uint32_t cost = 0, item = 0, last = 0; tr_heap_pop(&queue, &cost, &item); last = cost) {
        assert_true(cost >= last);
        assert_int_equal(tr_table_get(&table, (uint64_t)item << 32), cost + 1);
        count++;
    }
    assert_int_equal(count, 5000);
    assert_int_equal(tr_table_get(&table, 1), 0);
    tr_table_release(&table);
    tr_list_release(&queue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_run_depends_on_the_seed_and_not_on_the_threads),
        cmocka_unit_test(steps_left_over_go_on_a_faster_run),
        cmocka_unit_test(a_cautious_run_is_smooth_and_slower),
        cmocka_unit_test(a_search_cut_short_tells_how_far_it_got),
        cmocka_unit_test(mapping_stops_whenever_the_caller_gives_up),
        cmocka_unit_test(the_queue_sorts_and_the_table_remembers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "arcade/arcade.h"
#include "support/testing.h"

static const tr_claim fall = {TR_PHASE_FALLOUT, 0, 1000, 30, 3000};

static void finish(tr_arcade *arcade, uint32_t warp, uint64_t coins) {
    assert_true(tr_arcade_attempt(arcade, &(tr_claim){TR_PHASE_GOAL, warp, 5000, coins, 700}, false,
                                  false));
}

TEST(finish_retry_finish_counts_both_times_and_one_reward) {
    tr_arcade arcade = tr_arcade_start(5, false);
    finish(&arcade, 3, 39);
    finish(&arcade, 1, 39);
    assert_true(tr_arcade_advance(&arcade));
    assert_int_equal(arcade.time_ms, 10000);
    assert_int_equal(arcade.place, 1);
    assert_int_equal(arcade.score, 700);
    assert_int_equal(arcade.coins, 39);
    assert_int_equal(arcade.lives, 3);
}

TEST(a_savestate_after_the_goal_skips_no_stage_and_marks_the_run_for_good) {
    tr_arcade arcade = tr_arcade_start(3, false);
    finish(&arcade, 1, 0);
    assert_true(tr_arcade_attempt(&arcade, &(tr_claim){TR_PHASE_GOAL, 1, 10, 0, 0}, false, true));
    assert_true(tr_arcade_advance(&arcade));
    assert_false(tr_arcade_advance(&arcade));
    assert_int_equal(arcade.place, 1);
    finish(&arcade, 1, 0);
    assert_true(arcade.assisted);
}

TEST(every_forty_coins_give_a_life_across_stages) {
    const uint64_t coins[] = {39, 1, 39, 81, 1000000};
    const uint32_t lives[] = {3, 4, 4, 7, 99};
    tr_arcade arcade = tr_arcade_start(9, false);
    for (size_t index = 0; index < 5; index++) {
        finish(&arcade, 1, coins[index]);
        tr_arcade_advance(&arcade);
        assert_int_equal(arcade.lives, lives[index]);
    }
}

TEST(a_warp_skips_ahead_but_never_past_the_last_stage) {
    const uint32_t warps[] = {3, UINT32_MAX, 7};
    const uint32_t places[] = {3, 9, 10};
    tr_arcade arcade = tr_arcade_start(10, false);
    for (size_t index = 0; index < 3; index++) {
        assert_int_equal(arcade.status, TR_ARCADE_PLAYING);
        finish(&arcade, warps[index], 0);
        tr_arcade_advance(&arcade);
        assert_int_equal(arcade.place, places[index]);
    }
    assert_int_equal(arcade.status, TR_ARCADE_FINISHED);
    assert_false(tr_arcade_attempt(&arcade, &fall, false, false));
}

TEST(each_way_of_failing_costs_a_life_except_on_a_bonus_stage) {
    const tr_phase phases[] = {TR_PHASE_FALLOUT, TR_PHASE_TIMEOUT, TR_PHASE_CRUSHED,
                               TR_PHASE_PLAYING};
    for (size_t index = 0; index < 8; index++) {
        tr_claim result = fall;
        result.phase = phases[index / 2];
        bool bonus = index % 2;
        tr_arcade arcade = tr_arcade_start(3, false);
        tr_arcade_attempt(&arcade, &result, bonus, false);
        bool moved = tr_arcade_advance(&arcade);
        assert_int_equal(moved, bonus && result.phase != TR_PHASE_PLAYING);
        assert_int_equal(arcade.lives, bonus ? 3 : 2);
        assert_int_equal(arcade.coins, moved ? 30 : 0);
        assert_int_equal(arcade.time_ms, 1000);
    }
}

TEST(five_continues_each_restore_the_lives_and_clear_the_score) {
    tr_arcade arcade = tr_arcade_start(3, false);
    finish(&arcade, 1, 0);
    tr_arcade_advance(&arcade);
    for (int round = 0; round < 6; round++) {
        for (int life = 0; life < 3; life++) {
            assert_false(tr_arcade_continue(&arcade));
            assert_true(tr_arcade_attempt(&arcade, &fall, false, false));
        }
        assert_false(tr_arcade_attempt(&arcade, &fall, false, false));
        assert_int_equal(tr_arcade_continue(&arcade), round < 5);
        assert_int_equal(arcade.score, 0);
    }
    assert_int_equal(arcade.time_ms, 23000);
    assert_int_equal(arcade.place, 1);
    assert_false(arcade.assisted);
}

TEST(endless_lives_never_run_out_and_are_an_assist) {
    tr_arcade arcade = tr_arcade_start(3, true);
    for (int attempt = 0; attempt < 200; attempt++) {
        assert_true(tr_arcade_attempt(&arcade, &fall, false, false));
    }
    assert_true(arcade.assisted);
}

TEST(any_moves_keep_the_books_balanced) {
    uint64_t seed = 1;
    for (int run = 0; run < 2000; run++) {
        tr_arcade arcade = tr_arcade_start(1 + random_below(&seed, 12), false);
        uint64_t time_ms = 0;
        uint64_t lost = 0;
        for (int move = 0; move < 60; move++) {
            tr_claim result = {(tr_phase)random_below(&seed, 4), 1 + random_below(&seed, 3),
                               random_below(&seed, 9999), random_below(&seed, 50), 0};
            uint32_t place = arcade.place;
            uint32_t choice = random_below(&seed, 4);
            if (choice < 2 && tr_arcade_attempt(&arcade, &result, place % 4 == 3, false)) {
                time_ms += result.time_ms;
                lost += place % 4 != 3 && result.phase != TR_PHASE_GOAL;
            } else if (choice >= 2) {
                (choice == 2 ? tr_arcade_advance : tr_arcade_continue)(&arcade);
            }
            assert_int_equal(arcade.time_ms, time_ms);
            assert_int_equal(arcade.lives + lost,
                             3 + 3 * arcade.continues_used + arcade.coins / 40);
            assert_in_range(arcade.place, place, arcade.length);
            assert_int_equal(arcade.status == TR_ARCADE_GAME_OVER, arcade.lives == 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finish_retry_finish_counts_both_times_and_one_reward),
        cmocka_unit_test(a_savestate_after_the_goal_skips_no_stage_and_marks_the_run_for_good),
        cmocka_unit_test(every_forty_coins_give_a_life_across_stages),
        cmocka_unit_test(a_warp_skips_ahead_but_never_past_the_last_stage),
        cmocka_unit_test(each_way_of_failing_costs_a_life_except_on_a_bonus_stage),
        cmocka_unit_test(five_continues_each_restore_the_lives_and_clear_the_score),
        cmocka_unit_test(endless_lives_never_run_out_and_are_an_assist),
        cmocka_unit_test(any_moves_keep_the_books_balanced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The benchmark's targets that do not depend on the clock. */
#include "support/testing.h"

#include "scenes/trials.h"

TEST(no_ball_escapes_or_is_crushed) {
    for (int kind = 0; kind < CONTAINMENT_COUNT; kind++) {
        for (uint32_t trial = 0; trial < case_count(4, CONTAINMENT_TRIALS); trial++) {
            trial_result result = run_containment(&trundle_engine, &containments[kind], trial);
            if (result.escaped || result.stopped) {
                fail_msg("%s, trial %u: the ball %s", containments[kind].name, trial,
                         result.escaped ? "escaped" : "was taken out of play");
            }
        }
    }
}

TEST(seams_neither_kick_nor_slow_the_ball) {
    seam_result result = run_seams(&trundle_engine);
    assert_between(result.kick, 0, 0.001);
    assert_near(result.loss, 0, 0.001);
}

TEST(a_lift_keeps_its_ball) {
    assert_between(run_lift(&trundle_engine), 0, 0.01);
}

TEST(the_platform_scene_rolls_in_a_small_state) {
    double seconds = 0;
    scene *made = make_bowl(100, 200);
    void *world = trundle_engine.create(made, &seconds);
    assert_true(rolls_round_bowl(&trundle_engine, world));
    assert_in_range(tr_state_size(trundle_state(world)), 1, 1999);
    trundle_engine.destroy(world);
    destroy_scene(made);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_ball_escapes_or_is_crushed),
                                       cmocka_unit_test(seams_neither_kick_nor_slow_the_ball),
                                       cmocka_unit_test(a_lift_keeps_its_ball),
                                       cmocka_unit_test(the_platform_scene_rolls_in_a_small_state)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

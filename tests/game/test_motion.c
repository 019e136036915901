/* What a motion keeps for show: spin, animations, and being driven from outside. */
#include "game/rehearsal.h"

static motion *const run = &rehearsal.run;

/* How fast the drawn ball's lowest point slides over the ground, in m/s. */
static float skid(void) {
    moment start = motion_moment(run, 0);
    moment end = motion_moment(run, 1);
    vec3s lowest = along(glms_vec3_center(start.centre, end.centre), start.down, start.radius);
    vec3s own = glms_mat4_mulv3(glms_mat4_inv(motion_moment(run, 0.5F).ball), lowest, 1);
    vec3s moved =
        glms_vec3_sub(glms_mat4_mulv3(end.ball, own, 1), glms_mat4_mulv3(start.ball, own, 1));
    return glms_vec3_distance(glms_vec3_scale(moved, TR_TICKS_PER_SECOND),
                              to_vec3(run->after.ground_velocity));
}

TEST(the_ball_rolls_without_sliding_on_floors_conveyors_and_platforms) {
    static const char *const floors[] = {FLOOR "}", FLOOR ",'conveyor':{'velocity':[0,0,5]}}",
                                         FLOOR ",'animation':'slide'}"};
    for (size_t index = 0; index < 3; index++) {
        rehearse("'animations':{'slide':{'channels':{'position.z':[[0,0],[20,80]]}}},",
                 floors[index], 1);
        roll_on(run, 300, 50);
        assert_true(run->after.touching && glms_vec3_norm(run->balls[0].spin) > 5);
        assert_fixed(run->after.ground_velocity.z, ((double[]){0, 5, 4})[index], 0.01);
        assert_between(skid(), 0, 0.15);
    }
}

TEST(a_ball_that_a_conveyor_carries_stands_still_on_it) {
    rehearse("", FLOOR ",'conveyor':{'velocity':[0,0,-6]}}", 1);
    roll_on(run, 20, 0);
    assert_true(run->balls[0].spin.x > 5); /* the belt runs away under it */
    roll_on(run, 1500, 0);
    assert_fixed(run->after.velocity.z, -6, 0.05);
    assert_between(glms_vec3_norm(run->balls[0].spin), 0, 0.1);
    assert_int_equal(run->balls[0].animation, ANIMATION_IDLE);
}

TEST(a_ball_keeps_its_spin_in_the_air_and_its_character_flails) {
    rehearse("", "{'type':'mesh','mesh':'builtin:box','position':[0,-0.5,0],'scale':[4,1,6]}", 1);
    roll_on(run, 130, FORWARD);
    assert_false(run->after.touching);
    vec3s spin = run->balls[0].spin;
    assert_true(spin.x < -5);
    roll_on(run, 30, FORWARD);
    assert_near(run->balls[0].spin.x, spin.x, 0);
    assert_int_equal(run->after.phase, TR_PHASE_PLAYING);
    assert_int_equal(run->balls[0].animation, ANIMATION_FALL);
}

TEST(the_animation_follows_what_happens_and_blends) {
    rehearse("", FLOOR "},{'type':'goal','position':[0,0,-10]}", 1);
    const roller *ball = &run->balls[0];
    roll_on(run, 60, 0);
    assert_int_equal(ball->animation, ANIMATION_IDLE);
    roll_on(run, 20, FORWARD);
    assert_int_equal(ball->animation, ANIMATION_RUN);
    assert_between(ball->gait.weights[ANIMATION_RUN], 0.1, 0.9);
    assert_near(ball->gait.weights[ANIMATION_RUN] + ball->gait.weights[ANIMATION_IDLE], 1, 1e-4);
    float slow = fraction(roller_gait(ball, 0.1F).stride - ball->gait.stride);
    roll_on(run, 100, FORWARD);
    assert_true(fraction(roller_gait(ball, 0.1F).stride - ball->gait.stride) > 2 * slow);
    roll_until(TR_EVENT_GOAL);
    assert_int_equal(ball->animation, ANIMATION_CHEER);

    rehearse("", FLOOR "},{'type':'mine','position':[0,0.5,-3]}", 1);
    roll_until(TR_EVENT_MINE);
    assert_int_equal(ball->animation, ANIMATION_TUMBLE);
    roll_on(run, 240, 0);
    assert_int_equal(ball->animation, ANIMATION_RUN);
    assert_near(ball->gait.somersault, 0, 0);

    rehearse("", FLOOR ",'conveyor':{'velocity':[0,0,30]}}", 1);
    roll_on(run, 5, 0);
    assert_int_equal(ball->animation, ANIMATION_TUMBLE);
}

static void assert_same_ball(const motion *first, const motion *second, uint32_t player) {
    moment a = motion_follow(first, player, 0.5F);
    moment b = motion_follow(second, player, 0.5F);
    assert_true(glms_vec3_eqv(a.centre, b.centre) && glms_vec4_eqv(a.ball.col[1], b.ball.col[1]));
    assert_int_equal(first->event_count, second->event_count);
}

TEST(a_motion_that_is_fed_or_copied_shows_what_a_stepped_one_does) {
    rehearse("", FLOOR "},{'type':'coin','position':[0,0.5,-2]}", TR_MAX_PLAYERS);
    motion other;
    assert_true(
        motion_create(&other, rehearsal.loaded.stage, &(tr_options){.players = TR_MAX_PLAYERS}));
    tr_input inputs[TR_MAX_PLAYERS];
    uint64_t seed = 1;
    for (int tick = 0; tick < 150; tick++) {
        for (uint32_t player = 0; player < TR_MAX_PLAYERS; player++) {
            inputs[player] = (tr_input){.y = (int8_t)random_below(&seed, 128)};
        }
        motion_step(run, inputs);
        motion_feed(&other, run->current, &run->events);
        assert_same_ball(run, &other, random_below(&seed, TR_MAX_PLAYERS));
    }
    assert_true(run->event_count > 0);
    assert_false(glms_vec3_eqv(motion_follow(run, 7, 1).centre, motion_follow(run, 0, 1).centre));
    roll_on(&other, 50, -FORWARD);
    motion_copy(&other, run);
    roll_on(run, 20, FORWARD);
    roll_on(&other, 20, FORWARD);
    assert_same_ball(run, &other, 0);
    motion_release(&other);
}

TEST(a_jump_is_a_cut_and_a_correction_is_a_glide) {
    rehearse("", FLOOR "}", 1);
    motion truth;
    assert_true(motion_create(&truth, rehearsal.loaded.stage, NULL));
    run->balls[0].character = CHARACTER_BEE;
    roll_on(run, 100, FORWARD);
    roll_on(&truth, 100, 100);
    vec3s shown = motion_moment(run, 1).centre;
    assert_true(glms_vec3_distance(shown, motion_moment(&truth, 1).centre) > 0.3F);
    motion_correct(run, truth.current);
    assert_near(glms_vec3_distance(motion_moment(run, 1).centre, shown), 0, 1e-5);
    roll_on(run, 90, 0);
    roll_on(&truth, 90, 0);
    assert_near(motion_moment(run, 1).centre.z, motion_moment(&truth, 1).centre.z, 1e-3);

    roll_on(&truth, 200, FORWARD);
    motion_jump(run, truth.current);
    for (int ahead = 0; ahead < 2; ahead++) {
        moment now = motion_moment(run, (float)ahead);
        assert_near(now.centre.z, to_float(truth.after.position.z), 0);
        assert_near(now.seconds, 390.0 / TR_TICKS_PER_SECOND, 1e-9);
    }
    assert_int_equal(run->balls[0].character, CHARACTER_BEE);
    motion_release(&truth);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ball_rolls_without_sliding_on_floors_conveyors_and_platforms),
        cmocka_unit_test(a_ball_that_a_conveyor_carries_stands_still_on_it),
        cmocka_unit_test(a_ball_keeps_its_spin_in_the_air_and_its_character_flails),
        cmocka_unit_test(the_animation_follows_what_happens_and_blends),
        cmocka_unit_test(a_motion_that_is_fed_or_copied_shows_what_a_stepped_one_does),
        cmocka_unit_test(a_jump_is_a_cut_and_a_correction_is_a_glide),
    };
    return cmocka_run_group_tests(tests, harness_start, rehearsal_stop);
}

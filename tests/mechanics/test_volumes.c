/* Wind, gravity, fall-out, goal, trigger and teleport volumes. */
#include "mechanics/scene.h"

#define CLOCK "'clocks':{'a':{'speed':0}}"
#define FAR_MARK "{'type':'group','name':'far','position':[100,0,0]}"
#define WIND(velocity) "{" VOLUME "'scale':[400,400,400],'effect':'wind','velocity':" velocity "}"

static const struct {
    const char *keys;
    tr_event_kind event;
} effects[] = {{"'effect':'fallout'", TR_EVENT_FALLOUT},
               {"'effect':'goal'", TR_EVENT_GOAL},
               {"'effect':'wind','velocity':[1,0,0]", TR_EVENT_VOLUME},
               {"'effect':'gravity','down':[1,0,0]", TR_EVENT_VOLUME},
               {"'effect':'trigger','on_touch':{'clock':'a','speed':1}", TR_EVENT_SWITCH},
               {"'effect':'teleport','to':'far'", TR_EVENT_WARP_IN}};

static void play_volume(size_t effect, const char *spawn, const char *place) {
    PLAY(.root = CLOCK, .physics = WEIGHTLESS, .spawns = spawn,
         .nodes = text("{" VOLUME "%s,%s}," FAR_MARK, place, effects[effect].keys));
}

TEST(every_volume_acts_once_on_a_ball_that_starts_inside) {
    for (size_t effect = 0; effect < TR_COUNT_OF(effects); effect++) {
        play_volume(effect, thrown(0, 0, 0, 0, 0, 0), "'scale':[8,8,8]");
        run(1);
        assert_int_equal(count_of(effects[effect].event), 1);
        assert_int_equal(event_of(effects[effect].event, 0).tick, 1);
        assert_int_equal(event_of(effects[effect].event, 0).node, 1);
    }
}

TEST(no_volume_is_too_thin_at_top_speed) {
    uint64_t seed = 4;
    for (uint32_t trial = 0; trial < case_count(60, 6000); trial++) {
        size_t effect = trial % TR_COUNT_OF(effects);
        double depth = random_between(&seed, 1, 400);
        play_volume(effect, thrown(0.3, 0.1, depth, 0, 0, -5000), "'scale':[2,2,0.002]");
        run(0.1);
        assert_int_equal(count_of(effects[effect].event), 1);
        assert_vector(event_of(effects[effect].event, 0).position, 0.3, 0.1, 0.001, 1e-3);
    }
}

TEST(it_is_the_centre_that_counts) {
    for (size_t effect = 0; effect < TR_COUNT_OF(effects); effect++) {
        play_volume(effect, thrown(1.01, 0, 5, 0, 0, -10), "'scale':[2,2,2]");
        run(1);
        assert_int_equal(count_of(effects[effect].event), 0);
    }
}

TEST(wind_draws_the_velocity_to_its_own_and_never_past_it) {
    PLAY(.physics = WEIGHTLESS, .spawns = thrown(0, 0, 0, 4, 0, 0), .nodes = WIND("[0,0,-10]"));
    while (now() < 8) {
        step();
        double left = exp(-2 * now());
        assert_vector(ball(0).velocity, 4 * left, 0, -10 * (1 - left), 1e-3);
        assert_between(real(ball(0).velocity.z), -10.000001, 0);
    }
}

TEST(an_updraught_lifts_the_ball_at_its_terminal_speed) {
    PLAY(.nodes = FLOOR "," WIND("[0,30,0]"));
    run(5);
    assert_vector(ball(0).velocity, 0, 30 - GRAVITY / 2, 0, 0.2);
}

TEST(wind_works_against_the_floors_drag) {
    PLAY(.nodes = FLOOR "," WIND("[10,0,0]"));
    run(5);
    assert_vector(ball(0).velocity, 10 * 2 / (2 + DRAG), 0, 0, 0.05);
}

TEST(gravity_turns_back_outside_a_volume_unless_it_is_lasting) {
    for (int lasting = 0; lasting < 2; lasting++) {
        PLAY(.spawns = thrown(0, 0, 0, 0, 0, 0),
             .nodes = text("{" VOLUME "'scale':[20,20,20],'rotation':[0,0,90],'effect':'gravity',"
                           "'down':[0,-3,0],'lasting':%s}",
                           lasting ? "true" : "false"));
        run(0.5);
        assert_vector(ball(0).velocity, GRAVITY / 2, 0, 0, 1e-3);
        run(1);
        assert_vector(ball(0).down, lasting, lasting - 1, 0, 1e-6);
        assert_int_equal(count_of(TR_EVENT_GRAVITY), 2 - lasting);
    }
}

TEST(where_gravity_volumes_overlap_the_first_holds_steadily) {
    PLAY(.spawns = thrown(0, 0, 0, 0, 0, 0),
         .nodes = "{" VOLUME "'scale':[20,20,20],'effect':'gravity','down':[1,0,0]},"
                  "{" VOLUME "'scale':[90,90,90],'effect':'gravity','down':[0,1,0]}");
    run(0.5);
    assert_vector(ball(0).velocity, GRAVITY / 2, 0, 0, 1e-3);
    assert_int_equal(count_of(TR_EVENT_GRAVITY), 1);
    run(0.5);
    assert_vector(ball(0).down, 0, 1, 0, 1e-6);
    assert_int_equal(count_of(TR_EVENT_GRAVITY), 2);
}

TEST(a_teleport_shifts_the_ball_and_does_not_send_it_straight_back) {
    PLAY(.physics = WEIGHTLESS, .spawns = thrown(0.5, 0, 3, 0, 0, -2),
         .nodes = "{" VOLUME "'name':'a','to':'b','effect':'teleport','scale':[2,2,2]},"
                  "{" VOLUME "'name':'b','to':'a','effect':'teleport','scale':[4,4,4],"
                  "'position':[50,7,0],'rotation':[0,90,0]}");
    run(4);
    assert_vector(ball(0).position, 50.5, 7, -5, 1e-4);
    assert_vector(ball(0).velocity, 0, 0, -2, 1e-6);
    assert_int_equal(ball(0).teleports, 1);
    assert_int_equal(event_of(TR_EVENT_WARP_OUT, 0).node, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_volume_acts_once_on_a_ball_that_starts_inside),
        cmocka_unit_test(no_volume_is_too_thin_at_top_speed),
        cmocka_unit_test(it_is_the_centre_that_counts),
        cmocka_unit_test(wind_draws_the_velocity_to_its_own_and_never_past_it),
        cmocka_unit_test(an_updraught_lifts_the_ball_at_its_terminal_speed),
        cmocka_unit_test(wind_works_against_the_floors_drag),
        cmocka_unit_test(gravity_turns_back_outside_a_volume_unless_it_is_lasting),
        cmocka_unit_test(where_gravity_volumes_overlap_the_first_holds_steadily),
        cmocka_unit_test(a_teleport_shifts_the_ball_and_does_not_send_it_straight_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Clocks, and the switches, touch platforms and triggers that drive them. */
#include "mechanics/scene.h"

/* Node 1 follows clock a, and node 2 clock b. Each slides a metre a second, out of the way. */
#define SLIDER(clock) "{" BOX "'position':[0,50,0],'animation':'slide','clock':'" clock "'}"
#define SWITCH(z, action) "{'type':'switch','position':[0,0," #z "],'on_touch':" action "}"
#define SET(speed, keys) "{'clock':'a','speed':" #speed keys "}"

static const char *root_with(double speed, const char *loop) {
    return text("'clocks':{'a':{'speed':%g},'b':{'speed':0}},'animations':{'slide':{'loop':'%s',"
                "'channels':{'position.x':[[0,0],[10,10]]}}}",
                speed, loop);
}

/* The ball rolls along -Z at 10 m/s, and meets a switch 0.75 m before its centre. */
static void roll(double speed, const char *loop, const char *nodes) {
    PLAY(.root = root_with(speed, loop), .physics = "'drag':0",
         .spawns = thrown(0, 0.5, -0.01, 0, 0, -10),
         .nodes = text(SLIDER("a") "," SLIDER("b") "," FLOOR ",%s", nodes));
}

static void rest_on(const char *nodes) {
    PLAY(.root = root_with(0, "repeat"), .nodes = text(SLIDER("a") ",%s", nodes));
}

static double slid(uint32_t slider) {
    return real(node(slider).pose.position.x);
}

TEST(switches_play_hurry_pause_and_reverse_a_clock) {
    roll(0, "repeat",
         SWITCH(-10.75, SET(1, "")) "," SWITCH(-20.75, SET(4, "")) "," SWITCH(
             -30.75, SET(0, "")) "," SWITCH(-40.75, SET(-2, "")));
    static const double readings[] = {0, 1, 5, 5, 3, 1};
    for (size_t index = 0; index < TR_COUNT_OF(readings); index++) {
        run(1);
        assert_near(slid(1), readings[index], 1e-6);
    }
    run(1);
    assert_near(slid(1), 9, 1e-6);
    assert_int_equal(count_of(TR_EVENT_SWITCH), 4);
    assert_int_equal(event_of(TR_EVENT_SWITCH, 3).node, 7);
}

TEST(a_timed_action_runs_for_exactly_its_time) {
    static const double times[] = {0.001, 0.1, 0.3333, 1};
    for (size_t index = 0; index < TR_COUNT_OF(times); index++) {
        roll(1, "repeat", text(SWITCH(-1, SET(3, ",'seconds':%g")), times[index]));
        run(2);
        assert_near(slid(1), 2 + 2 * times[index], 1e-6);
        assert_int_equal(count_of(TR_EVENT_SWITCH_EXPIRED), 1);
        assert_false(node(4).active);
    }
}

TEST(overlapping_timers_end_at_the_speed_from_before_them_all) {
    roll(0, "repeat",
         SWITCH(-10.75, SET(1, ",'seconds':1.5")) "," SWITCH(-20.75, SET(2, ",'seconds':1")));
    run(5);
    assert_near(slid(1), 1 + 2, 1e-6);
}

TEST(a_plain_action_outlasts_an_earlier_timer) {
    roll(0, "repeat", SWITCH(-10.75, SET(1, ",'seconds':1.5")) "," SWITCH(-20.75, SET(2, "")));
    run(4);
    assert_near(slid(1), 1 + 2 * 2, 1e-6);
}

TEST(a_door_that_plays_once_closes_at_once_however_long_it_stood_open) {
    roll(0, "once", SWITCH(-10.75, SET(20, ",'seconds':2,'revert_speed':-5")));
    run(3);
    assert_near(slid(1), 10, 1e-6);
    run(1);
    assert_near(slid(1), 5, 1e-6);
}

/* A pair of wormholes brings the ball over the switch once a second. */
#define CIRCUIT                                                                                    \
    ",{'type':'wormhole','name':'in','to':'out','position':[0,0,-15]},"                            \
    "{'type':'wormhole','name':'out','to':'in','position':[0,0,-5]}"

static void lap(const char *action) {
    PLAY(.root = root_with(0.5, "repeat"), .physics = "'drag':0",
         .spawns = thrown(0, 0.5, -5.01, 0, 0, -10),
         .nodes = text(SLIDER("a") "," FLOOR "," SWITCH(-10.75, "%s") CIRCUIT, action));
    run(0.5);
}

TEST(every_other_touch_reverts_a_toggle) {
    lap(SET(2, ",'toggle':true"));
    for (int touch = 0; touch < 4; touch++) {
        double before = slid(1);
        run(0.5);
        assert_int_equal(node(3).active, touch % 2 == 0);
        run(0.5);
        assert_near(slid(1) - before, touch % 2 ? 0.5 : 2, 1e-6);
    }
}

TEST(another_touch_restarts_a_timer_unless_it_repeats) {
    lap(SET(0, ",'seconds':1.5"));
    run(4);
    assert_near(slid(1), 0.25, 1e-6);
    lap(SET(0, ",'seconds':1.5,'repeat':true"));
    run(4);
    assert_near(slid(1), 0.25 + 2 * 0.25, 1e-6);
}

TEST(a_resting_ball_works_a_switch_a_platform_or_a_trigger_once) {
    static const char *const kinds[] = {
        SWITCH(0, SET(1, ",'toggle':true")) "," FLOOR,
        FLOOR_WITH(",'on_touch':" SET(1, ",'toggle':true")),
        "{" VOLUME
        "'scale':[3,3,3],'effect':'trigger','on_touch':" SET(1, ",'toggle':true") "}," FLOOR};
    for (size_t index = 0; index < TR_COUNT_OF(kinds); index++) {
        rest_on(kinds[index]);
        run(2);
        assert_near(slid(1), 2 - TICK, 1e-6);
        assert_int_equal(count_of(TR_EVENT_SWITCH), 1);
        assert_true(node(2).active);
    }
}

TEST(a_repeating_action_runs_for_as_long_as_the_ball_stays) {
    rest_on(FLOOR_WITH(",'on_touch':" SET(1, ",'seconds':0.5,'repeat':true")));
    run(2.2);
    assert_int_equal(count_of(TR_EVENT_SWITCH), 5);
    assert_near(slid(1), 2.2, 5 * TICK + 1e-6);
}

TEST(a_spring_can_be_a_touch_platform_too) {
    rest_on(FLOOR_WITH(",'spring':[0,20,0],'on_touch':" SET(1, ",'toggle':true")));
    run(2);
    assert_int_equal(count_of(TR_EVENT_SPRING), 2);
    assert_int_equal(count_of(TR_EVENT_SWITCH), 2);
    assert_near(slid(1), 2 * 20 / GRAVITY, 2 * TICK);
}

TEST(a_ball_that_flies_over_a_switch_or_under_it_leaves_it_alone) {
    for (int side = -1; side <= 1; side += 2) {
        PLAY(.root = root_with(0, "repeat"), .physics = WEIGHTLESS,
             .spawns = thrown(0, side * 0.65, 3, 0, 0, -10), .nodes = SWITCH(0, SET(1, "")));
        run(1);
        assert_int_equal(count_of(TR_EVENT_SWITCH), 0);
    }
}

TEST(a_list_of_actions_does_them_all) {
    roll(0, "repeat", SWITCH(-10.75, "[" SET(1, "") ",{'clock':'b','speed':3,'seconds':1}]"));
    run(3);
    assert_near(slid(1), 2, 1e-6);
    assert_near(slid(2), 3, 1e-6);
    assert_int_equal(count_of(TR_EVENT_SWITCH), 1);
}

TEST(a_touch_platform_lifts_the_ball_that_started_it) {
    PLAY(.root = "'clocks':{'a':{'speed':0}},'animations':{'up':{'loop':'once','channels':"
                 "{'position.y':[[0,-0.5],[4,7.5]]}}}",
         .nodes = "{" BOX "'animation':'up','clock':'a','on_touch':" SET(1, "") "}");
    run(6);
    assert_vector(ball(0).position, 0, 8.5, 0, 0.003);
}

TEST(a_thousand_switches_load_and_each_works) {
    const char *rows = NULL;
    for (int row = 0; row < 25; row++) {
        const char *switches = "";
        for (int column = 0; column < 40; column++) {
            switches = text("%s,{'type':'switch','position':[0,0,%d],"
                            "'on_touch':{'clock':'b','speed':%d}}",
                            switches, -2 * (40 * row + column), 40 * row + column);
        }
        rows = text("%s%s", rows ? rows : SLIDER("b"), switches);
    }
    PLAY(.root = root_with(0, "repeat"), .physics = WEIGHTLESS,
         .spawns = thrown(0, 0.5, 0, 0, 0, -5000), .nodes = rows);
    run(0.5);
    assert_int_equal(count_of(TR_EVENT_SWITCH), 1000);
    double before = real(node(1).clock);
    step();
    assert_fixed(node(1).clock, before + 999 * TICK, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(switches_play_hurry_pause_and_reverse_a_clock),
        cmocka_unit_test(a_timed_action_runs_for_exactly_its_time),
        cmocka_unit_test(overlapping_timers_end_at_the_speed_from_before_them_all),
        cmocka_unit_test(a_plain_action_outlasts_an_earlier_timer),
        cmocka_unit_test(a_door_that_plays_once_closes_at_once_however_long_it_stood_open),
        cmocka_unit_test(every_other_touch_reverts_a_toggle),
        cmocka_unit_test(another_touch_restarts_a_timer_unless_it_repeats),
        cmocka_unit_test(a_resting_ball_works_a_switch_a_platform_or_a_trigger_once),
        cmocka_unit_test(a_repeating_action_runs_for_as_long_as_the_ball_stays),
        cmocka_unit_test(a_spring_can_be_a_touch_platform_too),
        cmocka_unit_test(a_ball_that_flies_over_a_switch_or_under_it_leaves_it_alone),
        cmocka_unit_test(a_list_of_actions_does_them_all),
        cmocka_unit_test(a_touch_platform_lifts_the_ball_that_started_it),
        cmocka_unit_test(a_thousand_switches_load_and_each_works),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Seesaws. At a sensitivity of 1 the plank has 20 kg m^2 of inertia, and a ball weighs 1 kg. */
#include "mechanics/scene.h"

#define PLANK_WITH(seesaw, keys)                                                                   \
    "{" BOX "'scale':[10,0.2,10],'seesaw':{'axis':'z'" seesaw "}" keys "}"
#define PLANK(seesaw) PLANK_WITH(seesaw, "")
#define FREE ",'spring':0,'friction':0"
#define WALL(x, z, scale) "{" BOX "'position':[" #x ",2," #z "],'scale':" scale "}"
#define RAIL_X(x) WALL(x, 0, "[0.2,4,10]")
#define RAIL_Z(z) WALL(0, z, "[10,4,0.2]")

/* Degrees by which the +X end is down. */
static double dip(void) {
    tr_vector along = node(1).pose.rotation.x;
    return atan2(-real(along.y), real(along.x)) / DEGREE;
}

/* Radians a second, over the next tick. */
static double dip_rate(void) {
    double before = dip();
    step();
    return (dip() - before) * DEGREE / TICK;
}

TEST(a_default_seesaw_tips_a_resting_ball_off_its_end_and_levels_out) {
    for (int quarter = 1; quarter < 16; quarter += 7) {
        PLAY(.root = "'fall_height':-10", .spawns = thrown(0, 0.6, -quarter / 4.0, 0, 0, 0),
             .nodes = "{" BOX "'scale':[2,0.2,8],'seesaw':{}}");
        tr_event fall = run_until(TR_EVENT_FALLOUT);
        assert_between(real(fall.position.z), -30, -4);
        assert_fixed(fall.position.x, 0, 1e-3);
        run(10);
        assert_vector(node(1).pose.rotation.y, 0, 1, 0, 1e-3);
    }
}

TEST(a_ball_over_the_pivot_leaves_it_level) {
    PLAY(.spawns = thrown(0, 0.6, 1, 0, 0, 0), .nodes = PLANK(""));
    run(3);
    assert_near(dip(), 0, 0);
}

/* Both of the top's diagonals are tried, so that one of the balls is on a seam. */
TEST(weight_turns_it_by_the_balls_moment_wherever_the_ball_is) {
    for (int z = -1; z <= 1; z++) {
        PLAY(.spawns = thrown(1, 0.6, z, 0, 0, 0), .nodes = PLANK(FREE));
        run(0.1);
        double expected = GRAVITY * 1 / (20 + 1 * 1) * 0.1;
        assert_near(dip_rate(), expected, 0.02 * expected);
    }
}

/* Held at (2, 0.6) on the plank: m g (2 cos a + 0.6 sin a) = 20 k a, which for k = 20 is solved by
 * a = 0.18295. */
TEST(the_spring_balances_the_weight) {
    PLAY(.spawns = thrown(2, 0.6, 0, 0, 0, 0),
         .nodes = PLANK_WITH(",'spring':20,'friction':8", ",'children':[" RAIL_X(2.6) "]"));
    run(5);
    assert_near(dip() * DEGREE, 0.18295, 0.002);
}

TEST(two_balls_balance_by_their_moments) {
    PLAY(.spawns = "{'position':[2,0.6,0]},{'position':[-1,0.6,2]},{'position':[-1,0.6,-2]}",
         .nodes = PLANK(""), .options = {.players = 3});
    run(1);
    assert_near(dip(), 0, 0.01);
}

/* Angular momentum: m v x = (I + m x^2) w. */
static void strike(const char *plank) {
    PLAY(.physics = WEIGHTLESS ",'restitution':0", .spawns = thrown(2, 1, 0.5, 0, -6, 0),
         .nodes = plank);
    run_until(TR_EVENT_IMPACT);
    press(0, TR_BUTTON_DROP);
}

TEST(an_impact_turns_it_and_sensitivity_lightens_it) {
    strike(PLANK(FREE));
    assert_near(dip_rate(), 6.0 * 2 / (20 + 4), 0.005);
    assert_vector(ball(0).velocity, 0, -2 * 6.0 * 2 / (20 + 4), 0, 0.01);
    strike(PLANK(FREE ",'sensitivity':5"));
    assert_near(dip_rate(), 6.0 * 2 / (4 + 4), 0.015);
    strike(PLANK(FREE ",'sensitivity':0"));
    assert_near(dip_rate(), 0, 0);
}

TEST(friction_slows_it_exponentially) {
    strike(PLANK(",'spring':0,'friction':3"));
    double rate = dip_rate();
    run(0.5 - TICK);
    assert_near(dip_rate(), rate * exp(-1.5), 1e-4);
}

/* A spring brings a friction of its own, of a tick times its stiffness. */
TEST(the_spring_swings_it_back_in_half_a_period) {
    strike(PLANK(",'spring':9,'friction':0"));
    run(M_PI / 6 - TICK);
    assert_near(dip() * DEGREE, 0.5 / 3 * exp(-9 * TICK / 2 * M_PI / 6), 0.002);
    run(M_PI / 6);
    assert_near(dip(), 0, 0.3);
}

TEST(it_stops_at_its_limit_with_one_knock) {
    strike(PLANK(FREE ",'limit':10"));
    tr_event stop = run_until(TR_EVENT_SEESAW_STOP);
    assert_fixed(stop.amount, 0.5 / DEGREE, 0.3);
    assert_int_equal(stop.node, 1);
    run(2);
    assert_near(dip(), 10, 1e-4);
    assert_int_equal(count_of(TR_EVENT_SEESAW_STOP), 1);
}

TEST(an_upright_axis_makes_a_turnstile) {
    PLAY(.physics = WEIGHTLESS ",'restitution':0", .spawns = thrown(2, 0, 1, 0, 0, -6),
         .nodes = "{" BOX "'scale':[6,2,0.2],'seesaw':{'axis':'y','limit':1000" FREE "}}");
    run_until(TR_EVENT_IMPACT);
    press(0, TR_BUTTON_DROP);
    run(1 - TICK);
    assert_vector(node(1).pose.rotation.x, cos(0.5), 0, -sin(0.5), 0.005);
}

/* A tray with walls. Whatever its settings, it gives the balls no energy and they come to rest. */
TEST(it_settles_at_any_sensitivity_under_one_ball_or_eight) {
    for (int sensitivity = 1; sensitivity <= 1000; sensitivity *= 10) {
        for (uint8_t players = 1; players <= 8; players += 7) {
            PLAY(.spawns = thrown(2, 0.6, 0, 0, 0, 0), .options = {.players = players},
                 .nodes = text(PLANK_WITH(",'sensitivity':%d,'limit':15",
                                          ",'children':[" RAIL_X(5) "," RAIL_X(-5) "," RAIL_Z(
                                              5) "," RAIL_Z(-5) "]"),
                               sensitivity));
            while (now() < 6) {
                step();
                assert_between(dip(), -15.001, 15.001);
                assert_between(real(ball(0).position.y), -1, 1);
            }
            assert_near(dip(), 15, 0.01);
            for (uint32_t player = 0; player < players; player++) {
                assert_int_equal(ball(player).phase, TR_PHASE_PLAYING);
                assert_near(real(ball(player).velocity.y), 0, 0.3);
            }
        }
    }
}

/* Sloping walls share the weight, and must not count it twice. */
TEST(a_ball_in_a_groove_weighs_the_same) {
    for (int slope = 10; slope <= 70; slope += 30) {
        PLAY(.spawns = thrown(1, 2 + 0.5 / cos(slope * DEGREE), 0, 0, 0, 0),
             .nodes =
                 text(PLANK_WITH(FREE, ",'children':[{'type':'mesh','mesh':'builtin:plane',"
                                       "'position':[0,2,0],'scale':[4,1,3],'rotation':[%d,0,0]},"
                                       "{'type':'mesh','mesh':'builtin:plane','position':[0,2,0],'"
                                       "scale':[4,1,3],'rotation':[%d,0,0]}]"),
                      slope, -slope));
        run(0.1);
        double expected = GRAVITY * 1 / (20 + 1 * 1) * 0.1;
        assert_near(dip_rate(), expected, 0.02 * expected);
    }
}

/* With no drag or friction, a dropped ball still gains no energy beyond the error of a tick. */
static void drop_on_plank(double height, double x, double sensitivity, double spring) {
    PLAY(.physics = "'drag':0", .spawns = thrown(x, height, 0, 0, 0, 0),
         .nodes = text(PLANK(",'friction':0,'sensitivity':%f,'spring':%f"), sensitivity, spring));
    while (now() < 3 && real(ball(0).position.y) > -5) {
        step();
        double speed = length_of(ball(0).velocity);
        assert_between(real(ball(0).position.y) + speed * speed / (2 * GRAVITY), -INFINITY,
                       height + 0.3);
    }
}

TEST(it_gives_a_ball_no_energy) {
    drop_on_plank(1.77, -0.79, 428, 8061); /* very light, and very stiff */
    uint64_t seed = 11;
    for (uint32_t trial = 0; trial < case_count(40, 2000); trial++) {
        double height = random_between(&seed, 0.7, 10);
        double x = random_between(&seed, -4.9, 4.9);
        double sensitivity = pow(10, random_between(&seed, -1, 3));
        drop_on_plank(height, x, sensitivity, pow(10, random_between(&seed, -1, 4)));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_default_seesaw_tips_a_resting_ball_off_its_end_and_levels_out),
        cmocka_unit_test(a_ball_over_the_pivot_leaves_it_level),
        cmocka_unit_test(weight_turns_it_by_the_balls_moment_wherever_the_ball_is),
        cmocka_unit_test(the_spring_balances_the_weight),
        cmocka_unit_test(two_balls_balance_by_their_moments),
        cmocka_unit_test(an_impact_turns_it_and_sensitivity_lightens_it),
        cmocka_unit_test(friction_slows_it_exponentially),
        cmocka_unit_test(the_spring_swings_it_back_in_half_a_period),
        cmocka_unit_test(it_stops_at_its_limit_with_one_knock),
        cmocka_unit_test(an_upright_axis_makes_a_turnstile),
        cmocka_unit_test(it_settles_at_any_sensitivity_under_one_ball_or_eight),
        cmocka_unit_test(a_ball_in_a_groove_weighs_the_same),
        cmocka_unit_test(it_gives_a_ball_no_energy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

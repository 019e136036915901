/* Runs on real levels. A small driver steers between waypoints and writes its stick as text inputs;
 * what is checked is a second run, from that text alone. */
#include "neverball/installed.h"

#include <stdio.h>
#include <string.h>

#include "fixed/vector.h"
#include "format/import/neverball/sol.h"
#include "format/text_inputs.h"

enum {
    TICKS_A_LINE = 6
};

static struct {
    tr_state *state;
    char text[1 << 16];
    size_t length;
    tr_text_inputs script;
    uint32_t events[TR_EVENT_KIND_COUNT];
} run;

static tr_player ball(void) {
    return tr_state_player(loaded.stage, run.state, 0);
}

static void begin(const char *level) {
    memset(&run, 0, sizeof run);
    load_level(installed(level));
    run.state = tr_state_create(loaded.stage, NULL);
}

static void end(void) {
    tr_state_destroy(run.state);
    tr_text_inputs_release(&run.script);
}

static void steer_towards(double x, double z) {
    tr_player now = ball();
    double to_x = x - tr_fixed_to_double(now.position.x);
    double to_z = z - tr_fixed_to_double(now.position.z);
    double gain = fmin(2, 2 / fmax(hypot(to_x, to_z), 1e-9)); /* at most 2 m/s */
    double push_x = 2 * (gain * to_x - tr_fixed_to_double(now.velocity.x));
    double push_z = 2 * (gain * to_z - tr_fixed_to_double(now.velocity.z));
    double forward_x = tr_fixed_to_double(now.camera_forward.x);
    double forward_z = tr_fixed_to_double(now.camera_forward.z);
    double scale = TR_STICK_FULL / fmax(1, hypot(push_x, push_z));
    tr_input input = {(int8_t)(scale * (push_z * forward_x - push_x * forward_z)),
                      (int8_t)(scale * (push_x * forward_x + push_z * forward_z)), 0};
    assert_true(run.length + 64 < sizeof run.text);
    run.length +=
        (size_t)snprintf(run.text + run.length, 64, "%d %.4f %.4f\n", TICKS_A_LINE,
                         (double)input.x / TR_STICK_FULL, (double)input.y / TR_STICK_FULL);
    for (int tick = 0; tick < TICKS_A_LINE; tick++) {
        tr_step(loaded.stage, run.state, &input, NULL);
    }
}

/* Until it is there, it is teleported or the attempt ends. */
static void drive_to(double x, double z) {
    uint32_t teleports = ball().teleports;
    while (ball().phase == TR_PHASE_PLAYING && ball().teleports == teleports &&
           hypot(x - tr_fixed_to_double(ball().position.x),
                 z - tr_fixed_to_double(ball().position.z)) > 0.15) {
        steer_towards(x, z);
    }
}

static void hover(double x, double z, double until_seconds) {
    while (tr_state_tick(run.state) < until_seconds * TR_TICKS_PER_SECOND) {
        steer_towards(x, z);
    }
}

static void rewind_to_text(void) {
    assert_true(tr_text_inputs_parse(&run.script, run.text, "inputs", NULL));
    tr_state_restart(loaded.stage, run.state);
}

static void play_to(uint32_t tick) {
    static tr_events events;
    while (tr_state_tick(run.state) < tick) {
        tr_step(loaded.stage, run.state, tr_text_inputs_at(&run.script, tr_state_tick(run.state)),
                &events);
        for (uint32_t index = 0; index < events.count; index++) {
            run.events[events.events[index].kind]++;
        }
    }
}

static void play_all(void) {
    play_to(tr_text_inputs_length(&run.script));
}

TEST(the_first_level_opens_its_goal_for_ten_coins) {
    static const double waypoints[][2] = {{1, -3.5},    {3.5, -3.5},  {4.5, -3.5},  {4.5, -4.5},
                                          {1.5, -8.5},  {0.5, -8.5},  {0.5, -9.5},  {1.5, -9.5},
                                          {4.5, -13.5}, {4.5, -14.5}, {3.5, -14.5}, {1, -14.5},
                                          {1, -17}};
    begin("map-easy/easy.sol");
    for (size_t index = 0; index < TR_COUNT_OF(waypoints); index++) {
        drive_to(waypoints[index][0], waypoints[index][1]);
    }
    rewind_to_text();
    play_all();
    assert_int_equal(ball().phase, TR_PHASE_GOAL);
    assert_true(ball().coins >= 10);
    assert_int_equal(run.events[TR_EVENT_GOAL_OPENED], 1);
    end();
}

TEST(a_closed_goal_does_nothing) {
    begin("map-easy/easy.sol");
    place_ball(run.state, tr_vector_from_doubles(1, 0.25, -17), TR_ORIGIN);
    wait_ticks(run.state, 10);
    assert_int_equal(ball().phase, TR_PHASE_PLAYING);
    end();
}

/* The switch lowers five walls in a second, holds them for three and raises them again. */
TEST(a_timed_switch_runs_its_route_once) {
    begin("map-medium/timer.sol");
    drive_to(1.5, -1.5);
    hover(1.5, 0, 10);
    rewind_to_text();
    while (run.events[TR_EVENT_SWITCH] == 0) {
        assert_vector(state_of(run.state, "body-1-solid").pose.position, -1.5, 1, -3, 0);
        assert_true(tr_state_tick(run.state) < 600);
        play_to(tr_state_tick(run.state) + 1);
    }
    play_to(tr_state_tick(run.state) + 240);
    assert_vector(state_of(run.state, "body-1-solid").pose.position, -1.5, 0, -3, 1e-6);
    play_all();
    assert_int_equal(run.events[TR_EVENT_SWITCH], 1);
    assert_int_equal(run.events[TR_EVENT_SWITCH_EXPIRED], 1);
    assert_fixed(state_of(run.state, "body-1-route").clock, 5, 1e-6);
    assert_vector(state_of(run.state, "body-1-solid").pose.position, -1.5, 1, -3, 1e-6);
    assert_true(node_named("switch-0-marker")->decoration);
    end();
}

TEST(a_teleporter_takes_the_ball_once) {
    begin("map-medium/easytele.sol");
    drive_to(1, -3);
    hover(1, -5, 6);
    rewind_to_text();
    play_all();
    assert_int_equal(ball().phase, TR_PHASE_PLAYING);
    assert_true(run.events[TR_EVENT_WARP_OUT] == 1);
    assert_vector(ball().position, 1, 2.25, -5, 0.1);
    end();
}

/* A platform slides under the ball without dragging it, so riding one means keeping up with it. */
TEST(the_ball_rides_a_moving_platform) {
    begin("map-easy/mover.sol");
    hover(-2.4, -6.8, 7.6); /* at a gap in the rail, until the platform comes by */
    while (tr_state_tick(run.state) < 17.5 * TR_TICKS_PER_SECOND) {
        uint32_t platform = find_node("body-1-solid");
        tr_fixed now = tr_state_node(loaded.stage, run.state, platform, TR_ZERO).pose.position.x;
        tr_fixed next = tr_state_node(loaded.stage, run.state, platform, TR_ONE).pose.position.x;
        bool aboard = tr_fixed_to_double(ball().position.z) < -7.2;
        steer_towards(aboard ? tr_fixed_to_double(tr_mix(now, next, tr_whole(60))) : -2.2,
                      aboard ? -8 : -9);
    }
    rewind_to_text();
    play_to(29 * TR_TICKS_PER_SECOND / 2);
    assert_true(ball().touching);
    assert_vector(ball().ground_velocity, -1.8, 0, 0, 0.02);
    play_all();
    assert_int_equal(ball().phase, TR_PHASE_PLAYING);
    assert_vector(ball().position, -5, 0.25, -8, 0.5);
    end();
}

/* Most teleporters lead to the middle of another, so the ball lands on the very edge of a volume.
 */
static uint32_t roll_into(const tr_sol_zone *zone, uint64_t *seed) {
    double angle = random_below(seed, 2) ? random_between(seed, 0, 2 * M_PI)
                                         : random_below(seed, 32) * M_PI / 16;
    tr_vector outwards = tr_vector_from_doubles(cos(angle), 0, sin(angle));
    tr_state_restart(loaded.stage, run.state);
    tr_fixed radius = ball().radius;
    tr_vector start = tr_vector_step(zone->base, outwards,
                                     tr_add(tr_subtract(zone->radius, radius), TR_RATIO(1, 100)));
    start.y = tr_add(start.y, tr_add(radius, TR_RATIO(1, 10)));
    place_ball(run.state, start,
               tr_vector_scale(outwards, tr_fixed_from_double(-random_between(seed, 0.3, 1))));
    wait_ticks(run.state, 10);
    return ball().teleports;
}

TEST(no_teleporter_sends_the_ball_straight_back) {
    static const char *const levels[] = {"map-medium/telemaze.sol", "map-hard/teleport.sol",
                                         "map-fwp/adventure.sol", "map-mym/narrow.sol"};
    uint64_t seed = 1;
    for (size_t index = 0; index < TR_COUNT_OF(levels); index++) {
        tr_arena arena = {0};
        tr_sol level;
        begin(levels[index]);
        uint32_t trips = 0;
        assert_true(tr_sol_read(installed(levels[index]), &arena, NULL, &level));
        for (uint32_t trial = 0; trial < 40 * level.counts[TR_SOL_TELEPORTERS]; trial++) {
            uint32_t teleports = roll_into(&level.teleporters[trial / 40], &seed);
            trips += teleports;
            if (teleports > 1) {
                fail_msg("%s: teleporter %u made %u trips", levels[index], trial / 40, teleports);
            }
        }
        assert_true(trips > 30 * level.counts[TR_SOL_TELEPORTERS]); /* a few ways in are walled */
        tr_arena_release(&arena);
        end();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {FOLDER_TEST(the_first_level_opens_its_goal_for_ten_coins),
                                       FOLDER_TEST(a_closed_goal_does_nothing),
                                       FOLDER_TEST(a_timed_switch_runs_its_route_once),
                                       FOLDER_TEST(a_teleporter_takes_the_ball_once),
                                       FOLDER_TEST(the_ball_rides_a_moving_platform),
                                       FOLDER_TEST(no_teleporter_sends_the_ball_straight_back)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

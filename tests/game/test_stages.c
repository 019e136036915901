/* Every example, and the first stage, loads without a warning, and its inputs finish it. An
 * example's mechanic must also show in the run. The autopilot's tests finish all shipped stages. */
#include <glob.h>
#include <string.h>

#include "format/load.h"
#include "format/text_inputs.h"
#include "game/harness.h"

#define EXAMPLES TRUNDLE_SOURCE_FOLDER "/examples/stages"
#define SHIPPED TRUNDLE_SOURCE_FOLDER "/data/stages"
#define ANY (-1)

typedef struct run {
    tr_phase outcome;
    uint32_t events[TR_EVENT_KIND_COUNT];
    uint32_t amounts[TR_EVENT_KIND_COUNT]; /* a bit for each whole amount under 32 that was seen */
    bool rode, tipped, hung;               /* on a moving floor, a leaning one and a ceiling */
} run;

static void observe(run *seen, const tr_player *player, const tr_events *events) {
    for (const tr_event *event = events->events; event < events->events + events->count; event++) {
        double amount = tr_fixed_to_double(event->amount);
        seen->events[event->kind]++;
        seen->amounts[event->kind] |= amount >= 0 && amount < 32 ? 1U << (int)amount : 0;
    }
    double upright = tr_fixed_to_double(player->ground_normal.y);
    double carried = hypot(tr_fixed_to_double(player->ground_velocity.x),
                           tr_fixed_to_double(player->ground_velocity.z));
    seen->rode |= player->touching && carried > 0.5;
    seen->tipped |= player->touching && upright < 0.995 && player->ground_velocity.y.raw != 0;
    seen->hung |= player->touching && upright < -0.9 && player->down.y.raw > 0;
    seen->outcome = player->phase;
}

static run play_inputs(const char *folder, const char *inputs) {
    tr_report *report = tr_report_create();
    tr_loaded loaded = tr_load(folder, report);
    tr_text_inputs script = {0};
    tr_text_inputs_read(&script, inputs, report);
    print_problems(report);
    assert_int_equal(tr_report_count(report), 0);
    tr_state *state = tr_state_create(loaded.stage, &script.options);
    run seen = {0};
    while (seen.outcome == TR_PHASE_PLAYING) {
        tr_events events;
        tr_step(loaded.stage, state, tr_text_inputs_at(&script, tr_state_tick(state)), &events);
        tr_player player = tr_state_player(loaded.stage, state, 0);
        observe(&seen, &player, &events);
    }
    tr_state_destroy(state);
    tr_text_inputs_release(&script);
    tr_loaded_release(&loaded);
    tr_report_destroy(report);
    return seen;
}

static run finish(const char *folder, const char *inputs) {
    run seen = play_inputs(folder, inputs);
    if (seen.outcome != TR_PHASE_GOAL) {
        fail_msg("%s ends as %s", folder, tr_phase_name(seen.outcome));
    }
    return seen;
}

static run finish_example(const char *name) {
    return finish(text_of(EXAMPLES "/%s", name), text_of(EXAMPLES "/%s/inputs.txt", name));
}

static void finish_all(const char *pattern, const char *inputs_format, size_t least) {
    glob_t found;
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    assert_true(found.gl_pathc >= least);
    for (size_t index = 0; index < found.gl_pathc; index++) {
        char *folder = found.gl_pathv[index];
        *strrchr(folder, '/') = '\0';
        finish(folder, text_of(inputs_format, strrchr(folder, '/') + 1));
    }
    globfree(&found);
}

TEST(every_stage_can_be_finished) {
    finish(SHIPPED "/first-roll", TRUNDLE_SOURCE_FOLDER "/tests/game/inputs/first-roll.txt");
    finish_all(EXAMPLES "/*/stage.json", EXAMPLES "/%s/inputs.txt", 20);
}

TEST(each_example_sets_off_its_mechanic) {
    static const struct {
        const char *name;
        tr_event_kind kind;
        int amount;
    } rows[] = {{"ice", TR_EVENT_SURFACE, TR_SURFACE_ICE},
                {"quicksand", TR_EVENT_SURFACE, TR_SURFACE_QUICKSAND},
                {"sticky", TR_EVENT_SURFACE, TR_SURFACE_STICKY},
                {"gravity-floor", TR_EVENT_SURFACE, TR_SURFACE_GRAVITY},
                {"spring", TR_EVENT_SPRING, ANY},
                {"wind", TR_EVENT_VOLUME, TR_EFFECT_WIND},
                {"gravity-volume", TR_EVENT_VOLUME, TR_EFFECT_GRAVITY},
                {"goal-volume", TR_EVENT_GOAL, 1},
                {"trigger", TR_EVENT_SWITCH, ANY},
                {"teleport", TR_EVENT_WARP_OUT, ANY},
                {"bumper", TR_EVENT_BUMPER, ANY},
                {"mine", TR_EVENT_MINE, ANY},
                {"wormhole", TR_EVENT_WARP_OUT, ANY},
                {"warp-goals", TR_EVENT_GOAL, 2},
                {"coin-quota", TR_EVENT_GOAL_OPENED, ANY},
                {"boost", TR_EVENT_POWERUP, TR_EFFECT_BOOST},
                {"grow", TR_EVENT_POWERUP, TR_EFFECT_GROW},
                {"shrink", TR_EVENT_POWERUP, TR_EFFECT_SHRINK},
                {"bonus", TR_EVENT_COIN, 1},
                {"switch", TR_EVENT_SWITCH, ANY},
                {"timed-switch", TR_EVENT_SWITCH_EXPIRED, ANY},
                {"toggle-switch", TR_EVENT_SWITCH, ANY},
                {"touch-platform", TR_EVENT_SWITCH, ANY},
                {"two-balls", TR_EVENT_BALL_HIT, ANY}};
    for (size_t index = 0; index < sizeof rows / sizeof *rows; index++) {
        run seen = finish_example(rows[index].name);
        tr_event_kind kind = rows[index].kind;
        if (rows[index].amount == ANY ? !seen.events[kind]
                                      : !(seen.amounts[kind] >> rows[index].amount & 1)) {
            fail_msg("%s never gives its event", rows[index].name);
        }
    }
}

TEST(mechanics_without_an_event_have_their_effect) {
    assert_true(finish_example("conveyor").rode);
    assert_true(finish_example("curved-conveyor").rode);
    assert_true(finish_example("riders").rode);
    assert_true(finish_example("seesaw").tipped);
    assert_true(finish_example("gravity-floor").hung);
    assert_true(finish_example("gravity-volume").hung);
    run plain = finish_example("boost");
    assert_false(plain.rode || plain.tipped || plain.hung);
    run straight_on = play_inputs(EXAMPLES "/fallout-volume", EXAMPLES "/boost/inputs.txt");
    assert_int_equal(straight_on.outcome, TR_PHASE_FALLOUT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stage_can_be_finished),
        cmocka_unit_test(each_example_sets_off_its_mechanic),
        cmocka_unit_test(mechanics_without_an_event_have_their_effect),
    };
    return cmocka_run_group_tests(tests, harness_start, harness_stop);
}

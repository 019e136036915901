#include "replay/takes.h"

#include <stdlib.h>
#include <string.h>

#include "format/text_inputs.h"

static tr_replay *read_take(const take *run) {
    tr_replay *replay = tr_replay_read(run->bytes.items, run->bytes.count, NULL, NULL);
    assert_non_null(replay);
    return replay;
}

static tr_input random_input(uint64_t *seed, uint32_t buttons) {
    int8_t x = (int8_t)((int)random_below(seed, 255) - 127);
    int8_t y = (int8_t)((int)random_below(seed, 255) - 127);
    return (tr_input){x, y, (uint8_t)random_below(seed, buttons + 1)};
}

TEST(a_finish_closes_the_recording_with_its_result) {
    take run = take_start(20, (tr_options){0});
    while (!tr_state_ended(run.state)) {
        take_hold(&run, 1, 0, 127);
    }
    uint32_t ticks = tr_state_tick(run.state);
    tr_player player = tr_state_player(run.stage, run.state, 0);
    take_hold(&run, 120, 127, 0);
    take_close(&run);
    tr_replay *replay = read_take(&run);
    const tr_replay_facts *facts = tr_replay_get_facts(replay);
    assert_true(facts->closed);
    assert_string_equal(facts->label, "Floor");
    assert_int_equal(facts->ticks, ticks);
    assert_int_equal(facts->marks, 0);
    assert_int_equal(facts->claims[0].phase, TR_PHASE_GOAL);
    assert_int_equal(facts->claims[0].coins, 1);
    assert_int_equal(facts->claims[0].time_ms, player.time_ms);
    assert_int_equal(facts->claims[0].score, player.score);
    assert_null(tr_replay_inputs(replay, ticks));
    assert_string_equal(refusal(run.stage, run.bytes.items, run.bytes.count), "");
    tr_replay_destroy(replay);
    take_release(&run);
}

static void check_as_text(const tr_replay *replay) {
    const tr_replay_facts *facts = tr_replay_get_facts(replay);
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    tr_text_inputs_write(stream, replay);
    assert_int_equal(fclose(stream), 0);
    tr_text_inputs script = {0};
    assert_true(tr_text_inputs_parse(&script, text, NULL, NULL));
    assert_int_equal(tr_text_inputs_length(&script), facts->ticks);
    assert_int_equal(script.options.absent, facts->options.absent);
    assert_int_equal(script.options.mode, facts->options.mode);
    assert_int_equal(script.options.rules, facts->options.rules);
    for (uint32_t tick = 0; tick < facts->ticks; tick++) {
        assert_memory_equal(tr_text_inputs_at(&script, tick), tr_replay_inputs(replay, tick),
                            facts->options.players * sizeof(tr_input));
    }
    tr_text_inputs_release(&script);
    free(text);
}

static void check_random_match(uint64_t seed) {
    enum {
        MOST_TICKS = 340
    };
    tr_options options = {.players = (uint8_t)(1 + seed % TR_MAX_PLAYERS),
                          .mode = TR_MODE_RACE,
                          .rules = seed % 3 == 0};
    options.absent = (uint8_t)random_below(&seed, 1U << (options.players - 1));
    uint32_t ticks =
        random_below(&seed, 2) ? random_below(&seed, MOST_TICKS) : 112 * random_below(&seed, 3);
    uint32_t steadiness = 1 + random_below(&seed, 4);
    tr_input inputs[MOST_TICKS][TR_MAX_PLAYERS] = {0};
    take run = take_start(900, options);
    for (uint32_t tick = 0; tick < ticks; tick++) {
        for (uint32_t player = 0; player < options.players; player++) {
            bool changes = tick == 0 || random_below(&seed, steadiness * steadiness) == 0;
            inputs[tick][player] = changes ? random_input(&seed, player) : inputs[tick - 1][player];
        }
        take_step(&run, inputs[tick]);
    }
    take_close(&run);
    tr_replay *replay = read_take(&run);
    assert_int_equal(tr_replay_get_facts(replay)->ticks, ticks);
    for (uint32_t tick = 0; tick < ticks; tick++) {
        assert_memory_equal(tr_replay_inputs(replay, tick), inputs[tick],
                            options.players * sizeof(tr_input));
    }
    assert_string_equal(refusal(run.stage, run.bytes.items, run.bytes.count), "");
    check_as_text(replay);
    tr_replay_destroy(replay);
    take_release(&run);
}

TEST(random_matches_read_back_and_verify) {
    for (uint32_t seed = 0; seed < case_count(48, 20000); seed++) {
        check_random_match(seed);
    }
}

static size_t size_of_a_random_minute(tr_options options, uint32_t buttons, size_t *header) {
    uint64_t seed = 7;
    take run = take_start(900, options);
    *header = run.bytes.count;
    for (int tick = 0; tick < 60 * TR_TICKS_PER_SECOND; tick++) {
        tr_input input = random_input(&seed, buttons);
        take_step(&run, &input);
    }
    if (!buttons) {
        take_close(&run);
    }
    assert_int_equal(tr_state_tick(run.state), 60 * TR_TICKS_PER_SECOND);
    size_t size = run.bytes.count;
    take_release(&run);
    return size;
}

TEST(the_worst_play_takes_at_most_300_bytes_a_second) {
    size_t header = 0;
    assert_in_range(size_of_a_random_minute((tr_options){0}, 0, &header), 60 * 240, 60 * 258);
    size_t size = size_of_a_random_minute((tr_options){.mode = TR_MODE_RACE}, 7, &header);
    assert_in_range(size - header, 60 * 285, 60 * 300);
}

TEST(a_killed_game_loses_under_a_second_and_keeps_its_marks) {
    take run = take_start(900, (tr_options){0});
    for (uint32_t tick = 1; tick <= 400; tick++) {
        take_hold(&run, 1, 30, 60);
        tr_recorder_mark(run.recorder, tick == 150 ? TR_MARK_ASSISTED : 0);
        tr_recorder_mark(run.recorder, tick >= 160 ? TR_MARK_AUTOPILOT : 0);
        take_drain(&run);
        tr_replay *replay = read_take(&run);
        const tr_replay_facts *facts = tr_replay_get_facts(replay);
        assert_false(facts->closed);
        assert_in_range(tick - facts->ticks, 0, TR_TICKS_PER_SECOND - 1);
        assert_int_equal(facts->marks, (tick >= 150) + 2 * (tick >= 160));
        tr_replay_destroy(replay);
    }
    assert_string_equal(refusal(run.stage, run.bytes.items, run.bytes.count), "unfinished");
    take_release(&run);
}

TEST(seeking_either_way_gives_the_recorded_states_even_if_unfinished) {
    enum {
        TICKS = 336
    };
    uint64_t seed = 3;
    uint64_t hashes[TICKS + 1];
    take run = take_start(900, (tr_options){0});
    for (uint32_t tick = 0; tick <= TICKS; tick++) {
        tr_input input = random_input(&seed, 0);
        hashes[tick] = tr_state_hash(run.stage, run.state);
        take_step(&run, &input);
    }
    tr_replay *replay = read_take(&run);
    tr_state *state = tr_replay_start(replay, run.stage, NULL);
    for (int trial = 0; trial < 40; trial++) {
        uint32_t tick = random_below(&seed, TICKS + 50);
        assert_true(tr_replay_seek(replay, run.stage, state, tick, NULL));
        assert_int_equal(tr_state_hash(run.stage, state), hashes[tick < TICKS ? tick : TICKS]);
    }
    tr_state_destroy(state);
    state = tr_state_create(run.stage, &(tr_options){.players = 2});
    assert_false(tr_replay_seek(replay, run.stage, state, 10, NULL));
    tr_state_destroy(state);
    tr_replay_destroy(replay);
    take_release(&run);
}

TEST(a_skipped_tick_fails_the_recording) {
    take run = take_start(900, (tr_options){0});
    tr_input input = {0};
    tr_step(run.stage, run.state, &input, NULL);
    assert_null(tr_recorder_create(run.stage, run.state, NULL));
    tr_step(run.stage, run.state, &input, NULL);
    tr_recorder_add(run.recorder, run.stage, run.state, &input);
    const uint8_t *bytes = NULL;
    size_t size = 0;
    assert_false(tr_recorder_drain(run.recorder, &bytes, &size));
    take_release(&run);
}

TEST(a_long_label_is_cut_between_characters) {
    char label[TR_REPLAY_MAX_LABEL + 2] = "";
    memset(label, 'a', TR_REPLAY_MAX_LABEL - 1);
    memcpy(label + TR_REPLAY_MAX_LABEL - 1, "é", sizeof "é");
    take run = take_start(900, (tr_options){0});
    tr_recorder_destroy(run.recorder);
    run.recorder = tr_recorder_create(run.stage, run.state, label);
    run.bytes.count = 0;
    take_close(&run);
    tr_replay *replay = read_take(&run);
    assert_int_equal(strlen(tr_replay_get_facts(replay)->label), TR_REPLAY_MAX_LABEL - 1);
    tr_replay_destroy(replay);
    take_release(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finish_closes_the_recording_with_its_result),
        cmocka_unit_test(random_matches_read_back_and_verify),
        cmocka_unit_test(the_worst_play_takes_at_most_300_bytes_a_second),
        cmocka_unit_test(a_killed_game_loses_under_a_second_and_keeps_its_marks),
        cmocka_unit_test(seeking_either_way_gives_the_recorded_states_even_if_unfinished),
        cmocka_unit_test(a_skipped_tick_fails_the_recording),
        cmocka_unit_test(a_long_label_is_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Live reload: a stage's files change while it is played. */
#include <SDL.h>
#include <string.h>

#include "common/folders.h"
#include "game/playing.h"

#define AWAIT(condition)                                                                           \
    for (int rounds = 0; game_frame(it, 0.15), !(condition);) {                                    \
        keep_waiting(&rounds, #condition);                                                         \
    }

static const uint8_t *hash_of(const session *play) {
    return tr_stage_get_facts(play->place.stage)->hash;
}

static void write_model(int half) {
    write_json("modelled/floor.obj", text_of("v -%d 0 9\nv 9 0 9\nv 0 0 -9\nf 1 2 3\n", half));
}

TEST(a_changed_stage_starts_anew_and_each_run_counts_for_its_own_version) {
    game *it = player_start();
    const char *path = write_lane("lane.json", 30, "'time_limit': null,");
    session *play = start_play(it, (play_request){.path = path});
    uint8_t old[TR_STAGE_HASH_SIZE];
    memcpy(old, hash_of(play), sizeof old);
    play_until_tick(it, play, 20);
    press(it, DEVICE_KEYBOARD, ACTION_SAVE_STATE);
    write_lane("lane.json", 6, "");
    AWAIT(memcmp(hash_of(play), old, sizeof old) != 0)
    assert_false(play->tools.slots[0].filled);
    pass_frames(it, 30);
    assert_int_equal(attempt_tick(&play->attempt), 0); /* it waits for the player */
    roll_to_the_end(it, play);
    assert_int_equal(session_phase(play), TR_PHASE_GOAL);
    const record *before = records_find(it->records, RECORD_STAGE, old);
    assert_true(before->attempts == 1 && !before->best[BY_TIME].set);
    assert_true(session_record(play)->attempts == 1 && session_record(play)->best[BY_TIME].set);
    expect_run(0, ARGUMENTS(TRUNDLE, "verify", play->last.replay, "--stage", path));
    player_stop(it);
}

TEST(a_mistake_shows_while_the_run_goes_on_and_new_looks_do_not_end_it) {
    game *it = player_start();
    const char *path = write_lane("lane.json", 7, "'time_limit': null,");
    session *play = start_play(it, (play_request){.path = path});
    const tr_stage *stage = play->place.stage;
    write_lane("lane.json", 7, "'time_limit': null,\n,");
    AWAIT(shows_text(it, "lane.json: line 2: invalid JSON"))
    play_until_tick(it, play, attempt_tick(&play->attempt) + 400);
    assert_readable(it, "reload-mistake");
    write_lane("lane.json", 7, "'time_limit': 'soon',");
    AWAIT(shows_text(it, "lane.json: time_limit"))
    write_lane("lane.json", 7, "'time_limit': null, 'world': 'neon',");
    AWAIT(!shows_text(it, "Mistakes"))
    assert_string_equal(play->place.document->world, "neon");
    assert_ptr_equal(play->place.stage, stage);
    assert_true(attempt_tick(&play->attempt) >= 400);
    roll_to_the_end(it, play);
    assert_true(verified_facts(play, play->last.replay).ticks > 400);
    player_stop(it);
}

TEST(a_model_counts_too_even_a_missing_one_and_even_while_paused) {
    static const char stage[] =
        "{'format': 1, 'time_limit': null, 'models': {'floor': '%s.obj'},"
        "'spawns': [{'position': [0, 0.5, 0]}], 'nodes': ["
        "{'type': 'mesh', 'mesh': 'floor'}, {'type': 'goal', 'position': [0, 0, -5]}]}";
    assert_true(make_folders(scratch("modelled"), NULL));
    write_model(9);
    write_json("modelled/stage.json", text_of(stage, "floor"));
    game *it = player_start();
    session *play = start_play(it, (play_request){.path = scratch("modelled")});
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    await_screen(it, "pause");
    write_model(5);
    AWAIT(to_float(play->place.document->meshes->shape.vertices->x) == -5)
    pass_frames(it, 3);
    assert_string_equal(game_screen(it), "play");
    write_json("modelled/stage.json", text_of(stage, "later"));
    AWAIT(shows_text(it, "Mistakes"))
    write_json("modelled/later.obj", "v -2 0 9\nv 9 0 9\nv 0 0 -9\nf 1 2 3\n");
    AWAIT(to_float(play->place.document->meshes->shape.vertices->x) == -2)
    assert_false(shows_text(it, "Mistakes"));
    player_stop(it);
}

TEST(a_stage_that_changed_after_it_was_loaded_ahead_is_caught_up) {
    const char *path = write_lane("ahead.json", 8, "");
    tr_loaded early = tr_load(path, NULL);
    write_lane("ahead.json", 9, "");
    game *it = player_start();
    assert_true(play_open(it, &(play_request){.path = path, .loaded = &early}, it->report));
    AWAIT(session_on_top(it)->place.stage != early.stage)
    player_stop(it);
    tr_loaded_release(&early);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_changed_stage_starts_anew_and_each_run_counts_for_its_own_version),
        cmocka_unit_test(a_mistake_shows_while_the_run_goes_on_and_new_looks_do_not_end_it),
        cmocka_unit_test(a_model_counts_too_even_a_missing_one_and_even_while_paused),
        cmocka_unit_test(a_stage_that_changed_after_it_was_loaded_ahead_is_caught_up),
    };
    return cmocka_run_group_tests(tests, harness_start, harness_stop);
}

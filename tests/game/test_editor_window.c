/* The editor in a real window, with real clicks and keys. */
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "game/building.h"
#include "screens/edit/editor.h"

TEST(a_stage_is_built_saved_and_finished) {
    const char *path = write_slab("built.json");
    game *it = player_start();
    editing *editor = start_editing(it, path);
    click_text(it, "Bridge");
    click_text(it, "Platform");
    assert_part_at(editor, 3, xyz(0, -0.25F, -19));
    click_text(it, "Objects");
    click_text(it, "Goal");
    click_world(it, editor, xyz(0, 0, -20));
    assert_part_at(editor, 4, xyz(0, 0, -20));
    click_text(it, "Save");
    assert_false(is_unsaved(&editor->file, &editor->stage));

    tap(it, control_named("F5"));
    roll_to_the_end(it, session_on_top(it));
    assert_int_equal(session_phase(session_on_top(it)), TR_PHASE_GOAL);
    assert_false(session_record(session_on_top(it))->best[BY_TIME].set);
    tap(it, control_named("Escape"));
    click_text(it, "Leave");
    assert_false(game_frame(it, 0));
    player_stop(it);

    it = player_start();
    session *play = start_play(it, (play_request){.path = path});
    roll_to_the_end(it, play);
    assert_int_equal(session_phase(play), TR_PHASE_GOAL);
    player_stop(it);
}

TEST(unsaved_work_survives_a_kill) {
    const char *path = write_slab("killed.json");
    model before;
    stage_file file;
    assert_true(stage_file_open(&file, &before, path, NULL));
    write_json("settings.json", "{'version': 1, 'frame_cap': 20}");
    process child = launch(ARGUMENTS(TRUNDLE, "edit", "--size", "320x180", path));
    await_line(child, "Editing ", 1);
    expect_run(0, ARGUMENTS("xdotool", "mousemove", "12", "35", "click", "1")); /* a straight */
    for (int rounds = 0; access(file.autosave, F_OK) != 0;) {
        keep_waiting(&rounds, "the autosave");
    }
    signal_process(child, SIGKILL);
    assert_int_equal(await_exit(child), -SIGKILL);

    game *it = player_start();
    assert_true(edit_open(it, path, it->report));
    click_text(it, "Restore");
    editing *editor = game_screen_state(it);
    assert_part_at(editor, 2, xyz(0, -0.25F, -10));
    assert_string_equal(editor->file.saved_text, before.json.text);
    click_text(it, "Save");
    assert_int_not_equal(access(file.autosave, F_OK), 0);
    player_stop(it);
    stage_file_close(&file);
    model_close(&before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stage_is_built_saved_and_finished),
        cmocka_unit_test(unsaved_work_survives_a_kill),
    };
    return cmocka_run_group_tests(tests, x_server_start, x_server_stop);
}

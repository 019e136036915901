/* The editor's screen, worked as a person would. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/replace_file.h"
#include "game/building.h"
#include "screens/title.h"

static game *it;
static editing *editor;

static int open_slab(void **unused) {
    (void)unused;
    static int count;
    const char *folder = text_of("slab-%d", ++count);
    make_folders(scratch(folder), NULL);
    it = player_start();
    editor = start_editing(it, write_slab(text_of("%s/stage.json", folder)));
    return 0;
}

static int close_game(void **unused) {
    (void)unused;
    player_stop(it);
    return 0;
}

static void key(const char *name) {
    tap(it, control_named(name));
}

static void with_control(const char *name) {
    hold(it, control_named("Left Ctrl"), true);
    key(name);
    hold(it, control_named("Left Ctrl"), false);
}

static int place(const char *id, vec3s point) {
    take_piece(editor, piece_with_id(id));
    click_world(it, editor, point);
    return selection_last(&editor->stage);
}

/* The last cell of the row with that label. */
static vec2s cell_of(const char *label) {
    return xy(1215, rect_centre(find_text(it, label)).y);
}

static void type_number(const char *label, const char *text) {
    point_at(it, cell_of(label));
    tap(it, CONTROL_MOUSE_LEFT);
    pass_frames(it, 1);
    type_text(it, text);
    key("Return");
    pass_frames(it, 2);
}

/* From a point on a handle, which is about 70 units long, to that point moved in the world. */
static void drag_handle(vec3s from, vec3s to, vec3s further) {
    vec3s centre = handles_centre(editor);
    float reach = (editor->tool == TOOL_TURN ? 78 : 60) * view_scale(&editor->view, centre);
    drag_pointer(it, seen_at(it, editor, along(centre, from, reach)),
                 seen_at(it, editor, glms_vec3_add(along(centre, to, reach), further)));
}

TEST(handles_move_scale_and_turn_by_the_grid_and_each_drag_is_one_step) {
    const char *first = text_of("%s", editor->stage.json.text);
    click_world(it, editor, xyz(1.5F, 0, -4));
    assert_int_equal(selection_last(&editor->stage), 1);
    drag_handle(xyz(1, 0, 0), xyz(1, 0, 0), xyz(2.1F, 0, 0));
    assert_part_at(editor, 1, xyz(2, -0.25F, -2));
    key("3");
    drag_handle(xyz(1, 0, 0), xyz(1, 0, 0), xyz(1, 0, 0));
    assert_near(part_at(&editor->stage, 1).scale.x, 7, 1e-4);
    key("2");
    drag_handle(xyz(-0.707F, 0, 0.707F), xyz(0.707F, 0, 0.707F), xyz(0, 0, 0));
    assert_near(part_angles(&editor->stage, 1).y, 90, 1e-3);
    for (int step = 0; step < 3; step++) {
        with_control("Z");
    }
    assert_string_equal(editor->stage.json.text, first);
    with_control("Y");
    assert_part_at(editor, 1, xyz(2, -0.25F, -2));
}

TEST(a_dragged_piece_joins_an_end_and_a_dragged_object_stays_on_the_floor) {
    int coin = place("coin", xyz(1, 0, -4));
    key("Escape");
    key("Escape");
    drag_pointer(it, seen_at(it, editor, xyz(1, 0.5F, -4)), seen_at(it, editor, xyz(-1.5F, 0, -3)));
    assert_part_at(editor, coin, xyz(-1.5F, 0.5F, -3));
    click_text(it, "Bridge");
    key("Right");
    key("PageUp");
    assert_part_at(editor, 3, xyz(0.5F, 0.25F, -10));
    drag_pointer(it, seen_at(it, editor, xyz(1, 0.5F, -7)), seen_at(it, editor, xyz(0, 0.5F, -7)));
    assert_part_at(editor, 3, xyz(0, -0.25F, -10));
    with_control("D");
    assert_part_at(editor, 4, xyz(0, -0.25F, -18));
    key("Delete");
    assert_int_equal(part_count(&editor->stage), 4);
}

TEST(numbers_are_typed_or_dragged_and_a_mistake_leads_to_its_part) {
    click_text(it, "Left");
    type_number("Radius", "6,5");
    assert_non_null(strstr(editor->stage.json.text, "\"radius\": 6.5"));
    drag_pointer(it, cell_of("Width"), glms_vec2_add(cell_of("Width"), xy(-20, 0)));
    assert_non_null(strstr(editor->stage.json.text, "\"width\": 4,"));
    type_number("Radius", "six");
    assert_true(shows_text(it, "\"six\" is not a number"));
    type_number("Segments", "7");
    key("Escape");
    key("F5");
    assert_string_equal(game_screen(it), "editor");
    assert_non_null(strstr(game_last_toast(it), "segments"));
    click_text(it, "Left: ");
    assert_int_equal(selection_last(&editor->stage), 2);
}

TEST(a_linked_switch_starts_a_part_in_a_test_from_the_cursor) {
    int block = place("block", xyz(-1.5F, 0, -5));
    int button = place("switch", xyz(1.5F, 0, -3));
    key("L");
    click_world(it, editor, xyz(-1.5F, 1, -5));
    assert_true(are_linked(&editor->stage, button, block));
    for (int pressed = 0; pressed < 2; pressed++) {
        point_at(it, seen_at(it, editor, xyz(1.5F, 0.3F, pressed ? -3 : 1)));
        key("F6");
        session *play = session_on_top(it);
        play_until_tick(it, play, TR_TICKS_PER_SECOND);
        moment now = motion_moment(&play->attempt.motion, 1);
        assert_near(now.centre.x, 1.5, 0.5);
        vec3s at = to_vec3(moment_node(&now, part_at(&editor->stage, block).node).pose.position);
        assert_int_equal(at.x > -1.4F, pressed);
        key("Escape");
    }
}

static void build_with(device with) {
    const char *panels = with == DEVICE_PAD ? "pad y" : "Tab";
    pass_frames(it, 1);
    key(panels);
    press(it, with, ACTION_DOWN);
    press(it, with, ACTION_CONFIRM);
    assert_part_at(editor, 2, xyz(0, -0.25F, -10));
    press(it, with, ACTION_UP);
    press(it, with, ACTION_RIGHT);
    press(it, with, ACTION_CONFIRM); /* the objects, of which the goal is in the second row */
    press(it, with, ACTION_DOWN);
    press(it, with, ACTION_DOWN);
    press(it, with, ACTION_CONFIRM);
    seen_at(it, editor, editor->view.wanted);
    press(it, with, ACTION_CONFIRM);
    assert_true(part_is(&editor->stage, 3, "goal"));
    vec3s goal = pose_position(part_at(&editor->stage, 3).pose);
    press(it, with, ACTION_UP);
    assert_part_at(editor, 3, along(goal, xyz(0, 0, -1), 0.5F));
    press(it, with, ACTION_BACK);
    press(it, with, ACTION_BACK);
    assert_readable(it, "editor-leaving");
    press(it, with, ACTION_LEFT);
    press(it, with, ACTION_LEFT);
    const char *path = text_of("%s", editor->file.path);
    press(it, with, ACTION_CONFIRM);
    assert_false(game_frame(it, 0));
    tr_loaded saved = tr_load(path, NULL);
    assert_int_equal(saved.document->node_count, 3);
    tr_loaded_release(&saved);
}

TEST(keys_alone_build_and_save) {
    build_with(DEVICE_KEYBOARD);
}

TEST(a_gamepad_alone_builds_and_saves) {
    build_with(DEVICE_PAD);
}

TEST(the_autopilot_gives_medals_and_a_replay_that_verifies) {
    place("goal", xyz(0, 0, -5));
    click_text(it, "Prove");
    for (int rounds = 0; !shows_text(it, "The autopilot finished");) {
        keep_waiting(&rounds, "a finish");
    }
    key("F");
    for (int rounds = 0; !shows_text(it, translate("editor.proof.keep"));) {
        keep_waiting(&rounds, "the search to stop");
    }
    assert_readable(it, "editor-proof");
    click_text(it, translate("editor.proof.keep"));
    tr_loaded saved = tr_load(editor->file.path, NULL);
    assert_in_range(saved.document->metadata.medals.time_ms[TR_MEDAL_GOLD], 500, 10000);
    const char *replay = text_of("%s/author.replay", saved.document->folder);
    assert_non_null(strstr(expect_run(0, ARGUMENTS(TRUNDLE, "verify", replay, "--json")),
                           "\"outcome\": \"goal\""));
    tr_loaded_release(&saved);
}

TEST(a_file_that_changed_meanwhile_can_be_loaded_and_that_undone) {
    click_text(it, "Bridge");
    const char *theirs = "{\"format\": 1, \"spawns\": [{\"position\": [0, 9, 0]}], \"nodes\": []}";
    assert_true(replace_file(editor->file.path, theirs, strlen(theirs), NULL));
    with_control("S");
    assert_readable(it, "editor-conflict");
    click_text(it, "Load it");
    assert_string_equal(editor->stage.json.text, theirs);
    with_control("Z");
    assert_int_equal(part_count(&editor->stage), 3);
}

static void assert_properties_readable(const char *name) {
    editor->properties = (scroller){0};
    assert_readable(it, name);
    if (editor->fields.count > 18) {
        editor->properties = (scroller){540, 540};
        assert_readable(it, text_of("%s-lower", name));
    }
}

TEST(every_panel_is_readable_in_every_language) {
    static const char *const ids[] = {"banked_turn", "switch", "goal", "gravity"};
    assert_properties_readable("editor-stage");
    for (size_t index = 0; index < TR_COUNT_OF(ids); index++) {
        int placed = place_piece(&editor->stage, piece_with_id(ids[index]), glms_mat4_identity());
        set_movement(&editor->stage, placed, usual_movement(MOVEMENT_SLIDE));
        if (index == 0) {
            spot at = part_at(&editor->stage, placed).at;
            paint_selection(&editor->stage, paints);
            source_set(&editor->stage.json, at, "seesaw", "{}");
            source_set(&editor->stage.json, at, "conveyor", "{\"uv_velocity\": [0, 1]}");
            pass_frames(it, 1);
            editor->properties = (scroller){900, 900};
            assert_readable(it, "editor-surface");
        }
        editor->family = (int)index % 3;
        assert_properties_readable(text_of("editor-%s", ids[index]));
    }
    key("F1");
    assert_readable(it, "editor-keys");
}

TEST(the_title_leads_to_a_new_stage_among_the_players_own) {
    const char *home = new_home();
    setenv("TRUNDLE_NEVERBALL", "", 1);
    it = player_start();
    title_open(it);
    choose(it, DEVICE_MOUSE, "title.editor");
    choose(it, DEVICE_MOUSE, "editor.new");
    assert_string_equal(game_screen(it), "editor");
    assert_int_equal(access(text_of("%s/stages/my-stage/stage.json", home), F_OK), 0);
    player_stop(it);
}

#define ON_SLAB(test) cmocka_unit_test_setup_teardown(test, open_slab, close_game)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_SLAB(handles_move_scale_and_turn_by_the_grid_and_each_drag_is_one_step),
        ON_SLAB(a_dragged_piece_joins_an_end_and_a_dragged_object_stays_on_the_floor),
        ON_SLAB(numbers_are_typed_or_dragged_and_a_mistake_leads_to_its_part),
        ON_SLAB(a_linked_switch_starts_a_part_in_a_test_from_the_cursor),
        ON_SLAB(keys_alone_build_and_save),
        ON_SLAB(a_gamepad_alone_builds_and_saves),
        ON_SLAB(the_autopilot_gives_medals_and_a_replay_that_verifies),
        ON_SLAB(a_file_that_changed_meanwhile_can_be_loaded_and_that_undone),
        ON_SLAB(every_panel_is_readable_in_every_language),
        cmocka_unit_test(the_title_leads_to_a_new_stage_among_the_players_own),
    };
    return cmocka_run_group_tests(tests, harness_start, harness_stop);
}

/* The editor's model and its file, with no screen. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "editor/edits.h"
#include "editor/fields.h"
#include "editor/pieces.h"
#include "editor/stage_file.h"
#include "format/load.h"
#include "game/harness.h"

#define EDITS 30

/* As a person might leave it: odd spaces and numbers, keys of their own, nesting and sharing. */
static const char untidy[] =
    "\xEF\xBB\xBF{\r\n\t\"format\":1, \"x-notes\" : {\"b\": [1.50, null], \"a\": \"\\u00e9 "
    "]}\"},\r\n"
    "\t\"spawns\": [ {\"position\": [0, 5e-1, 2.000]} ],\r\n"
    "\t\"animations\": {\"lift\": {\"channels\": {\"position.y\": [[0, 0], [3, 5]]}}},\r\n"
    "\t\"nodes\": [\r\n"
    "\t\t{\"type\": \"mesh\", \"x-mine\": 7.0, \"mesh\": \"builtin:box\", \"scale\": [5, 0.50, "
    "12]},\r\n"
    "\t\t{\"type\": \"group\", \"name\": \"Tür\", \"rotation\": [0, 1, 0, 1], \"children\": [\r\n"
    "\t\t\t{\"type\": \"coin\", \"animation\": \"lift\"}, "
    "{\"type\":\"mine\",\"animation\":\"lift\"}]},\r\n"
    "\t\t{\"type\": \"goal\", \"position\": [0, 0, -4]}\r\n\t]\r\n}";

typedef struct opened {
    model stage;
    stage_file file;
} opened;

static opened open_bytes(const void *bytes, size_t size) {
    opened it;
    assert_true(stage_file_open(&it.file, &it.stage, write_bytes("stage.json", bytes, size), NULL));
    return it;
}

static void close_both(opened *it) {
    stage_file_close(&it->file);
    model_close(&it->stage);
}

static const char *saved_text(opened *it, size_t *size) {
    assert_int_equal(stage_file_save(&it->file, &it->stage, false, NULL), SAVE_DONE);
    tr_file file = tr_file_read(it->file.path, 1 << 20, NULL);
    char *kept = TR_ARENA_ARRAY(&it->stage.json.scratch, char, file.size + 1);
    memcpy(kept, file.bytes, file.size);
    free(file.bytes);
    *size = file.size;
    return kept;
}

static void change_a_field(model *stage, uint64_t *seed) {
    tr_list fields = {0};
    list_fields(stage, selection_last(stage), &fields);
    const field *row = (const field *)fields.items + random_below(seed, (uint32_t)fields.count);
    if (row->kind == FIELD_NUMBERS) {
        field_set_number(stage, row, row->count ? (int)random_below(seed, (uint32_t)row->count) : 0,
                         random_below(seed, 5) ? random_between(seed, -20, 20) : NAN);
    } else if (row->kind == FIELD_TOGGLE || row->kind == FIELD_PRESENCE) {
        field_switch(stage, row);
    } else if (row->kind == FIELD_WORD || row->kind == FIELD_NAME) {
        field_step(stage, row, random_below(seed, 2) ? 1 : -1);
    } else if (row->kind == FIELD_TEXT || row->kind == FIELD_COLOUR) {
        field_set_text(stage, row, random_below(seed, 3) ? "a \"b\"\\ ]. 日本" : "");
    }
    tr_list_release(&fields);
}

static void edit_at_random(model *stage, uint64_t *seed) {
    uint32_t kinds = 0;
    while (pieces[kinds].id) {
        kinds++;
    }
    int other = (int)random_below(seed, (uint32_t)part_count(stage));
    mat4s pose = pose_of(scatter_in_cube((uint32_t)random_bits(seed), 0),
                         glms_vec3_scale(scatter_in_cube((uint32_t)random_bits(seed), 0), 180));
    select_only(stage, random_below(seed, 4) ? NO_PART : other);
    select_also(stage, (int)random_below(seed, (uint32_t)part_count(stage) + 1) - 1);
    switch (random_below(seed, 13)) {
    case 0:
    case 1:
        place_piece(stage, &pieces[random_below(seed, kinds)], pose);
        break;
    case 2:
        transform_selection(stage, pose);
        break;
    case 3:
        scale_selection(stage, xyz(1.5F, 1, 0.5F));
        break;
    case 4:
        duplicate_selection(stage);
        break;
    case 5:
        delete_selection(stage);
        break;
    case 6:
        link_parts(stage, selection_last(stage), other);
        break;
    case 7:
        set_movement(stage, other, usual_movement((movement_kind)random_below(seed, 4)));
        break;
    case 8:
        paint_selection(stage, &paints[random_below(seed, PAINT_COUNT)]);
        break;
    default:
        change_a_field(stage, seed);
    }
    model_commit(stage);
}

static void assert_is_json(const char *text) {
    json_t *parsed = json_loads(strchr(text, '{'), JSON_REJECT_DUPLICATES, NULL);
    if (!parsed) {
        fail_msg("this is no JSON: %s", text);
    }
    json_decref(parsed);
}

static void edit_and_undo(const void *bytes, size_t size, uint64_t seed) {
    opened it = open_bytes(bytes, size);
    char *after[EDITS + 1] = {strdup(it.stage.json.text)};
    for (int edit = 0; edit < EDITS; edit++) {
        if (random_below(&seed, 8) == 0) {
            model_undo(&it.stage);
        }
        edit_at_random(&it.stage, &seed);
        assert_is_json(it.stage.json.text);
        free(after[it.stage.done]);
        after[it.stage.done] = strdup(it.stage.json.text);
    }
    size_t steps = it.stage.done;
    size_t saved_size = 0;
    assert_in_range(steps, 5, EDITS);
    assert_string_equal(saved_text(&it, &saved_size), after[steps]);
    while (model_undo(&it.stage)) {
        assert_string_equal(it.stage.json.text, after[it.stage.done]);
    }
    assert_memory_equal(saved_text(&it, &saved_size), bytes, size);
    assert_int_equal(saved_size, size);
    while (it.stage.done < steps) {
        assert_true(model_redo(&it.stage));
        assert_string_equal(it.stage.json.text, after[it.stage.done]);
    }
    for (int index = 0; index <= EDITS; index++) {
        free(after[index]);
    }
    close_both(&it);
}

TEST(undoing_any_edits_restores_the_file_exactly) {
    tr_file starter = tr_file_read(TRUNDLE_SOURCE_FOLDER "/data/starter/stage.json", 1 << 20, NULL);
    uint8_t *wide = calloc(starter.size + 1, 2); /* the same in UTF-16 */
    wide[0] = 0xff;
    wide[1] = 0xfe;
    for (size_t index = 0; index < starter.size; index++) {
        wide[2 * index + 2] = (uint8_t)starter.bytes[index];
    }
    for (uint64_t seed = 1; seed <= case_count(40, 3000); seed++) {
        edit_and_undo(untidy, strlen(untidy), seed);
        edit_and_undo(starter.bytes, starter.size, seed);
        edit_and_undo(wide, 2 * starter.size + 2, seed);
    }
    free(wide);
    free(starter.bytes);
}

TEST(saving_keeps_unknown_keys_and_all_that_was_not_edited) {
    opened it = open_bytes(untidy, strlen(untidy));
    size_t size = 0;
    select_only(&it.stage, 1);
    scale_selection(&it.stage, xyz(2, 1, 1));
    const char *scale = strstr(untidy, "[5, 0.50");
    assert_string_equal(saved_text(&it, &size),
                        text_of("%.*s[10%s", (int)(scale - untidy), untidy, scale + 2));
    duplicate_selection(&it.stage);
    assert_non_null(strstr(strstr(saved_text(&it, &size), "goal"), "\"x-mine\": 7.0"));
    close_both(&it);
}

static void assert_loads_cleanly(opened *it, const char *what) {
    tr_report *report = tr_report_create();
    tr_loaded loaded = tr_load_text(it->file.path, it->stage.json.text, report);
    if (tr_report_count(report) > 0) {
        fail_msg("%s: %s", what, tr_report_problem(report, 0)->message);
    }
    tr_loaded_release(&loaded);
    tr_report_destroy(report);
}

static opened open_bare(void) {
    static const char bare[] = "{\"format\": 1, \"spawns\": [{\"position\": [0, 1, 0]}], "
                               "\"nodes\": [{\"type\": \"goal\"}]}";
    return open_bytes(bare, strlen(bare));
}

TEST(each_piece_loads_cleanly_when_placed_copied_moved_and_deleted) {
    for (const piece *kind = pieces; kind->id; kind++) {
        opened it = open_bare();
        mat4s where = pose_of(xyz(3, 1, -2), xyz(0, 30, 0));
        mat4s ends[MOST_ENDS];
        int index = place_piece(&it.stage, kind, where);
        assert_loads_cleanly(&it, kind->id);
        if (kind->family == PIECE_TRACK) {
            assert_true(ends_of(&it.stage, index, ends) >= 2);
            assert_near(glms_vec3_distance(pose_position(ends[kind->reversed]), xyz(3, 1, -2)), 0,
                        1e-3);
        }
        duplicate_selection(&it.stage);
        for (movement_kind way = MOVEMENT_SLIDE; way <= MOVEMENT_SWING; way++) {
            set_movement(&it.stage, index, usual_movement(way));
            assert_int_equal(movement_of(&it.stage, index).kind, way);
            assert_loads_cleanly(&it, kind->id);
        }
        select_only(&it.stage, index);
        delete_selection(&it.stage);
        assert_loads_cleanly(&it, kind->id);
        close_both(&it);
    }
}

TEST(resetting_a_number_gives_it_its_default) {
    model stage;
    tr_list fields = {0};
    assert_true(model_open(&stage, "{\"spawns\": [{\"down\": [1, 2, 3]}]}"));
    list_fields(&stage, 0, &fields);
    const field *down = (const field *)fields.items + fields.count - 1;
    field_set_number(&stage, down, 1, NAN);
    field_set_number(&stage, down, 2, NAN);
    assert_string_equal(stage.json.text, "{\"spawns\": [{\"down\": [1, -1, 0]}]}");
    tr_list_release(&fields);
    model_close(&stage);
}

TEST(a_file_that_something_else_changed_is_not_overwritten_unasked) {
    opened it = open_bare();
    place_piece(&it.stage, pieces, glms_mat4_identity());
    write_bytes("stage.json", untidy, strlen(untidy));
    assert_int_equal(stage_file_save(&it.file, &it.stage, false, NULL), SAVE_CONFLICT);
    tr_file kept = tr_file_read(it.file.path, 1 << 20, NULL);
    assert_string_equal(kept.bytes, untidy);
    assert_int_equal(stage_file_save(&it.file, &it.stage, true, NULL), SAVE_DONE);
    free(kept.bytes);
    close_both(&it);
}

TEST(a_shipped_stage_is_edited_as_a_copy_that_plays_the_same) {
    const char *shipped = TRUNDLE_SOURCE_FOLDER "/data/stages/first-roll";
    char path[PATH_SIZE];
    bool copied = false;
    assert_true(find_editable(path, shipped, &copied, NULL) && copied);
    assert_string_equal(path, scratch("stages/first-roll-copy"));
    tr_loaded both[] = {tr_load(shipped, NULL), tr_load(path, NULL)};
    assert_memory_equal(tr_stage_get_facts(both[0].stage)->hash,
                        tr_stage_get_facts(both[1].stage)->hash, TR_STAGE_HASH_SIZE);
    tr_loaded_release(&both[0]);
    tr_loaded_release(&both[1]);
    assert_false(find_editable(path, write_json("broken.json", "{'format': "), &copied, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undoing_any_edits_restores_the_file_exactly),
        cmocka_unit_test(saving_keeps_unknown_keys_and_all_that_was_not_edited),
        cmocka_unit_test(each_piece_loads_cleanly_when_placed_copied_moved_and_deleted),
        cmocka_unit_test(resetting_a_number_gives_it_its_default),
        cmocka_unit_test(a_file_that_something_else_changed_is_not_overwritten_unasked),
        cmocka_unit_test(a_shipped_stage_is_edited_as_a_copy_that_plays_the_same),
    };
    return cmocka_run_group_tests(tests, harness_start, harness_stop);
}

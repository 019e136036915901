#include "format/folder.h"

#include <stdio.h>
#include <string.h>

typedef struct mistake {
    const char *json, *id, *where, *words;
} mistake;

#define BOX "{'type': 'mesh', 'mesh': 'builtin:box', "
#define VOLUME "{'type': 'volume', 'mesh': 'builtin:box', "

/* Each gives one problem, with no others following from it. */
TEST(mistakes_in_nodes) {
    static const mistake rows[] = {
        {"{'type': 'gaol', 'warp': 2}", "unknown_name", "nodes[0].type",
         "\"gaol\"; did you mean \"goal\"?"},
        {"{'type': 'zeppelin'}", "unknown_name", "nodes[0].type", "the choices are group, mesh"},
        {"{}", "missing_key", "nodes[0].type", "required"},
        {"{'tpye': 'coin'}", "missing_key", "nodes[0].type", "is \"tpye\" a misspelling"},
        {"{'Type': 'coin'}", "missing_key", "nodes[0].type", "is \"Type\" a misspelling"},
        {"7", "wrong_type", "nodes[0]", "found 7"},
        {"{'type': 'group', 'children': [{'type': 'mesh', 'mesh': 'builtin:cilinder'}]}",
         "broken_reference", "nodes[0].children[0].mesh", "\"builtin:cylinder\"?"},
        {"{'type': 'mesh', 'mesh': 'box'}", "broken_reference", "nodes[0].mesh",
         "\"builtin:box\"?"},
        {"{'type': 'mesh', 'mesh': 'art/track.obj'}", "broken_reference", "nodes[0].mesh",
         "list the file there"},
        {BOX "'position': [1, 2]}", "wrong_type", "nodes[0].position", "found [1, 2]"},
        {BOX "'position': {'x': 1, 'y': '2.0'}}", "wrong_type", "nodes[0].position",
         "{\"x\": 1, \"y\": \"2.0\"}"},
        {BOX "'position': [1, '2', 3]}", "wrong_type", "nodes[0].position[1]", "found \"2\""},
        {BOX "'position': [1e30, 0, 0]}", "out_of_range", "nodes[0].position[0]", "1e30"},
        {BOX "'scale': [0, 0, 0]}", "out_of_range", "nodes[0].scale", "[0, 0, 0]"},
        {BOX "'rotation': [0, 0, 0, 0]}", "out_of_range", "nodes[0].rotation", "quaternion"},
        {BOX "'solid': 'no'}", "wrong_type", "nodes[0].solid", "true or false"},
        {BOX "'surface': 'Ice'}", "unknown_name", "nodes[0].surface", "\"ice\"?"},
        {BOX "'material': 'steel'}", "broken_reference", "nodes[0].material", "\"steel\""},
        {BOX "'animation': 'spin'}", "broken_reference", "nodes[0].animation", "\"spin\""},
        {BOX "'conveyor': {}}", "missing_key", "nodes[0].conveyor", "uv_velocity"},
        {BOX "'on_touch': [{'clock': 'gait', 'speed': 1}]}", "broken_reference",
         "nodes[0].on_touch[0].clock", "\"gate\"?"},
        {BOX "'on_touch': {'clock': 'gate', 'speed': 1, 'seconds': 0}}", "out_of_range",
         "nodes[0].on_touch.seconds", "is 0"},
        {"{'type': 'mesh', 'mesh': 'builtin:arc', 'parameters': {'width': 4}}", "out_of_range",
         "nodes[0].parameters.width", "twice the radius"},
        {"{'type': 'goal', 'warp': 0}", "out_of_range", "nodes[0].warp", "is 0"},
        {"{'type': 'coin', 'value': 1.5}", "out_of_range", "nodes[0].value", "is 1.5"},
        {"{'type': 'bumper', 'radius': 0}", "out_of_range", "nodes[0].radius", "more than 0"},
        {"{'type': 'switch'}", "missing_key", "nodes[0].on_touch", "required"},
        {"{'type': 'powerup', 'effect': 'wind'}", "unknown_name", "nodes[0].effect", "boost"},
        {VOLUME "'effect': 'gravity', 'down': [0, 0, 0]}", "out_of_range", "nodes[0].down",
         "zeros"},
        {VOLUME "'effect': 'wnd', 'velocity': [0, 1, 0]}", "unknown_name", "nodes[0].effect",
         "\"wind\"?"},
        {"{'type': 'volume', 'mesh': 'builtin:plane', 'effect': 'fallout'}", "open_volume",
         "nodes[0].mesh", "closed"},
        {"{'type': 'wormhole', 'name': 'in', 'to': 'oot'}, {'type': 'wormhole', 'name': 'out', "
         "'to': 'in'}",
         "broken_reference", "nodes[0].to", "\"out\"?"},
        {"{'type': 'wormhole', 'name': 'a', 'to': 'a'}", "broken_reference", "nodes[0].to",
         "this one"},
        {"{'type': 'wormhole', 'to': 'a'}, {'type': 'coin', 'name': 'a'}", "broken_reference",
         "nodes[0].to", "another wormhole"},
        {VOLUME "'effect': 'teleport', 'to': 'a'}, {'type': 'coin', 'name': 'a'}, {'type': 'coin', "
                "'name': 'a'}",
         "ambiguous_reference", "nodes[0].to", "nodes[1] and nodes[2]"}};
    for (const mistake *row = rows; row < rows + TR_COUNT_OF(rows); row++) {
        load_nodes("'clocks': {'gate': {}},", row->json);
        assert_problem(TR_ERROR, row->id, row->where, row->words);
        assert_problem_count(1);
    }
}

TEST(mistakes_at_the_root) {
    static const mistake rows[] = {
        {"'requires': ['magnets'],", "unknown_feature", "requires[0]", "magnets"},
        {"'time_limit': 0,", "out_of_range", "time_limit", "is 0"},
        {"'physics': {'ball_radius': 0},", "out_of_range", "physics.ball_radius", "0"},
        {"'metadata': {'name': {'en': 5}},", "wrong_type", "metadata.name.en", "found 5"},
        {"'models': {'m': '../m.obj'},", "path_outside_stage", "models.m", "../m.obj"},
        {"'textures': {'t': 'C:/t.png'},", "path_outside_stage", "textures.t", "C:/t.png"},
        {"'models': {'m': 'stage.jsn'},", "missing_file", "models.m", "\"stage.json\"?"},
        {"'materials': {'m': {'color': 'red'}},", "wrong_type", "materials.m.color", "#ff8000"},
        {"'animations': {'a': {'channels': {'position.x': [[1, 0], 'x', [2, 1]]}}},", "wrong_type",
         "animations.a.channels.position.x[1]", "[time, value]"},
        {"'animations': {'a': {'channels': {'position.x': [[1, 0], [0, 1]]}}},", "key_order",
         "animations.a.channels.position.x[1]", "order"},
        {"'animations': {'a': {'channels': {'opacity': [[1, 0], [0, 1]]}}},", "key_order",
         "animations.a.channels.opacity[1]", "order"},
        {"\n'bonus': false,,", "json_syntax", "line 2", "column 16"},
        {"'requires': [\n'a',\n],", "json_syntax", "line 3", "no comma after the last"},
        {"// note\n", "json_syntax", "line 1", "no comments"},
        {"'models': {'m': 'art\\m.obj'},", "json_syntax", "line 1", "backslash twice"}};
    for (const mistake *row = rows; row < rows + TR_COUNT_OF(rows); row++) {
        load_nodes(row->json, "");
        assert_problem(TR_ERROR, row->id, row->where, row->words);
        assert_problem_count(1);
    }
}

TEST(one_pass_finds_mistakes_of_every_layer) {
    write_text("m.obj", "v 0 0\n");
    load_json("{'format': 1, 'bonus': true,\n'bonus': false, 'models': {'m': 'm.obj'},\n"
              "'physics': {'drag': 1, 'dr\\u0061g': -1}, 'nodes': [{'type': 'mesh', 'mesh': 'm'}, "
              "{'type': 'coins', 'children': [{'type': 'goal', 'name': '}\\':', 'clock': 'c'}]}]}");
    assert_problem(TR_ERROR, "duplicate_key", "line 2", "\"bonus\" is already given on line 1");
    assert_problem(TR_ERROR, "duplicate_key", "line 3", "\"drag\"");
    assert_problem(TR_ERROR, "obj_syntax", "line 1", "3 numbers");
    assert_problem(TR_ERROR, "missing_key", "spawns", "required");
    assert_problem(TR_ERROR, "unknown_name", "nodes[1].type", "\"coin\"?");
    assert_problem(TR_ERROR, "broken_reference", "nodes[1].children[0].clock", "\"c\"");
    assert_problem(TR_ERROR, "out_of_range", "physics.drag", "-1");
    assert_problem_count(7);
}

TEST(warnings_leave_a_stage_playable) {
    load_json("{'format': 1, 'timelimit': 5, 'textures': {'t': 'gone.png'}, 'spawns': [{}], "
              "'animations': {'a': {'channels': {'rotaton.y': []}}}, 'nodes': [{'type': 'coin', "
              "'postion': 1}]}");
    assert_problem(TR_WARNING, "unknown_key", "timelimit", "\"time_limit\"?");
    assert_problem(TR_WARNING, "unknown_key", "nodes[0].postion", "\"position\"?");
    assert_problem(TR_WARNING, "unknown_key", "animations.a.channels.rotaton.y", "\"rotation.y\"?");
    assert_problem(TR_WARNING, "missing_file", "textures.t", "gone.png");
    assert_problem(TR_WARNING, "no_goal", "nodes", "no goal");
    assert_int_equal(facts()->coins, 1);
    load_json("{'format': 1, 'bonus': true, 'spawns': [{}], 'nodes': [{'type': 'coin'}]}");
    assert_clean();
}

TEST(keys_that_do_nothing_are_warnings) {
    static const char *const root =
        "'clocks': {'gate': {}}, 'animations': {'fade': {'channels': {'opacity': [[0, 1]]}}, "
        "'lift': {'channels': {'opacity': [[0, 1]], 'position.y': [[0, 1]]}}},";
    static const mistake rows[] = {
        {"{'type': 'group', 'scale': 2}", "no_effect", "nodes[0].scale", "own mesh"},
        {"{'type': 'goal', 'scale': [2, 1, 1]}", "no_effect", "nodes[0].scale", "[2, 1, 1]"},
        {"{'type': 'coin', 'scale': 2}", "no_effect", "nodes[0].scale", "\"radius\""},
        {"{'type': 'group', 'clock': 'gate'}", "no_effect", "nodes[0].clock", "inherit"},
        {BOX "'phase': 2}", "no_effect", "nodes[0].phase", "\"animation\""},
        {BOX "'animation': 'fade'}", "no_effect", "nodes[0].animation", "material"},
        {BOX "'solid': false, 'surface': 'ice'}", "no_effect", "nodes[0].surface", "not solid"},
        {BOX "'solid': false, 'spring': [0, 1, 0]}", "no_effect", "nodes[0].spring", "not solid"},
        {BOX "'solid': false, 'on_touch': {'clock': 'gate', 'speed': 1}}", "no_effect",
         "nodes[0].on_touch", "not solid"}};
    for (const mistake *row = rows; row < rows + TR_COUNT_OF(rows); row++) {
        load_nodes(root, row->json);
        assert_problem(TR_WARNING, row->id, row->where, row->words);
        assert_problem_count(1);
    }
    load_nodes(root, "{'type': 'group', 'scale': 1, 'phase': 0}, " BOX
                     "'scale': 2, 'solid': false, 'surface': 'normal', 'animation': 'lift', "
                     "'clock': 'gate', 'phase': 1}");
    assert_clean();
    load_nodes("'animations': {'lift': {'channels': {'position.y': [[0, 1]]}}}, "
               "'materials': {'m': {'animation': 'lift'}},",
               "");
    assert_problem(TR_WARNING, "no_effect", "materials.m.animation", "a node's");
}

TEST(a_bonus_stage_needs_coins) {
    load_json("{'format': 1, 'bonus': true, 'spawns': [{}], 'nodes': []}");
    assert_problem(TR_WARNING, "no_coins", "nodes", "cannot be finished");
    assert_problem_count(1);
    load_nodes("'bonus': true,", "");
    assert_problem(TR_WARNING, "no_coins", "nodes", "only a goal");
}

TEST(what_is_no_stage_says_so) {
    load_path(in_folder(""));
    assert_problem(TR_ERROR, "not_a_stage", "", "no stage.json");
    write_text("stage.json.txt", "{}");
    load_path(in_folder(""));
    assert_problem(TR_ERROR, "not_a_stage", "", "\"stage.json.txt\"");
    load_path(in_folder("gone"));
    assert_problem(TR_ERROR, "missing_file", "", "no such file");
    load_json("[]");
    assert_problem(TR_ERROR, "wrong_type", "", "an object");
    load_json("{'format': 2, 'scenes': 1}");
    assert_problem(TR_ERROR, "newer_format", "format", "format 2");
    assert_problem_count(1);
}

TEST(an_unknown_world_is_a_warning) {
    load_nodes("'world': 'neon',", "");
    assert_clean();
    load_nodes("'world': 'glaceir',", "");
    assert_problem(TR_WARNING, "unknown_name", "world", "did you mean \"glacier\"?");
    load_nodes("'world': 'space',", "");
    assert_problem(TR_WARNING, "unknown_name", "world", "the choices are meadow, canyon");
    assert_non_null(loaded.stage);
}

TEST(slips_in_json_get_advice) {
    static const char *const rows[][2] = {{"", "empty"},
                                          {"{\"a\": [1]", "never closed"},
                                          {"{'a': 1}", "not single"},
                                          {"{\u201Ca\u201D: 1}", "curly"},
                                          {"[\u22121]", "typeset minus"},
                                          {"{\u00A0}", "no-break"},
                                          {"[.5]", "before the point"},
                                          {"[-.5]", "after the minus"},
                                          {"[True]", "lower case"},
                                          {"[NaN]", "finite"},
                                          {"```json", "Markdown"},
                                          {"{a: 1}", "a key goes in"},
                                          {"{\"a\": 1 \"b\": 2}", "comma is missing"},
                                          {"[{} {}]", "comma is missing"},
                                          {"{\"a\": 1,}", "no comma after"}};
    for (size_t index = 0; index < TR_COUNT_OF(rows); index++) {
        write_text("stage.json", rows[index][0]);
        load_path(in_folder(""));
        assert_problem(TR_ERROR, "json_syntax", "line 1", rows[index][1]);
    }
}

TEST(nesting_has_a_limit) {
    for (size_t depth = 64; depth <= 65; depth++) {
        char text[4000];
        size_t length = 0;
        for (size_t level = 0; level < 2 * depth; level++) {
            length += (size_t)snprintf(text + length, sizeof text - length, "%s",
                                       level < depth ? "{'type': 'group', 'children': [" : "]}");
        }
        load_nodes("", text);
        assert_problem_count(depth - 64);
    }
    assert_non_null(find_problem(report, "too_large"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(mistakes_in_nodes),
        FOLDER_TEST(mistakes_at_the_root),
        FOLDER_TEST(one_pass_finds_mistakes_of_every_layer),
        FOLDER_TEST(warnings_leave_a_stage_playable),
        FOLDER_TEST(keys_that_do_nothing_are_warnings),
        FOLDER_TEST(a_bonus_stage_needs_coins),
        FOLDER_TEST(what_is_no_stage_says_so),
        FOLDER_TEST(an_unknown_world_is_a_warning),
        FOLDER_TEST(slips_in_json_get_advice),
        FOLDER_TEST(nesting_has_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

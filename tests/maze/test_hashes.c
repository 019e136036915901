#include "recorded.h"
#include "replay/playback.h"
#include "support/testing.h"

static void expect_hash(const tr_maze_options *options, const char *expected) {
    tr_maze *maze = tr_maze_create(options);
    tr_document *document = tr_maze_document(maze);
    tr_maze_destroy(maze);
    tr_stage *stage = tr_document_compile(document, NULL);
    assert_non_null(stage);
    char text[TR_STAGE_HASH_TEXT_SIZE];
    assert_string_equal(tr_stage_hash_text(text, tr_stage_get_facts(stage)->hash), expected);
    tr_stage_destroy(stage);
    tr_document_destroy(document);
}

TEST(version_1_gives_the_recorded_stages) {
    assert_int_equal(TR_MAZE_VERSION, 1);
    tr_maze_options defaults = tr_maze_defaults();
    defaults.seed = 1;
    expect_hash(&defaults, recorded_mazes[0].hash);
    for (size_t index = 0; index < TR_COUNT_OF(recorded_mazes); index++) {
        expect_hash(&recorded_mazes[index].options, recorded_mazes[index].hash);
    }
}

TEST(the_world_does_not_affect_play) {
    tr_maze_options options = recorded_mazes[0].options;
    for (options.world = 0; options.world < TR_MAZE_WORLDS; options.world++) {
        expect_hash(&options, recorded_mazes[0].hash);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(version_1_gives_the_recorded_stages),
                                       cmocka_unit_test(the_world_does_not_affect_play)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
